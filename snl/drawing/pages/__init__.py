"""Sheets of paper: the panel that is played on, posters, cards, the keys and the kit."""

from snl.drawing.pages._document import (
    check_sheets,
    cramped_labels,
    draw_bare,
    draw_document,
    draw_sheet,
    mat_square,
    picture_needed,
    title_of,
)
from snl.drawing.pages._panel import Panel
from snl.drawing.pages._tokens import token_count

__all__ = [
    "Panel",
    "check_sheets",
    "cramped_labels",
    "draw_bare",
    "draw_document",
    "draw_sheet",
    "mat_square",
    "picture_needed",
    "title_of",
    "token_count",
]
