"""Boards from an Optuna trial's own suggestions, for a study and an objective of one's own."""

from typing import TYPE_CHECKING

import numpy as np

from optimizer.layouts import Kept, Layout, Moves, Size, span
from optimizer.search import board_from
from snl.game import Board, Rules, cell

if TYPE_CHECKING:
    from optuna.trial import BaseTrial


def suggest_board(
    trial: "BaseTrial",
    *,
    size: Size = "10x10",
    ladders: int | None = None,
    snakes: int | None = None,
    layout: str = "tidy",
    max_drop: int | None = None,
    keep: Kept = (),
    rules: Rules | None = None,
    players: int = 2,
    seconds_per_turn: float = 10,
) -> Board:
    """Let the trial's sampler place the jumps. The arguments are those of `design`.

    The board always keeps to the layout: a jump that does not fit where it is suggested gives way
    to a short one that does. It may be unwinnable. The same parameters give the same board, which
    is stored on the trial as the user attribute `board`.
    """
    shape = Layout.of(size, ladders, snakes, layout, max_drop, keep)
    blank = shape.board(rules=rules or Rules(), players=players, seconds_per_turn=seconds_per_turn)
    hints = [
        *(_ends(trial, f"ladder{n}", shape) for n in range(shape.ladders - len(blank.ladders))),
        *(_ends(trial, f"snake{n}", shape)[::-1] for n in range(shape.snakes - len(blank.snakes))),
    ]
    table = Moves(shape, np.random.default_rng(0)).first(hints)
    if table is None:
        raise shape.no_room()
    board = board_from(blank, table)
    trial.set_user_attr("board", board.to_dict())
    return board


def _ends(trial: "BaseTrial", name: str, layout: Layout) -> tuple[int, int]:
    """A jump's lower and upper end."""
    if not layout.tidy:
        a, b = (trial.suggest_int(f"{name}_{end}", 1, layout.squares) for end in "ab")
        return min(a, b), max(a, b)
    most_rows, most_columns, _ = span(layout.rows, layout.columns)
    low = trial.suggest_int(f"{name}_low", 1, layout.squares - layout.columns)
    column, row = cell(low, layout.columns)
    row = min(row + trial.suggest_int(f"{name}_up", 1, most_rows), layout.rows - 1)
    column += trial.suggest_int(f"{name}_across", -most_columns, most_columns)
    column = min(max(column, 0), layout.columns - 1)
    return low, row * layout.columns + (layout.columns - column if row % 2 else column + 1)
