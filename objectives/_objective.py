"""What the search asks of an objective."""

from typing import Protocol, runtime_checkable

from numpy.typing import ArrayLike

from objectives._batch import Batch


@runtime_checkable
class Objective(Protocol):
    """Anything with a `score` method. The search adapts to the scale of the scores."""

    def score(self, batch: Batch) -> ArrayLike:
        """One number for each board; higher is better. It is called from several threads."""
        ...
