"""The sheet for a screen: its places, and its steadiness while a board is edited."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from snl import Board, InputError, Rules
from snl.drawing import Drawing, preview, render
from snl.drawing.options import THEME_BY_NAME
from snl.game import BUILTIN
from tests.snl.drawing.reading import SVG, Rectangle, svg_sheet

CLASSIC, PLAIN = BUILTIN["classic"], Drawing()
TRAPPED = Board(16, snakes=dict.fromkeys(range(8, 14), 2))
BOARDS = [
    CLASSIC,
    TRAPPED,
    Board(2),
    Board(7, {2: 6}, columns=1),
    Board(24, {3: 25}, {20: 1}, columns=8, goal=25, rules=Rules(start=1), specials={9: -2}),
]


def jumps_drawn(board: Board) -> dict[str, bytes]:
    groups = ElementTree.fromstring(preview(board, PLAIN).svg).iter(f"{SVG}g")
    return {
        name: ElementTree.tostring(group)
        for group in groups
        if (name := group.get("id", "")).startswith(("snake-", "ladder-"))
    }


@pytest.mark.parametrize("board", BOARDS)
def test_it_is_the_exported_sheet_without_poster_or_kit(board: Board) -> None:
    shown = preview(board, Drawing(theme="ink", poster=60, kit=True))
    assert render([board], "svg", Drawing(theme="ink")).decode().endswith(shown.svg)
    assert svg_sheet(shown.svg).size == complex(shown.width, shown.height)


@pytest.mark.parametrize("board", BOARDS)
def test_its_places_are_those_in_the_picture(board: Board) -> None:
    shown = preview(board, PLAIN)
    sheet = svg_sheet(shown.svg)

    def upright(point: tuple[float, float]) -> complex:
        return complex(point[0], shown.height - point[1])

    centres = [upright(centre) for centre in shown.centres]
    assert len(centres) == board.goal + 1
    assert abs(centres[2] - centres[1]) == pytest.approx(shown.side, abs=0.02)
    for square, centre in enumerate(centres):
        name = "START" if square == 0 else "FINISH" if square == board.goal else square
        assert abs(sheet.square(name).centre - centre) < 0.06 * shown.side
    assert shown.ends.keys() == board.jumps.keys()
    for start, end in board.jumps.items():
        first, last = map(upright, shown.ends[start])
        spots, *_ = sheet.groups[f"{'ladder' if end > start else 'snake'}-{start}-{end}"]
        assert abs(Rectangle.around(spots[-13:]).centre - last) < 0.05
        assert sheet.square(start).holds(first)


def test_an_unwinnable_board_has_no_figures() -> None:
    text = svg_sheet(preview(TRAPPED, PLAIN).svg).text
    assert "may never end" in text and "minute" not in text


def test_long_labels_are_listed_and_the_key_is_left_out() -> None:
    shown = preview(Board(100, labels={9: "w" * 99, 3: "short", 5: "m" * 99}), PLAIN)
    assert shown.keyed == [5, 9]
    assert "wwww" not in shown.svg and shown.height == preview(Board(100), PLAIN).height


def test_changes_are_drawn_as_tune_draws_them() -> None:
    tuned = replace(CLASSIC, snakes={**CLASSIC.snakes, 87: 45})
    shown = preview(tuned, PLAIN, before=CLASSIC)
    assert render([tuned], "svg", before=CLASSIC).decode().endswith(shown.svg)
    assert "Gone: cover it up" in shown.svg
    assert shown.ends[87][1] == pytest.approx(shown.centres[45], abs=shown.side / 2)
    with pytest.raises(InputError, match="same size"):
        preview(tuned, PLAIN, before=Board(16))


def test_snakes_whose_squares_would_share_a_colour_get_different_ones() -> None:
    colours = [body for body, _ in THEME_BY_NAME["colour"].skins]
    heads = range(20, 20 + len(colours) ** 2, len(colours))
    snakes = b"".join(jumps_drawn(Board(100, snakes={head: head - 11 for head in heads})).values())
    assert [colour for colour in colours if colour.encode() not in snakes] == []


@pytest.mark.parametrize(("gone", "new"), [(98, {98: 79}), (49, {49: 12}), (4, {}), (4, {3: 17})])
def test_an_edit_leaves_the_other_jumps_as_they_were(gone: int, new: dict[int, int]) -> None:
    kept = {start: end for start, end in CLASSIC.jumps.items() if start != gone}
    old, edited = jumps_drawn(CLASSIC), jumps_drawn(CLASSIC.with_jumps((kept | new).items()))
    assert [name for name in old if edited.get(name, old[name]) != old[name]] == []
    assert len(old.keys() & edited.keys()) == len(kept)


def test_two_tails_on_one_square_keep_apart() -> None:
    shown = preview(Board(100, snakes={45: 5, 65: 5}), PLAIN)
    assert shown.ends[45][1] != shown.ends[65][1]


@pytest.mark.slow
def test_what_was_drawn_before_or_at_the_same_time_changes_nothing() -> None:
    code = "import snl, snl.drawing as d; print(d.preview(snl.load('classic'), d.Drawing()).svg)"
    fresh = subprocess.check_output([sys.executable, "-X", "utf8", "-c", code], encoding="utf-8")
    drawings = [Drawing(theme="outline"), Drawing(paper="a3"), Drawing(font="DejaVu Serif"), PLAIN]
    with ThreadPoolExecutor(4) as pool:
        shown = list(pool.map(lambda drawing: preview(CLASSIC, drawing), 2 * drawings))
    assert shown[:4] == shown[4:]
    assert f"{shown[-1].svg}\n" == fresh
