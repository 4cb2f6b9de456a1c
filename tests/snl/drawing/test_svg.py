"""The SVG that is written from the marks: its look against the PDF's, and its structure."""

import io
import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.image import imread
from scipy.ndimage import uniform_filter

from snl import Board, Rules
from snl.drawing import THEMES, Drawing, preview, render
from snl.game import BUILTIN
from tests.snl.drawing.reading import SVG, needs_noto, needs_rasterisers, output_of, pdf, svg

INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
CLASSIC = BUILTIN["classic"]
BUSY = Board(
    25,
    {2: 13, 9: 20},
    {23: 6, 17: 4},
    specials={5: "miss", 11: "again", 14: 2, 19: -3},
    labels={3: "Größe", 8: "seven times eight", 12: "مرحبا بالعالم"},
    name="Ava & Zoë",
)
EARLIER = replace(BUSY, snakes={23: 6, 24: 10})
SCRIPTS = Board(16, {2: 11}, labels={6: "नमस्ते दुनिया", 7: "你好，世界", 9: "தமிழ்"}, name="蛇梯棋")


def worst_difference(picture: str, document: bytes) -> float:
    """How far the two differ in any patch of 2 mm, from 0 to 1, as other programs paint them."""

    def pixels(command: str, data: bytes) -> np.ndarray:
        return imread(io.BytesIO(output_of(command, data)))[..., :3]

    ours = pixels("rsvg-convert -d 144 -p 144", picture.encode())
    theirs = pixels("pdftocairo -png -singlefile -r 144 - -", document)
    assert ours.shape == theirs.shape
    return float(np.abs(uniform_filter(ours - theirs, (11, 11, 1)))[9:-9, 9:-9].max())


@pytest.mark.slow
@needs_rasterisers
@pytest.mark.parametrize(
    ("board", "drawing", "before"),
    [
        *((BUSY, Drawing(theme=theme), EARLIER) for theme in THEMES),
        (CLASSIC, Drawing(paper="letter", font="DejaVu Serif"), None),
        (Board(400, {3: 250}, {399: 20}, columns=25, rules=Rules(start=1)), Drawing(), None),
        pytest.param(SCRIPTS, Drawing(), None, marks=needs_noto),
    ],
)
def test_it_looks_like_the_pdf(board: Board, drawing: Drawing, before: Board | None) -> None:
    document = render([board], "pdf", drawing, before=before)
    assert worst_difference(preview(board, drawing, before=before).svg, document) < 0.12


@needs_rasterisers
def test_that_comparison_notices_one_letter() -> None:
    other = replace(BUSY, labels={**BUSY.labels, 3: "Grüße"})
    assert worst_difference(preview(other, Drawing()).svg, render([BUSY], "pdf")) > 0.12


def test_every_line_of_text_is_where_the_pdf_has_it() -> None:
    (printed,), drawn = pdf(CLASSIC), svg(CLASSIC)
    assert len(drawn.words) == len(printed.words)
    for words in drawn.words:
        assert any(abs(words.at - other.at) < 0.02 for other in printed.words)


def test_everything_is_in_a_named_layer() -> None:
    board = replace(BUSY, labels={**BUSY.labels, 7: "w" * 160})
    _title, _defs, *layers = ElementTree.fromstring(render([board], "svg", before=EARLIER))
    assert {layer.get(f"{INKSCAPE}groupmode") for layer in layers} == {"layer"}
    named = {layer.get(f"{INKSCAPE}label"): layer for layer in layers}
    assert ", ".join(named) == (
        "Paper, Scenery, Title, Squares, Ornaments, Gone, New, Ladders, Snakes, Crosses, "
        "Behind text, Signs, Numbers, Words, Footer, Key"
    )
    assert [group.get("id") for group in named["Ladders"]] == ["ladder-2-13", "ladder-9-20"]
    assert [group.get("id") for group in named["Snakes"]] == ["snake-23-6", "snake-17-4"]
    assert [group.get("id") for group in named["Signs"]] == [f"sign-{s}" for s in BUSY.specials]


@pytest.mark.parametrize("bare", [False, True])
def test_it_stands_alone_and_has_no_styles(bare: bool) -> None:
    elements = list(ElementTree.fromstring(render([BUSY], "svg", before=EARLIER, bare=bare)).iter())
    tags = {element.tag.removeprefix(SVG) for element in elements}
    assert tags == {"svg", "title", "defs", "g", "rect", "path", "use"}
    attributes = [pair for element in elements for pair in element.items()]
    assert not [name for name, _ in attributes if name == "style" or name.startswith("on")]
    ids = [f"#{value}" for name, value in attributes if name == "id"]
    assert len(set(ids)) == len(ids) and "#layer-drawing" not in ids
    assert {value for name, value in attributes if name.endswith("href")} <= set(ids)


def test_it_is_small() -> None:
    assert len(render([CLASSIC], "svg")) < 300_000


@pytest.mark.parametrize("text", ['"><a b="', "]]>&amp;'--", "a\x00\x1b\x85\u2028b"])
def test_a_users_words_stay_words(text: str) -> None:
    root = ElementTree.fromstring(preview(Board(4, name=text, labels={2: text}), Drawing()).svg)
    shown = re.sub("[\x00\x1b\x85\u2028]+", " ", text)
    assert root.findtext(f"{SVG}title") == shown
    assert shown in [group.get("aria-label") for group in root.iter(f"{SVG}g")]


def test_a_fonts_name_cannot_break_the_file(tmp_path: Path) -> None:
    import matplotlib
    from fontTools.ttLib import TTFont

    font = TTFont(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSansMono.ttf"))
    for record in font["name"].names:
        if record.nameID == 6:
            record.string = '3"&Odd'
    font.save(tmp_path / "odd.ttf")
    root = ElementTree.fromstring(
        render([Board(4)], "svg", Drawing(font=str(tmp_path / "odd.ttf")))
    )
    names = [path.attrib["id"] for path in root.findall(f"{SVG}defs/{SVG}path")]
    assert names and all(re.fullmatch(r"_3\w+Odd-\w+", name) for name in names)
