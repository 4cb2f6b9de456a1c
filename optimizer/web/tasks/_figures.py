"""The few figures that the page shows of a board, beside the familiar boards'."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from optimizer.reports import about_lesson, headline
from optimizer.web.protocol import sentence
from snl.analysis import Analysis, baselines_for, to_json
from snl.descriptions import describe_board, describe_rules
from snl.game import Board
from snl.inputs import limits
from snl.text import Language

_WORSE = 0.1


def figures_of(analysis: Analysis, language: Language) -> dict[str, Any]:
    board, worse = analysis.board, if_worse(analysis.board)
    return {
        **_durations(analysis),
        "sentence": sentence(headline(analysis, language), language),
        "lesson": " ".join(sentence(said, language) for said in about_lesson(analysis)),
        "worse": worse and {"right": worse.board.rules.right, "minutes": worse.game.minutes},
        "contents": describe_board(board, language),
        "rules": sentence(describe_rules(board.rules, language), language),
        "baselines": _baselines(**board.play),
    }


def if_worse(board: Board) -> Analysis | None:
    """The game of a class that does worse than its teacher guessed."""
    right = round(board.rules.right - _WORSE, 9)
    if not (board.rules.asks and right > 0):
        return None
    return Analysis(replace(board, rules=replace(board.rules, right=right)))


def _durations(analysis: Analysis) -> dict[str, Any]:
    """In minutes. One game in 20 is over before `short`, and one in 20 outlasts `long`."""
    game = analysis.game
    figures = {
        "winnable": analysis.winnable,
        "minutes": game.minutes,
        "short": game.p5_minutes,
        "long": game.p95_minutes,
        "usual": game.usual_minutes,
        "thrill": analysis.thrill,
    }
    return dict(to_json(figures))


@lru_cache(maxsize=64)
def _baselines(**play: Any) -> dict[str, Any]:
    """Any rules fit the largest board."""
    baselines = baselines_for(Board(limits.SQUARES, **play))
    return {name: analysis and _durations(analysis) for name, analysis in baselines.items()}
