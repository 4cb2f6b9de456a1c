"""Questions: the rule that a lesson brings, its file, and a whole game's clock and list."""

import random
from dataclasses import replace

import numpy as np
import pytest

import snl
from snl.files import board_from_dict
from snl.simulation._simulator import play
from tests import oracles
from tests.known import BOARDS
from tests.refusals import refused

QUIZ = snl.Labels(words=[f"{n} x 7" for n in range(9)], answers=[str(7 * n) for n in range(9)])
RULES = [
    {"questions": "squares", "right": 0.6},
    {"questions": "squares", "three_sixes": "cancel", "until": "everyone"},
    {"questions": "turns", "six_again": True},
    {"questions": "ladders", "right": 0.5, "finish": "bounce"},
    {"questions": "jumps", "three_sixes": "restart", "until": "everyone"},
]


@pytest.mark.parametrize(
    ("labels", "given", "rule"),
    [
        (QUIZ, None, "squares"),
        (snl.Labels({5: "7 x 8"}, square_answers={5: "56"}), None, "squares"),
        (snl.Labels(words=["Name a fish"], cards=True), None, "squares"),
        (QUIZ, "none", "none"),
        (QUIZ, "turns", "turns"),
        (snl.Labels(words=["because", "friend"]), None, None),
        (snl.Labels(ladders=[("Washed hands", "Stayed well")]), None, None),
    ],
)
def test_a_quiz_brings_its_rule(classic, labels, given, rule):
    board = snl.deal_labels(replace(classic, rules=snl.Rules(questions=given)), labels, seed=1)
    assert board.rules.questions == rule
    assert (snl.analyze(board).game.questions > 0) == (rule in ("squares", "turns"))
    assert board_from_dict(board.to_dict()) == board


def test_a_stored_quiz_keeps_its_rules_and_figures(classic):
    stored = classic.to_dict() | {"format": 2, "labels": {"2": "7 x 8"}, "answers": {"2": "56"}}
    board = board_from_dict(stored)
    assert snl.analyze(board).game == snl.analyze(classic).game
    assert board.to_dict() == stored


def test_the_file_says_all_that_the_figures_assume():
    data = snl.Board(rules=snl.Rules(questions="turns")).to_dict()
    assert (data["format"], data["rules"]["right"], data["seconds_per_question"]) == (3, 0.8, 10)
    assert snl.Board(specials={9: "start"}).to_dict()["format"] == 3
    board = snl.load(b"questions: jumps\nright: 70%\nseconds per question: 0\n4 14\n")
    assert (board.rules, board.seconds_per_question) == (snl.Rules(questions="jumps", right=0.7), 0)


@pytest.mark.parametrize("right", [0, "0%", 70, "101%", "most", "nan", "%", True, None, -0.5])
def test_a_chance_that_is_none(right):
    with refused("0.8 or 80%"):
        snl.Rules(right=right)


@pytest.mark.parametrize("questions", ["ladders", "jumps"])
def test_questions_at_jumps_do_not_chain(questions):
    with refused("does not go with"):
        snl.Rules(questions=questions, chain=True)


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_the_clock_against_games_that_time_each_question(rules):
    board = replace(BOARDS["busy-lesson"], rules=snl.Rules(**rules), players=3)
    exact, games = snl.analyze(board, seconds_per_question=45), 200_000
    played = play(exact.board, 3, games, 1, 1)
    minutes = (10 * played.turns + 45 * played.questions) / 60
    for slot in np.quantile(minutes, [0.1, 0.5, 0.99]):
        share = (minutes <= slot).mean()
        error = (share * (1 - share) / games) ** 0.5
        assert exact.finished_within(slot) == pytest.approx(share, abs=4 * error)
    slot = exact.minutes_outlasted(0.01, by_clock=True)
    assert exact.finished_within(slot - 0.01) < 0.99 <= exact.finished_within(slot)

    with_cards = replace(board, cards=[{"text": str(n)} for n in range(6)])
    seen = np.minimum(played.questions, 6)
    assert snl.analyze(with_cards).different_questions == pytest.approx(
        seen.mean(), abs=4 * seen.std() / games**0.5 + 1e-4
    )


def plain_game(board, rng):
    """The texts that a game asks, and those that its first player lands on or jumps to."""
    tokens, asked, met = [0] * board.players, set(), set()
    while tokens.count(board.goal) < (board.players if board.rules.plays_on else 1):
        for seat, square in enumerate(tokens):
            if square != board.goal and (board.rules.plays_on or board.goal not in tokens):
                total = rng.randint(1, 6)
                if oracles.roll(board, square, total) is None:
                    asked.add(board.labels.get(square + total))
                right = rng.random() < board.rules.right
                tokens[seat], *_ = oracles.roll(board, square, total, right)
                met |= {board.labels.get(s) for s in (square + total, tokens[0]) if not seat}
    return asked, met - {None}


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("questions", "until"), [("squares", "winner"), ("squares", "everyone"), ("jumps", "everyone")]
)
def test_the_different_questions_and_words_against_plain_games(questions, until):
    labels = {square: f"word {square % 11}" for square in BOARDS["lesson"].labels}
    rules = snl.Rules(questions=questions, right=0.6, until=until)
    board = replace(BOARDS["lesson"], labels=labels, rules=rules)
    exact, rng = snl.analyze(board), random.Random(1)
    asked, met = np.array([[*map(len, plain_game(board, rng))] for _ in range(1500)]).T
    if questions == "squares":
        assert exact.different_questions == pytest.approx(asked.mean(), abs=asked.std() / 10)
    if until == "everyone":
        assert exact.words_met == pytest.approx(met.mean(), abs=met.std() / 10)
