"""The objectives that have names, from a user's options and back to them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from typing import Any

from numpy.typing import ArrayLike

from objectives._batch import Batch
from objectives._objective import Objective
from objectives._steady import Steady
from objectives._thrill import Thrill
from snl.inputs import InputError, choice
from snl.text import Message, shown

_BY_NAME: dict[str, Any] = {"steady": Steady, "thrill": Thrill}  # Each a dataclass.
_FIRST_FOUND = "target"  # It scores nothing.


@dataclass(frozen=True)
class _Function:
    function: Callable[[Batch], ArrayLike]

    def score(self, batch: Batch) -> ArrayLike:
        return self.function(batch)


def objective_of(objective: object, max_tail: float | None) -> Objective | None:
    """From a name, a name with settings as a board file records them, or one's own."""
    if isinstance(objective, Objective) and not isinstance(objective, type):
        return objective
    if callable(objective) and not isinstance(objective, type):
        return _Function(objective)
    if not isinstance(objective, str | Mapping):
        raise InputError(Message("not_an_objective", value=shown(objective)))
    settings = {"name": objective} if isinstance(objective, str) else dict(objective)
    Thrill(max_tail=max_tail)  # A bad limit is refused whichever objective is named.
    name = choice(settings.pop("name", None), "objective", [_FIRST_FOUND, *_BY_NAME])
    kind = _BY_NAME.get(name)
    if not settings.keys() <= ({field.name for field in fields(kind)} if kind else set()):
        raise InputError(Message("not_an_objective", value=shown(objective)))
    if kind is Thrill:
        settings.setdefault("max_tail", max_tail)
    return kind(**settings) if kind else None


def objective_option(objective: Objective | None) -> str | dict[str, Any]:
    """The inverse of `objective_of`, but for `max_tail`. One's own is known by its name alone."""
    if objective is None:
        return _FIRST_FOUND
    for name, kind in _BY_NAME.items():
        if type(objective) is kind:
            usual = vars(kind()) | {"max_tail": getattr(objective, "max_tail", None)}
            settings = {key: value for key, value in vars(objective).items() if value != usual[key]}
            return {"name": name, **settings} if settings else name
    own = objective.function if isinstance(objective, _Function) else objective
    return str(getattr(own, "__name__", type(own).__name__))
