"""Why a board is unwinnable, in words."""

from itertools import groupby

import numpy as np

from snl.game import Board, parse_dice
from snl.markov import Chains, Rolls, sources, successors
from snl.text import listed


def explain_traps(board: Board, chain: Chains, rolls: Rolls) -> str:
    """Name the places that a token can reach and never leave."""
    from scipy.sparse import coo_array, csgraph

    leaves, states = sources(chain), board.goal + 1
    graph = coo_array((np.ones(len(leaves)), (leaves, chain.to)), (states, states))
    _, group = csgraph.connected_components(graph, connection="strong")
    has_exit = {group[board.goal], *group[leaves[group[leaves] != group[chain.to]]]}
    traps: dict[int, list[int]] = {}
    for square in sorted(successors(chain, rolls.start)):
        if group[square] not in has_exit:
            traps.setdefault(group[square], []).append(square)

    stranded = [trap[0] for trap in traps.values() if not rolls.landing[trap].any()]
    reasons = [_explain(board, rolls, trap) for trap in traps.values() if trap[0] not in stranded]
    if stranded:
        reasons.insert(
            0,
            f"a token gets stuck on {_squares(stranded)}, because {board.rules.dice} cannot roll "
            f"less than {parse_dice(board.rules.dice)[0]} and the finish must be exact; "
            "try --finish bounce",
        )
    return f"This board is unwinnable: {'; also, '.join(reasons[:3])}."


def _explain(board: Board, rolls: Rolls, trap: list[int]) -> str:
    heads = [int(s) for s in np.unique(rolls.landing[trap]) if s > trap[-1] and s in board.jumps]
    if not heads:
        return f"a token gets stuck on {_squares(trap)}, with no way to the goal"
    snakes = "snakes" if len(heads) > 1 else "snake"
    return f"a token gets stuck below the {snakes} on {_runs(heads)}, which no roll passes"


def _squares(squares: list[int]) -> str:
    return f"{'squares' if len(squares) > 1 else 'square'} {_runs(squares)}"


def _runs(squares: list[int]) -> str:
    """For instance "3, 7 and 14 to 19"."""
    runs = [[s for _, s in run] for _, run in groupby(enumerate(squares), lambda p: p[1] - p[0])]
    parts = [f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return listed(parts if len(parts) <= 8 else [*parts[:7], "more"])
