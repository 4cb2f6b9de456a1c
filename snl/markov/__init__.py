"""The game as a Markov chain, and the sums on it.

`chain` turns rules into transitions, `exact` solves one board under any rules, and `fast` does the
same for batches in vector lanes.
"""

from snl.markov.chain import (
    Landings,
    Rolls,
    Tables,
    as_tables,
    board_from,
    chains_of,
    check_tables,
    jumps_taken,
    landings,
    rolls_of,
    sources,
    table_of,
    table_with,
)
from snl.markov.exact import (
    Distribution,
    Duel,
    SolvedBoard,
    general_moments,
    longest_game,
    shortest_game,
    solve,
    successors,
    winning_chances,
)
from snl.markov.fast import (
    USUAL_RISK,
    Durations,
    batch_durations,
    batch_moments,
    batch_sum_quantiles,
    estimate_thrill,
    moments_of,
)

__all__ = [
    "USUAL_RISK",
    "Distribution",
    "Duel",
    "Durations",
    "Landings",
    "Rolls",
    "SolvedBoard",
    "Tables",
    "as_tables",
    "batch_durations",
    "batch_moments",
    "batch_sum_quantiles",
    "board_from",
    "chains_of",
    "check_tables",
    "estimate_thrill",
    "general_moments",
    "jumps_taken",
    "landings",
    "longest_game",
    "moments_of",
    "rolls_of",
    "shortest_game",
    "solve",
    "sources",
    "successors",
    "table_of",
    "table_with",
    "winning_chances",
]
