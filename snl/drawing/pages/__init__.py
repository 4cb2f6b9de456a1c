"""Sheets of paper: the card that is played on, posters, the key and the kit."""

from snl.drawing.pages._document import check_sheets, draw_bare, draw_document, draw_sheet, title_of

__all__ = ["check_sheets", "draw_bare", "draw_document", "draw_sheet", "title_of"]
