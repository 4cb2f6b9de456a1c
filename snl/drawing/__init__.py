"""Boards on paper and on screens: PDF, SVG and PNG.

`board` draws the squares and lays the art of one of the `worlds` on them, and `pages` sets that on
sheets. They only make lists of marks, which `canvas` paints. matplotlib is imported when something
is drawn, and not before. Names load on first use.
"""

from typing import TYPE_CHECKING

from snl.runtime import lazy_exports

if TYPE_CHECKING:
    from snl.drawing._checks import (
        check_card_count,
        check_poster,
        check_text,
        notes_on_size,
        offer_of_cards,
    )
    from snl.drawing._export import export, kind_of
    from snl.drawing._matplotlib import using_matplotlib
    from snl.drawing._notebook import analysis_html, html_of
    from snl.drawing._preview import Preview, preview
    from snl.drawing._rendering import render
    from snl.drawing.options import PAPERS, THEMES, Drawing
else:
    __getattr__, __dir__ = lazy_exports(__name__)

__all__ = [
    "PAPERS",
    "THEMES",
    "Drawing",
    "Preview",
    "analysis_html",
    "check_card_count",
    "check_poster",
    "check_text",
    "export",
    "html_of",
    "kind_of",
    "notes_on_size",
    "offer_of_cards",
    "preview",
    "render",
    "using_matplotlib",
]
