"""A quiz is played, and so are words that give orders."""

import math
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import snl

QUIZ = ("question,answer\n" + "".join(f"{n} x 7,{7 * n}\n" for n in range(1, 13))).encode()
ASKED, RIGHT, SECONDS = "When is a question asked", "How many are answered", "How long does one"


def add_quiz(maker, button):
    maker.press(button)
    maker.add_file("quiz.csv", QUIZ)
    maker.confirm("Use these words")


def answer(maker, label, value):
    maker.fill({label: value})
    maker.field(label).blur()


def test_a_quiz_on_a_board_is_asked_about_and_the_minutes_follow(maker):
    maker.start_from_classic()
    expect(maker.page.locator("#questions")).to_be_hidden()
    add_quiz(maker, "Words")
    assert [maker.field(f).input_value() for f in (ASKED, RIGHT, SECONDS)] == [
        "squares",
        "80",
        "10",
    ]
    answer(maker, RIGHT, 57)
    answer(maker, SECONDS, 30)
    board = maker.saved_board()
    assert (board.rules.questions, board.rules.right) == ("squares", 0.57)
    maker.shows_figures_of(board)
    exact, worse = snl.analyze(board), snl.analyze(board, replace(board.rules, right=0.47))
    maker.says(f"{exact.game.questions / 2:.2g} for each player, at 30 seconds each")
    maker.says(f"about {exact.different_questions:.2g} of the 12 questions")
    maker.says(f"If only 47% of answers are right, a game takes {worse.game.minutes:.3g} minutes")

    maker.press("Fix the length")
    maker.confirm("Accept the changes")
    assert snl.analyze(maker.saved_board()).game.minutes == pytest.approx(10, rel=0.01)
    maker.reopen(saved := maker.download("Save board"))
    assert maker.saved_board() == snl.load(saved)

    maker.fill({ASKED: "Before each turn"})
    maker.shows_figures_of(maker.saved_board())
    maker.press("Watch a game", "Next roll")
    maker.says(re.compile("with a right answer|answers wrongly"))
    maker.press("Stop watching")
    maker.fill({ASKED: "Never"})
    assert snl.analyze(maker.saved_board()).game.questions == 0
    expect(maker.page.get_by_label(RIGHT).locator("visible=true")).to_have_count(0)


def test_the_rule_goes_with_the_quiz(maker, classic):
    maker.start_from_classic()
    add_quiz(maker, "Words")
    maker.press("Words", "Remove all words")
    maker.confirm("Use these words")
    maker.add_words("because", "friend")
    assert not maker.saved_board().rules.asks
    maker.shows_figures_of(classic)


def test_a_class_set_keeps_its_slot_with_the_questions_and_says_what_a_worse_day_does(maker):
    maker.hurry()
    maker.unfold("Title and words")
    maker.fill({"A class": True, "Minutes": 20, "Players": 4, "Groups": 2})
    add_quiz(maker, "Words on the squares…")
    maker.fill({RIGHT: 70})
    maker.make()
    boards = maker.saved_set()
    assert {(board.rules.questions, board.rules.right) for board in boards} == {("squares", 0.7)}
    for right, where in ((0.7, "#chance"), (0.6, "#questions-worse")):
        games = (snl.analyze(board, replace(board.rules, right=right)) for board in boards)
        chance = math.prod(game.finished_within(20) for game in games)
        assert chance >= 0.95 or right < 0.7
        expect(maker.page.locator(where)).to_contain_text(f"chance of {math.floor(100 * chance)}%")


@pytest.mark.parametrize("dealing", [{}, {"Put them on cards": True}, {"Repeat to fill": True}])
def test_orders_are_played_and_follow_their_words(maker, dealing):
    def played():
        maker.shows_figures_of(board := maker.saved_board())
        assert board.printed_texts.count("Go back to start") == 1
        return {board.labels[square]: what for square, what in board.specials.items()}

    maker.hurry()
    maker.make()
    maker.press("Words")
    maker.fill({"Type or paste": "Go back to start\nSing a song\nClap twice", **dealing})
    maker.cell("Clap twice")
    maker.confirm("Use these words")
    assert played() == {"Go back to start": "start"}
    maker.search()
    assert played() == {"Go back to start": "start"}
    expect(maker.page.locator("#on-target")).to_be_visible()

    board = maker.saved_board()
    free = next(s for s in range(40, 60) if s not in {*board.jumps, *board.specials})
    maker.write(free, "Miss a turn")
    assert played() == {"Go back to start": "start", "Miss a turn": "miss"}
    maker.reopen(maker.download("Save board"))
    (square,) = (s for s, text in maker.saved_board().labels.items() if text == "Miss a turn")
    maker.write(square, "Have a rest")
    assert played() == {"Go back to start": "start"}


def test_a_stored_order_stays_words_while_others_are_added(maker):
    maker.start_from_classic()
    maker.reopen(b'{"format": 1, "labels": {"50": "Miss a turn"}}')
    maker.add_words("Sing a song")
    assert not maker.saved_board().specials
    maker.says("the figures take that for words alone")
