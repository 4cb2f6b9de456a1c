"""`optimizer.tune`."""

from optimizer.control import KeyboardMonitor, Progress
from optimizer.jobs import TuneJob
from optimizer.layouts import Kept
from optimizer.search import Result, TuneRequest
from snl.game import Board, Labels, Rules, checked_labels
from snl.inputs import take


def tune(
    board: Board,
    rules: Rules | None = None,
    *,
    minutes: float | None = None,
    length: float | None = None,
    tolerance: float | str | None = None,
    min_minutes: float | None = None,
    max_minutes: float | None = None,
    keep: Kept = (),
    only_remove: bool = False,
    players: int | None = None,
    seconds_per_turn: float | None = None,
    seconds_per_question: float | None = None,
    language: str | None = None,
    world: str | None = None,
    background: bytes | None = None,
    labels: Labels | None = None,
    fill: bool = False,
    cards: bool = False,
    seed: int | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Result:
    """Find the fewest changes that bring `board` to the target; they are the result's `changes`.

    A change removes a jump, moves its start or its end, or adds one; with `only_remove`, just the
    first. None makes a short cut or a jump that backfires. Among equally few it prefers the board
    most like this one. The jumps in `keep` are left alone.

    `language`, `world` and `background` replace the board's own. A jump's message goes with it.
    `labels` are dealt as `snl.deal_labels` does with `seed`, `fill` and `cards`, and the target
    is met with their questions and orders played.
    """
    options = dict(locals())
    monitor = KeyboardMonitor(options.pop("progress"))
    dealing, cards = take(options, "labels", "seed", "fill"), options.pop("cards")
    dealing["labels"] = labels and checked_labels(labels, cards)
    return TuneJob(TuneRequest.of(**options), **dealing).run(monitor).result
