"""The playground world."""

from dataclasses import replace

from snl.drawing.worlds.garden import GARDEN
from snl.drawing.worlds.playground._words import WORDS

PLAYGROUND = replace(GARDEN, words=WORDS)

__all__ = ["PLAYGROUND"]
