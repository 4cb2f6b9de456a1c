"""The game as a Markov chain, and the sums on it.

`_rolls` turns rules into a roll's `_outcomes`, which every kernel reads. One board's exact figures
come from the matrix of `_turns`. `_batches` has figures for many boards in vector lanes: moments by
a *sweep* back from the goal, and durations and thrill by a *walk* turn by turn. Each of those has a
form for any outcomes, and a quicker one where they make a `Window`.
"""

from snl.markov._batches import (
    Durations,
    batch_durations,
    batch_moments,
    batch_sum_quantiles,
    batch_win_chances,
    moments_of,
)
from snl.markov._distribution import Distribution
from snl.markov._extremes import longest_game, reachable, shortest_game
from snl.markov._landings import Landings, jumps_taken, landings
from snl.markov._neighbourhood import Neighbourhood, edited_tables
from snl.markov._outcomes import UNDOES_TURN, Rolls, asked_all, play_all, window_of
from snl.markov._rolls import rolls_for, rolls_of
from snl.markov._solver import Solution, general_moments, solve
from snl.markov._tables import (
    Tables,
    as_tables,
    board_from,
    chained,
    check_tables,
    table_of,
    table_with,
    with_moves,
)
from snl.markov._thrill import Duel
from snl.markov._turns import Chains, backward, boards_at_once, chains_of, forward, sources
from snl.markov._walk import SINGLE_PRECISION, USUAL_RISK

__all__ = [
    "SINGLE_PRECISION",
    "UNDOES_TURN",
    "USUAL_RISK",
    "Chains",
    "Distribution",
    "Duel",
    "Durations",
    "Landings",
    "Neighbourhood",
    "Rolls",
    "Solution",
    "Tables",
    "as_tables",
    "asked_all",
    "backward",
    "batch_durations",
    "batch_moments",
    "batch_sum_quantiles",
    "batch_win_chances",
    "board_from",
    "boards_at_once",
    "chained",
    "chains_of",
    "check_tables",
    "edited_tables",
    "forward",
    "general_moments",
    "jumps_taken",
    "landings",
    "longest_game",
    "moments_of",
    "play_all",
    "reachable",
    "rolls_for",
    "rolls_of",
    "shortest_game",
    "solve",
    "sources",
    "table_of",
    "table_with",
    "window_of",
    "with_moves",
]
