"""From a request to a board, in up to four stages of the evolutionary search.

1. Reach the target, or come as near as possible.
2. Shorten the tail, if the objective limits it.
3. Raise the objective's score, keeping to both.
4. Under a tolerance too tight to steer by, keep moving near the target until a board hits it.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from objectives.batch import Batch
from objectives.scores import Objective, Thrill, exact_tail, tail_excess
from objectives.targets import Pace, Target
from optimizer.control import Control
from optimizer.layouts import Layout, Moves
from optimizer.search._annealing import PARENTS, Evolution, Found, Stage
from optimizer.search._evaluation import LOOSE, Judge
from snl.analysis import Analysis
from snl.game import Board, with_jumps
from snl.markov import Tables, rolls_of
from snl.runtime import Floats

_BUDGET = 200_000  # Evaluations in a stage, for a game like the classic one.
_HEAT = (3.0, 0.3)
_HOPELESS = 0.7  # A miss by a factor of two.
_MOST_ATTEMPTS = 6
_MOST_PRECISE = 300  # Times the budget, for the tightest tolerances.

_Run = Callable[[Stage], list[Found]]


@dataclass(frozen=True)
class Request:
    """What to search for. `blank` is the board without its new jumps, and says how it is played."""

    blank: Board
    layout: Layout
    target: Target
    objective: Objective | None
    seed: int
    effort: float = 1.0
    unlike: tuple[Board, ...] = ()
    like: Board | None = None  # To start from.

    @property
    def max_tail(self) -> float | None:
        return self.objective.max_tail if isinstance(self.objective, Thrill) else None

    def tail_met(self, analysis: Analysis) -> bool | None:
        return (exact_tail(analysis) or math.inf) <= self.max_tail if self.max_tail else None

    def likeness(self, tables: Tables) -> Floats:
        """By what share of its jumps each board is over the third that it may have in common with
        one of `unlike`. Kept jumps that are more than a third by themselves do not count."""
        jumps, kept = self.layout.ladders + self.layout.snakes, len(self.layout.kept)
        allowed = jumps // 3 if kept <= jumps // 3 else kept + (jumps - kept) // 3
        excess = np.zeros(len(tables))
        for board in self.unlike:
            shared = (tables[:, list(board.jumps)] == list(board.jumps.values())).sum(axis=1)
            excess += np.maximum(shared - allowed, 0) / max(jumps, 1)
        return excess


def search(request: Request, control: Control) -> Analysis:
    """The best board found, chosen by its exact figures."""
    rng, model = np.random.default_rng(request.seed), batch_like(request.blank, request.target)
    moves = Moves(request.layout, rng)
    evolution = Evolution(_founders(request, moves, rng), moves, model, rng, control)
    found, on_target = _stages(request, evolution.run), []
    for table in {best.table.tobytes(): best.table for best in found if not best.miss}.values():
        analysis = Analysis(board_from(request.blank, table))
        if request.target.met_by(analysis):
            if request.tail_met(analysis) is not False:
                return analysis
            on_target.append(analysis)
    nearest = Analysis(board_from(request.blank, found[0].table))
    return min(on_target, key=lambda board: exact_tail(board) or math.inf, default=nearest)


def _stages(request: Request, run: _Run) -> list[Found]:
    """The last stage's boards, then earlier ones in case the exact figures reject those."""
    target, objective, jumps = request.target, request.objective, request.layout.movable
    plain, thrilling = costs_of(request.blank, target)
    budget = int(min(1, jumps / 12) * _BUDGET)
    reaching = max(4_000, int(1.6 * budget / plain * min(1, 4 * request.effort)))
    scoring = max(1_000, int(max(4_000, budget / thrilling) * request.effort))
    judge = Judge(target, strict=False)
    if request.unlike:
        judge = replace(judge, conditions=(lambda batch: request.likeness(batch.tables),))

    found = _reach(run, judge, reaching, jumps)
    if found[0].miss and isinstance(target, Pace) and found[0].miss < np.inf:
        nearest = target._minutes(batch_like(request.blank, target)._holding(found[0].table[None]))
        judge = replace(judge, target=Pace(minutes=float(nearest[0]), tolerance="2%"))
    elif found[0].miss:
        return found

    if request.max_tail:
        excess = partial(tail_excess, max_tail=request.max_tail)
        shorter = replace(judge, score=lambda batch: -excess(batch))
        found = run(Stage("Shortening long games", shorter, 2 * scoring, _HEAT, enough=0)) + found
        if found[0].score < 0:
            objective = None
        else:
            judge = replace(judge, conditions=(*judge.conditions, excess))

    judge, tight = replace(judge, strict=True), target._share < LOOSE
    if objective:
        scored = replace(judge, score=objective.score)
        heat = (_HEAT[0] / 2, _HEAT[1]) if request.like else _HEAT
        found = run(Stage("Improving the board", scored, scoring, heat)) + found
        if tight and found[0].miss:
            found = run(Stage("Closing in", scored, 2 * scoring, (_HEAT[1],) * 2, -np.inf)) + found
    if tight and (found[0].miss or not objective):
        found = _hit(run, judge, reaching) + found
    return found


def _reach(run: _Run, judge: Judge, budget: int, jumps: int) -> list[Found]:
    """Head straight for the target while that gains ground. If it stalls nearby, reheat."""
    found: list[Found] = []
    heats, step = [0.06, 0.3, 1.0], min(1, 19 / max(jumps, 1))  # One jump among many counts less.
    for _ in range(_MOST_ATTEMPTS):
        before, heat = found[0].miss if found else np.inf, (heats[0] * step, 0.02 * step)
        stage = Stage("Finding the duration", judge, budget // 3, heat, enough=0)
        found = sorted(run(stage) + found, key=lambda best: best.rank)
        if not found[0].miss < 0.97 * before:
            heats.pop(0)
            if not heats or found[0].miss > _HOPELESS:
                break
        if not found[0].miss:
            break
    return found


def _hit(run: _Run, judge: Judge, budget: int) -> list[Found]:
    """Many boards wander near the target. The wait for a hit grows as the tolerance shrinks."""
    budget = int(budget * min(1 + 3e-6 / judge.target._share, _MOST_PRECISE))
    stage = Stage("Closing in", judge, budget, (0.3, 0.3), enough=0, softness=LOOSE)
    return run(replace(stage, parents=128, epochs=budget // 20_000 + 1))


def _founders(request: Request, moves: Moves, rng: np.random.Generator) -> Tables:
    """The first boards. Where several dice strand a token, they begin with a snake there."""
    landing = rolls_of(request.blank.rules, request.blank.goal).landing
    stranded = np.flatnonzero(~landing.any(axis=1)).tolist()
    tables: list[Tables] = []
    while len(tables) < PARENTS:
        drops = rng.integers(1, 2 * request.layout.columns + 1, 32).tolist()
        hints = [(head, head - drop) for drop in drops for head in stranded]
        table = moves.first(list(request.like.jumps.items()) if request.like else hints)
        if table is None:
            break
        tables.append(table)
    if not tables:
        raise request.layout.no_room()
    return np.array(tables)


def batch_like(board: Board, target: Target) -> Batch:
    """A batch played as `board` is, with durations precise enough for the target."""
    table = np.arange(board.goal + 1)[None]
    batch = Batch(
        table, board.rules, players=board.players, seconds_per_turn=board.seconds_per_turn
    )
    batch._precision = min(1e-4, target._share / 300) if target.minutes else 1e-4
    return batch


def board_from(blank: Board, table: Tables) -> Board:
    return with_jumps(blank, ((start, int(end)) for start, end in enumerate(table) if end != start))


def costs_of(board: Board, target: Target) -> tuple[float, float]:
    """Roughly what a board's duration and its thrill cost, as multiples of the classic game's.

    They rest on the request alone and not on a clock, so that a seed fixes the result.
    """
    rolls, size = rolls_of(board.rules, board.goal), board.goal / 100
    outcomes = min(board.goal, len(rolls.chance) * rolls.longest)
    rules = 0.7 + outcomes / 20 if rolls.faces else 2.5 + outcomes / 7
    minutes = target.minutes or (target.max_minutes or 0) / 2
    turns = target.length or target.sd or minutes * 60 / board.seconds_per_turn / board.players**0.5
    slowness = max(1, min(turns, 5_000) / (40 * max(size, 1))) ** 0.25
    return rules * (0.5 + 0.5 * size**1.5), rules * (0.5 + 0.5 * size**2) * slowness
