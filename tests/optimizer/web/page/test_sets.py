"""A class set is one document, and is held to the teacher's slot."""

import math
import re

import pytest
from playwright.sync_api import expect

import snl
from tests.optimizer.web.page.maker import picture

QUIZ = "question,answer\nCapital of Peru?,Lmia\nCapital of Mali?,Bamako\n"


def ask_for_a_set(maker, groups=3):
    maker.hurry()
    maker.unfold("Title and words")
    maker.fill({"A class": True, "Minutes": 15, "Players": 3, "Groups": groups, "Title": "Year 2"})


def says_the_chance_of(maker, boards, minutes):
    chance = math.prod(snl.analyze(board).finished_within(minutes) for board in boards)
    maker.says(f"All {len(boards)} games end within {minutes} minutes")
    shown = re.search(r"(\d+)%", maker.page.inner_text("#chance"))[1]
    assert int(shown) == pytest.approx(100 * chance, abs=1)
    expect(maker.page.locator("#on-target")).to_be_visible(visible=chance >= 0.95)
    return chance


def test_every_group_finishes_in_the_slot_and_the_verdict_follows_the_boards(maker):
    ask_for_a_set(maker)
    maker.make()
    boards = maker.saved_set()
    assert [board.name for board in boards] == [f"Year 2: Board {n}" for n in (1, 2, 3)]
    assert says_the_chance_of(maker, boards, 15) >= 0.95 and maker.shelf.count() == 1

    maker.change({"Seconds a turn": 30})
    slow = maker.saved_set()
    assert {board.seconds_per_turn for board in slow} == {30}
    assert says_the_chance_of(maker, slow, 15) < 0.9
    maker.says("3 boards miss the aim")
    maker.search("Replace 3 boards")
    assert says_the_chance_of(maker, maker.saved_set(), 15) >= 0.95
    maker.press("Undo")
    assert maker.saved_set() == slow


def test_a_correction_and_a_world_reach_every_board_and_key_and_a_jump_only_one(maker):
    ask_for_a_set(maker)
    maker.press("Words on the squares…")
    maker.add_file("quiz.csv", QUIZ.encode())
    maker.confirm("Use these words")
    maker.make()
    before = maker.saved_set()
    maker.press("Board 2")
    maker.settle()
    maker.choose(next(s for s, answer in before[1].answers.items() if answer == "Lmia"))
    maker.fill({"Its answer": "Lima"})
    maker.press("Close")
    maker.fill({"Space": True})
    maker.search("Another")
    after = maker.saved_set()
    assert [a.jumps == b.jumps for a, b in zip(before, after, strict=True)] == [True, False, True]
    assert after[0].labels == before[0].labels and after[1].squares == before[1].squares
    assert all(len(after[1].jumps.items() & b.jumps.items()) <= len(b.jumps) // 3 for b in before)
    assert {board.world for board in after} == {"space"}
    assert says_the_chance_of(maker, after, 15) >= 0.95 and maker.shelf.count() == 1
    printed = " ".join(page.extract_text() for page in maker.pdf())
    assert printed.count("Lima") == 3 and "Lmia" not in printed and "Year 2 1" not in printed

    maker.press("Board 3", "Undo")
    expect(maker.button("Board 2")).to_have_attribute("aria-pressed", "true")
    assert maker.saved_set()[1].jumps == before[1].jumps


def test_a_set_is_one_file_and_one_link(maker, visit):
    table = b"question,answer,picture\nWhich?,red,a.png\nAnd this?,also red,a.png"
    ask_for_a_set(maker, groups=2)
    maker.make()
    maker.press("Words")
    maker.give_all("Add a file or pictures…", {"quiz.csv": table, "a.png": picture("red")})
    maker.confirm("Use these words")
    boards, file = maker.saved_set(), maker.download("Save board")
    assert maker.file_name == "Year-2-set.json" and file.count(b"data:image") == 1
    colleague, pupil = visit(), visit(maker.link())
    colleague.drop({"set.json": file})
    assert colleague.saved_set() == boards and len(boards[1].pictures) == 2
    for shared, board in zip(pupil.saved_set(), boards, strict=True):
        assert (shared.jumps, shared.labels) == (board.jumps, board.labels)
        assert shared.play == board.play and not shared.answers
    assert "also red" not in pupil.page.evaluate("JSON.stringify(localStorage)")


def test_a_set_that_was_stopped_can_be_finished_after_a_reload(maker):
    ask_for_a_set(maker, groups=4)
    asked = []
    maker.page.route("**/design?*", lambda r: asked.append(r) or len(asked) > 2 or r.fallback())
    maker.press("Make my board")
    expect(maker.button("Board 2")).to_be_visible()
    while len(asked) < 3:
        maker.page.wait_for_timeout(50)
    maker.press("Stop")
    maker.page.unroute("**/design?*")
    maker.page.reload()
    maker.says("2 of 4")
    expect(maker.page.locator("#on-target")).to_be_hidden()
    first = maker.saved_set()
    maker.search("Make the rest")
    boards = maker.saved_set()
    assert boards[:2] == first and says_the_chance_of(maker, boards, 15) >= 0.95


def test_a_class_on_one_board_is_held_to_the_slot_too(maker):
    maker.fill({"A class": True, "Minutes": 30, "Groups": 8})
    maker.start_from_classic()
    assert says_the_chance_of(maker, [maker.saved_board()] * 8, 30) < 0.95
    maker.press("Fix the length")
    maker.confirm("Accept the changes")
    assert says_the_chance_of(maker, [maker.saved_board()] * 8, 30) >= 0.95
