"""Labels, the key and fonts."""

import shutil
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import matplotlib
import pytest
from matplotlib.font_manager import fontManager

from snl import Board, InputError
from snl.drawing import Drawing, check_text, render
from snl.game import BUILTIN
from tests.snl.drawing.reading import SVG, needs_noto, pdf, svg

pytestmark = pytest.mark.filterwarnings("error::UserWarning")  # As matplotlib's missing glyphs are.

SERIF = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSerif.ttf")
LONG = "Wrote a kind letter to each and every one of the neighbours, and then " * 6


def test_labels_print_as_written_inside_their_squares() -> None:
    labels = {
        2: "Shared a toy",
        5: "Helped a friend with a very long piece of homework",
        7: "Save $5, then $10",
        11: "<b>bold</b> & [red]plain[/red]",
        12: "=1+1",
        17: "Helped a friend with a very long piece of homework",
        66: "Größe señal",
    }
    (sheet,) = pdf(replace(BUILTIN["classic"], labels=labels))
    for square, label in labels.items():
        lines = sheet.written_in(square)
        assert " ".join(line.text for line in lines) == label
        assert min(line.size for line in lines) >= 6 - 1e-6
    assert sheet.written_in(2)[0].size > sheet.written_in(5)[0].size


@needs_noto
def test_other_scripts_print_even_if_matplotlib_has_not_listed_their_fonts(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    monkeypatch.setattr(fontManager, "ttflist", [])
    labels = {23: "दयालुता", 35: "அன்பு", 47: "اللطف مع الجيران", 58: "帮助朋友完成作业并且整理房间"}
    board = replace(BUILTIN["classic"], labels=labels)
    (sheet,) = pdf(board)
    for square, label in labels.items():  # Shaping puts the glyphs in the order that they are seen.
        printed = "".join(line.text for line in sheet.written_in(square))
        assert set(printed) - {" "} == set(label) - {" "}
    assert len(sheet.written_in(58)) > 1
    assert b"LastResort" not in render([board], "pdf")


@needs_noto
def test_no_chinese_line_begins_with_a_full_stop() -> None:
    labels = {square: "好" * square + "。好好。" for square in range(2, 10)}
    (sheet,) = pdf(Board(100, labels=labels))
    assert not any(line.text.startswith("。") for line in sheet.words)
    assert sheet.text.count("。") == 16


def test_line_breaks_stay_and_control_characters_go() -> None:
    (sheet,) = pdf(Board(4, name="A\nB\x07", labels={2: "one\r\ntwo\x1b\x00x\u200b", 3: " \t"}))
    assert [line.text for line in sheet.written_in(2)] == ["one", "two x"]
    assert sheet.written_in(3) == []
    assert sheet.only("A B")


def test_markup_in_an_svg_stays_text() -> None:
    attack = "--></svg><script>x</script>\x01"
    data = render([Board(4, name=attack, labels={2: attack})], "svg")
    assert b"<script" not in data
    assert not ElementTree.fromstring(data).findall(f".//{SVG}script")


def test_what_does_not_fit_goes_whole_to_the_key() -> None:
    board = Board(100, labels={3: "short", 5: LONG, 9: "w" * 300})
    sheet, key = pdf(board)
    assert [line.text for line in sheet.written_in(5)] == ["✱"]
    assert "are in the key" in sheet.text
    assert f"5 {LONG}9 www" in key.text
    assert key.text.endswith("w") and key.text.count("w") == 300
    assert "short" not in key.text
    assert all(line.at.real + line.width < key.size.real for line in key.words)


def test_a_long_key_runs_over_several_pages() -> None:
    _, *pages = pdf(Board(100, labels=dict.fromkeys(range(1, 13), LONG)))
    assert len(pages) > 1
    assert sum(page.text.count("neighbours") for page in pages) == 12 * 6
    assert all(line.at.imag > 20 for page in pages for line in page.words)


def test_an_svg_has_its_key_below_the_board() -> None:
    sheet = svg(Board(100, labels={5: LONG}))
    lines = [line for line in sheet.words if "neighbours" in line.text]
    assert sum(line.text.count("neighbours") for line in lines) == 6
    assert all(0 < line.at.imag < sheet.only("START").at.imag for line in lines)


def test_a_long_title_is_whole_and_clear_of_the_board() -> None:
    (sheet,) = pdf(Board(30, columns=3, name="W" * 200))
    lines = [line for line in sheet.words if "WW" in line.text]
    assert sum(len(line.text) for line in lines) == 200
    assert all(line.at.imag > sheet.square(30).high.imag for line in lines)


def test_a_character_without_a_font_is_named(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("MPL_IGNORE_SYSTEM_FONTS", "1")
    with pytest.raises(InputError, match=r"'帮' \(U\+5E2E.*fonts-noto-cjk"):
        check_text(["fine", "a 帮"], Drawing())
    with pytest.raises(InputError, match=r"TAMIL LETTER A.*fonts-noto-core"):
        render([Board(4, name="அன்பு")], "png")


def test_every_character_that_skips_the_check_can_be_printed() -> None:
    (sheet, *_) = pdf(Board(4, labels={2: "".join(map(chr, range(0x180)))}), paper="a3")
    assert sheet.square(2)


def test_a_font_is_chosen_by_family_or_by_file(tmp_path: Path) -> None:
    copy = shutil.copy(SERIF, tmp_path / "mine.ttf")
    assert b"DejaVuSerif" not in render([Board(4)], "pdf")
    assert b"DejaVuSerif-Bold" in render([Board(4)], "pdf", Drawing(font="dejavu serif"))
    assert b"DejaVuSerif" in render([Board(4)], "pdf", Drawing(font=str(copy)))


def test_a_bad_font_is_refused(tmp_path: Path) -> None:
    junk = tmp_path / "junk.ttf"
    junk.write_bytes(SERIF.read_bytes()[:500])
    with pytest.raises(InputError, match="not a TrueType or OpenType font"):
        check_text([], Drawing(font=str(junk)))
    with pytest.raises(InputError, match="no font called 'Nonesuch'"):
        check_text([], Drawing(font="Nonesuch"))
