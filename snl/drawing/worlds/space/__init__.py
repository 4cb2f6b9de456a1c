"""The space world."""

from dataclasses import replace

from snl.drawing.worlds.garden import GARDEN
from snl.drawing.worlds.space._words import WORDS

SPACE = replace(GARDEN, words=WORDS)

__all__ = ["SPACE"]
