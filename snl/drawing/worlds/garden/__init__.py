"""Snakes with characters of their own and wooden ladders, among hills, flowers and creatures."""

from snl.drawing.worlds.garden._garden import GARDEN

__all__ = ["GARDEN"]
