"""What a search returns, and the advice that goes with a board that falls short."""

from optimizer.results._advice import advise, advise_on_tail, describe_gap
from optimizer.results._result import Change, Result, Search, simulation_of

__all__ = [
    "Change",
    "Result",
    "Search",
    "advise",
    "advise_on_tail",
    "describe_gap",
    "simulation_of",
]
