"""From rules to a roll's outcomes and a turn's matrix, and one board's exact figures on those."""

from snl.markov.exact._distribution import Distribution, convolved
from snl.markov.exact._extremes import longest_game, reachable, shortest_game
from snl.markov.exact._landings import Landings, jumps_taken, landings
from snl.markov.exact._rolls import (
    ENDS_TURN,
    NEGLIGIBLE,
    UNDOES_TURN,
    Outcomes,
    Rolls,
    play,
    rolls_of,
)
from snl.markov.exact._solved import SolvedBoard
from snl.markov.exact._solver import general_moments, solve
from snl.markov.exact._tables import (
    Tables,
    as_tables,
    board_from,
    check_tables,
    table_of,
    table_with,
    with_moves,
)
from snl.markov.exact._thrill import Duel
from snl.markov.exact._turns import boards_at_once, chains_of, sources

__all__ = [
    "ENDS_TURN",
    "NEGLIGIBLE",
    "UNDOES_TURN",
    "Distribution",
    "Duel",
    "Landings",
    "Outcomes",
    "Rolls",
    "SolvedBoard",
    "Tables",
    "as_tables",
    "board_from",
    "boards_at_once",
    "chains_of",
    "check_tables",
    "convolved",
    "general_moments",
    "jumps_taken",
    "landings",
    "longest_game",
    "play",
    "reachable",
    "rolls_of",
    "shortest_game",
    "solve",
    "sources",
    "table_of",
    "table_with",
    "with_moves",
]
