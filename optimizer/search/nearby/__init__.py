"""Choosing among the boards near a solved one by the low-rank update, before any is evaluated."""

from optimizer.search.nearby._pairs import hit_length
from optimizer.search.nearby._screen import Screen

__all__ = ["Screen", "hit_length"]
