"""The boards that a search may choose from, and the moves between them."""

from optimizer.layouts._layout import STYLES, Layout, most_row_starts, span, usual_counts
from optimizer.layouts._moves import Moves
from optimizer.layouts._parsing import Kept, Size, parse_kept
from optimizer.layouts._specials import with_specials
from optimizer.layouts._style_judge import StyleJudge

__all__ = [
    "STYLES",
    "Kept",
    "Layout",
    "Moves",
    "Size",
    "StyleJudge",
    "most_row_starts",
    "parse_kept",
    "span",
    "usual_counts",
    "with_specials",
]
