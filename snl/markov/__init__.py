"""The game as a Markov chain, and the sums on it.

`chain` turns rules into transitions, `exact` solves one board under any rules, and `fast` does the
same for batches in vector lanes.
"""

from snl.markov.chain import (
    OVER,
    Chains,
    Rolls,
    Tables,
    chains_of,
    landings,
    rolls_of,
    sources,
    table_of,
)
from snl.markov.exact import (
    Distribution,
    Duel,
    Solution,
    general_moments,
    longest_game,
    shortest_game,
    solve,
    successors,
    trace,
    walk_for,
)
from snl.markov.fast import (
    Durations,
    as_tables,
    batch_durations,
    batch_moments,
    check_tables,
    estimate_thrill,
    moments_of,
)

__all__ = [
    "OVER",
    "Chains",
    "Distribution",
    "Duel",
    "Durations",
    "Rolls",
    "Solution",
    "Tables",
    "as_tables",
    "batch_durations",
    "batch_moments",
    "chains_of",
    "check_tables",
    "estimate_thrill",
    "general_moments",
    "landings",
    "longest_game",
    "moments_of",
    "rolls_of",
    "shortest_game",
    "solve",
    "sources",
    "successors",
    "table_of",
    "trace",
    "walk_for",
]
