"""From a request to a board, in up to four stages of annealing.

1. Reach the target, or come as near as possible.
2. Shorten the tail, if the objective limits it.
3. Raise the objective's score, keeping to both.
4. Under a tolerance too tight to steer by, keep moving near the target until a board hits it.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from objectives.batch import Batch, SearchBatch
from objectives.scores import exact_tail, tail_excess
from objectives.targets import Pace, minutes_for, relative_tolerance
from optimizer.control import Control
from optimizer.layouts import Moves
from optimizer.search._annealing import Annealer, Candidate, Stage
from optimizer.search._evaluation import Evaluator
from optimizer.search._params import PARAMS, costs_of, precision_for
from optimizer.search._request import DesignRequest
from snl.analysis import Analysis
from snl.markov import Tables, board_from, rolls_of
from snl.runtime import Floats
from snl.text import Message

_Anneal = Callable[[Stage], list[Candidate]]

_COOLING = (PARAMS.first_temperature, PARAMS.final_temperature)
_COLD = (PARAMS.final_temperature, PARAMS.final_temperature)
_RESCUES = 32  # Snakes tried on each square that strands a token, in the hope that one fits.


def find_board(request: DesignRequest, control: Control) -> Analysis:
    """The best board found, chosen by its exact figures."""
    rng = np.random.default_rng(request.seed)
    moves = Moves(request.layout, rng)
    annealer = Annealer(request, _founders(request, moves, rng), moves, rng, control)
    found, on_target = _stages(request, annealer.run), []
    for table in {best.table.tobytes(): best.table for best in found if not best.miss}.values():
        analysis = Analysis(board_from(request.blank, table))
        if request.target.met_by(analysis):
            if request.tail_met(analysis) is not False:
                return analysis
            on_target.append(analysis)
    nearest = Analysis(board_from(request.blank, found[0].table))
    return min(on_target, key=lambda board: exact_tail(board) or math.inf, default=nearest)


def _stages(request: DesignRequest, anneal: _Anneal) -> list[Candidate]:
    """The last stage's boards, then earlier ones in case the exact figures reject those."""
    target, objective = request.target, request.objective
    reaching, scoring = _budgets(request)
    evaluator = Evaluator(target, strict=False)
    if request.unlike:
        evaluator = replace(evaluator, conditions=(lambda batch: request.likeness(batch.tables),))

    found = _reach(anneal, evaluator, reaching, request.layout.movable)
    if found[0].miss and isinstance(target, Pace) and found[0].miss < np.inf:
        evaluator = replace(evaluator, target=_pace_of(found[0], request))
    elif found[0].miss:
        return found

    if request.max_tail:
        excess = partial(tail_excess, max_tail=request.max_tail)
        found = _shorten_tail(anneal, evaluator, excess, PARAMS.condition_factor * scoring) + found
        if found[0].score < 0:
            objective = None
        else:
            evaluator = replace(evaluator, conditions=(*evaluator.conditions, excess))

    evaluator = replace(evaluator, strict=True)
    tight = relative_tolerance(target) < PARAMS.steering_tolerance
    if objective:
        scored = replace(evaluator, score=objective.score)
        found = _improve(anneal, scored, scoring, warm=request.like is not None) + found
        if tight and found[0].miss:
            found = _close_in(anneal, scored, PARAMS.condition_factor * scoring) + found
    if tight and (found[0].miss or not objective):
        found = _wander(anneal, evaluator, reaching) + found
    return found


def _budgets(request: DesignRequest) -> tuple[int, int]:
    """Evaluations for reaching the target, and for raising the score."""
    costs, effort = costs_of(request.blank, request.target), request.effort
    budget = int(min(1, request.layout.movable / PARAMS.jumps_for_full_budget) * PARAMS.budget)
    reaching = PARAMS.reaching_factor * budget / costs.duration
    reaching *= min(1, effort / PARAMS.effort_for_full_reach)
    scoring = max(PARAMS.least_budget, budget / costs.thrill) * effort
    return max(PARAMS.least_budget, int(reaching)), max(PARAMS.least_scoring_budget, int(scoring))


def _reach(anneal: _Anneal, evaluator: Evaluator, budget: int, jumps: int) -> list[Candidate]:
    """Head straight for the target while that gains ground. If it stalls nearby, reheat."""
    found: list[Candidate] = []
    temperatures = list(PARAMS.reaching_temperatures)
    scale = min(1, PARAMS.reference_jumps / max(jumps, 1))
    for _ in range(PARAMS.most_attempts):
        before = found[0].miss if found else np.inf
        stage = Stage(
            title=Message("reaching_target"),
            evaluator=evaluator,
            budget=budget // PARAMS.attempts_in_budget,
            temperatures=(temperatures[0] * scale, PARAMS.reaching_final_temperature * scale),
            enough=0,
        )
        found = sorted(anneal(stage) + found, key=lambda candidate: candidate.rank)
        if not found[0].miss < PARAMS.stalled_share * before:
            temperatures.pop(0)
            if not temperatures or found[0].miss > PARAMS.hopeless_miss:
                break
        if not found[0].miss:
            break
    return found


def _pace_of(nearest: Candidate, request: DesignRequest) -> Pace:
    batch = SearchBatch(request.blank, precision_for(request.target))
    (minutes,) = minutes_for(request.target, batch.with_tables(nearest.table[None]))
    return Pace(minutes=float(minutes), tolerance=PARAMS.nearest_pace_tolerance)


def _shorten_tail(
    anneal: _Anneal, evaluator: Evaluator, excess: Callable[[Batch], Floats], budget: int
) -> list[Candidate]:
    """Stop at the first board within the limit, which scores 0."""
    evaluator, title = replace(evaluator, score=lambda b: -excess(b)), Message("shortening_tail")
    return anneal(Stage(title, evaluator, budget, _COOLING, enough=0))


def _improve(anneal: _Anneal, evaluator: Evaluator, budget: int, *, warm: bool) -> list[Candidate]:
    first = PARAMS.first_temperature * (PARAMS.warm_start_cooling if warm else 1)
    title, cooling = Message("improving"), (first, PARAMS.final_temperature)
    return anneal(Stage(title, evaluator, budget, cooling))


def _close_in(anneal: _Anneal, evaluator: Evaluator, budget: int) -> list[Candidate]:
    """Keep the score high, and stop at the first board that hits the tolerance."""
    title = Message("closing_in")
    return anneal(Stage(title, evaluator, budget, _COLD, enough=-np.inf))


def _wander(anneal: _Anneal, evaluator: Evaluator, budget: int) -> list[Candidate]:
    """Give up the score, and let many boards wander near the target until one hits it."""
    factor = 1 + PARAMS.doubling_tolerance / relative_tolerance(evaluator.target)
    budget = int(budget * min(factor, PARAMS.most_precise_factor))
    stage = Stage(
        title=Message("closing_in"),
        evaluator=evaluator,
        budget=budget,
        temperatures=_COLD,
        enough=0,
        miss_floor=PARAMS.steering_tolerance,
        population=PARAMS.wandering_population,
        epochs=budget // PARAMS.wandering_epoch + 1,
    )
    return anneal(stage)


def _founders(request: DesignRequest, moves: Moves, rng: np.random.Generator) -> Tables:
    """The first boards. Where several dice strand a token, they begin with a snake there."""
    rolls = rolls_of(request.blank.rules, request.blank.goal)
    stranded = np.flatnonzero(rolls.moving_totals == 0).tolist()
    tables: list[Tables] = []
    while len(tables) < PARAMS.population:
        drops = rng.integers(1, 2 * request.layout.columns + 1, _RESCUES).tolist()
        hints = [(head, head - drop) for drop in drops for head in stranded]
        table = moves.first(list(request.like.jumps.items()) if request.like else hints)
        if table is None:
            break
        tables.append(table)
    if not tables:
        raise request.layout.no_room()
    return np.array(tables)
