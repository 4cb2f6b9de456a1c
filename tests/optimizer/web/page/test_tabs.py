"""Two tabs of one browser, which share the shelf."""

import pytest
from playwright.sync_api import expect

import snl
from tests.optimizer.web.page.maker import Maker


@pytest.fixture
def other(maker, server):
    yield (second := Maker(maker.page.context.new_page(), server.address))
    assert second.faults == []


def on_one_board(maker, other):
    maker.start_from_classic()
    other.shelf.first.click()
    other.settle()


def test_each_tab_that_chooses_the_classic_board_has_its_own(maker, other, classic):
    maker.start_from_classic()
    other.start_from_classic()
    other.drag(24, 66)
    maker.page.reload()
    expect(maker.shelf).to_have_count(2)
    assert maker.saved_board().jumps == classic.jumps


def test_an_edit_that_a_closed_tab_had_not_sent_is_made_with_the_others(maker, other):
    on_one_board(maker, other)
    other.page.route("**/api/**", lambda route: None)
    other.hold(24, 66)
    other.page.mouse.up()
    other.choose(5)
    other.fill({"Words on this square": "Hop"})
    other.page.goto("about:blank")
    maker.drag(12, 33)
    board = maker.saved_board()
    assert board.jumps.items() >= {(87, 66), (12, 33)} and board.labels == {5: "Hop"}


def test_a_proposal_and_a_dialog_keep_what_the_other_tab_did_meanwhile(maker, other):
    maker.fill({"Minutes": 7})
    on_one_board(maker, other)
    maker.press("Fix the length")
    maker.says("from 8.75 to")
    other.write(5, "Hop")
    other.change({"Players": 3})
    maker.says("from 10.8 to")
    maker.confirm("Accept the changes")
    board = maker.saved_board()
    assert (board.labels, board.players) == ({5: "Hop"}, 3)
    assert snl.analyze(board).game.minutes == pytest.approx(7, rel=0.01)

    maker.press("Words")
    maker.fill({"Type or paste": "cat"})
    other.write(5, "Skip")
    other.write(7, "Jump")
    maker.confirm("Use these words")
    maker.press("Title and rules")
    maker.fill({"Title": "Ours"}, "dialog[open]")
    other.change({"Players": 4})
    maker.confirm("Apply")
    board = maker.saved_board()
    assert sorted(board.labels.values()) == ["Jump", "Skip", "cat"]
    assert (board.name, board.players) == ("Ours", 4)
