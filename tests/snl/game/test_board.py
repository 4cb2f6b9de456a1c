import math
import pickle
from dataclasses import replace

import pytest

import snl


def test_defaults():
    board = snl.Board(30, {4: 14}, {16: 6})
    assert (board.columns, board.rows, board.goal, board.players) == (6, 5, 30, 2)
    assert board.jumps == {4: 14, 16: 6}


def test_a_board_is_a_value(classic):
    assert pickle.loads(pickle.dumps(classic)) == classic
    assert len({classic, replace(classic), replace(classic, players=3)}) == 2
    with pytest.raises(TypeError):
        classic.ladders[2] = 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"squares": 1}, "from 2 to 10,000"),
        ({"squares": 10_001}, "from 2 to 10,000"),
        ({"squares": True}, "whole number"),
        ({"goal": 102}, "goal"),
        ({"ladders": {14: 4}}, "ladder 14 to 4 goes down"),
        ({"snakes": {100: 4}}, "cannot start on the goal"),
        ({"ladders": {4: 101}}, "square 101"),
        ({"ladders": {4: 14}, "snakes": {4: 2}}, "square 4 starts two jumps"),
        ({"ladders": [4, 14]}, "pairs"),
        ({"seconds_per_turn": math.nan}, "seconds per turn"),
        ({"players": 0}, "players"),
        ({"labels": {101: "x"}}, "label"),
        ({"squares": 5, "rules": snl.Rules(finish="bounce")}, "bounce back past square 1"),
        (
            {"ladders": {2: 9}, "snakes": {9: 2}, "rules": snl.Rules(chain=True)},
            "2, 9 form a cycle",
        ),
    ],
)
def test_bad_boards(arguments, message):
    with pytest.raises(snl.InputError, match=message):
        snl.Board(**arguments)


def test_rules_are_forgiving():
    assert snl.Rules(dice="1D6", finish="EXACT") == snl.Rules()
    assert snl.Rules(three_sixes="cancel").six_again


@pytest.mark.parametrize(
    "arguments",
    [
        {"dice": "d1"},
        {"dice": "0d6"},
        {"dice": "10d100"},
        {"dice": "six"},
        {"finish": "near"},
        {"start": 2},
        {"chain": "no"},
        {"enter_on": 7},
        {"enter_on": 1, "dice": "2d6"},
        {"enter_on": 6, "start": 1},
    ],
)
def test_bad_rules(arguments):
    with pytest.raises(snl.InputError):
        snl.Rules(**arguments)
