"""How a square is shared among a sign, words, a picture and the end of a jump."""

from collections.abc import Collection
from dataclasses import dataclass

from snl.drawing.board._road import origin
from snl.drawing.canvas import Box, Image
from snl.game import Board

_WHOLE = Box(0.1, 0.085, 0.9, 0.615)
_OVER_CAPTION = Box(0.1, 0.235, 0.9, 0.675)
_LEFT, _RIGHT = Box(0.085, 0.1, 0.565, 0.615), Box(0.435, 0.1, 0.915, 0.615)
_OVER_START = Box(0.38, 0.32, 0.9, 0.9)
_BESIDE_NUMBER = Box(0.46, 0.56, 0.9, 0.92)
_PICTURE_TOP, _END_LEFT, _GAP = 0.91, 0.51, 0.03
_CORNER = Box(0.68, 0.66, 0.92, 0.94)


@dataclass(frozen=True)
class SignPlace:
    """The parts of a special square, on the board.

    Attributes:
        words: The room for its label, or for the mark of the key.
        end: Where a jump ends, if not where it does on any other square.
        captioned: Whether there is room for a caption below the sign.
    """

    sign: Box
    words: Box | None = None
    end: complex | None = None
    captioned: bool = False


def approach(square: int, board: Board, jumps: Collection[tuple[int, int]]) -> complex | None:
    """The way from a square to the other ends of the jumps that touch it, if any do."""
    others = [a if b == square else b for a, b in jumps if square in (a, b)]
    steps = [origin(other, board) - origin(square, board) for other in others]
    return sum(step / abs(step) for step in steps) / len(steps) if steps else None


def place_with_label(label: Box, number: Box, corner: complex, way: complex | None) -> SignPlace:
    """The sign beside the number, or beside the label if a jump or a long number is there."""
    sign = _BESIDE_NUMBER.moved(corner)
    sign = sign._replace(left=max(sign.left, number.right + 0.04))
    if way is not None or sign.width < sign.height:
        split = label.left + 0.5 * label.width
        return SignPlace(label._replace(right=split - 0.02).inset(0.01), label._replace(left=split))
    return SignPlace(sign, label._replace(top=sign.bottom - 0.02))


def place_picture(square: int, room: Box, number: Box, board: Board, has_end: bool) -> Image:
    """As large as it can be. It may rise out of `room`, the label's, unless a sign is there.

    It then stands below the number, or else beside it and as near the middle as that allows. A
    jump's end has the corner opposite the number, and a snake's head most of the top.
    """
    data, corner = board.pictures[square], origin(square, board)
    room = room._replace(bottom=room.bottom + _GAP / 2)
    below = room._replace(top=number.bottom - _GAP / 2)
    if square in board.specials or square in board.snakes:
        rooms = [room]
    elif has_end:
        rooms = [room, below._replace(right=corner.real + _END_LEFT)]
    else:
        rooms = [below, room._replace(left=number.right + _GAP, top=corner.imag + _PICTURE_TOP)]
    best = max(rooms, key=lambda each: Image.within(data, each).bounds.width)
    bounds = Image.within(data, best).bounds
    inwards = max(best.left - bounds.left, min(room.centre.real - bounds.centre.real, 0))
    return Image(data, bounds.moved(inwards))


def place_alone(
    corner: complex, way: complex | None, *, start: bool, keyed: bool, captioned: bool
) -> SignPlace:
    """The sign as large as can be. A jump ends beside it, on the side that it comes from."""
    words, end = _CORNER if keyed else None, None
    if start and way is not None:
        sign, end = _OVER_START._replace(left=_RIGHT.left + 0.02), 0.26 + 0.49j
    elif start:
        sign = _OVER_START
    elif way is not None:
        sign, end = (_RIGHT, 0.25 + 0.36j) if way.real < -0.3 else (_LEFT, 0.75 + 0.4j)
    elif captioned and not keyed:
        return SignPlace(_OVER_CAPTION.moved(corner), captioned=True)
    else:
        sign = _WHOLE
    return SignPlace(sign.moved(corner), words and words.moved(corner), end and corner + end)
