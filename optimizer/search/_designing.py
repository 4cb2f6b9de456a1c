"""Designing boards: a user's options become a request, and the search's board a result."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from objectives.scores import Objective, Steady, Thrill, exact_tail
from objectives.targets import Pace, Target, target_for
from optimizer.control import INTERRUPTED, Control, Progress
from optimizer.layouts import Kept, Layout, Size, usual_counts
from optimizer.results import Result, Search, advise, advise_on_tail
from optimizer.search._stages import Request, search
from optimizer.search._warm_up import warm_up
from snl.analysis import Analysis, deal_labels
from snl.game import Board, Labels, Rules, labels_fit, texts_of
from snl.inputs import InputError, choice, limits, positive, whole
from snl.markov import table_of
from snl.runtime import seed_or_new
from snl.text import counted, counted_jumps, shown

OBJECTIVES = ("target", "steady", "thrill")


def design(
    *,
    minutes: float | None = None,
    length: float | None = None,
    sd: float | None = None,
    tolerance: float | str | None = None,
    max_minutes: float | None = None,
    objective: str | Objective = "thrill",
    max_tail: float | None = 2.0,
    size: Size = "10x10",
    ladders: int | None = None,
    snakes: int | None = None,
    layout: str = "tidy",
    max_drop: int | None = None,
    keep: Kept = (),
    rules: Rules | None = None,
    players: int = 2,
    seconds_per_turn: float = 10,
    name: str = "",
    labels: Labels | None = None,
    unlike: Sequence[Board] = (),
    seed: int | None = None,
    effort: float = 1,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Result:
    """Search for a board. Most arguments are the flags of `snl design`; see docs/designing.md.

    The same arguments and seed give the same board on any number of threads, unless `time_limit`
    or Ctrl-C cuts the search short. Either gives the best board so far.

    Args:
        objective: `target`, `steady`, `thrill`, or an `objectives.Objective` of one's own.
        max_tail: For the objective named `thrill`; None for no limit.
        size: Rows by columns, as "10x10" or (10, 10).
        keep: Jumps to build around, as {start: end} or as pairs.
        unlike: Boards with which the new one may share at most a third of its jumps.
        effort: Multiplies the evaluations spent on the objective.
        progress: Called now and then with what is being done, and the share that is done.
    """
    shape = Layout.of(size, ladders, snakes, layout, max_drop, keep)
    target = target_for(shape.squares, minutes, length, tolerance, sd, max_minutes)
    scorer, seed = _objective(objective, max_tail, target), seed_or_new(seed)
    if labels:
        _check_room(labels, shape)
    if any(other.goal != shape.squares for other in unlike):
        raise InputError(f"the boards in unlike must have {shape.squares} squares too")
    blank = shape.board(
        name=name, rules=rules or Rules(), players=players, seconds_per_turn=seconds_per_turn
    )
    request = Request(
        blank, shape, target, scorer, seed, positive(effort, "effort", 1e4), tuple(unlike)
    )
    control = Control(threads, time_limit, progress)

    warm_up(control.threads > 1)
    with control.running():
        found = search(request, control)
    stats, notes = Search(control.evaluations, control.seconds, seed), control.notes

    board = replace(found.board, design=_record(request))
    analysis = Analysis(deal_labels(board, labels, seed=seed) if labels else board)
    met, shortfalls = _verdict(request, found)
    tail_met = request.tail_met(found)
    return Result(
        analysis=analysis, met=met, search=stats, tail_met=tail_met, notes=(*notes, *shortfalls)
    )


def design_many(count: int, **options: Any) -> list[Result]:
    """`count` numbered boards, no two sharing more than a third of their jumps.

    It takes the arguments of `design`. The boards share `time_limit`, and by default each gets
    an `effort` of 1 / sqrt(count). After Ctrl-C it returns the boards so far.
    """
    count, first = whole(count, "--count", 1, limits.COUNT), seed_or_new(options.pop("seed", None))
    name, unlike = options.pop("name", ""), list(options.pop("unlike", ()))
    progress: Progress | None = options.pop("progress", None)
    options.setdefault("effort", count**-0.5)
    if options.get("time_limit") is not None:
        options["time_limit"] = positive(options["time_limit"], "--time-limit", 1e7) / count
    results: list[Result] = []

    def report(doing: str, share: float) -> None:
        if progress:
            progress(f"Board {len(results) + 1} of {count}: {doing.lower()}", share)

    seeds = [first, *np.random.default_rng(first).integers(10**9, size=count - 1).tolist()]
    try:
        for number, seed in enumerate(seeds, 1):
            title = f"{name or 'Board'} {number}"
            results.append(design(name=title, seed=seed, unlike=unlike, progress=report, **options))
            unlike.append(results[-1].board)
            if INTERRUPTED in results[-1].notes:
                break
    except KeyboardInterrupt:
        if not results:
            raise
    return results


def _objective(
    objective: str | Objective, max_tail: float | None, target: Target
) -> Objective | None:
    if isinstance(objective, str):
        named = {"target": None, "steady": Steady(), "thrill": Thrill(max_tail=max_tail)}
        scorer: Objective | None = named[choice(objective, "objective", OBJECTIVES)]
    elif isinstance(objective, Objective) and not isinstance(objective, type):
        scorer = objective
    else:
        raise InputError(f"an objective is a name or has a score method, unlike {shown(objective)}")
    if isinstance(scorer, Steady) and target.sd:
        raise InputError("--sd fixes the spread, so --objective steady has nothing to choose")
    return scorer


def _check_room(labels: Labels, layout: Layout) -> None:
    """Say before the search that the words will not fit, and name a size on which they will."""
    if labels_fit(labels, layout.squares, layout.ladders, layout.snakes):
        return
    sides = (n for n in range(2, 33) if labels_fit(labels, n * n, *usual_counts(n * n)))
    side = next((n for n in sides if n * n > layout.squares), None)
    advice = f"--size {side}x{side} has room" if side else "no size has room, so use fewer"
    what = counted(len(texts_of(labels)), "text")
    if (last := max(labels.squares, default=0)) > layout.squares:
        what = f"labels up to square {last}"
    elif len(labels.ladders) > layout.ladders or len(labels.snakes) > layout.snakes:
        what = f"texts for {counted_jumps(len(labels.ladders), len(labels.snakes))}"
    jumps = counted_jumps(layout.ladders, layout.snakes)
    raise InputError(f"{what} do not fit on {layout.size} with {jumps}; {advice}")


def _verdict(request: Request, analysis: Analysis) -> tuple[bool, list[str]]:
    """Whether the exact figures meet the request, and what would help where they do not."""
    if not analysis.winnable:
        return False, ["No winnable board was found.", *analysis.notes]
    gaps = list(request.target._gaps(analysis))
    notes = [advise(gap, request.layout, analysis.board.rules) for gap in gaps]
    met = not gaps or isinstance(request.target, Pace)
    if request.likeness(table_of(analysis.board, as_drawn=True))[0]:
        met = False
        notes.append("It shares over a third of its jumps with another board; try a larger --size.")
    if (
        met
        and request.max_tail
        and not request.tail_met(analysis)
        and (tail := exact_tail(analysis))
    ):
        turns = analysis._game(2).turns.mean or 0
        notes.append(advise_on_tail(tail, request.max_tail, turns, request.layout))
    return met, notes


def _record(request: Request) -> dict[str, Any]:
    """The request and the seed, as the board file keeps them."""
    scorer = request.objective
    kind = "target" if scorer is None else type(scorer).__name__
    record = {} if isinstance(request.target, Pace) else dict(vars(request.target))
    if not (record.get("minutes") or record.get("length")):
        record.pop("tolerance", None)
    record |= {"objective": kind.lower() if type(scorer) in (Steady, Thrill) else kind}
    record |= request.layout.to_dict() | {"effort": request.effort, "seed": request.seed}
    record = {key: value for key, value in record.items() if value is not None}
    return record | ({"max_tail": request.max_tail} if isinstance(scorer, Thrill) else {})
