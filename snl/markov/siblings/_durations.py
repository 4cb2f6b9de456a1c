"""How long games last, as in `fast/_durations`, but without the mean from a solve.

With h the share of tokens that win on a round, each seat's turn multiplies the chance that the game
is still going by 1 - h. The mean adds up those chances, and a quantile counts the turns for which
they are above the risk. Past the quantile the rest is taken as geometric, once h has so nearly
stopped moving that what is left of the game can hardly change the mean.

A *game* here is lanes of three figures so far: the chance of still going, the mean, the quantile.
"""

from typing import Any

from snl.runtime import Singles, above, absolute, spread, step

FINEST_PRECISION = 1e-5  # Float32 allows little better.
_MEMORY = 0.8  # Of h's changes from round to round, so that a turning point does not pass for calm.
_SAFETY = 3  # How many times as far h may yet move as it lately has.
_TINY = 1e-9  # Keeps divisions finite before any token can win.


@step
def followed(like: Singles, hazard: Any, unrest: Any, won: Any, playing: Any) -> Any:
    """h and how far it has lately moved, after a round in which this share `won`."""
    change = absolute(won) + spread(like, _TINY) - hazard
    return hazard + change * playing, unrest * spread(like, _MEMORY) + absolute(change)


@step
def played(like: Singles, game: Any, playing: Any, hazard: Any, seats: int, risk: float) -> Any:
    """The game one round later, in the lanes where `playing` is 1."""
    (going, mean, quantile), limit = game, spread(like, risk)
    for _ in range(seats):
        ends = going * hazard
        later = going - ends * playing
        outlasts = above(later, limit)
        crosses = above(going, limit) - outlasts
        quantile += outlasts * playing + crosses * (going - limit) / (ends + spread(like, _TINY**3))
        going, mean = later, mean + going * playing
    return going, mean, quantile


@step
def unsettled(
    like: Singles, game: Any, hazard: Any, unrest: Any, risk: float, precision: float
) -> Any:
    """0 where the quantile is past and the mean is known to a relative `precision`."""
    going, mean, _ = game
    allowed = mean * hazard * hazard * spread(like, precision / _SAFETY)
    return above(going, spread(like, risk)) + above(going * unrest, allowed)
