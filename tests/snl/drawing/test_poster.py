"""Posters, put together from their sheets as a reader would."""

import re
from collections import defaultdict

import pytest

from snl import Board, InputError
from snl.drawing import Drawing, check_poster
from tests.snl.drawing.reading import MM, Rectangle, Sheet, pdf

BOARD = Board(36, {3: 22}, {33: 8})


def assembled(sheets: list[Sheet]) -> dict[int, list[complex]]:
    """Where each number lies, by every sheet that has it, once the sheets overlap by 15 mm."""
    step = sheets[0].windows[-1].size - 15 * MM * (1 + 1j)
    places = defaultdict(list)
    for sheet in sheets:
        ((row, column),) = re.findall(r"Sheet ([A-Z])(\d+)", sheet.text)
        shift = complex((int(column) - 1) * step.real, (ord("A") - ord(row)) * step.imag)
        for words in sheet.words:
            if words.text.isdigit():
                places[int(words.text)].append(words.at + shift)
    return places


@pytest.mark.sweep
@pytest.mark.parametrize(("centimetres", "paper"), [(40, "a4"), (61.5, "letter"), (90, "a3")])
def test_the_sheets_join_into_a_board_of_the_right_width(centimetres: float, paper: str) -> None:
    guide, *sheets = pdf(BOARD, poster=centimetres, paper=paper)
    places = assembled(sheets)
    assert sorted(places) == list(range(1, 37))
    assert any(len(seen) > 1 for seen in places.values())
    for seen in places.values():
        assert seen == pytest.approx([seen[0]] * len(seen), abs=0.01)
    square = centimetres * 10 * MM / 6
    assert places[6][0] - places[1][0] == pytest.approx(5 * square, rel=0.005)
    assert places[36][0] - places[1][0] == pytest.approx(5j * square, rel=0.005)
    assert f"{centimetres:g} cm wide, on {len(sheets)} sheets" in guide.text


def test_each_sheet_is_on_the_map_and_names_its_neighbours() -> None:
    guide, *sheets = pdf(BOARD, poster=70)
    by_name = {re.findall(r"Sheet (\w+)", sheet.text)[0]: sheet for sheet in sheets}
    assert all(guide.only(name) for name in by_name)
    for words in ("lay on A2", "lay on B1", "B3 goes on here", "C2 goes on here"):
        assert words in by_name["B2"].text
    assert "lay on" not in by_name["A1"].text
    for sheet in sheets:
        printable = Rectangle(6 * MM * (1 + 1j), sheet.size - 6 * MM * (1 + 1j))
        assert printable.holds(*sheet.windows[-1])


def test_the_ruler_is_ten_centimetres() -> None:
    guide, _ = pdf(BOARD, poster=10)
    (ruler,) = (path for path in guide.paths if len(path) == 2 * 102)
    assert Rectangle.around(ruler).size.real == pytest.approx(100 * MM)


def test_too_many_sheets_are_refused() -> None:
    with pytest.raises(InputError, match=r"sheets; the limit is 1,000"):
        pdf(Board(100, columns=2), poster=300)
    check_poster([BOARD], Drawing(poster=300))
    with pytest.raises(InputError, match=r"sheets; the limit is 1,000"):
        check_poster([BOARD] * 5, Drawing(poster=300))


@pytest.mark.parametrize(
    ("paper", "named"),
    [
        ("a4", "A4 (210 × 297 mm)"),
        ("letter", "Letter (215.9 × 279.4 mm)"),
        ("40x30cm", ": 300 × 400 mm"),
    ],
)
def test_the_guide_names_its_paper(paper, named):
    assert named in pdf(Board(4), poster=10, paper=paper, theme="ink")[0].text
