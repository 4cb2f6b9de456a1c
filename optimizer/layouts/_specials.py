"""A friendly mix of special squares, spread along the track."""

import itertools
from dataclasses import replace

import numpy as np

from optimizer.layouts._layout import Layout
from snl.game import AGAIN, MISS, Special, moves_of
from snl.inputs import InputError
from snl.text import Message

# Taken in turn, so that there are never more setbacks than treats, and no move back is the longer.
_MIX: tuple[Special, ...] = (AGAIN, MISS, 3, -2, AGAIN, MISS, 4, -3)
_CALM_END = 3  # Squares before the goal that stay plain.
_JITTER = 0.3  # Of the distance between two specials.
_APART = 2  # Squares between two specials, where there is room.


def with_specials(layout: Layout, count: int, seed: int) -> Layout:
    """`layout` with so many more specials. No move leads to another special or onto a jump."""
    rng, specials = np.random.default_rng([seed, count]), dict(layout.specials)
    mix = list(itertools.islice(itertools.cycle(_MIX), count))
    treats, setbacks = (
        [kinds[n] for n in rng.permutation(len(kinds))] for kinds in (mix[::2], mix[1::2])
    )
    mix[::2], mix[1::2] = treats, setbacks
    squares = range(2, layout.squares - _CALM_END)
    places = np.arange(count) + 0.5 + rng.uniform(-_JITTER, _JITTER, count)
    in_use = {*layout.labelled, *itertools.chain(*layout.kept)}
    for place, what in zip(squares.start + places * len(squares) / max(count, 1), mix, strict=True):
        move, stops = what if isinstance(what, int) else 0, {*specials, *dict(layout.kept)}
        taken = in_use | {*specials, *moves_of(specials, 1).values()}
        free = [
            s
            for s in squares
            if s not in taken and s + move not in stops and 0 < s + move < layout.squares
        ]
        if not free:
            raise InputError(Message("no_room_for_specials", count=count, size=layout.size))
        crowded = {s + step for s in specials for step in range(-_APART, _APART + 1)}
        specials[min((s in crowded, abs(s - place), s) for s in free)[2]] = what
    return replace(layout, specials=tuple(sorted(specials.items()))).checked()
