"""The page of rules, tokens and dice."""

from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np
import pytest

from snl import Board, Rules
from tests.snl.drawing.reading import MM, Rectangle, Sheet, Words, pdf

BOARD = Board(16, {1: 7}, {14: 4})


def kit(players: int = 2, **rules: Any) -> Sheet:
    return pdf(replace(BOARD, rules=Rules(**rules), players=players), kit=True)[-1]


def numbers_below(sheet: Sheet, heading: str) -> list[Words]:
    below = sheet.only(heading).at.imag
    return [words for words in sheet.words if words.text.isdigit() and words.at.imag < below]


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
    numbers = [int(words.text) for words in numbers_below(kit(dice=f"d{faces}"), "A spinner")]
    assert numbers == list(range(1, faces + 1))


def test_the_fullest_kit_has_a_token_each_and_stays_on_the_page() -> None:
    sheet = kit(100, dice="3d6", chain=True, three_sixes="cancel", enter_on=9)
    assert [int(words.text) for words in numbers_below(sheet, "Tokens to cut out")] == [
        *range(1, 101)
    ]
    page = Rectangle(0, sheet.size)
    assert all(page.holds(*path) for path in sheet.paths[1:])


def test_tokens_differ_in_shape_without_colour():
    sheet = pdf(BOARD, kit=True, theme="ink")[-1]
    top, bottom = (sheet.only(text).at.imag for text in ("Tokens to cut out", "A die to fold"))
    boxes = ((path, Rectangle.around(path)) for path in sheet.paths)
    outlines = [
        np.round(np.array(path) - box.centre).tobytes()
        for path, box in boxes
        if bottom < box.low.imag < top and box.size.imag > 12 * MM
    ]
    assert len(outlines) == len(set(outlines)) == 7


def test_each_group_of_a_class_has_rules_tokens_and_a_die_on_half_a_page():
    boards = [replace(BOARD, name=f"Group {number}") for number in range(5)]
    kits = pdf(*boards, kit=True)[5:]
    assert [sheet.text.count("How to play") for sheet in kits] == [2, 2, 1]
    for number in range(5):
        sheet, middle = kits[number // 2], kits[0].size.imag / 2
        own = [words for words in sheet.words if (words.at.imag < middle) == number % 2]
        text = " ".join(words.text for words in own)
        for words in (f"Group {number}", "foot of a ladder", "Tokens to cut out", "A die to fold"):
            assert text.count(words) == 1
    fours = (path for sheet in kits for path in sheet.paths[1:] if len(path) == 4)
    faces = [Rectangle.around(path) for path in fours if path[0].imag == path[1].imag]
    assert len(faces) == 5 * 6
    assert min(face.size.real for face in faces) > 16 * MM


def test_kits_share_a_page_only_in_one_language_and_one_world():
    others = replace(BOARD, world="space"), replace(BOARD, language="de")
    kits = pdf(BOARD, *others, replace(BOARD, rules=Rules(dice="d4")), kit=True)[4:]
    assert len(kits) == 3
    assert "A die to fold" in kits[0].text and "A spinner" in kits[0].text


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
    numbers = numbers_below(sheet, "A spinner")
    assert [int(words.text) for words in numbers] == list(weights)
    assert min(words.size for words in numbers) > 9
    assert all(abs(a.at - b.at) > min(a.size, b.size) for a, b in combinations(numbers, 2))
    assert "Spin the spinner" in sheet.text
    assert "roll" not in sheet.text.lower()


@pytest.mark.slow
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


def test_each_kit_explains_the_signs_of_its_own_board() -> None:
    *_, sheet = sheets = pdf(*(replace(BOARD, specials={5: s}) for s in ("miss", -2)), kit=True)
    assert len(sheets) == 3
    miss, back = (next(w for w in sheet.words if sign in w.text) for sign in ("stop sign", "minus"))
    assert miss.at.imag > sheet.size.imag / 2 > back.at.imag
    assert sheet.text.count("stop sign") == sheet.text.count("minus") == 1
    assert pdf(replace(BOARD, specials={5: -2}), kit=True)[-1].only("Go back 2")
