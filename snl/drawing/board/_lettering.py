"""What the squares hold: numbers, START and FINISH, labels, pictures and the signs' captions."""

from collections.abc import Collection, Set
from dataclasses import dataclass, field

from snl.drawing.board._label_sizes import fit_alike
from snl.drawing.board._messages import place_messages
from snl.drawing.board._road import origin
from snl.drawing.board._sign_legend import sign_caption
from snl.drawing.board._sign_places import (
    SignPlace,
    approach,
    place_alone,
    place_picture,
    place_with_label,
)
from snl.drawing.board._style import Style
from snl.drawing.canvas import LEFT, Block, Box, Image, Text, tidy
from snl.game import CARD_SIGN, Board
from snl.text import N_

READABLE_POINTS = 6
_EASY_POINTS, _FEW_LETTERS = 8, 12  # More letters in smaller type are hard for a child.
_LEAST_SHARE = 0.05  # Of a square. A large board is read from further away.
KEY_SIGN = "\N{HEAVY ASTERISK}"

_NUMBER, _NUMBER_BESIDE_WORDS, _NUMBER_BESIDE_PICTURES = 0.3, 0.22, 0.15
_NUMBER_BESIDE_MESSAGE = 0.2
_PLAIN_POINTS = 10  # A number makes way for a picture down to this size.
_CAPTION, _LABEL, _UNDER_PICTURE, _KEY_MARK = 0.18, 0.34, 0.15, 0.4
_CARD_MARK = 0.62
_FOOT = 0.48  # The most of a label's box that it takes from a picture.
_LABEL_BOX = Box(0.08, 0.06, 0.92, 0.66)
_CAPTION_HEIGHT = 0.28
_SIGN_CAPTION = 0.115
_LEAST_ARROW = 20  # Points across, for its number to be readable.
_CHIN = 0.61  # Where the head of a snake above a label ends.


@dataclass(frozen=True)
class Lettering:
    """The lines of text by square, the labels that did not fit, and the room left for signs.

    Attributes:
        cramped: The squares whose words are hard to read, and would be better on cards.
        ends: Where a jump must end, on the squares of its message.
    """

    headings: dict[int, list[Text]] = field(default_factory=dict)
    labels: dict[int, list[Text]] = field(default_factory=dict)
    captions: dict[int, list[Text]] = field(default_factory=dict)
    key: dict[int, str] = field(default_factory=dict)
    signs: dict[int, SignPlace] = field(default_factory=dict)
    pictures: dict[int, Image] = field(default_factory=dict)
    cramped: list[int] = field(default_factory=list)
    ends: dict[int, complex] = field(default_factory=dict)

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
    """Set the text and pictures of a board with squares `points` wide, which shows `jumps`."""
    lettering, least = Lettering(), max(READABLE_POINTS / points, _LEAST_SHARE)
    labels = {square: text for square, text in board.labels.items() if tidy(text)}
    for square in () if board.rules.asks_on_squares else board.card_squares:
        del labels[square]
    filled = labels.keys() | board.pictures.keys()
    crowded, modest = len(filled) > board.squares / 3, _NUMBER_BESIDE_WORDS
    if board.pictures:
        modest = min(modest, max(_NUMBER_BESIDE_PICTURES, _PLAIN_POINTS / points))
    for square in range(1, board.goal + 1):
        size = modest if crowded or square in filled else _NUMBER
        lettering.headings[square] = _headings(square, size, board, style)

    for square, message in place_messages(board, max(_EASY_POINTS / points, least), style).items():
        height = 0.12 + 0.76 * _NUMBER_BESIDE_MESSAGE if message.is_upper else 0.88
        lettering.headings[square] = _headings(square, _NUMBER_BESIDE_MESSAGE, board, style, height)
        lettering.ends[square], block = message.end, message.words
        if (text := labels.pop(square, None)) and not block:
            lettering.key[square] = text
            block = style.setter.squeeze(KEY_SIGN, message.room, _KEY_MARK)
        if block:
            lettering.labels[square] = block.within(message.room, style.theme.ink)
        if message.picture:
            lettering.pictures[square] = message.picture
    filled -= lettering.ends.keys()

    ends = {square for jump in jumps for square in jump}
    boxes = {square: _label_box(square, board, ends) for square in filled}
    for square in filled & board.specials.keys():
        number, way = lettering.headings[square][0].bounds, approach(square, board, jumps)
        place = place_with_label(boxes[square], number, origin(square, board), way)
        lettering.signs[square], boxes[square] = place, place.words or boxes[square]
    marked = (labels.keys() & board.card_squares) - board.pictures.keys()
    words = {square: text for square, text in labels.items() if square not in marked}
    blocks = _fit_labels(words, boxes, board.pictures.keys(), least, style)
    for square in sorted(words.keys() - board.jumps.keys() - board.specials.keys()):
        block, is_long = blocks[square], len(words[square]) > _FEW_LETTERS
        if not block or (is_long and block.size * points < _EASY_POINTS):
            lettering.cramped.append(square)
    for square in marked:
        box = boxes[square].inset(-0.08)
        blocks[square] = style.setter.squeeze(CARD_SIGN, box, _CARD_MARK, bold=True)
    for square, what in board.specials.items():
        beside = lettering.signs.get(square)
        if beside and isinstance(what, int) and beside.sign.width * points < _LEAST_ARROW:
            blocks[square] = None
        elif blocks.get(square) or square in board.pictures:
            continue
        if not (square in filled and square == board.rules.start):
            _sign_alone(lettering, square, approach(square, board, jumps), board, points, style)
            if corner := lettering.signs[square].words:
                boxes[square] = corner

    for square in sorted(filled):
        box, block, picture = boxes[square], blocks.get(square), board.pictures.get(square)
        if square in labels and not block:
            lettering.key[square] = labels[square]
            mark = min(_UNDER_PICTURE, box.height / 3) if picture else _KEY_MARK
            block = style.setter.squeeze(KEY_SIGN, box, mark)
        if picture:
            box = box._replace(top=box.bottom + (block.height if block else 0))
            number, room = lettering.headings[square][0].bounds, boxes[square]
            room = room._replace(bottom=box.top)
            lettering.pictures[square] = place_picture(square, room, number, board, square in ends)
        if block:
            lettering.labels[square] = block.within(box, style.theme.ink)
    return lettering


def _caption(square: int, board: Board) -> str | None:
    return {board.rules.start: N_("START"), board.goal: N_("FINISH")}.get(square)


def _headings(
    square: int, size: float, board: Board, style: Style, top: float = 0.88
) -> list[Text]:
    corner, line, ink = origin(square, board), style.setter.line, style.theme.ink
    texts = []
    if square <= board.squares:
        middle = corner + complex(0.125, top - 0.38 * size)
        texts.append(line(str(square), middle, size, ink, bold=True, align=LEFT, room=2.4 * size))
    if caption := _caption(square, board):
        word = style.language.gettext(caption)
        texts.append(line(word, corner + 0.5 + 0.19j, _CAPTION, ink, bold=True, room=0.72))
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
    keyed = bool(tidy(board.labels.get(square, ""))) or square in board.pictures
    place = place_alone(corner, way, start=start, keyed=keyed, captioned=readable)
    lettering.signs[square] = place
    if place.captioned:
        lettering.captions[square] = [caption]
        lettering.headings[square] = _headings(square, _NUMBER_BESIDE_WORDS, board, style)


def _label_box(square: int, board: Board, ends: Collection[int]) -> Box:
    box = _LABEL_BOX.inset(0.015) if square in board.pictures else _LABEL_BOX
    if _caption(square, board):
        box = box._replace(bottom=_CAPTION_HEIGHT)
    if square in board.snakes or (square in ends and square in board.pictures):
        box = box._replace(top=_CHIN)
    return box.moved(origin(square, board))


def _fit_labels(
    labels: dict[int, str], boxes: dict[int, Box], pictured: Set[int], least: float, style: Style
) -> dict[int, Block | None]:
    """Those under pictures are smaller, and take only the foot of their boxes."""
    alone = {square: text for square, text in labels.items() if square not in pictured}
    under = {square: text for square, text in labels.items() if square in pictured}
    feet = {s: boxes[s]._replace(top=boxes[s].point(0, _FOOT).imag) for s in under}
    blocks = fit_alike(alone, boxes, _LABEL, least, style.setter)
    return blocks | fit_alike(under, feet, _UNDER_PICTURE, least, style.setter)
