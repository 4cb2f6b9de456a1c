"""From a request to a board, in stages of annealing.

1. Reach the target, or come as near as possible.
2. Shorten the tail, if the objective limits it.
3. If those could not be done within the style, do them without, and then win back what can be.
4. Raise the objective's score, keeping to all of that.
5. Under a tolerance too tight to steer by, keep moving near the target until a board hits it.

The first two begin with a short attempt. A *trial* is those attempts alone, with the same random
numbers, so whatever a trial meets, the whole search meets too.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from objectives import Batch, Pace, Thrill, tail_excess
from optimizer.control import Control
from optimizer.layouts import Moves
from optimizer.search._annealing import Annealer, Candidate, Stage
from optimizer.search._evaluation import Evaluator
from optimizer.search._judging import Met, best_of
from optimizer.search._move_pairs import hit_length
from optimizer.search._params import PARAMS, costs_of, precision_for
from optimizer.search._request import DesignRequest
from snl.analysis import Analysis
from snl.markov import Tables, rolls_for
from snl.runtime import Floats
from snl.text import Message

_COOLING = (PARAMS.first_temperature, PARAMS.final_temperature)
_COLD = (PARAMS.final_temperature, PARAMS.final_temperature)
_RESCUES = 32  # Snakes tried on each square that strands a token, in the hope that one fits.


def find_board(request: DesignRequest, control: Control) -> Analysis:
    """The best board found, chosen by its exact figures."""
    found = _Search(request, control).whole()
    if control.interrupted:
        control.report(Message("finishing"), 1)
    return best_of(request, found, control)


def try_board(request: DesignRequest, control: Control) -> tuple[Analysis | None, float]:
    """The board of a trial, unless it misses the target; and by how much it does."""
    found = _Search(request, control).trial()
    return None if found[0].miss else best_of(request, found, control), found[0].miss


def adjust_board(request: DesignRequest, control: Control, *, trial: bool) -> Analysis:
    """A board that meets the request, if it can be as few moves from the one that it is `like`."""
    search = _Search(request, control)
    found = search.adjustment() or (search.trial() if trial else search.whole())
    return best_of(request, found, control)


class _Search:
    """`found` has the last stage's boards, then earlier ones in case exact figures reject those."""

    def __init__(self, request: DesignRequest, control: Control) -> None:
        self.request, self.rng = request, np.random.default_rng(request.seed)
        self.control = control
        self.moves, self.judge = Moves(request.layout, self.rng), request.style_judge
        self.reaching, self.scoring = _budgets(request, request.effort)
        self.short_reaching, self.short_scoring = (
            int(PARAMS.short_share * budget) for budget in _budgets(request, 1)
        )
        self.tight = request.target.relative_tolerance < PARAMS.steering_tolerance
        self.found: list[Candidate] = []

        founders = self._founders()
        in_style = ~self.judge.faults(founders).any(axis=1)
        can_keep = bool(in_style.any()) or request.style_first
        self.styled = request.layout.style != "plain" and can_keep
        founders = founders[in_style] if in_style.any() else founders
        self.annealer = Annealer(request, founders, self.moves, self.rng, control)
        self.evaluator = self._first_evaluator()

    def trial(self) -> list[Candidate]:
        if self._reach_quickly() and self._shorten_tail(self.short_scoring) and self.tight:
            self._wander(self.short_reaching)
        return self.found

    def adjustment(self) -> list[Candidate]:
        """The first boards to meet all of it while the score is kept high, if any do."""
        objective, constraints = self.request.objective, self._constraints(Met.TAIL)
        scored = replace(self.evaluator, constraints=constraints, strict=True)
        if objective:
            scored = replace(scored, score=objective.score, by_thrill=isinstance(objective, Thrill))
        stage = Stage(Message("closing_in"), scored, self.short_reaching, _COLD, enough=-np.inf)
        if self._run(stage).miss:
            self.found = []
        return self.found

    def whole(self) -> list[Candidate]:
        met = self._meet_constraints()
        if met < Met.TAIL and self.styled and not self.request.style_first:
            self._leave_style()
            met = self._meet_constraints()
        if not met:
            return self.found
        objective = self.request.objective if met >= Met.TAIL else None
        if met >= Met.TAIL and not self.styled and self.request.layout.style != "plain":
            self._win_back_style()

        self.evaluator = replace(self.evaluator, strict=True)
        if objective:
            self._improve(objective.score)
        if self.tight and (self.found[0].miss or not objective):
            self._wander(self.reaching)
            if self.found[0].miss and self.styled:
                self.styled, self.evaluator = False, replace(self.evaluator, costly_constraint=None)
                self._wander(self.reaching)
        return self.found

    def _meet_constraints(self) -> Met:
        """Reach the target, and then the tail limit."""
        if not (self._reach_quickly() or self._reach() or self._lower_pace()):
            return Met.NOTHING
        short = self._shorten_tail(self.short_scoring) or self._shorten_tail(self.scoring)
        return Met.TAIL if short else Met.TARGET

    def _first_evaluator(self) -> Evaluator:
        in_style = self.judge.play_miss if self.styled else None
        conditions = self._constraints(Met.TARGET)
        return Evaluator(self.request.target, conditions, strict=False, costly_constraint=in_style)

    def _constraints(self, met: Met) -> tuple[Callable[[Batch], Floats], ...]:
        """The conditions beside the target that come before the style."""
        request, conditions = self.request, list[Callable[[Batch], Floats]]()
        if request.unlike:
            conditions.append(lambda batch: request.likeness(batch.tables))
        if request.max_tail and met >= Met.TAIL:
            conditions.append(partial(tail_excess, max_tail=request.max_tail))
        return tuple(conditions)

    def _leave_style(self) -> None:
        self.styled, self.found = False, [best for best in self.found if not best.miss]
        self.evaluator = self._first_evaluator()

    def _run(self, stage: Stage) -> Candidate:
        """Returns the stage's best board."""
        stage = replace(stage, styled=self.styled, shove=stage.shove or self.styled)
        self.found = self.annealer.run(stage) + self.found
        return self.found[0]

    def _anneal_to_target(self, budget: int, temperature: float) -> float:
        """Returns the least miss so far."""
        temperatures = (temperature, PARAMS.reaching_final_temperature)
        title = Message("reaching_target")
        self._run(Stage(title, self.evaluator, budget, temperatures, enough=0, shove=True))
        self.found.sort(key=lambda candidate: candidate.miss)
        return self.found[0].miss

    def _reach_quickly(self) -> bool:
        return not self._anneal_to_target(self.short_reaching, PARAMS.reaching_temperatures[0])

    def _reach(self) -> bool:
        """Go on while that gains ground. If it stalls nearby, reheat, and then start afresh.

        Within a style it gives up sooner, since the search without the style is still to come.
        """
        last_chance = not self.styled or self.request.style_first
        stalled = PARAMS.stalled_share if last_chance else PARAMS.styled_stalled_share
        hopeless = PARAMS.hopeless_miss if last_chance else PARAMS.near_miss
        temperatures, miss = list(PARAMS.reaching_temperatures), self.found[0].miss
        budget = self.reaching // PARAMS.attempts_in_budget
        for _ in range(PARAMS.most_attempts):
            before, miss = miss, self._anneal_to_target(budget, temperatures[0])
            if not miss < stalled * before:
                temperatures.pop(0)
                if not temperatures or miss > hopeless:
                    break
            if not miss:
                break
        insistent = not (self.styled or isinstance(self.request.target, Pace))
        for _ in range(PARAMS.fresh_starts * insistent):
            if 0 < miss < PARAMS.near_miss:
                self.annealer.restart(self._founders())
                miss = self._anneal_to_target(2 * budget, PARAMS.reaching_temperatures[1])
        return not miss

    def _lower_pace(self) -> bool:
        """Where the classic pace was only a wish, aim at the nearest to it from now on."""
        request, nearest = self.request, self.found[0]
        if self.styled or not isinstance(request.target, Pace) or nearest.miss == np.inf:
            return False
        batch = Batch.played_as(request.blank, precision_for(request.target))
        (minutes,) = request.target.minutes_of(batch.with_tables(nearest.table[None]))
        pace = Pace(minutes=float(minutes), tolerance=PARAMS.nearest_pace_tolerance)
        self.evaluator = replace(self.evaluator, target=pace)
        return True

    def _shorten_tail(self, budget: int) -> bool:
        """Stop at the first board within the limit, which scores 0."""
        if not self.request.max_tail:
            return True
        excess = partial(tail_excess, max_tail=self.request.max_tail)
        scored = replace(self.evaluator, score=lambda batch: -excess(batch))
        best = self._run(Stage(Message("shortening_tail"), scored, budget, _COOLING, enough=0))
        if met := best.score >= 0:
            self.evaluator = replace(self.evaluator, constraints=self._constraints(Met.TAIL))
        return met

    def _win_back_style(self) -> None:
        """Come as near to the style as the rest allows, and stay that near."""
        distance = self.judge.distance
        scored = replace(self.evaluator, score=lambda batch: -distance(batch))
        title = Message("restoring_style")
        best = self._run(Stage(title, scored, self.scoring // 2, _COOLING, enough=0))

        def further(batch: Batch) -> Floats:
            return PARAMS.fault_miss * np.maximum(distance(batch) + best.score, 0)

        self.evaluator, self.styled = replace(self.evaluator, costly_constraint=further), True

    def _improve(self, score: Callable[[Batch], ArrayLike]) -> None:
        """Then under a tight tolerance keep the score high, until a board hits it."""
        request = self.request
        by_thrill = isinstance(request.objective, Thrill)
        scored = replace(
            self.evaluator, score=score, jump_noise=self._jump_noise(), by_thrill=by_thrill
        )
        stage = Stage(Message("improving"), scored, self.scoring, _COOLING)
        if self.styled:
            stage = replace(stage, epochs=PARAMS.styled_epochs, usual_miss=PARAMS.styled_miss)
        best = self._run(stage)
        if self.tight and best.miss:
            self._run(Stage(Message("closing_in"), scored, self.scoring, _COLD, enough=-np.inf))

    def _jump_noise(self) -> Floats | None:
        """Outside `plain`, what makes another seed choose another of the boards that are good."""
        layout = self.request.layout
        size = PARAMS.jump_noise * min(2 - layout.movable / PARAMS.full_noise_jumps, 1)
        if layout.style == "plain" or size <= 0:
            return None
        jump_noise = self.rng.normal(0, size, (layout.squares + 1,) * 2)
        np.fill_diagonal(jump_noise, 0)
        return jump_noise

    def _wander(self, budget: int) -> None:
        """Give up the score. Try pairs of moves, and then let many boards wander until one hits."""
        factor = 1 + PARAMS.doubling_tolerance / self.evaluator.target.relative_tolerance
        budget = int(budget * min(factor, PARAMS.most_precise_factor))
        model = Batch.played_as(self.request.blank, precision_for(self.request.target))
        strict = replace(self.evaluator, strict=True)

        def misses(tables: Tables) -> tuple[Floats, Floats]:
            return strict.evaluate(model.with_tables(tables))[:2]

        if misses(self.found[0].table[None])[1][0]:
            boards = [best.table for best in self.found[: PARAMS.population]]
            hit = hit_length(self.request, boards, misses, self.styled, budget, self.control)
            if hit is not None:
                self.found.insert(0, Candidate(0, 0, hit))
                return
        stage = Stage(
            title=Message("closing_in"),
            evaluator=strict,
            budget=budget,
            temperatures=_COLD,
            enough=0,
            miss_floor=PARAMS.steering_tolerance,
            population=PARAMS.wandering_population,
            epochs=budget // PARAMS.wandering_epoch + 1,
        )
        self._run(stage)

    def _founders(self) -> Tables:
        """The first boards. Where several dice strand a token, they begin with a snake there."""
        request, rng = self.request, self.rng
        rolls = rolls_for(request.blank)
        stranded = np.flatnonzero(rolls.stranded).tolist()
        tables: list[Tables] = []
        while len(tables) < PARAMS.population:
            drops = rng.integers(1, 2 * request.layout.columns + 1, _RESCUES).tolist()
            hints = [(head, head - drop) for drop in drops for head in stranded]
            table = self.moves.first(list(request.like.jumps.items()) if request.like else hints)
            if table is None:
                break
            tables.append(table)
        if not tables:
            raise request.layout.no_room()
        return np.array(tables)


def _budgets(request: DesignRequest, effort: float) -> tuple[int, int]:
    """Evaluations for reaching the target, and for raising the score."""
    costs = costs_of(request.blank, request.target)
    budget = min(1, request.layout.movable / PARAMS.jumps_for_full_budget) * PARAMS.budget
    budget *= PARAMS.gentle_budget if request.layout.style == "gentle" else 1
    reaching = PARAMS.reaching_factor * budget / costs.duration
    reaching *= min(1, effort / PARAMS.effort_for_full_reach)
    least = PARAMS.least_budget if request.layout.style == "plain" else PARAMS.least_scoring_budget
    scoring = max(least, budget / costs.thrill) * effort
    return max(PARAMS.least_budget, int(reaching)), max(PARAMS.least_scoring_budget, int(scoring))
