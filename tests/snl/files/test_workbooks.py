"""A workbook reads as its sheet shows it."""

import datetime
import io
import zipfile

import openpyxl
import pytest
from openpyxl.styles import Font

from snl import InputError, Labels, load, load_labels

DAY, TIME = datetime.datetime(1969, 7, 20, 20, 17), datetime.time(15, 5, 9)
ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'
# As LibreOffice Calc shows them, but for the spaces that pad a cell, and General's ten digits.
SHOWN = [
    (0.5, "0%", "50%"),
    (0.125, "0.0%", "12.5%"),
    (0.75, "# ?/?", "3/4"),
    (2.5, "#\\ ?/?", "2 1/2"),
    (2.5, "?/?", "5/2"),
    (1.999, "# ?/?", "2"),
    (0.5, "# ?/8", "4/8"),
    (3.14159265358979, "# ??/??", "3 14/99"),
    (2.5, '"£"0.00', "£2.50"),
    (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
    (-2.5, "[$£-809]#,##0.00;[Red]\\-[$£-809]#,##0.00", "-£2.50"),
    (-2.5, ACCOUNTING, "$(2.50)"),
    (0, ACCOUNTING, "$-"),
    (1 / 3, "0.00", "0.33"),
    (0.125, "0.00", "0.13"),
    (2.5, "0", "3"),
    (-0.001, "0.00", "0.00"),
    (-1234, "#,##0", "-1,234"),
    (7, "000", "007"),
    (0.5, "#.##", ".5"),
    (12, '0" cm"', "12 cm"),
    (12, '0"%"', "12%"),
    (1234567.891, '0,"k"', "1235k"),
    (99.995, "0.00E+00", "1.00E+02"),
    (0.1 + 0.2, "General", "0.3"),
    (2 / 3, "General", "0.666666667"),
    (True, "General", "TRUE"),
    (TIME, "h:mm", "15:05"),
    (TIME, "h:mm AM/PM", "3:05 PM"),
    (TIME, "mm:ss", "05:09"),
    (TIME, 'h"h"mm', "15h05"),
    (datetime.timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
    (DAY, "m/d", "7/20"),
    (DAY, "dd\\.mm\\.yy hh:mm", "20.07.69 20:17"),
]


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_cells_read_as_they_are_shown():
    book = workbook(["Text", "Answer"], *([value, value] for value, _, _ in SHOWN))
    for row, (_, code, _) in zip(book.active.iter_rows(min_row=2), SHOWN, strict=True):
        row[0].number_format = row[1].number_format = code
    shown = tuple(text for _, _, text in SHOWN)
    assert load_labels(saved(book)) == Labels(words=shown, answers=shown)


@pytest.mark.parametrize(("value", "code"), [(DAY, "d-mmm"), (DAY, "mm-dd-yy"), (5, "000-0000")])
def test_a_cell_that_cannot_be_told_is_refused_only_where_it_is_used(value, code):
    book = workbook(["Word", "Answer", "Added"], ["hen", "Huhn", value])
    book.active["C2"].number_format = code
    assert load_labels(saved(book)).words == ("hen",)
    with pytest.raises(InputError, match="line 2: cannot tell how the sheet shows"):
        load_labels(saved(book), text_column="Added")


def test_what_is_hidden_is_passed_over_and_named():
    book = workbook(["x", "hen", "Huhn"], ["x", "fox", "Fuchs"], ["x", "owl", "Eule"])
    book.active.row_dimensions[2].hidden = book.active.column_dimensions["A"].hidden = True
    (old := book.create_sheet("Old")).append(["pig"])
    old.sheet_state = "hidden"
    labels = load_labels(saved(book))
    assert labels == Labels(words=("hen", "owl"), answers=("Huhn", "Eule"))
    assert "1 hidden sheet ('Old'); 1 hidden row (line 2); 1 hidden column (A)" in labels.notes[0]


def test_a_board_keeps_its_hidden_jumps_and_its_squares_but_shows_its_labels():
    book = workbook(["from", "to", "label"], [3, 22, 0.5], [27, 5])
    book.active["A2"].number_format, book.active["C2"].number_format = "0.000", "0%"
    book.active.row_dimensions[3].hidden = True
    (old := book.create_sheet()).append([8, 30])
    old.sheet_state = "veryHidden"
    with pytest.warns(UserWarning, match="Hidden rows were read too, such as line 3"):
        board = load(saved(book))
    assert (board.jumps, board.labels) == ({3: 22, 27: 5}, {3: "50%"})


def with_results(book, results):
    """As a spreadsheet saves it: with each formula's result."""
    with zipfile.ZipFile(io.BytesIO(saved(book))) as old:
        parts = {name: old.read(name) for name in old.namelist()}
    sheet = (
        parts["xl/worksheets/sheet1.xml"]
        .decode()
        .replace("<v />", "<v/>")
        .replace("<v></v>", "<v/>")
    )
    for place, (formula, result) in results.items():
        bare, kind = (
            f'<c r="{place}"><f>{formula}</f><v/>',
            "str" if isinstance(result, str) else "n",
        )
        assert bare in sheet
        sheet = sheet.replace(bare, f'<c r="{place}" t="{kind}"><f>{formula}</f><v>{result}</v>')
    with zipfile.ZipFile(file := io.BytesIO(), "w") as new:
        for name, data in (parts | {"xl/worksheets/sheet1.xml": sheet}).items():
            new.writestr(name, data)
    return file.getvalue()


def test_a_formula_is_its_result_even_if_that_is_empty():
    book = workbook(["7 x 8", "=7*8"], ["=T(0)", "=T(1)"], ["hen", "=T(2)"])
    results = {"B1": ("7*8", 56), "A2": ("T(0)", ""), "B2": ("T(1)", ""), "B3": ("T(2)", "")}
    assert load_labels(with_results(book, results)) == Labels(
        words=("7 x 8", "hen"), answers=("56", "")
    )
    with pytest.raises(InputError, match="line 1: the answer '=7\\*8' is a formula"):
        load_labels(saved(book))
    with pytest.warns(UserWarning, match="'=7\\*8' on line 1 was never worked out"):
        assert load_labels(saved(workbook(["=7*8"], ["hen"]))).words == ("=7*8", "hen")


def test_a_first_row_in_bold_is_a_header():
    book = workbook(["Country", "Capital"], ["Peru", "Lima"])
    assert load_labels(saved(book)).words == ("Country", "Peru")
    book.active["A1"].font = book.active["B1"].font = Font(bold=True)
    assert load_labels(saved(book)) == Labels(words=("Peru",), answers=("Lima",))
    assert load_labels(saved(book), header=False).words == ("Country", "Peru")


@pytest.mark.parametrize(("bold", "words"), [("A1", 3), ("A2 B2", 2), ("A1 A2 B2", 2), ("A3", 4)])
def test_a_bold_title_does_not_make_the_next_row_a_header(bold, words):
    book = workbook(["Week 2"], ["Chile", "Santiago"], ["Peru", "Lima"], ["Mali", "Bamako"])
    for place in bold.split():
        book.active[place].font = Font(bold=True)
    assert load_labels(saved(book)).words == ("Week 2", "Chile", "Peru", "Mali")[-words:]
