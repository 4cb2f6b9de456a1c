"""Every exact figure of one board, by square and in minutes, and the dealing of words by them."""

from snl.analysis._analysis import Analysis, analyze, lesson_figures
from snl.analysis._baselines import Baselines, baseline_notes, baselines_for
from snl.analysis._dealing import deal_labels, deal_what_fits, ready_for
from snl.analysis._encounters import squares_by_word
from snl.analysis._figures import Game, Length, Turns
from snl.analysis._json import to_json
from snl.analysis._orders import label_hints, played_orders
from snl.analysis._questions import listed_questions
from snl.analysis._shuffling import with_answers_spread
from snl.analysis._traps import trap_squares

__all__ = [
    "Analysis",
    "Baselines",
    "Game",
    "Length",
    "Turns",
    "analyze",
    "baseline_notes",
    "baselines_for",
    "deal_labels",
    "deal_what_fits",
    "label_hints",
    "lesson_figures",
    "listed_questions",
    "played_orders",
    "ready_for",
    "squares_by_word",
    "to_json",
    "trap_squares",
    "with_answers_spread",
]
