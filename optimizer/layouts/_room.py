"""Room for a lesson: a jump for each of its pairs, and a square for each of its words."""

import math
from dataclasses import replace

from optimizer.layouts._layout import Layout, usual_counts
from snl.game import Labels, fixed_squares, texts_of
from snl.inputs import InputError, limits
from snl.text import Message

_SQUARES_FOR_A_JUMP = 3  # At least. So many can always be laid tidily.


def with_room_for(
    labels: Labels, layout: Layout, specials: int, ladders: object, snakes: object
) -> Layout:
    """`layout` with as many jumps as there are pairs, of each kind whose count the user has not
    given. A lesson that will not fit is refused before the search, with a size on which it will."""
    fixed, most = fixed_squares(labels), layout.squares // _SQUARES_FOR_A_JUMP
    kinds = (
        (ladders, layout.ladders, labels.ladders, [a for a, b in layout.kept if b > a]),
        (snakes, layout.snakes, labels.snakes, [a for a, b in layout.kept if b < a]),
    )

    def counts_on(squares: int) -> list[int]:
        """A kept jump may have its message on fixed squares."""
        counts = []
        for (given, own, pairs, kept), usual in zip(
            kinds, usual_counts(squares, layout.style), strict=True
        ):
            wanted = len(pairs) and len(pairs) + len(fixed.intersection(kept))
            counts.append(own if given is not None else max(wanted or usual, len(kept)))
        return counts

    def fits(squares: int) -> bool:
        up, down = counts_on(squares)
        chosen = (ladders is None and labels.ladders) or (snakes is None and labels.snakes)
        is_crowded = chosen and up + down > squares // _SQUARES_FOR_A_JUMP
        return not is_crowded and _has_room(labels, squares, up, down, specials)

    up, down = counts_on(layout.squares)
    if fits(layout.squares):
        return replace(layout, ladders=up, snakes=down).checked()
    sides = range(math.isqrt(layout.squares) + 1, math.isqrt(limits.DESIGN_SQUARES) + 1)
    side = next((side for side in sides if fits(side * side)), None)
    remedy = (
        Message("size_has_room", size=f"{side}x{side}") if side else Message("no_size_has_room")
    )
    what = Message("texts", count=len(texts_of(labels)))
    pairs = Message("jump_counts", ladders=len(labels.ladders), snakes=len(labels.snakes))
    if (last := max(fixed, default=0)) > layout.squares:
        what = Message("labels_up_to", square=last)
    elif len(labels.ladders) > up or len(labels.snakes) > down:
        what, remedy = Message("texts_for", jumps=pairs), Message("leave_out_counts")
    elif up + down > most and (labels.ladders or labels.snakes):
        fields = {"pairs": pairs, "size": layout.size, "most": most, "remedy": remedy}
        raise InputError(Message("pairs_do_not_fit", **fields))
    elif labels.words and not labels.cards:
        remedy = Message("cards_or", remedy=remedy)
    board = {"size": layout.size, "jumps": replace(layout, ladders=up, snakes=down).jump_counts}
    raise InputError(Message("labels_do_not_fit", labels=what, remedy=remedy, **board))


def _has_room(labels: Labels, squares: int, ladders: int, snakes: int, specials: int) -> bool:
    """On any tidy board with so many of each."""
    words = min(len(labels.words), 1) if labels.cards else len(labels.words)
    taken = 2 + ladders + snakes + specials
    taken += len(labels.ladders) + len(labels.snakes) + len(fixed_squares(labels))
    return (
        len(labels.ladders) <= ladders
        and len(labels.snakes) <= snakes
        and max(fixed_squares(labels), default=0) <= squares
        and words <= max(squares - taken, 0)
    )
