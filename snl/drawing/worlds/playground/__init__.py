"""Slides and painted ladders, in a town's park that is full of children and their toys."""

from snl.drawing.worlds.playground._playground import PLAYGROUND

__all__ = ["PLAYGROUND"]
