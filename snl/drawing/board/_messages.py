"""A jump's message on its two squares, in large words that the jump itself keeps clear of.

On the lower square the number and the jump's end are at the top, as usual. On the upper one they
are at the bottom, since the jump leaves that way.
"""

from typing import NamedTuple

from snl.drawing.board._label_sizes import fit_alike
from snl.drawing.board._road import origin
from snl.drawing.board._style import Style
from snl.drawing.canvas import Block, Box, Image, tidy
from snl.game import Board, pair_squares

_LARGEST = 0.26
_LOWER, _UPPER = Box(0.08, 0.06, 0.92, 0.64), Box(0.085, 0.36, 0.915, 0.945)
_OVER_A_HEAD = _UPPER._replace(bottom=0.41)
_LOWER_END, _UPPER_END = 0.7 + 0.81j, 0.7 + 0.17j
_PICTURE, _GAP = 0.42, 0.025  # A picture's share of the width beside words.


class MessagePlace(NamedTuple):
    """One square's part of a message.

    Attributes:
        words: None where they go to the key, or there are none.
        room: For those, or for the mark of the key.
        end: Where the jump ends.
    """

    words: Block | None
    room: Box
    picture: Image | None
    end: complex
    is_upper: bool


def place_messages(board: Board, least: float, style: Style) -> dict[int, MessagePlace]:
    """By square, but for START and FINISH. Words under the size `least` go to the key."""
    rooms, ends, upper = {}, {}, set()
    for start, squares in pair_squares(board).items():
        lowest = origin(min(start, board.jumps[start]), board).imag
        for square in {*squares} - {board.rules.start, board.goal}:
            corner, room, end = origin(square, board), _LOWER, _LOWER_END
            if corner.imag > lowest:
                upper.add(square)
                room, end = _OVER_A_HEAD if square == start else _UPPER, _UPPER_END
            rooms[square], ends[square] = room.moved(corner), corner + end

    texts = {s: board.labels[s] for s in rooms if tidy(board.labels.get(s, ""))}
    cuts = {s: rooms[s].point(_PICTURE, 0).real for s in texts if s in board.pictures}
    beside = {square: rooms[square]._replace(left=cut + _GAP) for square, cut in cuts.items()}
    alone = {square: text for square, text in texts.items() if square not in beside}
    words = fit_alike(alone, rooms, _LARGEST, least, style.setter)
    words |= fit_alike({s: texts[s] for s in beside}, beside, _LARGEST, least, style.setter)

    places = {}
    for square, room in rooms.items():
        frame = room
        if square in cuts:
            cut = cuts[square] if words[square] else room.point(0.75, 0).real
            frame, room = room._replace(right=cut), room._replace(left=cut + _GAP)
        picture = Image.within(data, frame) if (data := board.pictures.get(square)) else None
        places[square] = MessagePlace(
            words.get(square), room, picture, ends[square], square in upper
        )
    return places
