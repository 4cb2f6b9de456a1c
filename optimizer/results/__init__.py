"""What a search returns, and the words for a board that falls short."""

from optimizer.results._result import Change, Result, Search, simulation_of
from optimizer.results._shortfalls import describe_broken_style, describe_gap, describe_wish

__all__ = [
    "Change",
    "Result",
    "Search",
    "describe_broken_style",
    "describe_gap",
    "describe_wish",
    "simulation_of",
]
