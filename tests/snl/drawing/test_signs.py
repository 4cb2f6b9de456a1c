"""The signs on special squares."""

import io
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from matplotlib.image import imread
from matplotlib.path import Path

from snl import Board, Rules
from snl.drawing import THEMES, Drawing, render
from snl.game import BUILTIN
from tests.snl.drawing.reading import Rectangle, Sheet, pdf, svg

HARD = replace(
    BUILTIN["classic"],
    specials={6: "miss", 14: "again", 33: 3, 40: "miss", 45: "again", 58: -18, 73: "again"},
)
WORDED = Board(
    36,
    {3: 16},
    {33: 20, 27: 1},
    specials={1: "miss", 5: "again", 14: "miss", 16: 4, 20: -3},
    labels={1: "Wake up", 5: "Tidy the toys", 14: "long" * 90, 16: "Well done"},
    rules=Rules(start=1),
)
BOARDS = {
    "classic": HARD,
    "words": WORDED,
    "start": Board(16, specials={1: 5}, rules=Rules(start=1)),
    "snake to start": Board(16, snakes={10: 1}, specials={1: "again"}, rules=Rules(start=1)),
    "large": Board(1024, specials={1: "miss", 1001: -999, 1002: "again"}, labels={1002: "x"}),
}


def outline(sheet: Sheet, square: int) -> list[complex]:
    return sheet.groups[f"sign-{square}"][0]


def holds(shape: list[complex], points: list[complex]) -> int:
    """How many of the points lie inside a shape."""
    inside = Path([(z.real, z.imag) for z in shape]).contains_points
    return int(inside([(z.real, z.imag) for z in points]).sum())


@pytest.mark.sweep
@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_a_sign_lies_in_its_square_clear_of_its_number_and_words(board: Board) -> None:
    drawn, (sheet, *_) = svg(board), pdf(board)
    assert sum(name.startswith("sign-") for name in drawn.groups) == len(board.specials)
    lift = 1j * (drawn.size - sheet.size).imag  # An SVG has its key below the board.
    for square in board.specials:
        sign = Rectangle.around([point - lift for point in outline(drawn, square)])
        tile = sheet.square(square)
        assert tile.holds(*sign)
        assert max(sign.size.real, sign.size.imag) > 0.3 * tile.size.real
        for words in (sheet.only(str(square)), *sheet.written_in(square)):
            low, high = words.corners
            gaps = sign.low - high, low - sign.high
            apart = max(max(gap.real, gap.imag) for gap in gaps) > 0
            assert sign.holds(low, high) if words.text[0] in "+−" else apart


@pytest.mark.parametrize(
    ("square", "move"), [(2, 2), (3, -2), (7, 2), (8, -2), (5, 3), (6, -3), (6, 1), (10, -1)]
)
def test_an_arrow_points_at_the_next_square_that_the_token_passes(square: int, move: int) -> None:
    sheet = svg(Board(25, specials={square: move}), bare=True)
    points = np.array(outline(sheet, square))
    step = sheet.square(square + np.sign(move)).centre - sheet.square(square).centre
    turned = (points - Rectangle.around(list(points)).centre) / (step / abs(step))
    along, across = turned.real, np.abs(turned.imag)
    barbs = along[across > 0.9 * across.max()]
    assert across[along.argmax()] < 0.1 * across.max()
    assert barbs.min() > 0
    assert f"{move:+}".replace("-", "−") in sheet.text


@pytest.mark.parametrize("theme", THEMES)
def test_the_four_signs_differ_in_their_outlines(theme: str) -> None:
    sheet = svg(Board(25, specials={2: "miss", 3: "again", 4: 3, 8: -3}), bare=True, theme=theme)
    shapes = [np.array(outline(sheet, square)) for square in (2, 3, 4, 8)]
    shapes = [shape - Rectangle.around(list(shape)).centre for shape in shapes]
    for one, other in combinations(shapes, 2):
        apart = np.abs(one[:, np.newaxis] - other)
        assert max(apart.min(axis=0).max(), apart.min(axis=1).max()) > 0.2 * np.abs(one).max()


def test_no_jump_shows_through_a_sign() -> None:
    crossed = Board(25, {3: 23}, specials={8: "miss", 13: "again", 18: 2})
    images = [
        imread(io.BytesIO(render([board], "png", Drawing(dpi=72), bare=True)))
        for board in (crossed, replace(crossed, ladders={}))
    ]
    changed = np.argwhere((images[0] != images[1]).any(axis=2))
    sheet = svg(crossed, bare=True)
    ladder = [complex(x + 0.5, sheet.size.imag - y - 0.5) for y, x in changed]
    for square in crossed.specials:
        assert any(map(sheet.square(square).holds, ladder))
        shape = np.array(outline(sheet, square))  # A curve's handles lie a little outside it.
        assert holds(list(0.9 * shape + 0.1 * shape.mean()), ladder) == 0


def test_a_jump_ends_beside_the_sign() -> None:
    sheet = svg(HARD)
    for square, name in {6: "snake-16-6", 73: "snake-93-73", 14: "ladder-4-14"}.items():
        spot = Rectangle.around(sheet.groups[name][0][-13:]).centre
        assert sheet.square(square).holds(spot)
        assert not Rectangle.around(outline(sheet, square)).holds(spot)


def test_a_snake_bends_round_a_sign() -> None:
    plain = Board(49, snakes={46: 4})
    signed = svg(replace(plain, specials={32: "miss"}), bare=True)
    straight, bent = (sheet.groups["snake-46-4"][2] for sheet in (svg(plain, bare=True), signed))
    assert holds(outline(signed, 32), straight) > holds(outline(signed, 32), bent) == 0


def test_a_caption_gives_way_to_a_label_and_needs_room() -> None:
    board = Board(36, specials={5: "again", 8: 4, 9: "miss", 30: 6}, labels={9: "Nap"})
    (sheet,) = pdf(board)
    written = {s: {words.text for words in sheet.written_in(s)} for s in board.specials}
    assert written == {
        5: {"Roll again"},
        8: {"+4", "Go to 12"},
        9: {"Nap"},
        30: {"+6", "To FINISH"},
    }
    assert pdf(Board(400, specials={5: "miss"}))[0].written_in(5) == []


def test_a_label_too_long_to_share_its_square_goes_to_the_key() -> None:
    sheet, key = pdf(WORDED)
    assert [words.text for words in sheet.written_in(14)] == ["✱"]
    assert "longlong" in key.text


def test_a_label_gives_way_where_an_arrows_number_would_be_too_small() -> None:
    sheet, key = pdf(Board(225, specials={110: 12}, labels={110: "Go"}))
    written = {words.text: words.size for words in sheet.written_in(110)}
    assert written.keys() == {"+12", "✱"}
    assert written["+12"] >= 6
    assert "110 Go" in key.text


@pytest.mark.parametrize("before", [None, Board(25, {2: 13})])
def test_the_legend_has_the_signs_in_use(before: Board | None) -> None:
    board = Board(25, specials={7: "again", 13: -5}, rules=Rules(dice="1:3,2:1"))
    (sheet,) = pdf(board, before=before)
    below = [words.text for words in sheet.words if words.at.imag < sheet.square("START").low.imag]
    assert {"Spin again", "−5", "Go back 5"} <= set(below)
    assert not {"Miss a turn", "Go forward 5"} & set(below)


def test_a_poster_has_its_signs_on_no_more_sheets() -> None:
    _, *sheets = pdf(Board(16, specials={6: 3}), poster=35)
    assert any("+3" in sheet.text for sheet in sheets)
    assert len(sheets) == len(pdf(Board(16), poster=35)) - 1
