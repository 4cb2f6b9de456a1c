"""The boards that may be chosen, and the changes between them: a search's moves, and a user's."""

from optimizer.layouts._drops import Drop, drops
from optimizer.layouts._layout import LAYOUTS, Layout, span, usual_counts
from optimizer.layouts._moves import Moves
from optimizer.layouts._parsing import Kept, Size, parse_kept
from optimizer.layouts._room import with_room_for
from optimizer.layouts._specials import with_specials
from optimizer.layouts._style_judge import StyleJudge
from optimizer.layouts._tidiness import jump_named, untidy_places

__all__ = [
    "LAYOUTS",
    "Drop",
    "Kept",
    "Layout",
    "Moves",
    "Size",
    "StyleJudge",
    "drops",
    "jump_named",
    "parse_kept",
    "span",
    "untidy_places",
    "usual_counts",
    "with_room_for",
    "with_specials",
]
