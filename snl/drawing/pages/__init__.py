"""Sheets of paper: the panel that is played on, posters, cards, the keys and the kit."""

from snl.drawing.pages._document import (
    check_sheets,
    cramped_labels,
    draw_bare,
    draw_document,
    draw_sheet,
    title_of,
)

__all__ = ["check_sheets", "cramped_labels", "draw_bare", "draw_document", "draw_sheet", "title_of"]
