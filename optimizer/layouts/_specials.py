"""A friendly mix of special squares, spread along the track."""

import itertools
from dataclasses import replace

import numpy as np

from optimizer.layouts._layout import Layout
from snl.game import AGAIN, MISS, Special, places_along, square_near
from snl.inputs import InputError
from snl.text import Message

# Taken in turn, so that there are never more setbacks than treats, and no move back is the longer.
_MIX: tuple[Special, ...] = (AGAIN, MISS, 3, -2, AGAIN, MISS, 4, -3)


def with_specials(layout: Layout, count: int, seed: int) -> Layout:
    """`layout` with so many more specials. No move leads to another special or onto a jump."""
    rng, specials = np.random.default_rng([seed, count]), dict(layout.specials)
    mix = list(itertools.islice(itertools.cycle(_MIX), count))
    treats, setbacks = (
        [kinds[n] for n in rng.permutation(len(kinds))] for kinds in (mix[::2], mix[1::2])
    )
    mix[::2], mix[1::2] = treats, setbacks
    places = places_along(layout.squares, rng.uniform(-1, 1, count).tolist())
    for place, what in zip(places, mix, strict=True):
        square = square_near(
            place, what, layout.squares, specials, dict(layout.kept), layout.labelled
        )
        if not square:
            raise InputError(Message("no_room_for_specials", count=count, size=layout.size))
        specials[square] = what
    return replace(layout, specials=tuple(sorted(specials.items()))).checked()
