"""Advice on a request that was not met. Every piece of it has met the request in a trial."""

import itertools
from contextlib import suppress
from functools import reduce
from typing import Any, NamedTuple

from objectives import Pace
from optimizer.control import Control
from optimizer.search._judging import Met
from optimizer.search._lessons import try_request
from optimizer.search._remedies import Remedy, concessions, is_range, remedies
from optimizer.search._request import DesignRequest
from optimizer.search._shortfalls import describe_wish
from snl.analysis import Analysis
from snl.inputs import InputError
from snl.text import Message

_MOST_SUGGESTIONS = 3
_MOST_TRIALS = 24  # For each kind of remedy.
_KINDS = {Met.ALL: "advice", Met.TAIL: "advice_for_tail", Met.TARGET: "advice_for_target"}
_FIGURES = ("minutes", "length", "sd", "min_minutes", "max_minutes", "all_within")


class Advice(NamedTuple):
    """`arguments` are as on the command line."""

    notes: tuple[Message, ...] = ()
    arguments: tuple[list[str], ...] = ()


def advise(request: DesignRequest, nearest: Analysis, met: Met, control: Control) -> Advice:
    """For a request of which the search met no more than `met`.

    Best is a remedy that meets all of it. Failing that, one that meets the next thing missed will
    do. Asking for less is the last resort, except where two targets conflict. A range that is too
    narrow gets what meets the range, since keeping the style would cost most of it.
    """
    adviser = _Adviser(request, control)
    conflict = adviser.conflict() if met == Met.NOTHING else None
    changes, yielding = remedies(request, nearest), concessions(request, nearest)
    attempts = itertools.product((changes, yielding), dict.fromkeys([Met.ALL, Met(met + 1)]))
    if met == Met.NOTHING and is_range(request.target):
        attempts = itertools.product([changes + yielding], [Met.TARGET])
    elif conflict:
        both = sorted(changes + yielding, key=lambda remedy: remedy.change)
        attempts = itertools.product([both], [Met.ALL, Met.TARGET])
    working: list[Remedy] = []
    for candidates, enough in attempts:
        if working := adviser.working(candidates, enough):
            break

    notes = [conflict] if conflict else []
    arguments = [_arguments(remedy) for remedy in working]
    if working:
        settings = [reduce(_together, as_messages(remedy.settings)) for remedy in working]
        notes.append(Message(_KINDS[enough], settings=settings))
    elif control.check_deadline():
        notes.append(Message("advice_cut_short"))
    else:
        notes.append(Message("no_advice"))
    return Advice(tuple(notes), tuple(arguments))


def as_messages(settings: dict[str, Any]) -> list[Message]:
    return [Message("setting", name=name, value=_written(v)) for name, v in settings.items()]


def _together(first: Message, second: Message) -> Message:
    return Message("together", first=first, second=second)


def _arguments(remedy: Remedy) -> list[str]:
    pairs = ((f"--{name.replace('_', '-')}", _written(v)) for name, v in remedy.settings.items())
    return [*itertools.chain(*pairs)]


def _written(value: Any) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


class _Adviser:
    def __init__(self, request: DesignRequest, control: Control) -> None:
        self._request, self._control = request, control
        self._tried: dict[tuple[tuple[str, Any], ...], Met] = {}

    def conflict(self) -> Message | None:
        """Whether the parts of the target can each be met, but not together."""
        target = self._request.target
        given = {name: wanted for name in _FIGURES if (wanted := getattr(target, name))}
        if len(given) < 2 or isinstance(target, Pace):
            return None
        for name in given:
            alone: dict[str, Any] = {other: None for other in given if other != name}
            alone |= {} if name in ("minutes", "length") else {"tolerance": None}
            alone |= {} if name == "all_within" else {"groups": 1}
            if not self._trial(style="plain", max_tail=None, **alone):
                return None
        return Message("conflict", wishes=[describe_wish(*wish) for wish in given.items()])

    def working(self, candidates: list[Remedy], enough: Met) -> list[Remedy]:
        """The first few that meet `enough`, each of another option."""
        found: dict[str, Remedy] = {}
        limit = len(self._tried) + _MOST_TRIALS
        for remedy in candidates:
            if len(found) == _MOST_SUGGESTIONS or len(self._tried) >= limit:
                break
            if remedy.option in found:
                continue
            hopeful = (
                remedy.boldest is None
                or self._met({remedy.option: remedy.boldest}, enough) != Met.NOTHING
            )
            if hopeful and (self._met(remedy.settings, enough) or 0) >= enough:
                found[remedy.option] = remedy
        return list(found.values())

    def _met(self, change: dict[str, Any], enough: Met) -> Met | None:
        """Short of all, the style need not hold, since the search would leave it for the rest."""
        if enough == Met.ALL or self._request.layout.style == "plain":
            return self._trial(**change)
        return self._trial(**change, style="plain")

    def _trial(self, **changes: Any) -> Met | None:
        """None where the change does not fit the rest of the request, or there is no time."""
        key = tuple(changes.items())
        if key not in self._tried and not self._control.check_deadline():
            doing, share = Message("trying_advice"), min(len(self._tried) / _MOST_TRIALS, 1)
            with self._control.trying(doing, share), suppress(InputError):
                self._tried[key], _ = try_request(self._request.changed(**changes), self._control)
        return self._tried.get(key)
