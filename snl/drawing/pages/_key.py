"""Tables by square or by card: the labels that were too long for the board, and the answers."""

import math
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace

import numpy as np

from snl.drawing.board import Style
from snl.drawing.canvas import Block, Box, Group, Image, Page, Shape, lines, rounded, tidy
from snl.drawing.pages._flow import Flow, text_zoom, within_margins
from snl.game import Board, Card, choice_letter, pair_squares, right_choices

_KEY_TEXT, _ANSWER_TEXT = 12, 11  # On A4.
_MARGIN_MM = 14
# In ems.
_BADGE, _PICTURE, _PAD, _GAP = 1.9, 3.2, 0.3, 0.7
_ARROW, _LEAST_COLUMN = 1.4, 16


@dataclass(frozen=True)
class _Row:
    """`number` is None where a row goes on from the column before. `leads_to` is the square of
    the second text, which is the result of the first."""

    number: int | None
    picture: bytes | None
    texts: Sequence[Block]
    leads_to: int | None = None

    @property
    def height(self) -> float:
        least = self.texts[0].size * (_PICTURE if self.picture else _BADGE)
        return max(least, *(text.height for text in self.texts)) + 2 * _PAD * self.texts[0].size

    def pieces(self, height: float) -> Iterator["_Row"]:
        """The row, in pieces if it is higher than that."""
        leading = max(text.leading for text in self.texts)
        step = max(1, int(height / leading) - 1)
        for first in range(0, max(1, *(len(text.lines) for text in self.texts)), step):
            texts = [replace(text, lines=text.lines[first : first + step]) for text in self.texts]
            yield (
                _Row(None, None, texts, self.leads_to and 0)
                if first
                else replace(self, texts=texts)
            )


def draw_key(
    board: Board, keyed: Set[int], title: str, paper: Box, style: Style, *, trimmed: bool
) -> list[Page]:
    """As many pages as the labels of the `keyed` squares need. A jump's message is there whole, if
    either end is. If `trimmed`, the last page is no taller than its text."""
    # Translators: The heading of a list of the words that were too long for their squares. It has
    # no answers. {title} is the board's.
    heading = style.language.gettext("Key to {title}", title=title)
    table = _Table(heading, paper, _KEY_TEXT, style)
    pairs = [
        ends for ends in pair_squares(board).values() if ends[1:] and not keyed.isdisjoint(ends)
    ]
    width, rows = table.room_for_text(1), []
    half = (width - (_ARROW + _BADGE + 3 * _GAP) * table.size) / 2
    table.widths = [half, half]
    for start, end in sorted(pairs, key=lambda ends: (ends[0] > ends[1], ends[0])):
        texts = [style.setter.wrap(board.labels.get(s, ""), half, table.size) for s in (start, end)]
        rows.append(_Row(start, None, texts, end))
    for square in sorted(keyed - {square for ends in pairs for square in ends}):
        rows.append(
            _Row(square, None, [style.setter.wrap(board.labels[square], width, table.size)])
        )
    return table.pages(rows, trimmed=trimmed)


def draw_answers(board: Board, title: str, paper: Box, style: Style) -> list[Page]:
    """Those to the squares, and then those to the cards."""
    gettext, cards = style.language.gettext, dict(enumerate(board.cards, 1))
    squares = {
        square: Card(board.labels.get(square, ""), (), answer, board.pictures.get(square, b""))
        for square, answer in board.answers.items()
    }
    # Translators: The heading of the teacher's page of answers. {title} is the board's.
    pages = _answers(squares, gettext("Answers: {title}", title=title), paper, style)
    heading = gettext("Answers to the cards: {title}", title=title)
    return pages + _answers(cards, heading, paper, style)


def _answers(questions: Mapping[int, Card], heading: str, paper: Box, style: Style) -> list[Page]:
    """Each answer beside its question, in as many columns as their lengths allow."""
    if not (cards := {number: card for number, card in questions.items() if tidy(card.answer)}):
        return []
    pictured = any(card.picture for card in cards.values())
    table = _Table(heading, paper, _ANSWER_TEXT, style, pictured)

    def cells(card: Card, widths: Sequence[float]) -> list[Block]:
        right = (f"{choice_letter(place)}: {card.choices[place]}" for place in right_choices(card))
        return [
            style.setter.wrap(card.text, widths[0], table.size),
            style.setter.wrap("\n".join(right) or card.answer, widths[1], table.size, bold=True),
        ]

    unwrapped = zip(*(cells(card, [math.inf] * 2) for card in cards.values()), strict=True)
    asked, answered = (_usual_width(texts) + table.size for texts in unwrapped)
    while table.has_room(table.columns + 1, asked + answered):
        table.columns += 1
    room = table.room_for_text(table.columns) - _GAP * table.size
    share = min(max(asked / (asked + answered), 0.3), 0.7)
    table.widths = [share * room, (1 - share) * room]
    rows = [_Row(n, card.picture, cells(card, table.widths)) for n, card in cards.items()]
    return table.pages(rows, trimmed=False)


def _usual_width(texts: Sequence[Block]) -> float:
    """That of all but the longest few, which can wrap."""
    return sorted(text.width for text in texts)[math.ceil(0.85 * len(texts)) - 1]


class _Table:
    """Rows under a heading. On each page they run down one column, and then the next.

    Attributes:
        widths: Of the texts in a row.
    """

    def __init__(
        self, heading: str, paper: Box, size: float, style: Style, pictured: bool = False
    ) -> None:
        self.size, self.columns, self.widths = size * text_zoom(paper), 1, list[float]()
        self._heading, self._paper, self._style, self._pictured = heading, paper, style, pictured
        self._box = within_margins(paper, _MARGIN_MM)

    def room_for_text(self, columns: int) -> float:
        before = _PAD + _BADGE + _GAP + (_PICTURE + _GAP) * self._pictured
        return self._column_width(columns) - (before + _PAD) * self.size

    def has_room(self, columns: int, text: float) -> bool:
        wide = self._column_width(columns) >= _LEAST_COLUMN * self.size
        return wide and self.room_for_text(columns) >= text + _GAP * self.size

    def pages(self, rows: Sequence[_Row], *, trimmed: bool) -> list[Page]:
        pages = []
        if rows:
            height = self._headed().rest.height
            rows = [piece for row in rows for piece in row.pieces(height)]
        while rows:
            flow = self._headed()
            # The columns of the last page are about equally long.
            rest, enough = flow.rest, sum(row.height for row in rows) / self.columns
            for _ in range(self.columns):
                column, rest = flow.split(rest, self._column_width(self.columns), 2 * self.size)
                rows = self._fill(part := flow.within(column), rows, enough)
            blank = part.rest.top - self._box.bottom if trimmed and not rows else 0
            paper = self._paper._replace(top=self._paper.top - blank)
            pages.append(Page(paper, [Group(flow.marks, -1j * blank, layer="Key")]))
        return pages

    def _column_width(self, columns: int) -> float:
        return (self._box.width - 2 * self.size * (columns - 1)) / columns

    def _headed(self) -> Flow:
        flow = Flow(self._box, self.size, self._style)
        flow.heading(self._heading, 1.9)
        strip = flow.take(self.size)
        rule = lines([strip.point(0, 0.8), strip.point(1, 0.8)])
        flow.marks.append(Shape(rule, None, self._style.theme.ink, self.size / 8))
        return flow

    def _fill(self, flow: Flow, rows: Sequence[_Row], enough: float) -> Sequence[_Row]:
        """Draw rows until no more fit, or they are `enough` high. Return the others."""
        low = flow.rest.top - enough
        for index, row in enumerate(rows):
            if index and (row.height > flow.rest.height or flow.rest.top < low + 1):
                return rows[index:]
            self._draw(row, index, flow)
        return []

    def _draw(self, row: _Row, index: int, flow: Flow) -> None:
        theme, em, strip = self._style.theme, self.size, flow.take(row.height)
        if index % 2 == 0:
            band, edge = theme.rows[1 % len(theme.rows)][1], None if theme.coloured else theme.seam
            flow.marks.append(Shape(rounded(strip, 0.5 * em), band, edge, em / 20))
        badge, rest = flow.split(strip.inset(_PAD * em), _BADGE * em, _GAP * em)
        if row.number:
            flow.badge(row.number, badge, 0)
        if self._pictured:
            place, rest = flow.split(rest, _PICTURE * em, _GAP * em)
            flow.marks += [Image.within(row.picture, place)] if row.picture else []
        for text, width in zip(row.texts, self.widths, strict=False):
            if row.leads_to is not None and text is row.texts[1]:
                rest = self._lead_on(row.leads_to, rest, flow)
            cell, rest = flow.split(rest, width, _GAP * em)
            flow.write(text, cell)

    def _lead_on(self, square: int, room: Box, flow: Flow) -> Box:
        """An arrow and the square's number, unless that is 0. Returns the rest of the room."""
        arrow, rest = flow.split(room, _ARROW * self.size, _GAP * self.size)
        badge, rest = flow.split(rest, _BADGE * self.size, _GAP * self.size)
        if square:
            way = arrow.width / (-2 if self._style.language.right_to_left else 2)
            strokes = arrow.centre + way * np.array([[-1, 1], [0.4 + 0.5j, 1], [0.4 - 0.5j, 1]])
            flow.marks.append(Shape(lines(strokes), None, self._style.theme.ink, self.size / 8))
            flow.badge(square, badge, 0)
        return rest
