"""The sizes of labels, and pictures' places on their squares, as read back from the files."""

import re
from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import pytest

import snl
from snl import Board
from snl.drawing import Drawing, preview
from snl.text import LANGUAGE_BY_CODE
from tests.pictures import swatch
from tests.snl.drawing.reading import SVG, Rectangle, needs_noto, pdf, svg_sheet

WORDS = ["cat", "because", "friend", "people", "to", "school", "laugh", "a red hen"]
LONG = ["Name three things that you can recycle", "Say the days of the week backwards"]


def sizes(texts, squares):
    (sheet,) = pdf(Board(squares, labels=dict(enumerate(texts, 2))))
    return [round(sheet.written_in(square)[0].size, 2) for square in range(2, len(texts) + 2)]


@pytest.mark.parametrize("squares", [25, 100])
def test_words_share_one_size_and_a_few_long_ones_another(squares):
    (usual,) = set(sizes(WORDS, squares))
    *words, first, second = sizes(WORDS + LONG, squares)
    assert set(words) == {usual}
    assert 6 <= first == second < usual


def test_short_words_on_large_squares_are_large():
    assert min(sizes(["cat", "dog", "hen"], 25)) > 32


def pictures_in(drawn):
    root = ElementTree.fromstring(drawn.svg)
    unit = float(next(root.iter(f"{SVG}image")).get("width"))
    for use in root.iter(f"{SVG}use"):
        if use.get("{http://www.w3.org/1999/xlink}href").startswith("#picture"):
            x, y, width, height = map(float, re.findall(r"[\d.]+", use.get("transform")))
            corner = complex(x, drawn.height - y)
            yield Rectangle.around([corner, corner + unit * complex(width, -height)])


def overlap(a, b):
    low = complex(max(a.low.real, b.low.real), max(a.low.imag, b.low.imag))
    return low.real < min(a.high.real, b.high.real) and low.imag < min(a.high.imag, b.high.imag)


@pytest.mark.sweep
@pytest.mark.parametrize("shape", [(30, 30), (20, 40), (40, 20)])
@pytest.mark.parametrize("word", ["", "cat", LONG[0] * 5], ids=["bare", "word", "keyed"])
def test_a_picture_keeps_its_shape_and_hides_nothing(shape, word):
    board = Board(
        36,
        {3: 15, 4: 18},
        {27: 8},
        specials={10: "miss", 18: "again", 20: 3},
        rules=snl.Rules(start=1),
        pictures=dict.fromkeys(range(1, 37), swatch(1, shape)),
        labels=dict.fromkeys(range(1, 37), word),
    )
    drawn = preview(board, Drawing())
    sheet, pictures = svg_sheet(drawn.svg), [*pictures_in(drawn)]
    ends = [complex(x, drawn.height - y) for pair in drawn.ends.values() for x, y in pair]
    (printed, *_) = pdf(board)
    for square in range(1, 37):
        tile = printed.square(square)
        (picture,) = [each for each in pictures if tile.holds(*each)]
        assert picture.size.real / picture.size.imag == pytest.approx(shape[0] / shape[1], rel=0.01)
        texts = [Rectangle(*w.corners) for w in printed.words if tile.holds(*w.corners)]
        assert len(texts) == 1 + bool(word) + (square in (1, 20, 36))  # START, +3, FINISH.
        signs = sheet.groups.get(f"sign-{square}", [])
        assert bool(signs) == (square in board.specials)
        others = [*texts, *(Rectangle.around(path) for path in signs)]
        assert not any(overlap(picture, other) for other in others)
        assert not any(picture.holds(end) for end in ends)
        if square in (2, 25, 33):
            assert max(picture.size.real, picture.size.imag) > (0.5 if word else 0.6) * drawn.side
    assert not any(overlap(a, b) for a, b in combinations(pictures, 2))


@pytest.mark.slow
@needs_noto
@pytest.mark.parametrize("code", LANGUAGE_BY_CODE)
def test_finish_fits_its_square_in_every_language(classic, code):
    (sheet,) = pdf(replace(classic, language=code, pictures={100: swatch(1)}))
    (caption,) = sheet.written_in(100)
    assert caption.size >= 6
