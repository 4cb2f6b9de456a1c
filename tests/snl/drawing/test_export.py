"""Files, options and the surroundings that a drawing must not depend on."""

import hashlib
import io
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import matplotlib
import pytest
from matplotlib.image import imread
from pypdf import PdfReader

import snl
from snl import Board, InputError
from snl.drawing import Drawing, preview, render
from snl.game import BUILTIN
from tests.pictures import swatch
from tests.refusals import refused
from tests.snl.drawing.reading import MM, pdf

BOARD = Board(9, {2: 7}, {8: 3}, labels={5: "five"})


def python(code: str, **environment: str) -> str:
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize(
    ("name", "magic"), [("b.pdf", b"%PDF"), ("b.SVG", b"<?xml"), ("new/b.Png", b"\x89PNG")]
)
def test_the_suffix_chooses_the_kind(tmp_path: Path, name: str, magic: bytes) -> None:
    snl.export(BOARD, tmp_path / name, dpi=20)
    assert (tmp_path / name).read_bytes().startswith(magic)
    with pytest.raises(InputError, match="already exists"):
        snl.export(BOARD, tmp_path / name, dpi=20, overwrite=False)


def test_a_pdf_is_small_and_has_embedded_fonts_and_no_images() -> None:
    data = render([BUILTIN["classic"]], "pdf")
    (page,) = PdfReader(io.BytesIO(data)).pages
    resources: Any = page["/Resources"]
    assert len(data) < 1_000_000
    assert not page.images
    assert all(font.get_object()["/CharProcs"] for font in resources["/Font"].values())
    assert {"FINISH", *map(str, range(1, 101))} <= set(page.extract_text().split())


def test_a_png_has_the_chosen_resolution() -> None:
    data = render([BOARD], "png", Drawing(paper="letter", dpi=40))
    assert imread(io.BytesIO(data)).shape[:2] == (440, 340)


@pytest.mark.slow
def test_the_bytes_are_the_same_in_another_process_with_hostile_settings(tmp_path: Path) -> None:
    settings = tmp_path / "matplotlibrc"
    settings.write_text("savefig.bbox: tight\npdf.use14corefonts: True\nfont.family: x\nbad: 1\n")
    (tmp_path / "file").touch()
    code = (
        "import hashlib; from snl import Board; from snl.drawing import Drawing, render\n"
        "for kind in 'pdf', 'svg', 'png':\n"
        "    board = Board(9, {2: 7}, {8: 3}, labels={5: 'five'})\n"
        "    print(hashlib.sha256(render([board], kind, Drawing(dpi=30))).hexdigest())"
    )
    unwritable = str(tmp_path / "file" / "cache")
    theirs = python(code, MATPLOTLIBRC=str(settings), MPLCONFIGDIR=unwritable, PYTHONHASHSEED="7")
    ours = [render([BOARD], kind, Drawing(dpi=30)) for kind in ("pdf", "svg", "png")]
    assert theirs.split() == [hashlib.sha256(data).hexdigest() for data in ours]


def test_matplotlibs_settings_are_left_as_they_were() -> None:
    with matplotlib.rc_context({"svg.fonttype": "none", "font.size": 33}):
        before = matplotlib.rcParams.copy()
        render([BOARD], "svg", bare=True)
        assert all(matplotlib.rcParams[key] == before[key] for key in before if key != "backend")


def test_options_and_plain_text_load_nothing_heavy() -> None:
    code = (
        "import sys; from snl.drawing import Drawing, check_text\n"
        "check_text(['Größe'], Drawing(poster=50))\n"
        "print({'numpy', 'matplotlib', 'numba'} & set(sys.modules))"
    )
    assert python(code) == "set()\n"


def test_names_are_forgiving() -> None:
    assert Drawing(paper=" A3", theme="Color") == Drawing(paper="a3", theme="colour")


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("b.jpg", {}, "must end in .pdf, .svg or .png"),
        ("b.pdf", {"paper": "a9"}, "paper must be one of"),
        ("b.pdf", {"paper": "300x300"}, "or a size in mm, cm or in"),
        ("b.pdf", {"paper": "99x300mm"}, "from 100 to 5000 mm"),
        ("b.pdf", {"paper": "30x501cm"}, "from 100 to 5000 mm"),
        ("b.pdf", {"bleed": -1}, "bleed must be from 0 to 10 mm"),
        ("b.pdf", {"bleed": float("nan")}, "bleed must be from 0 to 10 mm"),
        ("b.pdf", {"bleed": 3, "poster": 50}, "take no --bleed"),
        ("b.pdf", {"footer": "x" * 301}, "the limit is 300"),
        ("b.pdf", {"footer": 7}, "footer must be text"),
        ("b.pdf", {"logo": b"junk"}, "PNG"),
        ("b.pdf", {"seed": -1}, "seed must be"),
        ("b.pdf", {"language": "xx"}, "language must be one of"),
        ("b.pdf", {"world": "sea"}, "world must be one of"),
        ("b.pdf", {"theme": None}, "theme must be one of"),
        ("b.pdf", {"poster": float("nan")}, "poster's width"),
        ("b.pdf", {"poster": 501}, "at most 500"),
        ("b.pdf", {"poster": 0.5}, "at least 5"),
        ("b.pdf", {"kit": "yes"}, "kit must be true or false"),
        ("b.pdf", {"font": " "}, "font must be"),
        ("b.png", {"dpi": 0}, "dpi must be"),
        ("b.png", {"dpi": 1200}, "give --dpi 909 or less"),
        ("b.png", {"kit": True}, "--kit .* needs a PDF"),
        ("b.svg", {"poster": 50}, "--poster .* needs a PDF"),
    ],
)
def test_bad_options_leave_no_file(
    tmp_path: Path, name: str, options: dict[str, Any], message: str
) -> None:
    with refused(match=message):
        snl.export(BOARD, tmp_path / name, **options)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("boards", "before", "message"),
    [
        ([], None, "no board"),
        (["classic"], None, "only an snl.Board"),
        ([Board(1025)], None, "the limit is 1,024"),
        ([BOARD, BOARD], None, "several boards need a PDF"),
        ([BOARD], Board(16), "same size"),
    ],
)
def test_bad_boards_are_refused(boards: list[Any], before: Board | None, message: str) -> None:
    with pytest.raises(InputError, match=message):
        render(boards, "svg", before=before)


@pytest.mark.parametrize(
    ("paper", "millimetres"),
    [
        ("A5", 148 + 210j),
        ("a2", 420 + 594j),
        ("30,5 × 20 cm", 200 + 305j),
        ("8in X 10in", 203.2 + 254j),
    ],
)
def test_paper_has_its_size_and_is_turned_to_suit_the_board(paper, millimetres):
    tall, wide = pdf(Board(6, columns=2), Board(8, columns=8), paper=paper, theme="ink")
    assert tall.size == pytest.approx(millimetres * MM)
    assert wide.size == pytest.approx(1j * tall.size.conjugate())


def exported(board=BOARD, **options):
    snl.export(board, file := io.BytesIO(), **options)
    return file.getvalue()


def test_keywords_replace_what_the_board_has():
    changes = {"language": "de", "world": "space", "name": "Hallo"}
    assert exported(**changes, seed=3) == exported(replace(BOARD, **changes, design={"seed": 3}))
    assert exported(seed=3) != exported(seed=4)


@pytest.mark.parametrize("footer", ["Class {2b}", ""])
def test_a_footer_replaces_the_usual_one(footer):
    (sheet,) = pdf(BOARD, footer=footer, theme="ink")
    assert [w.text for w in sheet.words if w.at.imag < sheet.square("START").low.imag] == [
        footer
    ] * bool(footer)


def test_a_logo_is_a_path_its_bytes_or_an_open_file(tmp_path):
    (path := tmp_path / "logo.png").write_bytes(logo := swatch(1))
    (data,) = {exported(logo=source, theme="ink") for source in (path, logo, io.BytesIO(logo))}
    assert len(PdfReader(io.BytesIO(data)).pages[0].images) == 1


def test_with_bleed_every_page_is_trimmed_to_the_paper_and_the_preview_has_none():
    pages = PdfReader(io.BytesIO(exported(bleed=3, kit=True))).pages
    assert len(pages) == 2
    for page in pages:
        assert (page.trimbox.width, page.bleedbox.width) == pytest.approx((210 * MM, 216 * MM))
    shown = preview(BOARD, Drawing(footer="Hello", logo=swatch(1)))
    assert preview(BOARD, Drawing(footer="Hello", logo=swatch(1), bleed=3)) == shown
    assert "Hello" in shown.svg and "<image" in shown.svg
