"""Pictures, emoji and bleed in each kind of file, as other programs paint them."""

import io
import os

import numpy as np
import PIL.Image
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from matplotlib import font_manager
from pypdf import PdfReader

from snl import Board, InputError
from snl.drawing import render
from snl.drawing.canvas import (
    Box,
    Group,
    Image,
    Page,
    Shape,
    Typesetter,
    encode,
    rounded,
    with_bleed,
)
from snl.text import Language
from tests.snl.drawing.reading import needs_rasterisers, output_of, pdf_sheets
from tests.snl.drawing.test_fonts import build

pytestmark = [needs_rasterisers, pytest.mark.filterwarnings("error::UserWarning")]
every_kind = pytest.mark.parametrize("kind", ["pdf", "svg", "png"])
needs_emoji = pytest.mark.skipif(
    "CI" not in os.environ and "NotoColorEmoji" not in str(font_manager.findSystemFonts()),
    reason="needs Noto Color Emoji (on Debian, fonts-noto-color-emoji)",
)

PAPER = Box(0, 0, 200, 100)
RED, GREEN, BLUE, WHITE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255,) * 3, (255, 255, 0)


def painted(page, kind):
    """Pixels by x and then by y upwards, one to a point."""
    data = encode([page], kind, 72, "")
    if kind != "png":
        commands = {"pdf": "pdftoppm -png -r 72", "svg": "rsvg-convert -d 72 -p 72"}
        data = output_of(commands[kind], data)
    return np.array(PIL.Image.open(io.BytesIO(data)).convert("RGB"), int)[::-1].swapaxes(0, 1)


def where(pixels, colour):
    """The box around all that has nearly this colour."""
    xs, ys = np.nonzero(np.abs(pixels - colour).max(axis=2) < 70)
    return pytest.approx((xs.min(), ys.min(), xs.max() + 1, ys.max() + 1), abs=1.5)


def saved(pixels, kind):
    PIL.Image.fromarray(np.asarray(pixels, np.uint8)).save(file := io.BytesIO(), kind)
    return file.getvalue()


def quarters(kind):
    """Red and green above, blue below, and in a PNG nothing beside the blue."""
    colours = np.array([[(*RED, 255), (*GREEN, 255)], [(*BLUE, 255), (0, 0, 0, 0)]])
    return saved(colours.repeat(32, 0).repeat(64, 1)[..., : 4 if kind == "PNG" else 3], kind)


def line(text, size=40, **options):
    return Typesetter(None, [text], **options).line(text, 100 + 50j, size, "#000000")


@every_kind
@pytest.mark.parametrize("stored", ["PNG", "JPEG"])
def test_a_picture_is_upright_and_cut_by_windows(kind, stored):
    picture = Image.within(quarters(stored), Box(0, -5, 80, 45))
    inner = Group([picture], scale=2, window=Box(10, -9, 99, 99))
    outer = Group([inner], 20 + 10j, window=Box(-9, -9, 120, 70))
    pixels = painted(Page(PAPER, [Shape(rounded(PAPER), "#ffff00"), outer]), kind)
    assert where(pixels, RED) == (40, 50, 100, 80)
    assert where(pixels, GREEN) == (100, 50, 140, 80)
    assert where(pixels, BLUE) == (40, 10, 100, 50)
    assert pixels[120, 30] == pytest.approx(YELLOW if stored == "PNG" else (0, 0, 0), abs=9)


@pytest.mark.parametrize("kind", ["pdf", "svg"])
@pytest.mark.parametrize("stored", ["PNG", "JPEG"])
def test_a_picture_is_held_once_at_its_own_size(kind, stored):
    def pages():
        return [Page(PAPER, [Image(bytes(bytearray(data)), PAPER)] * 2) for _ in range(3)]

    data = saved(np.random.default_rng(1).integers(256, size=(300, 300, 3)), stored)
    document = encode(pages(), kind, 72, "")
    assert len(data) < len(document) < 1.4 * len(data)
    assert document == encode(pages(), kind, 72, "")


@pytest.mark.parametrize(("mode", "colour"), [("L", (76,) * 3), ("CMYK", RED)])
def test_a_jpeg_need_not_be_rgb(mode, colour):
    PIL.Image.new("RGB", (8, 8), RED).convert(mode).save(file := io.BytesIO(), "JPEG")
    pixels = painted(Page(PAPER, [Image(file.getvalue(), PAPER)]), "pdf")
    assert pixels[100, 50] == pytest.approx(colour, abs=9)


@every_kind
def test_marks_reach_the_bleed_and_crop_marks_stand_outside_it(kind):
    ground = Group([Shape(rounded(PAPER.inset(-99)), "#0000ff")], layer="Scenery")
    panel = Group([Shape(rounded(PAPER), "#ff0000")], layer="Squares")
    page = with_bleed(Page(PAPER, [ground, panel]), 9)
    pixels, margin = painted(page, kind), (page.paper.width - PAPER.width) / 2
    trim = PAPER.moved(complex(margin, margin))
    assert where(pixels, RED) == trim
    assert where(pixels, BLUE) == trim.inset(-9)
    inked, width, height = pixels.min(axis=2) < 245, *pixels.shape[:2]
    for strip, cuts in (
        *((inked[:, y], (trim.left, trim.right)) for y in (5, height - 6)),
        *((inked[x], (trim.bottom, trim.top)) for x in (5, width - 6)),
    ):
        misses = np.abs(np.nonzero(strip)[0][:, None] + 0.5 - cuts)
        assert misses.min(axis=0).max() < 1.5 and misses.min(axis=1).max() < 2


def test_a_pdf_tells_the_printer_its_boxes_and_not_to_scale():
    plain = Page(PAPER, [])
    document = encode([with_bleed(plain, 9), with_bleed(plain, 0)], "pdf", 72, "", Language("de"))
    reader = PdfReader(io.BytesIO(document), strict=True)
    bled, other = reader.pages
    trim, bleed, media = (Box(*map(float, b)) for b in (bled.trimbox, bled.bleedbox, bled.mediabox))
    assert (trim.width, trim.height) == pytest.approx((200, 100))
    assert bleed == pytest.approx(trim.inset(-9))
    assert media.left < bleed.left and media.centre == pytest.approx(trim.centre)
    assert other.trimbox == other.bleedbox == other.mediabox == list(PAPER)
    assert reader.root_object["/ViewerPreferences"] == {"/PrintScaling": "/None"}
    assert reader.root_object["/Lang"] == "de"


@needs_emoji
@every_kind
@pytest.mark.parametrize(("text", "red_first"), [("a🟥b🟦", True), ("و🟥و🟦", False)])
def test_emoji_are_in_colour_and_in_their_places(kind, text, red_first):
    mark = line(text)
    pixels = painted(Page(PAPER, [mark]), kind)
    colours = (244, 67, 54), (25, 118, 210), (0, 0, 0)
    red, blue, ink = (Box(*where(pixels, colour).expected) for colour in colours)
    assert (red.left < blue.left) == red_first
    assert all(38 < box.width < 48 and abs(box.centre.imag - 50) < 2 for box in (red, blue))
    left, right = min(blue.left, ink.left), max(blue.right, ink.right)
    assert (left, right) == pytest.approx((mark.bounds.left, mark.bounds.right), abs=4)


@needs_emoji
@pytest.mark.parametrize(
    "emoji",
    [
        "👨\u200d👩\u200d👧",
        "👍🏽",
        "☝🏿",
        "🇮🇳",
        "1\ufe0f\u20e3",
        "❤\ufe0f",
        "🐿",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    ],
)
def test_a_sequence_stays_whole(emoji):
    block = Typesetter(None, [emoji]).wrap(emoji * 3, 30, 20)
    marks = block.at(100 + 90j, "#000000")
    assert [len(mark.images) for mark in marks] == [1, 1, 1]
    assert marks[0].images[0].data not in [each.data for each in line(emoji[:-1] + " ").images]
    (sheet,) = pdf_sheets(encode([Page(PAPER, marks)], "pdf", 72, ""))
    assert [words.text for words in sheet.words] == [emoji] * 3


@needs_emoji
def test_signs_stay_text():
    assert not line("★ ♥ ✱ × 1 # © ☺ ⚡\ufe0e").images


@needs_emoji
def test_emoji_can_be_grey():
    pixels = painted(Page(PAPER, [line("🟥", grey=True)]), "pdf")
    assert np.ptp(pixels, axis=2).max() == 0 and pixels[100, 50, 0] < 200


@needs_emoji
def test_emoji_alone_fill_their_box():
    def side(text):
        block = Typesetter(None, [text]).fit(text, PAPER, 10, 10)
        return block.within(PAPER, "#000000")[0].images[0].bounds.width

    assert side("🐶 dog") < 12 and 85 < side("🐶") <= 100


def layers(version):
    def add(font):
        builder = FontBuilder(font=font)
        builder.setupCPAL([[(1, 0, 0, 1)]])
        solid = {"Format": 2, "PaletteIndex": 0, "Alpha": 1}
        paint = {"Format": 10, "Glyph": "u0041", "Paint": solid} if version else [("u0041", 0)]
        builder.setupCOLR({"u1F34E": paint}, version=version)

    return add


def strikes(font):
    font["sbix"] = newTable("sbix")
    font["sbix"].strikes[64] = strike = Strike(ppem=64, resolution=72)
    data = saved(np.full((70, 40, 3), RED), "PNG")
    strike.glyphs["u1F34E"] = Glyph(glyphName="u1F34E", graphicType="png ", imageData=data)


@pytest.mark.parametrize(
    ("name", "colour"),
    [("seguiemj", layers(0)), ("seguiemj", layers(1)), ("Apple Color Emoji", strikes)],
)
def test_the_kinds_of_colour_font_that_windows_and_macs_have(system, name, colour):
    font = TTFont(path := build(system / f"{name}.ttf", "Pictures", "A🍎"))
    font.ensureDecompiled()
    colour(font)
    font.save(path)
    bar = Box(*where(painted(Page(PAPER, [line("🍎")]), "png"), RED).expected)
    assert (bar.width, bar.height) == pytest.approx((25, 44), abs=2)


def test_without_a_colour_font_emoji_are_outlines_or_are_refused(system):
    build(system / "Plain Emoji.ttf", "Plain", "🍎")
    mark = line("🍎 ❤\ufe0f")
    assert not mark.images and mark.width == line("🍎 ❤").width
    with pytest.raises(InputError, match=r"U\+1F418.*fonts-noto-color-emoji"):
        render([Board(4, labels={2: "🐘"})], "pdf")
