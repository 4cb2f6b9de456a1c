"""A board's cards, on numbered sheets to cut out.

A pack's cards are of one size, so that it can be shuffled: the smallest on which they read well.
"""

import math
import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import product

from snl.drawing.board import Style, draw_prize
from snl.drawing.canvas import MM, Block, Box, Group, Image, Mark, Page, Shape, lines, rounded, tidy
from snl.drawing.options import WHITE
from snl.drawing.pages._flow import Flow, within_margins
from snl.game import Card, choice_letter

# About so many mm wide and high. They stretch to fill the paper.
_SHAPES = ((63, 54), (95, 67), (95, 90), (95, 135), (190, 135), (190, 270))
# Type, in points. Most of a pack is in `_GOOD` or larger, and none under `_LEAST` if paper allows.
_SIZES = (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 18, 20, 24)
_GOOD, _LEAST, _MOST_OF_THEM = 14, 12, 0.85
_RIM, _BAND, _PAD, _FOOT = 2.5 * MM, 12 * MM, 3 * MM, 7 * MM
_PICTURE = 26 * MM  # The least height that is left for one.
_QUESTION, _DISC, _GAP = 1.12, 1.3, 0.4  # In ems.
_EMBLEM = Box(-0.5, 0, 0.5, 1)
_WORD = re.compile(r"[^\W\u0e00-\uffff]+")  # In the scripts that have spaces between words.


def draw_pack(cards: Sequence[Card], title: str, paper: Box, style: Style) -> list[Page]:
    if not cards:
        return []
    room = within_margins(paper, 0)
    foot, room = room._replace(top=room.bottom + _FOOT), room._replace(bottom=room.bottom + _FOOT)
    places, sizes = _lay_out(cards, room, style)
    sheets, pages = math.ceil(len(cards) / len(places)), []
    for sheet in range(sheets):
        caption = style.language.gettext(
            "Cards to cut out, sheet {number} of {total}: {title}",
            number=sheet + 1,
            total=sheets,
            title=title,
        )
        marks: list[Mark] = [*style.setter.squeeze(caption, foot, 9).within(foot, style.theme.ink)]
        first = sheet * len(places)
        used = places[: len(cards) - first]
        for index, place in enumerate(used, first):
            marks += _frame(index + 1, title, place, style)
            marks += _contents(cards[index], index, _face(place), sizes[index], style)
        marks += [Shape(lines(cut), None, style.theme.ink, 0.5, dash=4) for cut in _cuts(used)]
        pages.append(Page(paper, marks))
    return pages


def _lay_out(cards: Sequence[Card], room: Box, style: Style) -> tuple[list[Box], list[float]]:
    """The cards' places on a sheet, and each card's size of type."""
    for width, height in _SHAPES:
        places = _grid(room, width * MM, height * MM, style.language.right_to_left)
        face = _face(places[0])
        if (width, height) == _SHAPES[-1] or all(_fits(c, face, _LEAST, style) for c in cards):
            sizes = [_largest(card, face, style) for card in cards]
            usual = sorted(sizes, reverse=True)[math.ceil(_MOST_OF_THEM * len(sizes)) - 1]
            if usual >= _GOOD:
                break
    return places, [min(size, usual) for size in sizes]


def _grid(room: Box, width: float, height: float, right_to_left: bool) -> list[Box]:
    """In the order of reading."""
    columns, rows = max(round(room.width / width), 1), max(round(room.height / height), 1)
    width, height = room.width / columns, room.height / rows
    first = Box(room.left, room.top - height, room.left + width, room.top)
    steps = product(range(rows), range(columns)[:: -1 if right_to_left else 1])
    return [first.moved(complex(column * width, -row * height)) for row, column in steps]


def _cuts(used: Sequence[Box]) -> list[tuple[complex, complex]]:
    """Each edge once, since two dashed lines on one another would make a solid one."""
    sides = ((0, 0, 1, 0), (0, 1, 1, 1), (0, 0, 0, 1), (1, 0, 1, 1))
    edges = [(box.point(x, y), box.point(u, v)) for box in used for x, y, u, v in sides]
    return [*{(round((a + b).real), round((a + b).imag)): (a, b) for a, b in edges}.values()]


def _face(place: Box) -> Box:
    """What is left of a card for its picture and its words."""
    inner = place.inset(_RIM)
    return inner._replace(top=inner.top - _BAND).inset(_PAD)


def _largest(card: Card, face: Box, style: Style) -> float:
    too_large = bisect_left(_SIZES, True, key=lambda size: not _fits(card, face, size, style))
    return _SIZES[max(too_large - 1, 0)]


def _fits(card: Card, face: Box, size: float, style: Style) -> bool:
    """With its words whole, if the type is large."""
    question, *choices = blocks = _blocks(card, face.width, size, style)
    words = _WORD.findall(tidy("\n".join([card.text, *card.choices])))
    pieces = _WORD.findall("\n".join(line for block in blocks for line in block.lines))
    picture = max(_PICTURE, 0.45 * face.height * (size > _LEAST)) if card.picture else 0
    is_whole = size <= _LEAST or len(pieces) == len(words)
    return is_whole and _height(question, choices) + picture <= face.height


def _blocks(card: Card, width: float, size: float, style: Style) -> list[Block]:
    """Its text, and then its choices."""
    question = style.setter.wrap(card.text, width, size * (_QUESTION if card.choices else 1))
    beside_disc = width - (_DISC + _GAP) * size
    return [question, *(style.setter.wrap(text, beside_disc, size) for text in card.choices)]


def _height(question: Block, choices: Sequence[Block]) -> float:
    return (
        question.height + sum(map(_choice_height, choices)) + _GAP * question.size * bool(choices)
    )


def _choice_height(choice: Block) -> float:
    return max(choice.height, choice.leading) + 0.3 * choice.size


def _contents(card: Card, index: int, face: Box, size: float, style: Style) -> list[Mark]:
    """Every choice is drawn alike, and the answer is not drawn at all."""
    question, *choices = _blocks(card, face.width, size, style)
    flow = Flow(face, size, style)
    spare = face.height - _height(question, choices)
    if card.picture:
        room = flow.take(spare)
        flow.marks.append(Image.within(card.picture, room._replace(bottom=room.bottom + _PAD / 2)))
    if not choices:
        return [*flow.marks, *question.within(flow.rest, style.theme.ink)]
    flow.take(0 if card.picture else spare / 2)
    flow.write(question, flow.take(question.height))
    flow.take(_GAP * question.size)
    for place, choice in enumerate(choices):
        disc, words = flow.split(flow.take(_choice_height(choice)), _DISC * size, _GAP * size)
        first_line = disc.centre + 0.5j * max(choice.height - choice.leading, 0)
        flow.badge(choice_letter(place), Box.around(first_line, disc.width, disc.width), index)
        flow.write(choice, words)
    return flow.marks


def _frame(number: int, title: str, place: Box, style: Style) -> list[Mark]:
    """Its band has the card's number, the board's title and the world's prize.

    That is the same on every card, so that no child takes it for part of a question.
    """
    theme, inner = style.theme, place.inset(_RIM)
    strong, pale = theme.rows[(number - 1) % len(theme.rows)]
    band = inner._replace(bottom=inner.top - _BAND).inset(MM)
    flow = Flow(band, 9, style)
    flow.marks += [
        Shape(rounded(inner, 4 * MM), WHITE, theme.ink, 1),
        Shape(rounded(band, 3 * MM), pale, strong if theme.coloured else theme.seam, 0.8),
    ]
    badge, rest = flow.split(band.inset(0.8 * MM), band.height - 1.6 * MM, 1.5 * MM)
    words, stand = flow.split(rest, rest.width - band.height - MM, MM)
    flow.badge(number, badge, number - 1)
    flow.write(style.setter.squeeze(title, words, flow.size), words)
    prize = draw_prize(_EMBLEM, style.look, 0.02)
    return [*flow.marks, Group(prize, stand.point(0.5, 0), stand.height)]
