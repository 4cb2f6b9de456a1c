"""The game as a Markov chain, and the sums on it.

`chain` turns rules into transitions, `exact` solves one board under any rules, and `fast` does the
same for batches in vector lanes. `siblings` is quicker still for the boards of a search.
`update` scores the boards near a solved one.
"""

from snl.markov.chain import (
    Landings,
    Rolls,
    Tables,
    as_tables,
    board_from,
    boards_at_once,
    chains_of,
    check_tables,
    jumps_taken,
    landings,
    piece_of,
    report_progress,
    rolls_of,
    sources,
    table_of,
    table_with,
    watching,
    with_moves,
)
from snl.markov.exact import (
    Distribution,
    Duel,
    SolvedBoard,
    general_moments,
    longest_game,
    reachable,
    shortest_game,
    solve,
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
from snl.markov.siblings import FINEST_PRECISION, sibling_figures, steps_in_lanes
from snl.markov.update import Neighbourhood, edited_tables

__all__ = [
    "FINEST_PRECISION",
    "USUAL_RISK",
    "Distribution",
    "Duel",
    "Durations",
    "Landings",
    "Neighbourhood",
    "Rolls",
    "SolvedBoard",
    "Tables",
    "as_tables",
    "batch_durations",
    "batch_moments",
    "batch_sum_quantiles",
    "board_from",
    "boards_at_once",
    "chains_of",
    "check_tables",
    "edited_tables",
    "estimate_thrill",
    "general_moments",
    "jumps_taken",
    "landings",
    "longest_game",
    "moments_of",
    "piece_of",
    "reachable",
    "report_progress",
    "rolls_of",
    "shortest_game",
    "sibling_figures",
    "solve",
    "sources",
    "steps_in_lanes",
    "table_of",
    "table_with",
    "watching",
    "winning_chances",
    "with_moves",
]
