"""The space world."""

from snl.drawing.worlds.space._words import WORDS

__all__ = ["WORDS"]
