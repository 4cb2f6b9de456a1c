"""Snakes and Ladders: boards, rules, exact figures, simulation, board files and drawing.

Names load on first use, so that importing the package costs neither numba nor matplotlib.
"""

from typing import TYPE_CHECKING

from snl._lazy import lazy_exports

if TYPE_CHECKING:
    from snl._analysis import Analysis, analyze
    from snl._board import Board
    from snl._drawing import export
    from snl._errors import InputError
    from snl._labels import Labels, deal_labels
    from snl._moments import batch_moments
    from snl._reading import load, load_labels
    from snl._rules import Rules
    from snl._survey import survey
    from snl._validation import simulate
    from snl._writing import save
else:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        _analysis="Analysis analyze",
        _board="Board",
        _drawing="export",
        _errors="InputError",
        _labels="Labels deal_labels",
        _moments="batch_moments",
        _reading="load load_labels",
        _rules="Rules",
        _survey="survey",
        _validation="simulate",
        _writing="save",
    )

__all__ = [
    "Analysis",
    "Board",
    "InputError",
    "Labels",
    "Rules",
    "analyze",
    "batch_moments",
    "deal_labels",
    "export",
    "load",
    "load_labels",
    "save",
    "simulate",
    "survey",
]
