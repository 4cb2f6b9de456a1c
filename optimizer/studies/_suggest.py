"""Boards from an Optuna trial's own suggestions, for a study and an objective of one's own."""

from typing import Any

import numpy as np
from optuna.trial import BaseTrial

from optimizer.layouts import Layout, Moves, span
from snl.game import Board, cell, square_grid
from snl.markov import board_from


def suggested_board(trial: BaseTrial, **options: Any) -> Board:
    """A user's options are the keywords of `optimizer.suggest_board`."""
    layout = Layout.take(options)
    blank = layout.board(**options)
    hints = [
        *(_ends(trial, f"ladder{n}", layout) for n in range(layout.ladders - len(blank.ladders))),
        *(
            _ends(trial, f"snake{n}", layout)[::-1]
            for n in range(layout.snakes - len(blank.snakes))
        ),
    ]
    table = Moves(layout, np.random.default_rng(0)).first(hints)
    if table is None:
        raise layout.no_room()
    board = board_from(blank, table)
    trial.set_user_attr("board", board.to_dict())
    return board


def _ends(trial: BaseTrial, name: str, layout: Layout) -> tuple[int, int]:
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
    return low, square_grid(layout.rows, layout.columns)[row][column]
