"""Boards, rules and durations in one line."""

import pytest

from snl import Board, Rules, analyze
from snl.descriptions import describe_board, describe_duration, describe_rules


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ("d8", "one 8-sided die"),
        ("6,5,4,3,2,1", "one die"),
        ("0,1,2,2,3,5", "one die marked 0, 1, 2, 2, 3, 5"),
        ("1:2,2:1", "one die marked 1, 1, 1, 1, 2, 2"),
        ("1,2,3,4", "a spinner marked 1 to 4"),
        ("5,1,1,2", "a spinner marked 1, 1, 2, 5"),
        ("1:3,2:1,5:0.5", "a spinner that gives 1 (67%), 2 (22%) or 5 (11%)"),
        ("1:1000,2:1", "a spinner that gives 1 (over 99%) or 2 (under 1%)"),
        (",".join(map(str, range(0, 200, 2))), "a spinner with 100 numbers from 0 to 198"),
        (
            ",".join(f"{face}:{face}" for face in range(1, 201)),
            "a spinner with 200 numbers from 1 to 200, some likelier than others",
        ),
    ],
    ids=lambda text: text[:20],
)
def test_a_die_is_named_in_a_few_words(dice: str, words: str) -> None:
    assert describe_rules(Rules(dice=dice)) == f"{words}; land exactly on the finish"


def test_a_spinner_is_spun_and_may_enter_on_0() -> None:
    words = describe_rules(Rules(dice="0,1,2,3", enter_on=0, six_again=True))
    assert "; it takes 0 to get on the board; another go after each 3;" in words


def test_playing_on_is_in_the_rules_and_the_duration() -> None:
    for until in ("winner", "everyone"):
        board = Board(16, rules=Rules(until=until))
        for words in (describe_rules(board.rules), describe_duration(analyze(board))):
            assert ("until everyone has finished" in words) == (until == "everyone")


def test_special_squares_are_counted_apart_from_jumps() -> None:
    plain = "16 squares, 1 ladder, 0 snakes"
    assert describe_board(Board(16, {2: 9})) == plain
    assert describe_board(Board(16, {2: 9}, specials={3: 4})) == f"{plain}, 1 special square"
    both = Board(16, {2: 9}, specials={5: -2, 7: "miss"})
    assert describe_board(both) == f"{plain}, 2 special squares"
