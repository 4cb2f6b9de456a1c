"""The boards that a search may choose from, and the moves between them."""

from optimizer.layouts._layout import Layout, span, usual_counts
from optimizer.layouts._moves import Moves
from optimizer.layouts._parsing import Kept, Size, parse_kept

__all__ = ["Kept", "Layout", "Moves", "Size", "parse_kept", "span", "usual_counts"]
