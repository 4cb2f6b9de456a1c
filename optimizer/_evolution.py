"""The evolutionary search: islands of boards that anneal side by side.

In each generation an island *asks* for a batch of children, each one move from a parent, and is
*told* their figures. A child takes its parent's place if it is better, give or take noise that
shrinks as the search cools. After each epoch the worst boards of all islands are replaced by the
best. The number of islands is fixed and each has its own random stream, so threads change nothing.
"""

import os
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from objectives import Batch
from optimizer._control import Control
from optimizer._judge import Judge, Marks
from optimizer._moves import Moves
from snl._turns import Floats, Tables


def _P(name, default):
    return type(default)(os.environ.get(name, default))


ISLANDS = _P("ISL", 4)

_FLAT = _P(
    "FLAT", 1e-3
)  # Misses below this cost the same, so that boards keep moving near a target.
_FAR = 1e3  # The miss of an unwinnable board.
_OPTIMISM = _P(
    "OPT", 1.0
)  # No child is expected to gain more than this many typical changes of score.


@dataclass(frozen=True)
class Stage:
    """One run of the search.

    Attributes:
        budget: Evaluations at most.
        heat: The noise at first and at last, in typical changes of the cost.
        enough: Stop at a board that meets the conditions with this score.
        parents, children: On each island, and for each parent.
    """

    title: str
    judge: Judge
    budget: int
    heat: tuple[float, float]
    enough: float = np.inf
    parents: int = _P("PAR", 4)
    children: int = _P("CH", 24)
    epochs: int = _P("EP", 50)


class Found(NamedTuple):
    miss: float
    score: float
    table: Tables

    @property
    def rank(self) -> tuple[float, float]:
        return self.miss, -self.score


class Climate(NamedTuple):
    """What turns a board's marks into a cost."""

    heat: float
    scale: float  # The typical change of score in one move; 0 when there is no score.
    penalty: float  # For each unit of miss, in those changes.

    def cost(self, marks: Marks) -> Floats:
        miss = np.minimum(marks.miss, _FAR)
        if not self.scale:
            return np.log(np.maximum(miss, _FLAT))
        return self.penalty * miss - marks.score / self.scale

    def most_miss(self, parents: Marks, noise: Floats) -> Floats:
        """The largest miss with which a child might still replace its parent."""
        if not self.scale:
            return np.maximum(parents.miss, _FLAT) * np.exp(noise)
        return parents.miss + (noise + _OPTIMISM) / self.penalty


class Island:
    def __init__(self, moves: Moves, rng: np.random.Generator, tables: Tables) -> None:
        self.moves, self.rng, self.tables = moves, rng, tables

    def begin(self, stage: Stage, batch_of: Callable[[Tables], Batch]) -> None:
        self.stage, self.batch_of, self.evaluations = stage, batch_of, stage.parents
        self.tables = self.tables[np.arange(stage.parents) % len(self.tables)]
        self.marks = stage.judge.mark(batch_of(self.tables))
        self.best = _best_of(self.marks, self.tables)
        self.changes: list[Floats] = []

    def ask(self) -> Tables:
        return self.moves.children(self.tables, self.stage.children)

    def tell(self, children: Tables, climate: Climate) -> None:
        parents = Marks(*np.repeat(self.marks, self.stage.children, axis=1))
        noise = climate.heat * self.rng.standard_exponential(len(children))
        batch = self.batch_of(children)
        marks = self.stage.judge.mark(batch, parents, climate.most_miss(parents, noise))
        self.evaluations += len(children)
        self.best = min(self.best, _best_of(marks, children), key=lambda found: found.rank)
        with np.errstate(invalid="ignore"):
            self.changes.append(marks.score - parents.score)
            gain = np.fmax(climate.cost(parents) - climate.cost(marks) + noise, -np.inf)
        picks = gain.reshape(len(self.tables), -1).argmax(axis=1)
        picks += self.stage.children * np.arange(len(picks))
        taken = gain[picks] >= 0
        self.tables[taken] = children[picks[taken]]
        self.marks = Marks(*np.where(taken, np.array(marks)[:, picks], self.marks))

    @property
    def done(self) -> bool:
        return self.best.miss == 0 and self.best.score >= self.stage.enough


def evolve(
    islands: list[Island],
    model: Batch,
    control: Control,
    pool: Executor,
    stage: Stage,
) -> list[Found]:
    """Run a stage on from where the islands stand. Returns each one's best board, best first."""
    per_generation = len(islands) * stage.parents * stage.children
    generations = max(1, round(stage.budget / per_generation / stage.epochs))
    epochs = max(1, round(stage.budget / per_generation / generations))
    climate = Climate(stage.heat[0], float(stage.judge.scores), _P("PEN", 100.0))

    def run_epoch(island: Island) -> None:
        for _ in range(generations if epoch else 1):
            if not island.done and not control.stopped:
                island.tell(island.ask(), climate)

    list(pool.map(lambda island: island.begin(stage, model._holding), islands))
    for epoch, heat in enumerate(np.geomspace(*stage.heat, epochs + 1)):
        if control.stopped or any(island.done for island in islands):
            break
        list(pool.map(run_epoch, islands))
        climate = _adapt(climate, float(heat), islands)
        _select(islands, climate)
        control.report(stage.title, epoch / epochs)
        if os.environ.get("V"):
            print(
                epoch,
                climate,
                [round(i.best.score, 1) for i in islands],
                np.concatenate([i.marks.score for i in islands]).mean(),
            )
    control.evaluations += sum(island.evaluations for island in islands)
    return sorted((island.best for island in islands), key=lambda found: found.rank)


def _adapt(climate: Climate, heat: float, islands: list[Island]) -> Climate:
    """Follow the scale of the scores, and keep about half of the boards within the conditions."""
    changes = np.abs(np.concatenate([[], *(c for island in islands for c in island.changes)]))
    for island in islands:
        island.changes.clear()
    changes = changes[(changes > 0) & (changes < np.inf)]
    scale = float(np.median(changes)) if climate.scale and len(changes) else climate.scale
    within = np.mean([island.marks.miss == 0 for island in islands])
    penalty = np.clip(climate.penalty * np.exp(_P("FEAS", 0.5) - within), 1, 1e4)
    return Climate(heat, scale, float(penalty))


def _select(islands: list[Island], climate: Climate) -> None:
    tables = np.concatenate([island.tables for island in islands])
    marks = np.concatenate([island.marks for island in islands], axis=1)
    order, rows = np.argsort(climate.cost(Marks(*marks)), kind="stable"), np.arange(len(tables))
    culled = max(1, int(len(tables) * _P("CULL", 0.125)))
    rows[order[-culled:]] = order[:culled]
    for island, own in zip(islands, np.split(rows, len(islands)), strict=True):
        island.tables, island.marks = tables[own], Marks(*marks[:, own])


def _best_of(marks: Marks, tables: Tables) -> Found:
    row = np.lexsort((-marks.score, marks.strict_miss))[0]
    return Found(float(marks.strict_miss[row]), float(marks.score[row]), tables[row].copy())
