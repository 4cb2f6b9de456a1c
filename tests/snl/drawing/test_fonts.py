"""Other computers' fonts, played by small ones whose letters are bars as wide as the weight."""

import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from matplotlib import font_manager
from pypdf import PdfReader

from snl import Board
from snl.drawing import Drawing, render
from snl.drawing.canvas.fonts import _instances
from snl.drawing.canvas.fonts._faces import faces_in
from tests.snl.drawing.reading import needs_noto

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

OURS = ("DejaVu", "Lexend", "Fredoka", "Almarai")
LATIN = "".join(map(chr, range(33, 127)))
EASTERN = "がっこう学校図書館帮助朋友們說학교⑴"
JAPANESE, SIMPLIFIED, KOREAN, TRADITIONAL = (1 << bit for bit in range(17, 21))


def build(path, family, letters=LATIN, weight=400, *, heaviest=None, names=None, **os2):
    """With `heaviest`, a variable font whose default is `weight`."""
    glyphs = {ord(letter): f"u{ord(letter):04X}" for letter in letters}
    order = [".notdef", *glyphs.values()]
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in (0, 700), (weight, 700), (weight, 0):
        pen.lineTo(point)
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder(order)
    font.setupCharacterMap(glyphs)
    font.setupGlyf(dict.fromkeys(order, pen.glyph()))
    font.setupHorizontalMetrics(dict.fromkeys(order, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    usual = {"familyName": family, "styleName": "Regular", "psName": family.replace(" ", "")}
    font.setupNameTable(usual | (names or {}))
    font.setupOS2(usWeightClass=weight, **os2)
    font.setupPost()
    if heaviest:
        font.setupFvar([("wght", weight, weight, heaviest, "Weight")], [])
        moves = [(0, 0)] * 2 + [(heaviest - weight, 0)] * 2 + [(0, 0)] * 4
        font.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, moves)] for name in order})
    font.save(path)
    if heaviest:  # As large as those of which only a part is copied.
        Path(path).write_bytes(Path(path).read_bytes() + bytes(_instances._SMALL_BYTES))
    return str(path)


def used(board, font=None):
    """Each font in the board's PDF, but for our own, with the width of its bars."""
    (page,) = PdfReader(io.BytesIO(render([board], "pdf", Drawing(font=font)))).pages
    found = set()
    for embedded in (font.get_object() for font in page["/Resources"]["/Font"].values()):
        name = re.split("[+-]", embedded["/BaseFont"])[1]
        boxes = [glyph.get_data().split()[:6] for glyph in embedded["/CharProcs"].values()]
        found |= {(name, int(box[4])) for box in boxes if not name.startswith(OURS)}
    return found


def labelled(*labels):
    return Board(16, labels=dict(enumerate(labels, 2)))


@pytest.mark.parametrize(("heaviest", "bold"), [(900, 700), (500, 500)])
def test_a_variable_font_is_set_regular_and_bold_whatever_its_default(system, heaviest, bold):
    path = build(system / "a.ttf", "Supple", weight=100, heaviest=heaviest)
    expected = {("Supple", 400), ("Supple", bold)}
    assert used(labelled("word"), path) == used(labelled("word"), "Supple") == expected


def test_so_is_one_with_postscript_outlines_and_hints(system):
    font = FontBuilder(font=TTFont(build(system / "a.ttf", "Supple", weight=100, heaviest=900)))
    font.font.ensureDecompiled()
    for table in ("glyf", "loca", "gvar", "maxp"):
        del font.font[table]
    font.isTTF = False
    bar = [0, "hmoveto", 100, 800, 1, "blend", 700, -100, -800, 1, "blend", "hlineto"]
    outlines = {name: T2CharString(program=list(bar)) for name in font.font.getGlyphOrder()}
    font.setupCFF2(outlines, [{"BlueValues": [0, 0, 700, 700]}], [{"wght": (0, 1, 1)}])
    font.setupMaxp()
    font.save(system / "b.otf")
    assert used(labelled("word"), str(system / "b.otf")) == {("Supple", 400), ("Supple", 700)}


def test_a_variable_stand_in_is_copied_once_for_all_the_labels(system):
    build(system / "a.ttf", "Supple", EASTERN, 100, heaviest=900)
    board = labelled("学校", "朋友", "帮助")
    assert used(board) == {("Supple", 400)}
    assert len(set(re.findall(rb"Supple-400-\w+", render([board], "pdf")))) == 1


def test_an_svg_tells_the_weights_of_a_variable_font_apart(system):
    path = build(system / "a.ttf", "Supple", weight=100, heaviest=900)
    svg = render([labelled("1")], "svg", Drawing(font=path)).decode()
    assert len(set(re.findall(r'<path id="Supple[^"]*" d="([^"]*)"', svg))) == 2


@pytest.mark.slow
def test_a_variable_font_gives_the_same_bytes_in_every_process(tmp_path):
    path = build(tmp_path / "a.ttf", "Supple", LATIN + EASTERN, 100, heaviest=900)
    (temporary := tmp_path / "temporary").mkdir()
    for seed in "12":
        board = f"snl.Board(9, labels={{2: {EASTERN!a}, 3: {'é'!a}}})"
        script = f"import snl; snl.export({board}, '{seed}.pdf', font={path!r})"
        variables = os.environ | {"PYTHONHASHSEED": seed, "TMPDIR": str(temporary)}
        subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=variables, check=True)
    assert b"Supple-700" in (tmp_path / "1.pdf").read_bytes() == (tmp_path / "2.pdf").read_bytes()
    assert not list(temporary.glob("snl-fonts*"))


def test_a_small_variable_font_is_copied_once_for_all_processes(system, tmp_path, monkeypatch):
    path = build(system / "a.ttf", "Supple", weight=100, heaviest=900)
    monkeypatch.setattr(_instances, "_SMALL_BYTES", 10**6)
    monkeypatch.setattr(_instances, "get_cachedir", lambda: tmp_path)
    (face,) = faces_in(path)
    copy, _ = _instances.instance(face, 700, "")
    assert Path(copy).parent == tmp_path and TTFont(copy)["OS/2"].usWeightClass == 700
    _instances._copy.cache_clear()
    monkeypatch.setattr(_instances, "_write", pytest.fail)
    assert _instances.instance(face, 700, "other letters") == (copy, 0)


def test_a_variable_font_that_cannot_be_copied_still_prints(system, monkeypatch):
    def save(*_):
        raise OSError("No space left on device")

    path = build(system / "a.ttf", "Uncopied", weight=100, heaviest=900)
    monkeypatch.setattr(TTFont, "save", save)
    assert used(labelled("word"), path) == {("Uncopied", 100)}


def test_a_family_of_many_weights_stands_in_with_its_regular(system):
    for number in (1, 4, 9):
        build(system / f"W{number}.ttf", "Many", EASTERN, 100 * number)
    assert used(labelled("学校")) == {("Many", 400)}


@pytest.mark.parametrize(
    ("labels", "families"),
    [
        (["がっこう"], {"YuGothic"}),
        (["⑴学校が"], {"YuGothic"}),
        (["学校", "がっこう"], {"YuGothic"}),
        (["学校", "図書館"], {"YuGothic"}),
        (["帮助朋友", "学校"], {"YaHei"}),
        (["帮助朋友", "がっこう"], {"YaHei", "YuGothic"}),
        (["朋友們說"], {"JhengHei"}),
        (["학교", "朋友"], {"Malgun"}),
    ],
)
def test_each_language_gets_its_own_font_of_those_that_windows_has(system, labels, families):
    for file, family, pages in [
        ("all", "Universal", JAPANESE | SIMPLIFIED | KOREAN | TRADITIONAL),
        ("msyh", "YaHei", SIMPLIFIED),
        ("msjh", "JhengHei", TRADITIONAL),
        ("malgun", "Malgun", KOREAN),
        ("YuGothR", "Yu Gothic", JAPANESE),
    ]:
        build(system / f"{file}.ttf", family, EASTERN, ulCodePageRange1=pages)
    assert {name for name, _ in used(labelled(*labels))} == families


@needs_noto
@pytest.mark.parametrize(("label", "region"), [("学校へ", "jp"), ("学校", "sc"), ("學校", "tc")])
def test_and_its_own_face_of_noto(label, region):
    assert {name for name, _ in used(labelled(label))} == {f"NotoSansCJK{region}"}


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ("Plain", {("Plain", 400)}),
        ("plain condensed", {("Narrow", 400), ("Narrow", 700)}),
        ("Plain Condensed Bold", {("Narrow", 700)}),
        ("細い", {("Narrow", 400), ("Narrow", 700)}),
    ],
)
def test_a_font_is_found_by_any_of_its_names(system, choice, expected):
    build(system / "plain.ttf", "Plain")
    for weight, style in (400, "Book"), (700, "Bold"):
        names = {
            "typographicFamily": "Plain",
            "familyName": {"en": "Plain Condensed", "ja": "細い"},
            "fullName": f"Plain Condensed {style}",
            "psName": f"Narrow-{style}",
        }
        build(system / f"{style}.ttf", "", weight=weight, names=names, usWidthClass=3)
    assert used(labelled("word"), choice) == expected


def test_a_mac_finds_its_fonts_without_running_a_program(tmp_path, monkeypatch):
    (tmp_path / "Fonts").mkdir()
    build(tmp_path / "Fonts/new.ttf", "Just Installed")
    listed = font_manager.FontEntry(build(tmp_path / "listed.ttf", "Elsewhere"))
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(font_manager, "OSXFontDirectories", [str(tmp_path / "Fonts")])
    gone = font_manager.FontEntry(str(tmp_path / "gone.ttf"))
    monkeypatch.setattr(font_manager.fontManager, "ttflist", [listed, gone])
    monkeypatch.setattr(subprocess, "check_output", lambda command: pytest.fail(f"ran {command}"))
    assert used(labelled("word"), "Just Installed") == {("JustInstalled", 400)}
    assert used(labelled("word"), "Elsewhere") == {("Elsewhere", 400)}
