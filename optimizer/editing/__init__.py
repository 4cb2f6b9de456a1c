"""Changing a board by hand: the edits, what each place for a jump would do, and what is untidy."""

from optimizer.editing._drops import Drop, drops
from optimizer.editing._edits import with_jump, with_label, with_picture, with_special
from optimizer.editing._tidiness import untidy_places

__all__ = [
    "Drop",
    "drops",
    "untidy_places",
    "with_jump",
    "with_label",
    "with_picture",
    "with_special",
]
