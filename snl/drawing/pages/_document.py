"""Which pages a drawing has, and how the paper is turned."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from snl.analysis import analyze
from snl.descriptions import footer_lines
from snl.drawing.board import (
    CHANGE_LEGEND_BOX,
    DrawnBoard,
    Style,
    draw_board,
    draw_change_legend,
    letter,
    track_extent,
)
from snl.drawing.canvas import (
    MARGIN,
    MM,
    Box,
    Group,
    Mark,
    Page,
    centred,
    fit_scale,
    tidy,
    with_bleed,
)
from snl.drawing.options import Drawing, paper_mm
from snl.drawing.pages._key import draw_answers, draw_key
from snl.drawing.pages._kit import Kit, draw_kits
from snl.drawing.pages._pack import draw_pack
from snl.drawing.pages._panel import Panel
from snl.drawing.pages._poster import count_sheets, draw_poster
from snl.drawing.worlds import WORLD_BY_NAME
from snl.game import BUILTIN, Board
from snl.inputs import InputError, limits
from snl.text import LANGUAGE_BY_CODE, Message

_IN_A_SET = re.compile(r"Board ([0-9]+)")  # As `design` names the boards of a set without a name.


def title_of(board: Board) -> str:
    """The board's name, unless it has none or only a built-in board's handle."""
    name, gettext = tidy(board.name).replace("\n", " "), LANGUAGE_BY_CODE[board.language].gettext
    if numbered := _IN_A_SET.fullmatch(name):
        # Translators: The title of one of a class's several game boards.
        return gettext("Board {number}", number=numbered[1])
    if name and name not in BUILTIN:
        return name
    if name and not board.jumps:
        # Translators: The title of a board with nothing on it but numbers.
        return gettext("Race to the Finish")
    return gettext(WORLD_BY_NAME[board.world].words.title)


def draw_document(
    boards: Sequence[Board], drawing: Drawing, before: Board | None, *, paged: bool
) -> list[Page]:
    """Each board's sheets, key and cards, then the kits, and last the teacher's answers.

    Unless `paged`, it is one image of the board for the pupils, whose key ends with its text.
    """
    check_sheets(boards, drawing, before)
    orientations = _orientations(drawing)
    pages: list[Page] = []
    kits: list[Kit] = []
    answers: list[Page] = []
    for board, title, style in zip(boards, _titles(boards), _styles(boards, drawing), strict=True):
        panel = _panel(board, title, drawing, before)
        if drawing.poster:
            sheets, long_labels = draw_poster(
                panel, drawing.poster, drawing.paper, orientations, style
            )
        else:
            sheet, drawn = _on_one_sheet(panel, orientations, style)
            sheets, long_labels = [sheet], drawn.key
        pages += sheets + draw_key(long_labels, title, sheets[0].paper, style, trimmed=not paged)
        kits += [Kit(board, title, style)] * drawing.kit
        if paged:
            pages += draw_pack(board.cards, title, orientations[0], style)
            answers += draw_answers(board, title, orientations[0], style)
    pages += draw_kits(kits, orientations[0]) + answers
    return [with_bleed(page, drawing.bleed * MM) for page in pages]


def draw_sheet(board: Board, drawing: Drawing, before: Board | None) -> tuple[Page, DrawnBoard]:
    """The board on one sheet as it is after trimming, and where its parts lie there."""
    panel = _panel(board, title_of(board), replace(drawing, bleed=0), before)
    return _on_one_sheet(
        panel, _orientations(drawing), _kept_style(drawing, _without_jumps_or_signs(board))
    )


def cramped_labels(board: Board, drawing: Drawing) -> list[int]:
    """The squares whose labels would print in a key, or in type too small for a child."""
    panel = _panel(board, "", drawing, None)
    square = max(panel.square_size(paper.inset(MARGIN)) for paper in _orientations(drawing))
    square = 10 * MM * drawing.poster / board.columns if drawing.poster else square
    style = _kept_style(drawing, _without_jumps_or_signs(board))
    return letter(board, board.jumps.items(), square, style).cramped


def _panel(board: Board, title: str, drawing: Drawing, before: Board | None) -> Panel:
    if drawing.footer is None:
        notes: Sequence[str] = footer_lines(analyze(board), LANGUAGE_BY_CODE[board.language])
    else:
        notes = tidy(drawing.footer).splitlines()
    bleed = MARGIN + drawing.bleed * MM if drawing.bleed else 0
    return Panel(board, title, tuple(notes), before, logo=drawing.logo, bleed=bleed)


def _titles(boards: Sequence[Board]) -> list[str]:
    """They are numbered if that is the only way to match cards and answers to their board."""
    titles = [title_of(board) for board in boards]
    if len(set(titles)) < len(titles) and any(board.answers or board.cards for board in boards):
        return [f"{title} {number}" for number, title in enumerate(titles, 1)]
    return titles


def _styles(boards: Sequence[Board], drawing: Drawing) -> list[Style]:
    """Boards in one language share a typesetter, so that fonts are found only once."""
    texts = _texts(boards, drawing)
    styles = [Style.of(board, drawing, texts) for board in boards]
    setters = {style.language: style.setter for style in styles}
    return [replace(style, setter=setters[style.language]) for style in styles]


def _without_jumps_or_signs(board: Board) -> Board:
    """What a style depends on."""
    return replace(board, ladders={}, snakes={}, specials={})


@lru_cache(maxsize=4)
def _kept_style(drawing: Drawing, board: Board) -> Style:
    """A style that keeps the fonts that it has found, for as long as the words are the same.

    Which font stands in for a character depends on the text that came before it, so a style that
    had set other words might not draw the same sheet as a new one.
    """
    return Style.of(board, drawing, _texts([board], drawing))


def _texts(boards: Sequence[Board], drawing: Drawing) -> list[str]:
    return [drawing.footer or "", *(text for b in boards for text in (b.name, *b.printed_texts))]


def check_sheets(boards: Sequence[Board], drawing: Drawing, before: Board | None) -> None:
    """Refuse posters that would take more sheets than one file may hold."""
    if not drawing.poster:
        return
    panels = (Panel(board, "", (), before) for board in boards)
    sheets = sum(count_sheets(panel, drawing.poster, _orientations(drawing)) for panel in panels)
    if sheets > limits.POSTER_SHEETS:
        raise InputError(
            Message(
                "too_many_sheets", width=drawing.poster, sheets=sheets, limit=limits.POSTER_SHEETS
            )
        )


def draw_bare(board: Board, drawing: Drawing, before: Board | None) -> Page:
    """The board alone, at about its size on paper, on a page that just holds it."""
    style, extent = Style.of(board, drawing, _texts([board], drawing)), track_extent(board)
    square = max(fit_scale(extent, paper.inset(MARGIN)) for paper in _orientations(drawing))
    marks: list[Mark] = draw_board(board, square, style, before).marks
    if before:
        height = CHANGE_LEGEND_BOX.height * min(extent.width / 10, 2)
        strip = extent._replace(bottom=extent.bottom - 1.2 * height, top=extent.bottom - height / 5)
        legend = centred(draw_change_legend(style), CHANGE_LEGEND_BOX, strip)
        marks.append(Group([legend], layer="Footer"))
        extent = extent._replace(bottom=strip.bottom)
    extent = extent.inset(-0.02)
    paper = Box(0, 0, square * extent.width, square * extent.height)
    return Page(paper, [Group(marks, -square * extent.point(0, 0), square)])


def _on_one_sheet(
    panel: Panel, orientations: Sequence[Box], style: Style
) -> tuple[Page, DrawnBoard]:
    paper = max(orientations, key=lambda paper: round(panel.square_size(paper.inset(MARGIN)), 3))
    box = paper.inset(MARGIN)
    drawn = panel.draw(box, panel.square_size(box), style)
    return Page(paper, drawn.marks), drawn


def _orientations(drawing: Drawing) -> tuple[Box, Box]:
    """The paper upright, and on its side."""
    short, long = (side * MM for side in paper_mm(drawing.paper))
    return Box(0, 0, short, long), Box(0, 0, long, short)
