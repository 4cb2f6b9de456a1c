"""The moments of boards that are a few jumps away from a solved one, by a low-rank update."""

from snl.markov.update._neighbourhood import Neighbourhood, edited_tables

__all__ = ["Neighbourhood", "edited_tables"]
