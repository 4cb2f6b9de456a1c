"""What is written on the squares: numbers, START and FINISH, labels and the signs' captions."""

import statistics
from collections.abc import Collection
from dataclasses import dataclass, field

from snl.drawing.board._sign_legend import sign_caption
from snl.drawing.board._sign_places import SignPlace, approach, place_alone, place_with_label
from snl.drawing.board._style import Style
from snl.drawing.board._track import origin
from snl.drawing.canvas import LEFT, Block, Box, Image, Text, tidy
from snl.game import Board
from snl.text import N_

READABLE_POINTS = 6
KEY_SIGN = "\N{HEAVY ASTERISK}"

_NUMBER, _NUMBER_BESIDE_WORDS, _CAPTION, _LABEL = 0.3, 0.22, 0.18, 0.22
_LABEL_BOX = Box(0.08, 0.06, 0.92, 0.66)
_CAPTION_HEIGHT = 0.28
_SIGN_CAPTION = 0.115
_LEAST_ARROW = 20  # Points across, for its number to be readable.
_CHIN = 0.61  # Where the head of a snake above a label ends.


@dataclass(frozen=True)
class Lettering:
    """The lines of text by square, the labels that did not fit, and the room left for signs."""

    headings: dict[int, list[Text]] = field(default_factory=dict)
    labels: dict[int, list[Text]] = field(default_factory=dict)
    captions: dict[int, list[Text]] = field(default_factory=dict)
    key: dict[int, str] = field(default_factory=dict)
    signs: dict[int, SignPlace] = field(default_factory=dict)
    pictures: dict[int, Image] = field(default_factory=dict)

    def words(self, square: int) -> list[Text]:
        """A square's label, or its sign's caption."""
        return self.labels.get(square) or self.captions.get(square, [])

    def lines(self) -> list[Text]:
        return [line for s, headings in self.headings.items() for line in headings + self.words(s)]

    def reading_order(self, board: Board) -> list[int]:
        """The squares from the top left, so that text copied from a PDF does not run together."""
        corners = {square: origin(square, board) for square in self.headings}
        return sorted(corners, key=lambda square: (-corners[square].imag, corners[square].real))


def letter(
    board: Board, jumps: Collection[tuple[int, int]], points: float, style: Style
) -> Lettering:
    """Set the text of a board whose squares are printed `points` wide, and which shows `jumps`."""
    lettering, ink = Lettering(), style.theme.ink
    labels = {square: text for square, text in board.labels.items() if tidy(text)}
    crowded = len(labels) > board.squares / 3
    for square in range(1, board.goal + 1):
        size = _NUMBER_BESIDE_WORDS if crowded or square in labels else _NUMBER
        lettering.headings[square] = _headings(square, size, board, style)
    boxes = {square: _label_box(square, board) for square in labels}
    for square in labels.keys() & board.specials.keys():
        number, way = lettering.headings[square][0].bounds, approach(square, board, jumps)
        place = place_with_label(boxes[square], number, origin(square, board), way)
        lettering.signs[square], boxes[square] = place, place.words or boxes[square]
    blocks = _fit_labels(labels, boxes, READABLE_POINTS / points, style)
    for square, place in lettering.signs.items():
        if isinstance(board.specials[square], int) and place.sign.width * points < _LEAST_ARROW:
            blocks[square] = None
    for square in board.specials:
        keyed = square in labels
        if not (blocks.get(square) or (keyed and square == board.rules.start)):
            _sign_alone(lettering, square, approach(square, board, jumps), board, points, style)
            if corner := lettering.signs[square].words:
                boxes[square] = corner
    for square, text in labels.items():
        box = boxes[square]
        if not (block := blocks[square]):
            lettering.key[square] = text
            block = style.setter.squeeze(KEY_SIGN, box, 0.4)
        lettering.labels[square] = block.within(box, ink)
    return lettering


def _caption(square: int, board: Board) -> str | None:
    return {board.rules.start: N_("START"), board.goal: N_("FINISH")}.get(square)


def _headings(square: int, size: float, board: Board, style: Style) -> list[Text]:
    corner, line, ink = origin(square, board), style.setter.line, style.theme.ink
    texts = []
    if square <= board.squares:
        middle = corner + complex(0.125, 0.88 - 0.38 * size)
        texts.append(line(str(square), middle, size, ink, bold=True, align=LEFT, room=2.4 * size))
    if caption := _caption(square, board):
        texts.append(
            line(
                style.language.gettext(caption),
                corner + 0.5 + 0.19j,
                _CAPTION,
                ink,
                bold=True,
                room=0.72,
            )
        )
    return texts


def _sign_alone(
    lettering: Lettering,
    square: int,
    way: complex | None,
    board: Board,
    points: float,
    style: Style,
) -> None:
    """Place a sign that has no label beside it, over its caption if that can be read."""
    corner, words, ink = origin(square, board), sign_caption(square, board), style.theme.ink
    middle = corner + 0.5 + 0.155j
    caption = style.setter.line(words, middle, _SIGN_CAPTION, ink, bold=True, room=0.73)
    start, readable = square == board.rules.start, caption.size * points >= READABLE_POINTS
    keyed = bool(tidy(board.labels.get(square, "")))
    place = place_alone(corner, way, start=start, keyed=keyed, captioned=readable)
    lettering.signs[square] = place
    if place.captioned:
        lettering.captions[square] = [caption]
        lettering.headings[square] = _headings(square, _NUMBER_BESIDE_WORDS, board, style)


def _label_box(square: int, board: Board) -> Box:
    box = _LABEL_BOX
    if _caption(square, board):
        box = box._replace(bottom=_CAPTION_HEIGHT)
    if square in board.snakes:
        box = box._replace(top=_CHIN)
    return box.moved(origin(square, board))


def _fit_labels(
    labels: dict[int, str], boxes: dict[int, Box], least: float, style: Style
) -> dict[int, Block | None]:
    """Each label as large as fits, but none much larger than is usual on this board."""

    def fit(largest: float) -> dict[int, Block | None]:
        return {
            square: style.setter.fit(text, boxes[square], max(largest, least), least)
            for square, text in labels.items()
        }

    sizes = [block.size for block in fit(_LABEL).values() if block]
    return fit(min(_LABEL, 1.15 * statistics.median(sizes or [least])))
