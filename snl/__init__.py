"""Snakes and Ladders: boards, rules, exact figures, simulation, board files and drawing.

Names load on first use, so that importing the package costs neither numba nor matplotlib.
"""

from typing import TYPE_CHECKING

from snl.runtime import Pictured, lazy_exports

if TYPE_CHECKING:
    from snl.analysis import Analysis, analyze, deal_labels
    from snl.drawing import export
    from snl.files import load, load_labels, save
    from snl.game import Board, Card, Labels, Rules
    from snl.inputs import InputError
    from snl.markov import batch_moments
    from snl.simulation import simulate, survey
else:
    __getattr__, __dir__ = lazy_exports(__name__)

__all__ = [
    "Analysis",
    "Board",
    "Card",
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


def _as_html(shown: "Analysis | Board") -> str:
    from snl.drawing import html_of

    return html_of(shown)


Pictured.as_html = _as_html
