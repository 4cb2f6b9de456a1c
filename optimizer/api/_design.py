"""`optimizer.design` and `design_many`."""

from collections.abc import Mapping, Sequence
from typing import Any

from objectives.scores import Objective
from optimizer.control import KeyboardMonitor, Progress
from optimizer.jobs import DesignJob
from optimizer.layouts import Kept, Size
from optimizer.results import Result
from optimizer.search import DesignRequest
from snl.game import Board, Labels, Rules
from snl.inputs import defaults


def design(
    *,
    minutes: float | None = None,
    length: float | None = None,
    sd: float | None = None,
    tolerance: float | str | None = None,
    max_minutes: float | None = None,
    objective: str | Objective | Mapping[str, Any] = defaults.OBJECTIVE,
    max_tail: float | None = defaults.MAX_TAIL,
    size: Size = defaults.SIZE,
    ladders: int | None = None,
    snakes: int | None = None,
    layout: str = defaults.LAYOUT,
    max_drop: int | None = None,
    keep: Kept = (),
    rules: Rules | None = None,
    players: int = defaults.PLAYERS,
    seconds_per_turn: float = defaults.SECONDS_PER_TURN,
    name: str = "",
    labels: Labels | None = None,
    unlike: Sequence[Board | str] = (),
    seed: int | None = None,
    effort: float = defaults.EFFORT,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Result:
    """Search for a board. Most arguments are the flags of `snl design`; see docs/designing.md.

    The same arguments and seed give the same board on any number of threads, unless `time_limit`
    or Ctrl-C cuts the search short. Either gives the best board so far.

    `board.design` records the arguments that the board does not hold itself, in a form that can be
    passed back.

    Args:
        objective: `target`, `steady`, `thrill`, or an `objectives.Objective` of one's own.
        max_tail: For the objective named `thrill`; None for no limit.
        size: Rows by columns, as "10x10" or (10, 10).
        keep: Jumps to build around, as {start: end} or as pairs.
        unlike: Boards with which the new one may share at most a third of its jumps.
        effort: Multiplies the evaluations spent on the objective.
        progress: Called now and then with what is being done, and the share that is done.
    """
    return _run(dict(locals()))[0]


def design_many(count: int, **options: Any) -> list[Result]:
    """`count` numbered boards, no two sharing more than a third of their jumps.

    It takes the arguments of `design`. The boards share `time_limit`, and by default each gets
    an `effort` of 1 / sqrt(count). After Ctrl-C it returns the boards so far.
    """
    return _run(options | {"count": count})


def _run(options: dict[str, Any]) -> list[Result]:
    monitor = KeyboardMonitor(options.pop("progress", None))
    return DesignJob(DesignRequest.of(**options)).run(monitor).results
