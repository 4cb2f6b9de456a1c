"""Changing a board by hand: what each place for a jump would do, and what is untidy."""

from optimizer.editing._drops import Drop, drops
from optimizer.editing._tidiness import jump_named, untidy_places

__all__ = ["Drop", "drops", "jump_named", "untidy_places"]
