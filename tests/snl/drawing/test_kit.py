"""The page of rules, tokens and dice."""

from dataclasses import replace
from typing import Any

import pytest

from snl import Board, Rules
from snl.descriptions import sentences
from tests.snl.drawing.reading import Rectangle, Sheet, pdf

BOARD = Board(16, {1: 7}, {14: 4})


def kit(players: int = 2, **rules: Any) -> Sheet:
    return pdf(replace(BOARD, rules=Rules(**rules), players=players), kit=True)[-1]


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (Rules(finish="over"), "passing it wins too"),
        (Rules(finish="bounce"), "then backwards"),
        (Rules(start=1), "which is square 1. The ladder there does not count"),
        (Rules(chain=True), "take that one too"),
        (Rules(dice="2d6", six_again=True), "If you roll 12, roll again"),
        (Rules(three_sixes="restart"), "third 6 in one turn, go back to START"),
        (Rules(three_sixes="cancel"), "go back to where your turn began"),
        (Rules(dice="d8", enter_on=3), "must spin 3 to leave START"),
        (Rules(dice="3d4"), "4 sides) three times, add"),
    ],
)
def test_a_rule_is_explained_only_when_it_is_in_play(rules: Rules, words: str) -> None:
    assert words in " ".join(sentences([replace(BOARD, rules=rules)]))
    assert words not in " ".join(sentences([BOARD]))


def test_the_rules_follow_the_layout() -> None:
    assert "one step past square 16" in " ".join(sentences([replace(BOARD, goal=17)]))
    assert "stay there" in " ".join(sentences([replace(BOARD, snakes={7: 2})]))
    assert "snake" not in " ".join(sentences([Board(16)]))


@pytest.mark.parametrize(("dice", "cubes"), [("d6", 1), ("2d6", 2)])
def test_a_die_has_one_to_six_pips(dice: str, cubes: int) -> None:
    sheet = kit(dice=dice)
    assert "You need the exact number" in sheet.text
    below = sheet.only("A die to fold" if cubes == 1 else "Dice to fold").at.imag
    paths = [path for path in sheet.paths if Rectangle.around(path).high.imag < below]
    pips = [len(path) // 5 for path in paths if len(path) % 5 == 0 and len(path) <= 30]
    assert sorted(pips) == sorted([1, 2, 3, 4, 5, 6] * cubes)


@pytest.mark.parametrize("faces", [2, 4, 20, 100])
def test_a_spinner_has_each_number_once(faces: int) -> None:
    numbers = [int(words.text) for words in kit(dice=f"d{faces}").words if words.text.isdigit()]
    assert numbers == list(range(1, faces + 1))


def test_the_fullest_kit_has_a_token_each_and_stays_on_the_page() -> None:
    sheet = kit(100, dice="3d6", chain=True, three_sixes="cancel", enter_on=9)
    assert all(sheet.only(str(player)) for player in range(1, 101))
    page = Rectangle(0, sheet.size)
    assert all(page.holds(*path) for path in sheet.paths[1:])


def test_boards_that_are_played_alike_share_one_kit() -> None:
    def kits(*boards: Board) -> list[bool]:
        return ["How to play" in sheet.text for sheet in pdf(*boards, kit=True)]

    assert kits(BOARD, replace(BOARD, snakes={9: 2})) == [False, False, True]
    assert kits(BOARD, replace(BOARD, rules=Rules(dice="d4"))) == [False, False, True, True]
