"""The playground world."""

from snl.drawing.worlds.playground._words import WORDS

__all__ = ["WORDS"]
