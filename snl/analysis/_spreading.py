"""Which squares suit words best, and how a short list is repeated over many."""

import random
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

import numpy as np

from snl.game import Board, cell
from snl.runtime import Floats

# From a square's middle to a jump's line, in squares: past its corner, and across its edge.
_CLEAR, _GRAZED = 0.7, 0.4
_PASSES, _PARTNERS = 60, 40
_MOST_TRIES = 30_000  # Swaps. A list that is mostly one word could use up any number.


def best_first(board: Board, free: Sequence[int], taken: Iterable[int], stops: Floats) -> list[int]:
    """Clear squares, then those that a jump grazes, crosses or ends on, and last any out of reach.

    Among like squares the rows take turns, each with its square that has the most `stops`.
    """
    ends, distances = set(board.jumps.values()), _distances(board, free)
    cover = {
        square: (not stops[square], square in ends, distance < _GRAZED, distance < _CLEAR)
        for square, distance in zip(free, distances.tolist(), strict=True)
    }
    in_row, turn = Counter(cell(square, board.columns)[1] for square in taken), {}
    for square in sorted(free, key=lambda square: (cover[square], -stops[square])):
        in_row[row := cell(square, board.columns)[1]] += 1
        turn[square] = in_row[row]
    return sorted(turn, key=lambda square: (cover[square], turn[square]))


def one_in_three(squares: Sequence[int]) -> list[int]:
    """Of each three in a row along the track, the one that comes first in `squares`."""
    rank, track = {square: place for place, square in enumerate(squares)}, sorted(squares)
    return [
        min(track[first : first + 3], key=rank.__getitem__) for first in range(0, len(track), 3)
    ]


def _distances(board: Board, squares: Sequence[int]) -> Floats:
    """From each square to the nearest jump's straight line."""
    middles = np.array([complex(*cell(square, board.columns)) for square in squares], complex)
    nearest = np.full(len(squares), np.inf)
    for jump in board.jumps.items():
        start, end = (complex(*cell(square, board.columns)) for square in jump)
        along = ((middles - start) / (end - start)).real.clip(0, 1)
        nearest = np.minimum(nearest, abs(middles - start - along * (end - start)))
    return nearest.round(9)


def repeated(
    faces: Sequence[Hashable], squares: Sequence[int], columns: int, rng: random.Random
) -> dict[int, int]:
    """For each square, the place in `faces` of what it shows. Each is used equally often, give or
    take one, and is kept from the squares beside, above and below itself.

    The list is dealt again and again over `squares`, best first, so that every face gets a good
    one. Swaps then part the like neighbours, which with two faces may not be wholly possible.
    """
    count = len(faces)
    rounds = (rng.sample(range(count), count) for _ in range(0, len(squares), count))
    deck = [card for cards in rounds for card in cards][: len(squares)]
    if count == 2:  # Odd and even squares make a chequerboard, which swaps would seldom find.
        squares, deck = sorted(squares, key=lambda square: square % 2), sorted(deck)
    dealt = dict(zip(squares, deck, strict=True))
    square_at = {complex(*cell(square, columns)): square for square in squares}
    beside = {
        square: [square_at[at + step] for step in (1, -1, 1j, -1j) if at + step in square_at]
        for at, square in square_at.items()
    }

    def clashes(*some: int) -> int:
        return sum(faces[dealt[s]] == faces[dealt[other]] for s in some for other in beside[s])

    tries = iter(range(_MOST_TRIES))
    for _ in range(_PASSES if len(set(faces)) > 1 else 0):
        for place, square in enumerate(squares):
            if not clashes(square):
                continue
            if next(tries, None) is None:
                return dealt
            partners = squares[max(place - _PARTNERS, 0) : place + _PARTNERS]
            for other, _ in zip(rng.sample(partners, len(partners)), tries, strict=False):
                before = clashes(square, other)
                dealt[square], dealt[other] = dealt[other], dealt[square]
                if clashes(square, other) <= before and faces[dealt[square]] != faces[dealt[other]]:
                    break
                dealt[square], dealt[other] = dealt[other], dealt[square]
    return dealt
