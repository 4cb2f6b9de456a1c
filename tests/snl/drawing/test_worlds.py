"""What holds in every world: numbers can be read, ends can be seen, and the seed varies the art."""

import io
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.colors import to_rgb
from matplotlib.image import imread
from scipy.ndimage import binary_dilation

from snl import Board
from snl.drawing import THEMES, Drawing, preview, render
from snl.drawing.worlds import WORLD_BY_NAME
from snl.game import WORLDS
from tests.snl.drawing.reading import SVG, Rectangle, pdf, svg, svg_sheet
from tests.snl.drawing.test_board import CLASSIC, ODD, each_shape, pixels, place
from tests.snl.drawing.test_svg import needs_rasterisers

pytestmark = pytest.mark.parametrize("world", WORLDS)

LUMINANCE = np.array([0.2126, 0.7152, 0.0722])
# In linear light: full sight, then no red, green or blue cones (Machado, Oliveira and Fernandes).
SIGHTS = np.array(
    [
        np.eye(3),
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ]
)


def lightness(colours):
    """For each of the sights, last."""
    return np.clip(np.asarray(colours) ** 2.2 @ (LUMINANCE @ SIGHTS).T, 0, 1)


def name_of(start, end):
    return f"{'ladder' if end > start else 'snake'}-{start}-{end}"


def rasterised(root):
    """At two pixels to the point."""
    command, data = ["rsvg-convert", "-d", "144", "-p", "144"], ElementTree.tostring(root)
    return imread(io.BytesIO(subprocess.check_output(command, input=data)))[..., :3]


def around(image, point, radius):
    x, y, reach = (round(2 * length) for length in (*point, radius))
    return image[y - reach : y + reach, x - reach : x + reach]


def test_each_name_has_its_own_art(world):
    assert list(WORLD_BY_NAME) == list(WORLDS)
    drawn = {name: svg(replace(ODD, world=name)).groups["snake-24-3"] for name in WORLDS}
    assert list(drawn.values()).count(drawn[world]) == 1


@pytest.mark.sweep
@each_shape
def test_each_jump_reaches_from_its_start_to_its_end_and_no_further(world, board):
    shown = preview(replace(board, world=world), Drawing())
    sheet = svg_sheet(shown.svg)
    drawn = {name for name in sheet.groups if name.startswith(("ladder-", "snake-"))}
    assert drawn == {name_of(*jump) for jump in board.jumps.items()}
    for jump in board.jumps.items():
        _spots, *art = sheet.groups[name_of(*jump)]
        points, squares = np.concatenate(art), [place(sheet, square, board) for square in jump]
        for square, (x, y) in zip(squares, shown.ends[jump[0]], strict=True):
            end = complex(x, shown.height - y)
            assert square.holds(end)
            assert np.abs(points - end).min() < 0.2 * shown.side
        step = squares[1].centre - squares[0].centre
        along = ((points - squares[0].centre) / step).real * abs(step)
        assert along.min() > -0.85 * shown.side and along.max() < abs(step) + 0.85 * shown.side


@pytest.mark.sweep
@needs_rasterisers
@pytest.mark.parametrize("board", [CLASSIC, ODD], ids=["classic", "odd"])
def test_no_end_is_hidden(world, board):
    """Each jump is painted in one flat colour, which must then show at both its ends."""
    shown = preview(replace(board, world=world), Drawing())
    root = ElementTree.fromstring(shown.svg)
    colours = {start: f"#ff{2 * start:02x}01" for start in board.jumps}
    for start, end in board.jumps.items():
        for path in root.find(f".//{SVG}g[@id='{name_of(start, end)}']"):
            path.attrib |= {
                k: colours[start] for k in ("fill", "stroke") if path.get(k, "none") != "none"
            }
    image = rasterised(root)
    for start, ends in shown.ends.items():
        for end in ends:
            own = np.abs(around(image, end, 0.1 * shown.side) - to_rgb(colours[start])) < 0.004
            assert own.all(axis=2).mean() > 0.7, (start, end)


@pytest.mark.slow
@needs_rasterisers
@pytest.mark.parametrize("theme", THEMES)
def test_the_four_kinds_of_end_differ_without_colour(world, theme):
    """Both jumps are upright, so only their art can tell the ends apart."""
    shown = preview(Board(25, {2: 12}, {14: 4}, world=world), Drawing(theme=theme))
    seen = lightness(rasterised(ElementTree.fromstring(shown.svg)))
    ends = [around(seen, end, 0.2 * shown.side) for pair in shown.ends.values() for end in pair]
    for index, one in enumerate(ends):
        for other in ends[:index]:
            assert (np.abs(one - other) > 0.3).mean(axis=(0, 1)).min() > 0.12


@pytest.mark.sweep
def test_no_jump_covers_or_touches_a_number(world):
    board = replace(ODD, name="Same", world=world)
    empty = replace(board, ladders={}, snakes={})
    (sheet,) = pdf(empty)
    alone, crossed = pixels(empty, dpi=144), pixels(board, dpi=144)
    for square in range(1, 26):
        low, high = (2 * corner for corner in sheet.only(str(square)).corners)
        patch = np.s_[-int(high.imag) : -int(low.imag), int(low.real) : int(high.real)]
        digits = alone[patch].max(axis=2) < 0.45
        beside = binary_dilation(digits, iterations=3)
        assert digits.any()
        assert np.allclose(alone[patch][beside], crossed[patch][beside], atol=0.02)


@pytest.mark.parametrize("seed", range(4))
def test_every_number_has_the_contrast_of_large_print_to_any_sight(world, seed):
    root = ElementTree.fromstring(preview(Board(25, world=world), Drawing(seed=seed)).svg)
    squares, numbers = (root.find(f"{SVG}g[@id='layer-{name}']") for name in ("squares", "numbers"))
    grounds = [
        to_rgb(p.get("fill")) for p in squares if p.get("stroke") and p.get("fill") != "none"
    ]
    ink = lightness(to_rgb(numbers[0].get("fill")))
    assert len(grounds) >= 25
    assert ((lightness(grounds) + 0.05) / (ink + 0.05)).min() > 4.5


def test_the_seed_varies_the_art_and_not_the_words(world):
    board = Board(25, {2: 13}, world=world)
    one, other = (svg(board, seed=seed) for seed in (1, 2))
    assert one.words == other.words
    for layer in ("layer-scenery", "layer-ornaments"):
        if world == "plain":
            assert layer not in one.groups
        else:
            assert one.groups[layer] != other.groups[layer]
    assert svg(replace(board, design={"seed": 2})) == other


def test_ornaments_keep_to_squares_that_hold_nothing_else(world):
    board = Board(
        36, {2: 15}, {33: 20}, specials={8: "miss"}, labels={4: "cat", 6: "dog"}, world=world
    )
    sheet = svg(board)
    middles = [Rectangle.around(path).centre for path in sheet.groups.get("layer-ornaments", ())]
    decorated = {s for s in range(1, 37) if any(map(sheet.square(s).holds, middles))}
    assert not decorated if world == "plain" else len(decorated) > 6
    assert decorated.isdisjoint({2, 15, 33, 20, 8, 4, 6})
    lesson = svg(replace(board, labels={4: "☺", 36: "home"}))
    assert "layer-ornaments" not in lesson.groups


@pytest.mark.slow
def test_a_pdf_is_small_and_the_same_each_time(world):
    board = replace(CLASSIC, world=world)
    data = render([board], "pdf", Drawing(kit=True, seed=5))
    code = (
        "import sys, snl; snl.export(snl.load('classic'), sys.stdout.buffer, format='pdf', "
        f"kit=True, seed=5, world={world!r})"
    )
    assert len(data) < 1_000_000
    assert subprocess.check_output([sys.executable, "-c", code]) == data
