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
from snl.game import BUILTIN, Board, pixels_of
from snl.inputs import InputError, limits
from snl.text import LANGUAGE_BY_CODE, Message

_IN_A_SET = re.compile(r"Board ([0-9]+)")  # As `design` names the boards of a set without a name.
_CM = 10 * MM
_MAT_WIDTH, _MAT_SQUARE = 140, 15  # Centimetres at least.
# Larger paper is seen from further away, up to the height of someone who stands on it.
_SHARP_DPI, _IN_THE_HAND, _MAT_DPI = 150, 42, 30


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
    upright, _ = orientations = _orientations(drawing)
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
        mat, paper = mat_square(board, drawing), sheets[0].paper
        if mat and paged and not drawing.poster:  # The other pages are for the hand.
            paper = upright = _orientations(Drawing())[0]
        pages += sheets + draw_key(
            board, long_labels.keys(), title, paper, style, trimmed=not paged
        )
        kits += [Kit(board, title, style, drawing.kit_rule, mat)] * drawing.kit
        if paged:
            pages += draw_pack(board.cards, title, upright, style)
            answers += draw_answers(board, title, upright, style)
    pages += draw_kits(kits, upright) + answers
    return [with_bleed(page, drawing.bleed * MM) for page in pages]


def draw_sheet(board: Board, drawing: Drawing, before: Board | None) -> tuple[Page, DrawnBoard]:
    """The board on one sheet as it is after trimming, and where its parts lie there."""
    panel = _panel(board, title_of(board), replace(drawing, bleed=0), before)
    return _on_one_sheet(
        panel, _orientations(drawing), _kept_style(drawing, _without_jumps_or_signs(board))
    )


def cramped_labels(board: Board, drawing: Drawing) -> list[int]:
    """The squares whose labels would print in a key, or in type too small for a child."""
    _, square = _printed_size(board, drawing)
    style = _kept_style(drawing, _without_jumps_or_signs(board))
    return letter(board, board.jumps.items(), square, style).cramped


def mat_square(board: Board, drawing: Drawing) -> float:
    """The centimetres of a square's side if people can walk on the board, and otherwise 0."""
    if max(drawing.poster or 0, paper_mm(drawing.paper)[1] / 10) < _MAT_WIDTH:
        return 0
    side = _printed_size(board, drawing)[1] / _CM
    return (
        side if side >= _MAT_SQUARE and side * max(board.rows, board.columns) >= _MAT_WIDTH else 0
    )


def picture_needed(
    board: Board, drawing: Drawing, pixels: tuple[int, int] | None
) -> tuple[int, ...] | None:
    """If the background is too coarse: its pixels across and down, and then those that it needs."""
    if not board.background:
        return None
    (box, _), (across, down) = _printed_size(board, drawing), pixels or pixels_of(board.background)
    longest = max(box.width, box.height) / _CM
    dpi = min(max(_SHARP_DPI * _IN_THE_HAND / longest, _MAT_DPI), _SHARP_DPI)
    times = dpi / 72 * max(box.width / across, box.height / down)
    wanted = (int(round(times * side + 50, -2)) for side in (across, down))
    return (across, down, *wanted) if times > 1 else None


@lru_cache(maxsize=1)  # The footer in it costs an analysis.
def _printed_size(board: Board, drawing: Drawing) -> tuple[Box, float]:
    """The panel's box, and the side of a square."""
    panel = _panel(board, "", drawing, None)
    if drawing.poster:
        return panel.box_for(_CM * drawing.poster), _CM * drawing.poster / board.columns
    box = max((paper.inset(MARGIN) for paper in _orientations(drawing)), key=panel.square_size)
    return box, panel.square_size(box)


def _panel(board: Board, title: str, drawing: Drawing, before: Board | None) -> Panel:
    if drawing.footer is None and not drawing.board_only:
        notes: Sequence[str] = footer_lines(analyze(board), LANGUAGE_BY_CODE[board.language])
    else:
        notes = tidy(drawing.footer or "").splitlines()
    bleed = MARGIN + drawing.bleed * MM if drawing.bleed else 0
    return Panel(board, title, tuple(notes), before, drawing.logo, bleed, drawing.board_only)


def _titles(boards: Sequence[Board]) -> list[str]:
    """They are numbered if that is the only way to match cards and answers to their board."""
    titles = [title_of(board) for board in boards]
    if len(set(titles)) < len(titles) and any(board.answers or board.cards for board in boards):
        return [f"{title} {number}" for number, title in enumerate(titles, 1)]
    return titles


def _styles(boards: Sequence[Board], drawing: Drawing) -> list[Style]:
    """Boards of one language and world share a typesetter, so that fonts are found only once."""
    texts = _texts(boards, drawing)
    styles = [Style.of(board, drawing, texts) for board in boards]
    setters = {(style.language, style.world): style.setter for style in styles}
    return [replace(style, setter=setters[style.language, style.world]) for style in styles]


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
    return [*drawing.texts, *(text for b in boards for text in (b.name, *b.printed_texts))]


def check_sheets(boards: Sequence[Board], drawing: Drawing, before: Board | None) -> None:
    """Refuse posters that would take more sheets than one file may hold."""
    if not drawing.poster:
        return
    panels = (Panel(board, "", (), before, board_only=drawing.board_only) for board in boards)
    sheets = sum(count_sheets(panel, drawing.poster, _orientations(drawing)) for panel in panels)
    if sheets > limits.POSTER_SHEETS:
        raise InputError(
            Message(
                "too_many_sheets", width=drawing.poster, sheets=sheets, limit=limits.POSTER_SHEETS
            )
        )


def draw_bare(board: Board, drawing: Drawing, before: Board | None) -> Page:
    """The board alone, at about its size on paper, on a page that just holds it."""
    board = replace(board, background=b"")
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
