"""Common house rules that bring a board near to a target, with no change to the board."""

import itertools
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from objectives import Target
from optimizer.control import Control
from optimizer.search._advice import as_messages
from snl.analysis import Analysis
from snl.inputs import InputError
from snl.text import Message

_NEAR = 0.1  # As a share of the aim.
_COMMON: tuple[tuple[str, Any], ...] = (
    *(("finish", finish) for finish in ("over", "exact", "bounce")),
    *(("dice", dice) for dice in ("2d6", "d6")),
    *(("six_again", again) for again in (True, False)),
    ("enter_on", 6),
    *(("until", until) for until in ("everyone", "winner")),
)


class HouseRule(NamedTuple):
    rules: dict[str, Any]  # Those that change.
    note: Message


def house_rule(own: Analysis, target: Target, control: Control) -> HouseRule | None:
    """The nearest single rule within a tenth of the target, or else the nearest pair."""
    board, least = own.board, min(_NEAR, _distance(own, target) * (1 - 1e-6))
    others = [(name, value) for name, value in _COMMON if getattr(board.rules, name) != value]
    for count in (1, 2) if least else ():
        best = None
        for rules in map(dict, itertools.combinations(others, count)):
            if len(rules) == count and not control.check_deadline():
                with suppress(InputError):  # The rules do not fit each other, or the board.
                    analysis = Analysis(replace(board, rules=replace(board.rules, **rules)))
                    if (distance := _distance(analysis, target)) < least:
                        least, best = distance, HouseRule(rules, _note(rules, analysis, target))
        if best:
            return best
    return None


def _distance(analysis: Analysis, target: Target) -> float:
    if not (analysis.winnable and analysis.game.usual_minutes):
        return float("inf")
    return max((abs(gap.got / gap.wanted - 1) for gap in target.gaps(analysis)), default=0)


def _note(rules: dict[str, Any], analysis: Analysis, target: Target) -> Message:
    settings, game = as_messages(rules), analysis.game
    if target.length:
        return Message("house_rule_length", settings=settings, turns=analysis.length.mean)
    short, long = game.usual_minutes or (0, 0)
    return Message("house_rule", settings=settings, minutes=game.minutes, short=short, long=long)
