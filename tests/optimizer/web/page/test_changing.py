"""Edits by mouse, by touch and by keyboard, and the figures that follow them."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import snl

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}


def moved(board, gone, *jumps):
    return board.with_jumps([*(jump for jump in board.jumps.items() if jump[0] != gone), *jumps])


def holds(maker, board):
    maker.shows_figures_of(board)
    assert maker.saved_board().jumps == board.jumps


def test_a_mouse_moves_either_end_and_lays_a_jump_with_undo_and_redo(maker, classic):
    maker.start_from_classic()
    maker.drag(24, 66)
    holds(maker, first := moved(classic, 87, (87, 66)))
    maker.drag(87, 89)
    holds(maker, second := moved(first, 87, (89, 66)))
    maker.drag(12, 33)
    holds(maker, moved(second, None, (12, 33)))
    maker.press("Undo", "Undo")
    holds(maker, first)
    maker.keys("Control+z")
    holds(maker, classic)
    maker.press("Redo")
    holds(maker, first)


def test_a_held_end_shows_what_every_square_would_do(maker, classic):
    maker.fill({"Minutes": 8.5})
    maker.start_from_classic()
    maker.hold(24, 66)
    maker.says(re.compile(r"On 66: [\d.]+ min, shorter"))
    shown = maker.page.locator(".square").evaluate_all("all => all.map(each => each.ariaLabel)")
    now, hits = snl.analyze(classic).game.minutes, 0
    for square in set(range(1, 101)) - {24, 87}:
        exact = snl.analyze(moved(classic, 87, (87, square))).game.minutes
        minutes, effect = re.search(r"([\d.]+) min, (.*)", shown[square - 1]).groups()
        assert float(minutes) == pytest.approx(exact, abs=0.01)
        assert effect.startswith(("longer" if exact > now else "shorter", "no change"))
        assert ("on target" in effect) == (abs(exact - 8.5) <= 0.085)
        hits += "on target" in effect
    assert hits
    maker.keys("Escape")
    maker.page.mouse.up()
    holds(maker, classic)


def test_a_board_drawn_ahead_is_shown_only_if_the_end_is_dropped_there(maker, classic):
    def rest_on(square):
        with maker.expect_view_with(87, square):
            maker.page.mouse.move(*maker.point(square))

    maker.start_from_classic()
    maker.hold(24, 87)
    maker.says("It cannot go on 87")
    rest_on(12)  # Off the way there, or it might have been asked for already.
    maker.shows_figures_of(classic)
    rest_on(45)
    asked = []
    maker.page.on("request", lambda request: asked.append(request.url))
    maker.page.mouse.up()
    maker.shows_figures_of(after := moved(classic, 87, (87, 45)))
    assert not [url for url in asked if "/view" in url]

    maker.hold(45, 87)
    maker.says("It cannot go on 87")
    rest_on(13)
    maker.keys("Escape")
    maker.page.mouse.up()
    holds(maker, after)


def test_a_finger_drags_an_end_and_taps_a_ladder_in(visit, classic):
    maker = visit(**PHONE)
    maker.start_from_classic()
    maker.square(24).scroll_into_view_if_needed()
    screen = maker.page.context.new_cdp_session(maker.page)
    for kind, squares in (("Start", [24]), ("Move", [44]), ("Move", [66]), ("End", [])):
        points = [dict(zip("xy", maker.point(square), strict=True)) for square in squares]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    holds(maker, dragged := moved(classic, 87, (87, 66)))
    maker.square(12).tap()
    maker.button("Add a ladder").tap()
    maker.square(33).tap()
    holds(maker, moved(dragged, None, (12, 33)))


def test_the_keyboard_alone_makes_every_edit(maker, classic):
    maker.start_from_classic()
    maker.button("Zoom in").focus()
    maker.keys("Tab", *["ArrowRight"] * 3, "Delete")  # From square 1 to the ladder on 4.
    maker.settle()
    maker.keys("ArrowRight", "c", "a", "t", "Enter")
    expect(maker.square(5)).to_be_focused()
    maker.keys("ArrowUp", "Enter", "Tab", "Tab")
    expect(maker.button("Move head")).to_be_focused()
    maker.keys("Enter", "ArrowLeft", "Enter")
    maker.settle()
    maker.keys("ArrowLeft", "Enter", "Tab", "Tab", "Enter", "ArrowUp", "Enter")
    maker.settle()
    maker.keys("ArrowLeft", "Enter", *["Tab"] * 5, "ArrowDown", "Escape")
    board = replace(moved(moved(classic, 4), 16, (17, 6), (18, 23)), specials={22: "miss"})
    holds(maker, board)
    assert maker.saved_board().labels == {5: "cat"}


def test_a_special_square_and_new_rules_change_the_figures(maker, classic):
    maker.start_from_classic()
    maker.choose(43)
    maker.fill({"Landing here": "Go back", "Squares\\s*$": 5})
    maker.press("Close", "Title and rules")
    maker.fill({"Players": 4, "Finish": "Reach or pass"})
    maker.press("Apply")
    expect(maker.page.locator("dialog[open]")).to_have_count(0)
    maker.shows_figures_of(
        replace(classic, specials={43: -5}, players=4, rules=snl.Rules(finish="over"))
    )


def test_an_unwinnable_or_untidy_edit_is_marked_where_it_is_and_kept(maker):
    maker.start_from("size: 6x6\n" + "\n".join(f"{head} to 3" for head in range(20, 25)))
    maker.drag(25, 12)
    expect(maker.page.locator(".problem.unwinnable").first).to_be_visible()
    expect(maker.page.locator("#figure-minutes")).to_have_text("∞")
    expect(maker.square(25)).to_have_accessible_name(re.compile("unwinnable"))
    maker.page.reload()
    assert maker.saved_board().snakes[25] == 12
    maker.press("Undo")
    maker.drag(7, 9)
    maker.says("The ladder from 7 to 9 hardly goes up or down.")
    expect(maker.square(9)).to_have_accessible_name(re.compile("untidy"))


def test_an_edit_that_cannot_be_made_says_why(maker, classic):
    maker.start_from_classic()
    maker.drag(87, 28)
    maker.says("already starts on square 28")
    holds(maker, classic)


def test_pinned_jumps_stay_when_the_rest_is_redesigned(maker, classic):
    maker.start_from_classic()
    for square in (28, 87):
        maker.choose(square)
        maker.press("Pin", "Close")
    maker.says("keeps the 2 pinned")
    maker.press("Another")
    expect(maker.shelf).to_have_count(2)
    board = maker.saved_board()
    assert board.jumps.items() >= {(28, 84), (87, 24)} and board.jumps != classic.jumps
    assert snl.analyze(board).game.minutes == pytest.approx(10, rel=0.01)


def test_fixing_the_length_shows_its_changes_before_it_makes_them(maker, classic):
    maker.start_from_classic()
    maker.fill({"Aim for": 7})
    maker.press("Fix the length")
    maker.says("from 8.75 to")
    expect(maker.page.locator("#tune-changes li").first).to_be_visible()
    maker.press("Leave it as it is")
    holds(maker, classic)
    maker.press("Fix the length", "Accept the changes")
    maker.says("On target")
    assert snl.analyze(maker.saved_board()).game.minutes == pytest.approx(7, rel=0.01)
    maker.press("Undo")
    holds(maker, classic)


def test_a_printed_board_is_fixed_with_stickers_or_a_house_rule(maker, classic):
    maker.start_from_classic()
    maker.fill({"Aim for": 7})
    maker.press("Fix the length")
    maker.says("1 change brings")
    maker.page.get_by_label("Only take jumps away").check()
    maker.says("3 changes bring")
    maker.press("Accept the changes")
    maker.says("On target")
    assert maker.saved_board().jumps.items() < classic.jumps.items()
    maker.press("Undo", "Fix the length")
    maker.says("A house rule may do instead")
    maker.press("Play that way")
    board = maker.saved_board()
    assert (board.jumps, board.rules) == (classic.jumps, snl.Rules(six_again=True))
    maker.shows_figures_of(board)


def test_users_text_stays_text(maker):
    markup = "<img src=x onerror=alert(1)>&amp;"
    maker.start_from("size: 4x4\n2 to 7")
    maker.press("Title and rules")
    maker.fill({"Title": markup})
    maker.press("Apply", "Words")
    maker.fill({"Type or paste": "</svg><b>$x$"})
    maker.cell("</svg><b>$x$")
    maker.press("Use these words")
    expect(maker.shelf).to_contain_text(markup)
    printed = " ".join(maker.pdf()[0].extract_text().split())
    assert markup in printed and "</svg><b>$x$" in printed
    expect(maker.page.locator("#picture")).not_to_have_js_property("naturalWidth", 0)
    maker.press("Full report")
    expect(maker.page.frame_locator("iframe").locator("h1")).to_contain_text(markup)
