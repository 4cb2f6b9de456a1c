"""A board for grown-ups: on their own picture, alone on its sheet, or as a mat."""

import copy
import io
from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader
from scipy.ndimage import binary_dilation

import snl
from snl import Board, InputError
from snl.drawing import Drawing, notes_on_size, preview, render
from snl.game import WORLDS
from snl.inputs import limits
from tests.pictures import opened, photo, saved, swatch
from tests.snl.drawing.reading import MM, SVG, needs_rasterisers, pdf, svg
from tests.snl.drawing.test_worlds import lightness, rasterised

SMALL = Board(25, {3: 14}, {22: 9}, labels={7: "cat"})
# Tidy boards on which, drawn by the shortest way, a comet lies on another or on a rocket.
CROWDED = [
    Board(36, {7: 29, 13: 34, 25: 35}, {10: 2, 16: 9, 28: 8, 31: 19}, world="space"),
    Board(
        100,
        {15: 62, 22: 59, 26: 63, 35: 64, 40: 60, 65: 77, 72: 93, 83: 98, 85: 96},
        {17: 4, 19: 3, 24: 6, 33: 9, 67: 14, 70: 51, 74: 50, 80: 61, 87: 69, 99: 79},
        world="space",
    ),
]


def plain_picture(colour, size=(1800, 2500)):
    return saved(Image.new("RGB", size, colour))


def drawn(board, **options):
    return ElementTree.fromstring(render([board], "svg", Drawing(**options)))


def only(root, *names):
    """The drawing with nothing but the groups of these ids."""
    root = copy.deepcopy(root)
    kept = [group for group in root.iter(f"{SVG}g") if group.get("id") in names]
    root[:] = [*root.findall(f"{SVG}defs"), *kept]
    white = ElementTree.Element(f"{SVG}rect", width="100%", height="100%", fill="#fefefe")
    root.insert(0, white)
    return root


def without(root, name):
    root = copy.deepcopy(root)
    root[:] = [layer for layer in root if layer.get("id") != name]
    return root


@needs_rasterisers
@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize("colour", ["black", "#1f2d38"])
def test_numbers_and_words_can_be_read_on_the_darkest_picture(world, colour):
    root = drawn(replace(SMALL, world=world, background=plain_picture(colour)), paper="a5")
    for layer in ("layer-numbers", "layer-words"):
        letters = rasterised(only(root, layer))
        inked = letters.max(axis=2) < 0.5
        behind = lightness(rasterised(without(root, layer))[binary_dilation(inked)])
        ink = lightness(np.median(letters[inked], axis=0))
        assert np.quantile((behind + 0.05) / (ink + 0.05), 0.01) > 4.5


def test_a_background_is_kept_in_the_file_and_embedded_once():
    board = replace(snl.load("classic"), background=photo(1, (2500, 1800)))
    assert opened(board.background).size == (2500, 1800)
    snl.save(board, file := io.BytesIO())
    assert snl.load(file.getvalue()) == board
    assert board.to_dict()["format"] == 3
    data = render([board, replace(board, name="Two")], "pdf", Drawing())
    assert len(board.background) < len(data) < len(board.background) + 1_000_000


def test_a_huge_background_is_brought_within_its_limit():
    board = Board(25, background=plain_picture("tan", (9000, 900)))
    assert opened(board.background).size == (limits.BACKGROUND_SIDE, 600)
    with pytest.raises(InputError):
        Board(25, background=b"Not a picture")


def test_a_coarse_background_is_told_with_pixels_that_would_do():
    def notes(size, **options):
        board = replace(SMALL, background=plain_picture("tan", size))
        return {note.kind: note.fields for note in notes_on_size(board, Drawing(**options))}

    assert not notes((1300, 1800))
    for paper in ("a2", "500x500cm"):
        wanted = notes((1300, 1800), paper=paper)["coarse_background"]
        enough = wanted["wanted_across"], wanted["wanted_down"]
        assert max(enough) > limits.BACKGROUND_SIDE or "coarse_background" not in notes(
            enough, paper=paper
        )


def test_alone_the_board_fills_its_sheet_and_its_places_are_named():
    board, drawing = replace(SMALL, name="Ours"), Drawing(paper="200x222mm", board_only=True)
    assert preview(board, drawing).side > 0.92 * 40 * MM
    (sheet,) = pdf(board, board_only=True, bleed=3)
    assert {words.text for words in sheet.words if not words.text.isdigit()} == {
        *("START", "FINISH", "cat")
    }
    names = {part.get("id") for part in drawn(board, board_only=True).iter()}
    assert {*(f"square-{n}" for n in range(1, 26)), "jump-3-14", "jump-22-9"} <= names


def test_a_mat_is_one_page_that_viewers_take_and_its_kit_is_for_the_hand():
    drawing = Drawing(paper="5x5m", bleed=10, board_only=True, kit=True)
    mat, kit = PdfReader(io.BytesIO(render([SMALL], "pdf", drawing))).pages
    assert mat.trimbox.width == pytest.approx(5000 * MM)
    assert mat.mediabox.width <= 14_400
    assert not mat.images
    assert kit.trimbox.width == pytest.approx(210 * MM)
    side = preview(SMALL, replace(drawing, bleed=0)).side / MM / 10
    assert f"squares {side:.0f} cm wide" in kit.extract_text()
    assert "Tokens to cut out" not in kit.extract_text()
    (note,) = notes_on_size(SMALL, drawing)
    assert note.fields["side"] == pytest.approx(side)


def test_own_rules_stand_apart_in_the_kit_as_they_were_written():
    rules = ["Shake hands <b>first</b>.", "Pay $5, then $10."]
    board, kit = pdf(SMALL, kit_rule=rules)
    assert board.text == pdf(SMALL)[0].text
    assert f"may take more time 9 {rules[0]} 10 {rules[1]}" in kit.text
    with pytest.raises(InputError, match="too many rules"):
        Drawing(kit_rule=["Sing."] * 13)
    most = [f"{n} " + "Sing a song. " * 22 for n in range(limits.KIT_RULES)]
    assert " ".join(page.text for page in pdf(SMALL, kit_rule=most)).count("Sing") == 12 * 22


@pytest.mark.parametrize(
    ("changes", "said", "unsaid"),
    [
        ({}, "“seven, eight”", "answer the question"),
        ({"labels": {7: "Describe your best friend."}}, "answer the question", "read them aloud"),
        ({"labels": {3: "Wash up", 14: "Clean"}}, "at both ends", "If you land on words"),
        ({"world": "plain"}, "read them aloud", "seven, eight"),
        ({"world": "space"}, "black hole", "star"),
    ],
)
def test_the_kit_suits_what_is_on_the_board(changes, said, unsaid):
    text = pdf(replace(SMALL, **changes), kit=True)[1].text
    assert said in text and unsaid not in text


@needs_rasterisers
@pytest.mark.parametrize("board", CROWDED)
def test_comets_keep_off_each_other_and_off_rockets(board):
    root, covered = drawn(board, theme="outline", paper="a5"), {}
    for start, end in board.jumps.items():
        name = f"{'ladder' if end > start else 'snake'}-{start}-{end}"
        covered[name] = (
            np.abs(rasterised(only(root, name))[:-2, :-2] - 254 / 255).max(axis=2) > 0.002
        )
    assert min(map(np.sum, covered.values())) > 500
    assert [
        pair for pair in combinations(covered, 2) if (covered[pair[0]] & covered[pair[1]]).any()
    ] == []


@pytest.mark.parametrize("world", WORLDS)
def test_no_picture_hides_an_arrow(world):
    board = replace(snl.load("classic"), world=world)
    filled = snl.deal_labels(board, snl.Labels(words=[""], pictures=[swatch(1)]), fill=True)
    layers = [layer.get("id") for layer in drawn(filled)]
    assert layers.index("layer-arrows") > layers.index("layer-pictures")
    assert svg(filled).groups["layer-arrows"]
