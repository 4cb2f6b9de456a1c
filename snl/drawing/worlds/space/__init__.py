"""Rockets up and comets down, in a starry night above a moon where a friendly crew lives."""

from snl.drawing.worlds.space._space import SPACE

__all__ = ["SPACE"]
