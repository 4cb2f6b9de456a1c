"""`optimizer.design` and `design_many`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from numpy.typing import ArrayLike

from objectives import Batch, Objective
from optimizer.control import KeyboardMonitor, Progress
from optimizer.jobs import DesignJob
from optimizer.layouts import Kept, Size
from optimizer.search import DesignRequest, Result
from snl.game import Board, Labels, Rules, Special, Specials
from snl.inputs import defaults


def design(
    *,
    minutes: float | None = None,
    length: float | None = None,
    sd: float | None = None,
    tolerance: float | str | None = None,
    min_minutes: float | None = None,
    max_minutes: float | None = None,
    all_within: float | None = None,
    groups: int = 1,
    objective: str
    | Objective
    | Callable[[Batch], ArrayLike]
    | Mapping[str, Any] = defaults.OBJECTIVE,
    max_tail: float | None = defaults.MAX_TAIL,
    style: str | None = None,
    size: Size = defaults.SIZE,
    ladders: int | None = None,
    snakes: int | None = None,
    layout: str = defaults.LAYOUT,
    max_drop: int | None = None,
    keep: Kept = (),
    special: Specials = (),
    specials: int | Mapping[int, Special] = 0,
    rules: Rules | None = None,
    players: int = defaults.PLAYERS,
    seconds_per_turn: float = defaults.SECONDS_PER_TURN,
    seconds_per_question: float = defaults.SECONDS_PER_QUESTION,
    name: str = "",
    language: str = defaults.LANGUAGE,
    world: str = defaults.WORLD,
    background: bytes = b"",
    labels: Labels | None = None,
    fill: bool = False,
    cards: bool = False,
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
        groups: How many games `all_within` is for. `design_many` takes one for each board.
        objective: `target`, `steady`, `thrill`, or one's own: a function from an
            `objectives.Batch` to its scores, or an `objectives.Objective`.
        max_tail: For the objective named `thrill`; None for no limit.
        style: `lively`, `gentle` or `plain`; by default `lively` for `thrill` on a tidy layout.
        size: Rows by columns, as "10x10" or (10, 10), or "auto".
        keep: Jumps to build around, as {start: end} or as pairs.
        special: Special squares to build around, as {7: "miss", 18: -5}.
        specials: How many more to spread along the track. A mapping is taken as `special` is.
        language, world, background: How the board is drawn, which it remembers.
        fill: Repeat the list of `labels` over all the free squares.
        cards: Put them on cards, to draw on squares labelled "?".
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
