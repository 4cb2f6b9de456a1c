"""The evolutionary search: a population of boards that anneal side by side.

In each generation the search *asks* for a batch of children, each one move from a parent, and is
*told* their marks. A child takes its parent's place if it is better, give or take noise that
shrinks as the search cools. After each epoch the best boards replace the worst.

Within an epoch the parents do not affect one another, and all their random numbers are drawn
beforehand. So they can be shared among any number of threads, with the same result.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from objectives.batch import Batch
from optimizer.control import Control
from optimizer.layouts import Moves
from optimizer.search._evaluation import Judge, Marks
from snl.markov import Tables
from snl.runtime import Flags, Floats, in_parallel, slices

PARENTS = 16

_FAR = 1e3  # The miss of an unwinnable board.
_OPTIMISM = 0.5  # Hardly any child gains more than this many typical changes of score.
_WITHIN = 0.2  # The share of boards kept within the conditions. The rest find short cuts.
_CULLED = 8  # One board in so many is replaced after each epoch.
_DIFFERENT = 5e-5  # Children that change the miss by less are mostly the same few boards.
_LONGEST_EPOCH = 100  # Generations.


@dataclass(frozen=True)
class Stage:
    """One run of the search.

    Attributes:
        budget: Evaluations at most.
        heat: The noise at first and at last, in typical changes of the cost.
        enough: Stop after an epoch in which a board meets the conditions with this score.
        softness: Without a score the cost is log(miss + softness), so that boards far from the
            target move boldly, and those near it keep moving.
    """

    title: str
    judge: Judge
    budget: int
    heat: tuple[float, float]
    enough: float = np.inf
    softness: float = 0.02
    parents: int = PARENTS
    epochs: int = 100

    @property
    def children(self) -> int:
        """Of each parent, in each generation. A small budget goes further in more generations."""
        return min(max(self.budget // (self.parents * 250), 4), 10)


class Found(NamedTuple):
    miss: float
    score: float
    table: Tables

    @property
    def rank(self) -> tuple[float, float]:
        return self.miss, -self.score


class _Climate(NamedTuple):
    """What turns a board's marks into a cost."""

    scale: float  # The typical change of score in one move; 0 when there is no score.
    penalty: float  # For each unit of miss, in those changes.
    softness: float

    def cost(self, marks: Marks) -> Floats:
        miss = np.minimum(marks.miss, _FAR)
        if not self.scale:
            return np.log(miss + self.softness)
        return self.penalty * miss - marks.score / self.scale

    def most_miss(self, parents: Marks, noise: Floats) -> Floats:
        """The largest miss with which a child might still replace its parent."""
        if not self.scale:
            return (parents.miss + self.softness) * np.exp(noise) - self.softness
        return parents.miss + (noise + _OPTIMISM) / self.penalty

    def adapted(self, marks: Marks, changes: Floats) -> "_Climate":
        changes = changes[(changes > 0) & (changes < np.inf)]
        scale = float(np.median(changes)) if self.scale and len(changes) else self.scale
        penalty = self.penalty * np.exp(_WITHIN - np.mean(marks.miss == 0))
        return _Climate(scale, float(np.clip(penalty, 1, 1e4)), self.softness)


class Evolution:
    """A population that goes through one stage after another. `model` says how it is played."""

    def __init__(
        self,
        tables: Tables,
        moves: Moves,
        model: Batch,
        rng: np.random.Generator,
        control: Control,
    ) -> None:
        self._tables, self._moves, self._model = tables, moves, model
        self._rng, self._control = rng, control

    def run(self, stage: Stage) -> list[Found]:
        """Returns the best board in each parent's line, the best first."""
        per_generation = stage.parents * stage.children
        generations = min(
            max(1, round(stage.budget / per_generation / stage.epochs)), _LONGEST_EPOCH
        )
        epochs = max(1, round(stage.budget / per_generation / generations))
        climate = _Climate(float(stage.judge.scores), 100.0, stage.softness)
        self._begin(stage)
        for epoch, heat in enumerate(np.geomspace(*stage.heat, epochs + 1)):
            best = Marks(*self._best_marks)
            if (
                (best.strict_miss == 0) & (best.score >= stage.enough)
            ).any() or self._control.stopped:
                break
            changes = self._epoch(stage, climate, heat, generations if epoch else 1)
            climate = climate.adapted(Marks(*self._marks), changes)
            self._select(climate, changes)
            self._control.report(stage.title, epoch / epochs)

        best = Marks(*self._best_marks)
        lines = zip(best.strict_miss.tolist(), best.score.tolist(), self._best_tables, strict=True)
        found = sorted(map(Found._make, lines), key=lambda board: board.rank)
        self._tables[0] = found[0].table
        return found

    def _begin(self, stage: Stage) -> None:
        self._tables = self._tables[np.arange(stage.parents) % len(self._tables)]
        self._marks = np.array(stage.judge.mark(self._model._holding(self._tables)))
        self._best_tables, self._best_marks = self._tables.copy(), self._marks.copy()
        self._control.evaluations += stage.parents

    def _epoch(self, stage: Stage, climate: _Climate, heat: float, generations: int) -> Floats:
        """Returns how far each child's score was from its parent's, or without a score, how far
        each near miss was."""
        shape = (generations, stage.parents, stage.children)
        seeds = self._rng.integers(2**64, size=shape[:2], dtype=np.uint64)
        noise, changes = heat * self._rng.standard_exponential(shape), np.zeros(shape)

        def breed(rows: slice) -> int:
            moves = self._moves.copy()
            for generation in range(generations):
                if self._control.stopped:
                    return generation * noise[0, rows].size
                children = moves.children(
                    self._tables[rows], stage.children, seeds[generation, rows]
                )
                luck = noise[generation, rows]
                changes[generation, rows] = self._tell(stage.judge, climate, rows, children, luck)
            return noise[:, rows].size

        shares = slices(stage.parents, max(2, -(-stage.parents // self._control.threads)))
        self._control.evaluations += sum(in_parallel(breed, shares, len(shares)))
        return changes

    def _tell(
        self, judge: Judge, climate: _Climate, rows: slice, children: Tables, noise: Floats
    ) -> Floats:
        """Mark the children of these rows, replace parents, and note each line's best board."""
        parents = Marks(*np.repeat(self._marks[:, rows], noise.shape[1], axis=1))
        most_miss = climate.most_miss(parents, noise.ravel())
        marks = judge.mark(self._model._holding(children), parents, most_miss)
        eldest = np.arange(0, len(children), noise.shape[1])

        def take(picks: Tables, taken: Flags, tables: Tables, their_marks: Floats) -> None:
            tables[rows][taken] = children[picks[taken]]
            their_marks[:, rows][:, taken] = np.array(marks)[:, picks[taken]]

        with np.errstate(invalid="ignore"):
            changes = marks.score - parents.score
            if not climate.scale:
                changes = np.where(marks.miss == 0, marks.strict_miss - parents.strict_miss, 0)
            gain = np.fmax(climate.cost(parents) - climate.cost(marks) + noise.ravel(), -np.inf)
        picks = eldest + gain.reshape(noise.shape).argmax(axis=1)
        take(picks, gain[picks] >= 0, self._tables, self._marks)

        ranks = (-marks.score.reshape(noise.shape), marks.strict_miss.reshape(noise.shape))
        picks, best = eldest + np.lexsort(ranks)[:, 0], Marks(*self._best_marks[:, rows])
        miss, score = marks.strict_miss[picks], marks.score[picks]
        better = (miss < best.strict_miss) | ((miss == best.strict_miss) & (score > best.score))
        take(picks, better, self._best_tables, self._best_marks)
        return np.abs(changes).reshape(noise.shape)

    def _select(self, climate: _Climate, changes: Floats) -> None:
        """Among equals, prefer the line with more near misses: it is likelier to score a hit."""
        near_misses = (changes > _DIFFERENT).sum(axis=(0, 2))
        order = np.lexsort((-near_misses, climate.cost(Marks(*self._marks))))
        best, worst = order[: len(order) // _CULLED], order[-(len(order) // _CULLED) :]
        self._tables[worst], self._marks[:, worst] = self._tables[best], self._marks[:, best]
