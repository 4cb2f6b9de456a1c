"""What is written on the squares: numbers, START and FINISH, and labels."""

import statistics
from dataclasses import dataclass, field

from snl.drawing.board._style import Style
from snl.drawing.board._track import origin
from snl.drawing.canvas import LEFT, Block, Box, Text, tidy
from snl.game import Board

READABLE_POINTS = 6
KEY_SIGN = "\N{HEAVY ASTERISK}"

_NUMBER, _NUMBER_BESIDE_WORDS, _CAPTION, _LABEL = 0.3, 0.22, 0.18, 0.22
_LABEL_BOX = Box(0.08, 0.06, 0.92, 0.66)
_CAPTION_HEIGHT = 0.28
_CHIN = 0.61  # Where the head of a snake above a label ends.


@dataclass(frozen=True)
class Lettering:
    """The lines of text by square, and the labels that did not fit their squares."""

    headings: dict[int, list[Text]] = field(default_factory=dict)
    labels: dict[int, list[Text]] = field(default_factory=dict)
    key: dict[int, str] = field(default_factory=dict)

    def in_reading_order(self, board: Board) -> list[Text]:
        """Every line from the top left, so that text copied out of a PDF does not run together."""
        corners = {square: origin(square, board) for square in self.headings}
        squares = sorted(corners, key=lambda square: (-corners[square].imag, corners[square].real))
        return [line for s in squares for line in self.headings[s] + self.labels.get(s, [])]


def letter(board: Board, points: float, style: Style) -> Lettering:
    """Set the text of a board whose squares are printed `points` wide."""
    lettering, ink = Lettering(), style.theme.ink
    labels = {square: text for square, text in board.labels.items() if tidy(text)}
    crowded = len(labels) > board.squares / 3
    for square in range(1, board.goal + 1):
        size = _NUMBER_BESIDE_WORDS if crowded or square in labels else _NUMBER
        lettering.headings[square] = _headings(square, size, board, style)
    blocks = _fit_labels(labels, board, READABLE_POINTS / points, style)
    for square, text in labels.items():
        box = _label_box(square, board)
        if not (block := blocks[square]):
            lettering.key[square] = text
            block = style.setter.squeeze(KEY_SIGN, box, 0.4)
        lettering.labels[square] = block.within(box, ink)
    return lettering


def _caption(square: int, board: Board) -> str | None:
    return {board.rules.start: "START", board.goal: "FINISH"}.get(square)


def _headings(square: int, size: float, board: Board, style: Style) -> list[Text]:
    corner, line, ink = origin(square, board), style.setter.line, style.theme.ink
    texts = []
    if square <= board.squares:
        middle = corner + complex(0.125, 0.88 - 0.38 * size)
        texts.append(line(str(square), middle, size, ink, bold=True, align=LEFT, room=2.4 * size))
    if caption := _caption(square, board):
        texts.append(line(caption, corner + 0.5 + 0.19j, _CAPTION, ink, bold=True, room=0.72))
    return texts


def _label_box(square: int, board: Board) -> Box:
    box = _LABEL_BOX
    if _caption(square, board):
        box = box._replace(bottom=_CAPTION_HEIGHT)
    if square in board.snakes:
        box = box._replace(top=_CHIN)
    return box.moved(origin(square, board))


def _fit_labels(
    labels: dict[int, str], board: Board, least: float, style: Style
) -> dict[int, Block | None]:
    """Each label as large as fits, but none much larger than is usual on this board."""

    def fit(largest: float) -> dict[int, Block | None]:
        return {
            square: style.setter.fit(text, _label_box(square, board), max(largest, least), least)
            for square, text in labels.items()
        }

    sizes = [block.size for block in fit(_LABEL).values() if block]
    return fit(min(_LABEL, 1.15 * statistics.median(sizes or [least])))
