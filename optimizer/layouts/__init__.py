"""The boards that a search may choose from, and the moves between them."""

from optimizer.layouts._layout import Kept, Layout, Size, parse_kept, parse_size, span, usual_counts
from optimizer.layouts._moves import Moves

__all__ = ["Kept", "Layout", "Moves", "Size", "parse_kept", "parse_size", "span", "usual_counts"]
