"""From rules to one turn's transitions: first the states, then single rolls, then whole turns.

The kernels in `exact` and `fast` read these as arrays, and know no rule by name.
"""

from snl.markov.chain._landings import Landings, jumps_taken, landings
from snl.markov.chain._pieces import piece_of, report_progress, watching
from snl.markov.chain._rolls import ENDS_TURN, FORFEITS_TURN, Rolls, cut_short, rolls_of
from snl.markov.chain._tables import (
    Tables,
    as_tables,
    board_from,
    check_tables,
    table_of,
    table_with,
    with_moves,
)
from snl.markov.chain._turns import Chains, after_roll, boards_at_once, chains_of, sources

__all__ = [
    "ENDS_TURN",
    "FORFEITS_TURN",
    "Chains",
    "Landings",
    "Rolls",
    "Tables",
    "after_roll",
    "as_tables",
    "board_from",
    "boards_at_once",
    "chains_of",
    "check_tables",
    "cut_short",
    "jumps_taken",
    "landings",
    "piece_of",
    "report_progress",
    "rolls_of",
    "sources",
    "table_of",
    "table_with",
    "watching",
    "with_moves",
]
