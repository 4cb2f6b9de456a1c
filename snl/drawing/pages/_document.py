"""Which pages a drawing has, and how the paper is turned."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from snl.analysis import analyze
from snl.descriptions import describe_duration, describe_rules
from snl.drawing.board import LEGEND_BOX, DrawnBoard, Style, draw_board, draw_legend, track_extent
from snl.drawing.canvas import MARGIN, MM, Box, Group, Mark, Page, centred, fit_scale, tidy
from snl.drawing.options import Drawing, paper_mm
from snl.drawing.pages._key import draw_key
from snl.drawing.pages._kit import draw_kit
from snl.drawing.pages._poster import count_sheets, draw_poster
from snl.drawing.pages.card import Card
from snl.game import BUILTIN, Board
from snl.inputs import InputError, limits
from snl.text import Message


def title_of(board: Board) -> str:
    """The board's name, unless it has none or only a built-in board's handle."""
    name = tidy(board.name).replace("\n", " ")
    if name and name not in BUILTIN:
        return name
    return "Race to the Finish" if name and not board.jumps else "Snakes and Ladders"


def draw_document(
    boards: Sequence[Board], drawing: Drawing, before: Board | None, *, paged: bool
) -> list[Page]:
    """Each board's sheets and key, and then the kit. Unless `paged`, a key ends with its text."""
    style, turns = Style.of(boards[0], drawing, _texts(boards)), _turns(drawing)
    check_sheets(boards, drawing, before)
    pages: list[Page] = []
    for board in boards:
        card = Card(board, title_of(board), _notes(board), before)
        if drawing.poster:
            sheets, long_labels = draw_poster(card, drawing.poster, turns, style)
        else:
            sheet, picture = _on_one_sheet(card, turns, style)
            sheets, long_labels = [sheet], picture.key
        pages += sheets
        pages += draw_key(long_labels, card.title, sheets[0].paper, style, trimmed=not paged)
    return pages + (draw_kit(boards, turns[0], style) if drawing.kit else [])


def draw_sheet(board: Board, drawing: Drawing, before: Board | None) -> tuple[Page, DrawnBoard]:
    """The board on one sheet, and where its parts lie there."""
    card = Card(board, title_of(board), _notes(board), before)
    return _on_one_sheet(card, _turns(drawing), _kept_style(drawing, _looks(board)))


def _looks(board: Board) -> Board:
    """What a style depends on."""
    return replace(board, ladders={}, snakes={}, specials={})


@lru_cache(maxsize=4)
def _kept_style(drawing: Drawing, board: Board) -> Style:
    """A style that keeps the fonts that it has found, for as long as the words are the same.

    Which font stands in for a character depends on the text that came before it, so a style that
    had set other words might not draw the same sheet as a new one.
    """
    return Style.of(board, drawing, _texts([board]))


def _texts(boards: Sequence[Board]) -> list[str]:
    return [text for board in boards for text in (board.name, *board.labels.values())]


def check_sheets(boards: Sequence[Board], drawing: Drawing, before: Board | None) -> None:
    """Refuse posters that would take more sheets than one file may hold."""
    if not drawing.poster:
        return
    cards = (Card(board, "", (), before) for board in boards)
    sheets = sum(count_sheets(card, drawing.poster, _turns(drawing)) for card in cards)
    if sheets > limits.POSTER_SHEETS:
        raise InputError(
            Message(
                "too_many_sheets", width=drawing.poster, sheets=sheets, limit=limits.POSTER_SHEETS
            )
        )


def draw_bare(board: Board, drawing: Drawing, before: Board | None) -> Page:
    """The board alone, at about its size on paper, on a page that just holds it."""
    style, extent = Style.of(board, drawing, _texts([board])), track_extent(board)
    square = max(fit_scale(extent, paper.inset(MARGIN)) for paper in _turns(drawing))
    marks: list[Mark] = draw_board(board, square, style, before).marks
    if before:
        height = LEGEND_BOX.height * min(extent.width / 10, 2)
        strip = extent._replace(bottom=extent.bottom - 1.2 * height, top=extent.bottom - height / 5)
        marks.append(Group([centred(draw_legend(style), LEGEND_BOX, strip)], layer="Footer"))
        extent = extent._replace(bottom=strip.bottom)
    extent = extent.inset(-0.02)
    paper = Box(0, 0, square * extent.width, square * extent.height)
    return Page(paper, [Group(marks, -square * extent.point(0, 0), square)])


def _on_one_sheet(card: Card, turns: Sequence[Box], style: Style) -> tuple[Page, DrawnBoard]:
    paper = max(turns, key=lambda paper: round(card.square_size(paper.inset(MARGIN)), 3))
    box = paper.inset(MARGIN)
    drawn = card.draw(box, card.square_size(box), style)
    return Page(paper, drawn.marks), drawn


def _turns(drawing: Drawing) -> tuple[Box, Box]:
    """The paper upright, and on its side."""
    short, long = (side * MM for side in paper_mm(drawing.paper))
    return Box(0, 0, short, long), Box(0, 0, long, short)


def _notes(board: Board) -> tuple[str, ...]:
    notes = describe_rules(board.rules), describe_duration(analyze(board))
    return tuple(f"{note[0].upper()}{note[1:]}." for note in notes)
