"""A target is met by the board as it is dealt and saved, with its questions and orders played."""

import math
from dataclasses import replace

import numpy as np
import pytest

import optimizer
import snl
from snl.files import board_from_dict
from snl.simulation._simulator import play
from tests import oracles

QUIZ = snl.Labels(words=[f"{n} x 7" for n in range(24)], answers=[str(7 * n) for n in range(24)])
ORDERS = snl.Labels(words=["Go back to start", "Sing a song", "Roll again", "Clap twice"])
PAIRS = replace(QUIZ, ladders=[("Tried", "Learned")] * 3, snakes=[("Gave up", "Forgot")] * 3)


def plain_minutes(board):
    """Of a game for two, from the oracle's matrix."""
    moves, _ = oracles.matrices(board)
    states = np.arange(len(moves))
    asked = [s != board.goal and float(oracles.turn(board, s)[2]) for s in states.tolist()]
    seconds = board.seconds_per_turn * (states != board.goal)
    seconds += board.seconds_per_question * np.array(asked)
    where, total = 1.0 * (states == board.rules.start), 0
    for _ in range(600):
        after = where @ moves
        total += where @ seconds * (2 - where[board.goal] - after[board.goal])
        where = after
    return total / 60


@pytest.mark.sweep
@pytest.mark.parametrize(
    "options",
    [
        {"labels": QUIZ},
        {"labels": QUIZ, "size": "auto", "minutes": 20},
        {"labels": QUIZ, "fill": True, "minutes": 16},
        {"labels": QUIZ, "cards": True, "tolerance": "0.1%"},
        {"labels": QUIZ, "style": "gentle", "specials": 3},
        {"labels": PAIRS},
        {
            "labels": snl.Labels({5: "7 x 8", 9: "Miss a turn"}, square_answers={5: "56"}),
            "minutes": 8,
        },
        {"labels": ORDERS, "minutes": 8},
        {"labels": ORDERS, "rules": snl.Rules(questions="squares", start=1, chain=True)},
        {"rules": snl.Rules(questions="turns", right=0.7), "minutes": 16},
        {"rules": snl.Rules(questions="ladders", right=0.5)},
        {"rules": snl.Rules(questions="jumps", six_again=True), "minutes": 6},
    ],
)
def test_a_design_meets_its_minutes_as_it_is_saved(options):
    options = {"minutes": 11, "size": "8x8", "seed": 2, "effort": 0.2} | options
    result = optimizer.design(**options)
    board = board_from_dict(result.board.to_dict())
    assert result.met and result.style_met and result.tail_met and result.validation.agrees
    assert plain_minutes(board) == pytest.approx(result.analysis.game.minutes)
    assert plain_minutes(board) == pytest.approx(options["minutes"], rel=0.01)
    assert not oracles.tidy_faults(board)
    labels = options.get("labels", snl.Labels())
    assert {*labels.words} <= {*board.printed_texts}
    assert not board.answers.keys() & board.jumps.keys()
    for start, end in board.jumps.items():
        assert (board.labels.get(start) == "Tried") == (board.labels.get(end) == "Learned")

    again = {name: options[name] for name in ("labels", "fill", "cards") if name in options}
    assert optimizer.design(**board.design, **board.play, **again, threads=1).board == board


@pytest.mark.slow
def test_a_class_set_finishes_in_its_slot_as_often_as_it_says():
    rules, games = snl.Rules(right=0.7), 100_000
    results = optimizer.design_many(
        8, players=4, labels=QUIZ, rules=rules, all_within=30, size="auto", seed=1
    )
    said = math.prod(result.analysis.finished_within(30) for result in results)
    played = [play(result.board, 4, games, seed, 2) for seed, result in enumerate(results)]
    done = np.all([10 * (each.turns + each.questions) <= 30 * 60 for each in played], axis=0)
    assert all(result.met for result in results) and said >= 0.95
    assert done.mean() == pytest.approx(said, abs=4 * (said * (1 - said) / games) ** 0.5)


@pytest.mark.sweep
@pytest.mark.parametrize(
    "options",
    [
        {"labels": QUIZ},
        {"labels": PAIRS},
        {"labels": QUIZ, "fill": True, "minutes": 19},
        {"labels": ORDERS},
        {"rules": snl.Rules(questions="jumps"), "minutes": 7.5},
    ],
)
def test_tuning_meets_its_minutes_with_the_lesson_played(classic, options):
    options = {"minutes": 11} | options
    result = optimizer.tune(classic, **options)
    assert result.met and result.changes
    assert plain_minutes(result.board) == pytest.approx(options["minutes"], rel=0.01)
    assert not result.board.answers.keys() & result.board.jumps.keys()


@pytest.mark.slow
def test_advice_meets_what_was_missed_with_the_questions_played():
    options = {"minutes": 1.5, "size": "8x8", "labels": QUIZ, "fill": True, "seed": 1}
    result = optimizer.design(**options)
    assert not result.met and result.advice
    for flag, value in result.advice:
        name = flag.removeprefix("--")
        rules = {"rules": snl.Rules(**{name: value})} if name in ("dice", "finish") else None
        change = rules or {name: int(value) if value.isdigit() else value}
        assert optimizer.design(**options | change).met


@pytest.mark.slow
def test_a_study_plays_its_questions_and_resumes_only_with_them():
    options = {"minutes": "6:12", "size": "6x6", "seed": 1, "rules": snl.Rules(questions="turns")}
    study = optimizer.explore(trials=3, seconds_per_question=20, **options)
    for trial in study.best_trials:
        assert trial.values[0] == pytest.approx(
            plain_minutes(board_from_dict(trial.user_attrs["board"]))
        )
    with pytest.raises(snl.InputError, match="seconds_per_question 20"):
        optimizer.explore(study, trials=4, **options)
