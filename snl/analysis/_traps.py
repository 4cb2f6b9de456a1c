"""Why a board is unwinnable."""

from itertools import groupby

import numpy as np

from snl.analysis._solved import SolvedBoard
from snl.game import Board
from snl.markov import Rolls, reachable
from snl.text import Message

_MOST_TRAPS, _MOST_RUNS = 3, 8  # That a message names.


def explain_traps(solved: SolvedBoard) -> Message:
    """Name the places that a token can reach and never leave."""
    board, rolls, traps = solved.board, solved.rolls, _traps(solved)
    stranded = [trap[0] for trap in traps if rolls.stranded[trap].all()]
    reasons = [_explain(board, rolls, trap) for trap in traps if trap[0] not in stranded]
    if stranded:
        dice = {"dice": board.rules.dice, "lowest": min(filter(None, rolls.totals))}
        reasons.insert(0, Message("stranded", squares=_squares(stranded), **dice))
    return Message("unwinnable", traps=reasons[:_MOST_TRAPS])


def trap_squares(solved: SolvedBoard) -> list[int]:
    """The squares to blame: the snakes that no roll passes, or else where a token is stuck."""
    board, rolls = solved.board, solved.rolls
    return sorted({s for trap in _traps(solved) for s in _barrier(board, rolls, trap) or trap})


def _traps(solved: SolvedBoard) -> list[list[int]]:
    """The squares of each closed class of states that a token can reach, but for the goal."""
    from scipy.sparse import csgraph, csr_array

    chain, states = solved.chain, solved.rolls.states
    first, size = chain.first[0].astype(np.int32), len(states.square)
    graph = csr_array((chain.chance, chain.to, first), (size, size))  # Any entry is an edge.
    _, group = csgraph.connected_components(graph, connection="strong")
    leaves = np.repeat(group, np.diff(first))
    has_exit = {group[states.goal], *np.unique(leaves[leaves != group[chain.to]])}
    traps: dict[int, set[int]] = {}
    for state in np.flatnonzero(reachable(chain, solved.rolls.start)):
        if group[state] not in has_exit:
            traps.setdefault(group[state], set()).add(int(states.square[state]))
    return [sorted(trap) for trap in traps.values()]


def _barrier(board: Board, rolls: Rolls, trap: list[int]) -> list[int]:
    """The snakes' heads above a trap, where they alone close it."""
    beyond = [int(s) for s in np.unique(rolls.landing[trap]) if s > trap[-1]]
    return (
        [s for s in beyond if s in board.jumps] if board.specials.keys().isdisjoint(beyond) else []
    )


def _explain(board: Board, rolls: Rolls, trap: list[int]) -> Message:
    if not (heads := _barrier(board, rolls, trap)):
        return Message("trapped", squares=_squares(trap))
    return Message("behind_snakes" if len(heads) > 1 else "behind_snake", heads=_runs(heads))


def _squares(squares: list[int]) -> Message:
    return Message("squares" if len(squares) > 1 else "square", runs=_runs(squares))


def _runs(squares: list[int]) -> list[int | Message]:
    """For instance 3, 7 and "14 to 19"."""
    runs = [[s for _, s in run] for _, run in groupby(enumerate(squares), lambda p: p[1] - p[0])]
    parts: list[int | Message] = [
        Message("run", first=run[0], last=run[-1]) if len(run) > 1 else run[0] for run in runs
    ]
    return parts if len(parts) <= _MOST_RUNS else [*parts[: _MOST_RUNS - 1], Message("more")]
