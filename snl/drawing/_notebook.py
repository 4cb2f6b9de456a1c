"""What a notebook shows of a board: its sheet, beside a table of its headline figures."""

import base64
from collections.abc import Iterable
from html import escape

from snl.analysis import Analysis
from snl.descriptions import describe_board, describe_duration, describe_rules
from snl.drawing._preview import preview
from snl.drawing.options import Drawing
from snl.game import Board
from snl.inputs import InputError
from snl.text import printable, rough

_PIXELS_PER_POINT = 0.7  # A4 then fits a laptop's screen.


def html_of(shown: Analysis | Board) -> str:
    return _board_html(shown) if isinstance(shown, Board) else analysis_html(shown)


def _board_html(board: Board, before: Board | None = None) -> str:
    """The sheet as an image, so that its ids cannot clash with another's; or why there is none."""
    try:
        sheet = preview(board, Drawing(), before=before)
    except InputError as error:
        return f"<p>{_text(f'{describe_board(board)}. Not drawn: {error}')}</p>"
    source = f"data:image/svg+xml;base64,{base64.b64encode(sheet.svg.encode()).decode()}"
    width = round(_PIXELS_PER_POINT * sheet.width)
    return f'<img src="{source}" width="{width}" alt="{_text(describe_board(board))}">'


def analysis_html(
    analysis: Analysis, more: Iterable[tuple[str, str]] = (), before: Board | None = None
) -> str:
    """The sheet and the figures, with `more` rows below them."""
    cell = 'style="text-align: left"'
    rows = "".join(
        f"<tr><th {cell}>{_text(name)}</th><td {cell}>{_text(value)}</td></tr>"
        for name, value in [*_figures(analysis), *more]
    )
    return (
        '<div style="display: flex; flex-wrap: wrap; gap: 1em; align-items: flex-start">'
        f'{_board_html(analysis.board, before)}<table style="max-width: 32em">{rows}</table></div>'
    )


def _figures(analysis: Analysis) -> list[tuple[str, str]]:
    board = analysis.board
    rows = [
        ("Board", describe_board(board)),
        ("Rules", describe_rules(board.rules)),
        ("Game", describe_duration(analysis)),
    ]
    if not analysis.winnable:
        return rows + [("Note", note) for note in analysis.notes]
    if (length := analysis.length).sd < float("inf"):
        rows.append(("Turns for one", f"mean {_figure(length.mean)}, sd {_figure(length.sd)}"))
    if analysis.thrill is not None:
        rows.append(("Thrill", _figure(analysis.thrill)))
    return rows


def _figure(value: float) -> str:
    return f"{value:.1f}" if value < 1000 else rough(value)


def _text(words: str) -> str:
    return escape(printable(words))
