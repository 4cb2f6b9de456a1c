"""The objective `steady`."""

from dataclasses import dataclass

from objectives._batch import Batch
from snl.runtime import Floats


@dataclass(frozen=True)
class Steady:
    """Prefers the board whose length varies least."""

    def score(self, batch: Batch) -> Floats:
        return -batch.sd
