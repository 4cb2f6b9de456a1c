"""The page of rules, tokens and dice."""

from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np
import pytest

from snl import Board, Rules
from snl.descriptions import sentences
from tests.snl.drawing.reading import MM, Rectangle, Sheet, pdf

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


@pytest.mark.parametrize(
    ("dice", "sides"),
    [
        ("1,1,2,2,3,3", [1, 1, 2, 2, 3, 3]),
        ("1,2,3", [1, 1, 2, 2, 3, 3]),
        ("1:2,2:1", [1, 1, 1, 1, 2, 2]),
        ("1:0.1,2:0.2,4:0.3", [1, 2, 2, 4, 4, 4]),
        ("0,0,1,6,9,120", [0, 0, 1, 6, 9, 120]),
    ],
)
def test_a_cube_has_the_faces_of_the_die(dice: str, sides: list[int]) -> None:
    sheet = kit(dice=dice)
    below = sheet.only("A die to fold").at.imag
    paths = [path for path in sheet.paths if Rectangle.around(path).high.imag < below]
    faces = [Rectangle.around(path) for path in paths if len(path) == 4]

    def number(face: Rectangle) -> int:
        numerals = [int(words.text) for words in sheet.words if face.holds(*words.corners)]
        return sum(numerals) + sum(len(path) // 5 for path in paths if face.holds(*path))

    assert sorted(map(number, faces)) == sides
    assert "Roll the die" in sheet.text
    assert "spin" not in sheet.text.lower()


@pytest.mark.parametrize(
    ("dice", "weights"),
    [
        ("1:3,2:1,5:0.5", {1: 3, 2: 1, 5: 0.5}),
        ("2,0,2,7", {0: 1, 2: 2, 7: 1}),
        ("1:2,2,3,4,5,6", {1: 2, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1}),
        ("1:500,2:1,3:1,4:0.1", {1: 500, 2: 1, 3: 1, 4: 0.1}),
    ],
)
def test_a_spinners_angles_follow_the_weights(dice: str, weights: dict[int, float]) -> None:
    sheet = kit(dice=dice)
    below = sheet.only("A spinner").at.imag
    paths = [np.array(p) for p in sheet.paths if Rectangle.around(p).high.imag < below]
    arcs = [path[1:] - path[0] for path in paths if path[0] == paths[0][0]]
    turns = [-np.angle(arc[1:] / arc[:-1]).sum() / (2 * np.pi) for arc in arcs]
    whole = sum(weights.values())
    assert turns == pytest.approx([weight / whole for weight in weights.values()], abs=1e-6)
    numbers = [words for words in sheet.words if words.text.isdigit()]
    assert [int(words.text) for words in numbers] == list(weights)
    assert min(words.size for words in numbers) > 9
    assert all(abs(a.at - b.at) > min(a.size, b.size) for a, b in combinations(numbers, 2))
    assert "Spin the spinner" in sheet.text
    assert "roll" not in sheet.text.lower()


@pytest.mark.parametrize("dice", ["0,1,2,2,3,12", "0:90,1:50,2:0.1,12:1"])
@pytest.mark.parametrize("players", [2, 44, 100])
def test_every_rule_at_once_leaves_room_for_the_die(dice: str, players: int) -> None:
    rules = Rules(
        dice=dice, finish="bounce", chain=True, three_sixes="cancel", enter_on=0, until="everyone"
    )
    specials = {4: "miss", 7: "again", 9: -2, 10: 3}
    sheet = pdf(replace(BOARD, rules=rules, players=players, specials=specials), kit=True)[-1]
    page = Rectangle(0, sheet.size)
    assert all(page.holds(*path) for path in sheet.paths[1:])
    (last,) = (words for words in sheet.words if words.text.startswith(("Cut around", "Stand a")))
    die = [point for path in sheet.paths[1:] for point in path if point.imag < last.at.imag]
    assert Rectangle.around(die).size.imag > 55 * MM
    assert min(words.size for words in sheet.words if " " in words.text) > 8


def test_boards_with_different_signs_share_a_kit_that_shows_them_all() -> None:
    *_, sheet = sheets = pdf(*(replace(BOARD, specials={5: s}) for s in ("miss", -2)), kit=True)
    assert len(sheets) == 3
    assert sheet.only("Miss a turn").at.imag == sheet.only("Go back 2").at.imag
