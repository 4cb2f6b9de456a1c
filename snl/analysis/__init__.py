"""Every exact figure of one board, by square and in minutes, and the dealing of words by them."""

from snl.analysis._analysis import Analysis, analyze, baselines_for
from snl.analysis._dealing import deal_labels
from snl.analysis._figures import Game, Length, Turns
from snl.analysis._json import to_json

__all__ = [
    "Analysis",
    "Game",
    "Length",
    "Turns",
    "analyze",
    "baselines_for",
    "deal_labels",
    "to_json",
]
