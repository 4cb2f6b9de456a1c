"""How to play with signs, dice by their faces, and playing on."""

from typing import Any

import pytest

from snl import Board, Rules
from snl.descriptions import sentences


def told(specials: dict[int, Any] | None = None, **rules: Any) -> str:
    board = Board(30, {2: 9}, {14: 4}, specials=specials or {}, rules=Rules(**rules))
    return " ".join(sentences([board]))


def test_only_the_signs_in_use_are_explained() -> None:
    words = {"miss": "miss your next turn", "again": "roll again", 3: "like +3", -5: "like −5"}
    for what in words:
        assert [kind for kind in words if words[kind] in told({20: what})] == [what]


def test_a_set_of_boards_explains_the_signs_of_all() -> None:
    text = " ".join(sentences([Board(16, specials={5: "miss"}), Board(16, specials={5: 2})]))
    assert "stop sign" in text
    assert "go forward" in text


@pytest.mark.parametrize(
    ("specials", "rules", "words"),
    [
        ({20: "miss"}, {"six_again": True}, "your turn ends at once, even if you rolled 6"),
        ({20: "again"}, {"six_again": True}, "only one more roll, even if you rolled 6"),
        (
            {20: "again"},
            {"six_again": True, "dice": "1,2,3,7"},
            "one more spin, even if you spun 7",
        ),
        ({20: "miss"}, {"three_sixes": "cancel"}, "not move, or if a third 6 sends you there"),
        ({1: "miss"}, {"start": 1}, "The sign there does not count at the start"),
        ({20: 3}, {"chain": True}, "snake’s head or numbered arrow, take that one too"),
        ({20: 3}, {"finish": "bounce"}, "or a sign where you stop still counts"),
        ({}, {"dice": "0,1,2"}, "If you roll 0 (a blank side), stay where you are"),
        ({}, {"dice": "0,1,2,3", "enter_on": 0}, "must spin 0 to leave START"),
        ({}, {"dice": "0,1,2,3", "enter_on": 0}, "After that, if you spin 0, stay"),
        ({}, {"until": "everyone"}, "play on until everyone has finished"),
    ],
)
def test_a_rule_is_told_only_in_play(
    specials: dict[int, Any], rules: dict[str, Any], words: str
) -> None:
    assert words in told(specials, **rules)
    assert words not in told(specials)


@pytest.mark.parametrize(
    ("specials", "words"),
    [
        ({9: 3}, "stay there"),
        ({11: 3}, "stay there"),
        ({9: "miss"}, "A stop sign also counts when a ladder brings you there"),
        ({4: "again"}, "A turning arrow also counts when a snake brings you there"),
        ({20: 3, 23: "miss"}, "also counts when a numbered arrow brings you there"),
    ],
)
def test_one_thing_leading_to_another_is_told_where_it_can_happen(
    specials: dict[int, Any], words: str
) -> None:
    assert words in told(specials)
    assert words not in told({20: 3, 25: "miss", 26: "again"})
