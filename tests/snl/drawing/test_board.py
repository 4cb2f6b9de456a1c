"""The board on one sheet: its paper, its numbers and its jumps."""

import io
from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np
import pytest
from matplotlib.image import imread
from numpy.typing import NDArray

from snl import Board, Rules
from snl.drawing import THEMES, Drawing, render
from snl.game import BUILTIN, WORLDS
from tests.snl.drawing.reading import MM, Rectangle, Sheet, pdf, svg

CLASSIC = BUILTIN["classic"]
ODD = Board(25, {2: 13, 6: 10, 11: 26}, {24: 3, 22: 4, 20: 16, 14: 12}, goal=26)
SHORT_TOP = Board(45, {3: 44, 9: 23}, {43: 29, 35: 1}, columns=7)
COLUMN = Board(8, {2: 5}, {7: 3}, columns=1)
ROW = Board(9, {2: 4}, {8: 7}, columns=9)
WORDED = replace(SHORT_TOP, labels=dict.fromkeys(range(1, 46), "a word"))
SHAPES = {
    "even rows": CLASSIC,
    "odd rows": ODD,
    "short top row": SHORT_TOP,
    "one column": COLUMN,
    "one row": ROW,
    "two squares": Board(2),
    "words": WORDED,
}
each_shape = pytest.mark.parametrize("board", SHAPES.values(), ids=SHAPES)


def pixels(board: Board, theme: str = "colour", dpi: int = 50) -> NDArray[np.float32]:
    data = render([board], "png", Drawing(theme=theme, dpi=dpi))
    return np.asarray(imread(io.BytesIO(data))[..., :3], dtype=np.float32)


def place(sheet: Sheet, square: int, board: Board) -> Rectangle:
    return sheet.square("FINISH" if square > board.squares else square)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("paper", "inches"),
    [
        ("A4", (210 / 25.4, 297 / 25.4)),
        ("a3", (297 / 25.4, 420 / 25.4)),
        ("Letter", (8.5, 11)),
        ("legal", (8.5, 14)),
        ("tabloid", (11, 17)),
    ],
)
def test_paper_has_its_true_size_and_turns_to_suit(paper: str, inches: tuple[float, float]) -> None:
    tall, wide = pdf(COLUMN, ROW, paper=paper)
    assert tall.size == pytest.approx(72 * complex(*inches))
    assert wide.size == pytest.approx(72 * complex(*inches[::-1]))


@pytest.mark.slow
@each_shape
@pytest.mark.parametrize("world", WORLDS)
def test_each_number_is_once_in_its_own_square_along_a_winding_path(
    board: Board, world: str
) -> None:
    (sheet,) = pdf(replace(board, world=world))
    tiles = [place(sheet, square, board) for square in range(1, board.goal + 1)]
    pitch = max(max(tile.size.real, tile.size.imag) for tile in tiles[1:])
    for square, (here, there) in enumerate(pairwise(tiles), 1):
        rows_done, along = divmod(square, board.columns)
        heading = (-1) ** rows_done if along else 1j
        assert (there.centre - here.centre) / pitch == pytest.approx(heading, abs=0.12)
    assert sheet.square("FINISH") == tiles[-1]
    assert sheet.square("START").high.imag == pytest.approx(tiles[0].low.imag)


def test_rungs_are_even_and_square_to_the_rails() -> None:
    _spots, shadow, *_ = svg(CLASSIC, bare=True).groups["ladder-28-84"]
    rungs, rails = shadow[:-4], shadow[-4:]
    along = (rails[1] - rails[0]) / abs(rails[1] - rails[0])
    left, right = np.array(rungs[::2]) / along, np.array(rungs[1::2]) / along
    assert len(left) > 10
    assert np.ptp(np.diff(left).real) < 0.03  # Points are rounded to 0.01.
    assert np.allclose(left.real, right.real, atol=0.02)


@pytest.mark.sweep
@pytest.mark.parametrize("theme", THEMES)
def test_squares_are_18_mm_on_a4(theme: str) -> None:
    (sheet,) = pdf(BUILTIN["specific"], theme=theme)
    sizes = [sheet.square(square).size for square in range(1, 101)]
    assert min(min(size.real, size.imag) for size in sizes) >= 18 * MM


@pytest.mark.sweep
@each_shape
@pytest.mark.parametrize("world", WORLDS)
def test_nothing_is_within_6_mm_of_the_edge(board: Board, world: str) -> None:
    inked = pixels(replace(board, world=world), dpi=51).min(axis=2) < 1  # Two pixels a millimetre.
    assert inked.sum() == inked[12:-12, 12:-12].sum() > 0


def test_start_is_square_one_when_play_begins_there() -> None:
    (sheet,) = pdf(replace(ODD, rules=Rules(start=1)))
    assert sheet.square("START") == sheet.square(1)


def test_title_and_footer_describe_the_board() -> None:
    board = replace(CLASSIC, name="Rainy Sunday", rules=Rules(dice="2d6", finish="over"), players=3)
    named, classic = pdf(board, CLASSIC)
    assert named.only("Rainy Sunday").at.imag > named.square(100).high.imag
    assert "Roll two dice" in named.text and "passing FINISH counts too" in named.text
    assert "A game for three takes" in named.text
    assert "Snakes and Ladders" in classic.text
    assert "A game for two takes about 9 minutes, usually 4 to 17 minutes." in classic.text


def test_an_unwinnable_board_says_so() -> None:
    (sheet,) = pdf(Board(12, snakes=dict.fromkeys(range(5, 11), 1)))
    assert "may never end" in sheet.text


@pytest.mark.parametrize("world", WORLDS)
def test_themes_differ_and_the_plain_ones_save_ink(world: str) -> None:
    images = {theme: pixels(replace(CLASSIC, world=world), theme) for theme in THEMES}
    for one, other in combinations(images.values(), 2):
        assert (one != other).any(axis=2).mean() > 0.05
    colourful, share = (0.02, 1) if world == "plain" else (0.1, 0.6)  # It is pale already.
    assert np.ptp(images["colour"], axis=2).mean() > colourful
    for theme in ("ink", "outline"):
        assert np.ptp(images[theme], axis=2).max() == 0
        assert 1 - images[theme].mean() < share * (1 - images["colour"].mean())


def test_changes_are_crossed_out_and_ringed() -> None:
    before = Board(25, {2: 13}, {24: 3, 19: 7})
    after = Board(25, {2: 13, 6: 15}, {19: 9})
    (sheet,) = pdf(after, before=before)
    crosses = [Rectangle.around(path) for path in sheet.paths if len(path) == 4]
    crosses = [box for box in crosses if box.size.real == pytest.approx(box.size.imag)]
    crosses = [box for box in crosses if box.size.real > 0.3 * sheet.square(8).size.real]
    crossed = {s for s in range(1, 26) for box in crosses if sheet.square(s).holds(*box)}
    assert crossed == {24, 7}  # The snake on 19 still starts there, so only its old tail goes.
    assert "Gone: cover it up" in sheet.text
    assert "Gone" not in pdf(after)[0].text


def test_a_bare_board_is_cropped_and_needs_no_key() -> None:
    sheet = svg(replace(ODD, name="Title", labels={5: "long" * 120}), bare=True, kit=True)
    assert "Title" not in sheet.text
    assert "long" not in sheet.text
    assert sheet.square(1).low.real < 0.02 * sheet.size.real
    assert sheet.square("FINISH").high.imag > 0.98 * sheet.size.imag
