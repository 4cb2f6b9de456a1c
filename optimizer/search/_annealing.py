"""Population annealing: boards that anneal side by side, with selection between epochs.

In each generation every parent has a few children, each one move away. A child takes its parent's
place if its cost is lower, give or take noise that shrinks with the temperature. After each epoch
the best boards replace the worst.

Within an epoch the parents do not affect one another, and all their random numbers are drawn
beforehand. So they can be shared among any number of threads, with the same result.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from objectives import Batch
from optimizer.control import Control
from optimizer.layouts import Moves
from optimizer.search._evaluation import Evaluation, Evaluator
from optimizer.search._params import PARAMS, boards_between_stops, precision_for
from optimizer.search._request import DesignRequest
from snl.game import Board
from snl.markov import Tables, board_from
from snl.runtime import Floats, brief_kernel, in_parallel, slices, step
from snl.text import Message

_STRICT_MISS, _SCORE = map(Evaluation._fields.index, ("strict_miss", "score"))
_DAMPING, _GROWTH = 0.25, (0.7, 2)  # Of the penalty in one epoch, on its way to a usual miss.
_FINITE = (1e-100, 1e100)  # Or thousands of epochs could take the penalty to 0 or inf, for good.


@dataclass(frozen=True)
class Stage:
    """One run of the annealing.

    Attributes:
        budget: Evaluations at most.
        temperatures: At first and at last.
        enough: Stop after an epoch in which a board meets the conditions with this score.
        usual_miss: The median miss that the penalty aims at; else it aims at a feasible share.
        styled: Whether the moves keep to the style.
        shove: Whether they may shove a jump aside, which pays where long jumps are needed.
    """

    title: Message
    evaluator: Evaluator
    budget: int
    temperatures: tuple[float, float]
    enough: float = np.inf
    miss_floor: float = PARAMS.miss_floor
    population: int = PARAMS.population
    epochs: int = PARAMS.epochs
    usual_miss: float | None = None
    styled: bool = True
    shove: bool = False

    @property
    def children(self) -> int:
        """Of each parent, in each generation."""
        affordable = self.budget // (self.population * PARAMS.wanted_generations)
        return min(max(affordable, PARAMS.fewest_children), PARAMS.most_children)

    @property
    def schedule(self) -> tuple[int, int]:
        """The epochs, and the generations in each."""
        generations = self.budget / (self.population * self.children)
        in_epoch = min(max(1, round(generations / self.epochs)), PARAMS.longest_epoch)
        return max(1, round(generations / in_epoch)), in_epoch


class Candidate(NamedTuple):
    miss: float
    score: float
    table: Tables

    @property
    def rank(self) -> tuple[float, float]:
        return self.miss, -self.score


class _CostModel(NamedTuple):
    """What turns a board's evaluation into a cost."""

    scale: float  # The typical change of score in one move; 0 when there is no score.
    penalty: float  # For each unit of miss, in those changes.
    miss_floor: float

    def cost(self, boards: Evaluation) -> Floats:
        miss = np.minimum(boards.miss, PARAMS.unwinnable_miss)
        if not self.scale:
            return np.log(miss + self.miss_floor)
        return self.penalty * miss - boards.score / self.scale

    def most_miss(self, parents: Evaluation, noise: Floats) -> Floats:
        """The largest miss with which a child might still replace its parent."""
        if not self.scale:
            return (parents.miss + self.miss_floor) * np.exp(noise) - self.miss_floor
        return parents.miss + (noise + PARAMS.largest_gain) / self.penalty

    def adapted(
        self, population: Evaluation, changes: Floats, usual_miss: float | None
    ) -> "_CostModel":
        changes = changes[(changes > 0) & (changes < np.inf)]
        scale = float(np.median(changes)) if self.scale and len(changes) else self.scale
        growth = np.exp(PARAMS.feasible_share - np.mean(population.miss == 0))
        if usual_miss:
            growth = np.clip((np.median(population.miss) / usual_miss) ** _DAMPING, *_GROWTH)
        penalty = self.penalty * growth
        return self._replace(scale=scale, penalty=float(np.clip(penalty, *_FINITE)))


class _Boards(NamedTuple):
    """One board for each chain, with its evaluation."""

    tables: Tables
    figures: Floats  # [field of `Evaluation`, chain]

    @property
    def evaluation(self) -> Evaluation:
        return Evaluation(*self.figures)


class Annealer:
    """A population that goes through one stage after another."""

    def __init__(
        self,
        request: DesignRequest,
        founders: Tables,
        moves: Moves,
        rng: np.random.Generator,
        control: Control,
    ) -> None:
        self._blank, self._model = (
            request.blank,
            Batch.played_as(request.blank, precision_for(request.target)),
        )
        self._tables, self._rng, self._control = founders, rng, control
        self._at_once = boards_between_stops(request.blank, request.target)
        plain = replace(request.layout, style="plain")
        self._moves = {True: moves, False: Moves(plain, np.random.default_rng(0))}

    def restart(self, founders: Tables) -> None:
        self._tables = founders.copy()

    def run(self, stage: Stage) -> list[Candidate]:
        """Returns the best board of each chain, the best first."""
        epochs, generations = stage.schedule
        costs = _CostModel(float(stage.evaluator.has_score), PARAMS.first_penalty, stage.miss_floor)
        self._control.report(stage.title, 0)
        self._begin(stage)
        for epoch, temperature in enumerate(np.geomspace(*stage.temperatures, epochs + 1)):
            best = self._best.evaluation
            done = ((best.strict_miss == 0) & (best.score >= stage.enough)).any()
            if done or self._control.check_deadline():
                break
            # The first epoch is one generation, which only measures the scale of the scores.
            changes = self._epoch(stage, costs, temperature, generations if epoch else 1)
            costs = costs.adapted(self._current.evaluation, changes, stage.usual_miss)
            self._select(costs)
            self._control.report_best(self._best_board)
            self._control.report(stage.title, epoch / epochs)

        candidates = self._candidates()
        self._tables[0] = candidates[0].table
        return candidates

    def _begin(self, stage: Stage) -> None:
        self._tables = self._tables[np.arange(stage.population) % len(self._tables)]
        figures = np.array(self._evaluate(stage.evaluator, self._tables))
        self._current = _Boards(self._tables, figures)
        self._best = _Boards(self._tables.copy(), figures.copy())
        self._control.evaluations += stage.population
        self._control.report_best(self._best_board)

    def _evaluate(
        self, evaluator: Evaluator, tables: Tables, most_miss: Floats | None = None
    ) -> Evaluation:
        """Costly boards go a few at a time, and a stop screens out the rest."""
        if len(tables) <= self._at_once:
            with self._control.unless_stopped():
                return evaluator.evaluate(self._model.with_tables(tables), most_miss)
            return Evaluation.screened_out(len(tables))
        figures = np.array(Evaluation.screened_out(len(tables)))
        for part in slices(len(tables), self._at_once):
            if part.start and self._control.check_deadline():
                break
            most = None if most_miss is None else most_miss[part]
            figures[:, part] = self._evaluate(evaluator, tables[part], most)
        return Evaluation(*figures)

    def _candidates(self) -> list[Candidate]:
        best = self._best.evaluation
        chains = zip(best.strict_miss.tolist(), best.score.tolist(), self._best.tables, strict=True)
        return sorted(map(Candidate._make, chains), key=lambda candidate: candidate.rank)

    def _best_board(self) -> Board:
        return board_from(self._blank, self._candidates()[0].table)

    def _epoch(
        self, stage: Stage, costs: _CostModel, temperature: float, generations: int
    ) -> Floats:
        """Returns how far each child's score was from its parent's."""
        shape = (generations, stage.population, stage.children)
        seeds = self._rng.integers(2**64, size=shape[:2], dtype=np.uint64)
        noise, changes = temperature * self._rng.standard_exponential(shape), np.zeros(shape)

        def anneal(chains: slice) -> int:
            moves, parents = self._moves[stage.styled].copy(), self._current.tables[chains]
            for generation in range(generations):
                if self._control.check_deadline():
                    return generation * noise[0, chains].size
                children = moves.children(
                    parents, stage.children, seeds[generation, chains], stage.shove
                )
                changes[generation, chains] = self._accept(
                    stage.evaluator, costs, chains, children, noise[generation, chains]
                )
            return noise[:, chains].size

        # A thread with a single chain would spend its time in Python.
        shares = slices(stage.population, max(2, -(-stage.population // self._control.threads)))
        self._control.evaluations += sum(in_parallel(anneal, shares, len(shares)))
        return changes

    def _accept(
        self, evaluator: Evaluator, costs: _CostModel, chains: slice, tables: Tables, noise: Floats
    ) -> Floats:
        """Evaluate these chains' children, replace parents, and note each chain's best board."""
        parents = Evaluation(*self._current.figures[:, chains].repeat(noise.shape[1], axis=1))
        tried = self._evaluate(evaluator, tables, costs.most_miss(parents, noise.ravel()))
        with np.errstate(invalid="ignore"):
            changes = tried.score - parents.score
            gains = (costs.cost(parents) - costs.cost(tried)).reshape(noise.shape) + noise
        _replace_parents(
            _Boards(tables, np.array(tried)), gains, chains.start, self._current, self._best
        )
        return np.abs(changes).reshape(noise.shape)

    def _select(self, costs: _CostModel) -> None:
        """Replace the worst boards with the best."""
        order = np.argsort(costs.cost(self._current.evaluation), kind="stable")
        replaced = len(order) // PARAMS.replace_one_in
        best, worst = order[:replaced], order[len(order) - replaced :]
        tables, figures = self._current
        tables[worst], figures[:, worst] = tables[best], figures[:, best]


def compile_annealing() -> None:
    none = _Boards(np.empty((0, 0), np.int64), np.empty((0, 0)))
    _replace_parents(none, np.empty((0, 0)), 0, none, none)


@brief_kernel
def _replace_parents(
    children: _Boards, gains: Floats, first: int, current: _Boards, best: _Boards
) -> None:
    """In each chain from `first` on, the child that gains most replaces its parent, unless it
    loses. Any child may be the chain's best board."""
    chains, each = gains.shape
    for row in range(chains):
        chain, best_child, most = first + row, -1, 0.0
        for number in range(each):
            child = row * each + number
            if gains[row, number] >= most:
                best_child, most = child, gains[row, number]
            miss, known = children.figures[_STRICT_MISS, child], best.figures[_STRICT_MISS, chain]
            higher = children.figures[_SCORE, child] > best.figures[_SCORE, chain]
            if miss < known or (miss == known and higher):
                _copy(children, child, best, chain)
        if best_child >= 0:
            _copy(children, best_child, current, chain)


@step
def _copy(source: _Boards, board: int, target: _Boards, chain: int) -> None:
    for square in range(source.tables.shape[1]):
        target.tables[chain, square] = source.tables[board, square]
    for figure in range(len(source.figures)):
        target.figures[figure, chain] = source.figures[figure, board]
