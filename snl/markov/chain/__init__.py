"""From rules to one turn's transitions: first the states, then single rolls, then whole turns.

The kernels in `exact` and `fast` read these as arrays, and know no rule by name.
"""

from snl.markov.chain._turns import (
    BOUNCE,
    EXACT,
    OVER,
    Chains,
    Rolls,
    Tables,
    after_roll,
    boards_at_once,
    chains_of,
    landings,
    rolls_of,
    sources,
    table_of,
)

__all__ = [
    "BOUNCE",
    "EXACT",
    "OVER",
    "Chains",
    "Rolls",
    "Tables",
    "after_roll",
    "boards_at_once",
    "chains_of",
    "landings",
    "rolls_of",
    "sources",
    "table_of",
]
