"""The board itself: the track, then the jumps, the signs and the text. The unit is a square."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import compress

import numpy as np

from snl.drawing.board._changes import draw_cross, draw_ghost, draw_glow
from snl.drawing.board._lettering import Lettering, letter
from snl.drawing.board._routes import Ends, Route, plan_routes
from snl.drawing.board._signs import draw_sign
from snl.drawing.board._style import Style
from snl.drawing.board._track import centres, draw_track, first_step, square_colour
from snl.drawing.canvas import Group, Mark, Points, Shape, Text, discs, joined, rounded
from snl.drawing.options import WHITE, Theme
from snl.drawing.worlds import World
from snl.game import Board

_HALO = 0.28  # In ems.
_REACH = 0.19  # Nothing of a jump but a snake's head lies further from its middle line.


@dataclass(frozen=True)
class DrawnBoard:
    """A board's marks, and where things lie among them.

    Attributes:
        key: The labels that need a key, by square.
        side: The side of a square.
        centres: The middle of each square, and at 0 of the place where tokens start.
        ends: Both ends of each jump, by its start.
    """

    marks: list[Mark]
    key: dict[int, str]
    side: float
    centres: list[complex]
    ends: dict[int, tuple[complex, complex]]

    def placed(self, at: complex, scale: float) -> "DrawnBoard":
        """The picture scaled, and then moved."""
        return DrawnBoard(
            [Group(self.marks, at, scale)],
            self.key,
            scale * self.side,
            [at + scale * centre for centre in self.centres],
            {square: (at + scale * a, at + scale * b) for square, (a, b) in self.ends.items()},
        )


def draw_board(board: Board, points: float, style: Style, before: Board | None) -> DrawnBoard:
    """The board, for squares that are printed `points` wide."""
    jumps = set(board.jumps.items())
    earlier = set(before.jumps.items()) if before else jumps
    world, theme = style.world, style.theme
    lettering = letter(board, jumps | earlier, points, style)
    boxes = [text.bounds for text in lettering.lines()]
    boxes += [picture.bounds for picture in lettering.pictures.values()]
    filled = lettering.labels.keys() | lettering.pictures
    plan = plan_routes(board, jumps | earlier, boxes, filled, lettering.signs)

    gone = {jump: route for jump, route in plan.items() if jump not in jumps}
    ghosts = [
        draw_ghost(_jump(jump, route, 0, world, theme), theme) for jump, route in gone.items()
    ]
    spots: list[Mark] = [_pads(plan[jump], theme) for jump in plan if jump in jumps]
    glows = [draw_glow(plan[jump].line, theme) for jump in sorted(jumps - earlier)]
    crosses: list[Mark] = []
    for (start, _), route in gone.items():
        # Where a jump still starts on the square, it is the old end that must be covered.
        crosses += draw_cross(route.line[-1 if start in board.jumps else 0], theme)
    art = np.concatenate([np.empty(0, complex), *map(_landmarks, plan.values())])

    varieties = _varieties(board.snakes, len(theme.skins))

    def standing(kind: str, jumps: Iterable[Ends]) -> list[Mark]:
        shapes = {j: _jump(j, plan[j], varieties.get(j[0], 0), world, theme) for j in jumps}
        return [Group(shapes[a, b], name=f"{kind}-{a}-{b}") for a, b in shapes]

    layers: dict[str, Sequence[Mark]] = {
        "Squares": draw_track(board, style),
        "Gone": ghosts,
        "Spots": spots,
        "New": glows,
        # Snakes lie over ladders, and low snakes over high ones, so that no body hides a head.
        "Ladders": standing("ladder", board.ladders.items()),
        "Snakes": standing("snake", reversed(list(board.snakes.items()))),
        "Crosses": crosses,
        "Behind text": list(_backings(lettering, art, board, theme)),
        "Pictures": list(lettering.pictures.values()),
        "Signs": list(_signs(lettering, board, style)),
    }
    marks: list[Mark] = [Group(marks, layer=layer) for layer, marks in layers.items()]
    for square in lettering.reading_order(board):
        marks.append(Group(lettering.headings[square], layer="Numbers"))
        if words := lettering.words(square):
            marks.append(Group(words, layer="Words"))
    ends = {a: (plan[a, b].line[0], plan[a, b].line[-1]) for a, b in board.jumps.items()}
    return DrawnBoard(marks, lettering.key, 1, centres(board), ends)


def _signs(lettering: Lettering, board: Board, style: Style) -> Iterator[Group]:
    for square, what in board.specials.items():
        heading = first_step(square, what, board) if isinstance(what, int) else 0
        sign = draw_sign(what, heading, lettering.signs[square].sign, style)
        yield replace(sign, name=f"sign-{square}")


@lru_cache(maxsize=256)
def _pads(route: Route, theme: Theme) -> Shape:
    """A spot under each end of a jump, which shows the square that the end belongs to."""
    ends = route.line[-1:] if route.looks else route.line[[0, -1]]
    return Shape(discs(ends, 0.19 * route.size), WHITE, theme.pad, 0.016)


@lru_cache(maxsize=256)  # An edit leaves most routes as they were.
def _jump(jump: Ends, route: Route, variety: int, world: World, theme: Theme) -> list[Shape]:
    if jump[1] > jump[0]:
        return world.ladder(route.line[0], route.line[-1], route.size, theme)
    return world.snake(route.line, route.looks, route.size, theme, variety)


def _varieties(heads: Collection[int], colours: int) -> dict[int, int]:
    """By head. A snake's looks go by its own square, so that an edit leaves most as they were.
    Where another has that colour already, it takes the next of those that are used least."""
    owner_by_colour = {head % colours: head for head in heads}
    varieties = {head: head for head in owner_by_colour.values()}
    for head in heads:
        if head not in varieties:
            used = Counter(variety % colours for variety in varieties.values())
            varieties[head] = min(range(head, head + colours), key=lambda n: used[n % colours])
    return varieties


def _landmarks(route: Route) -> Points:
    """Points that have all of a jump within `_REACH`: its middle line, and its snout and eyes."""
    head = route.size * np.array([0.25 * route.looks, 0.1j * abs(route.looks)])
    return np.append(route.line, route.line[0] + head)


def _backings(lettering: Lettering, art: Points, board: Board, theme: Theme) -> Iterator[Mark]:
    """Where a jump passes under text: a halo around a number, and a veil behind a label."""
    crossed = _crossed(lettering.lines(), art)
    for square, headings in lettering.headings.items():
        colour = square_colour(square, board, theme)
        label = lettering.words(square)
        if not crossed.isdisjoint(label):
            yield _veil(tuple(label), colour)
        for text in headings:
            if text in crossed:
                yield from _halo(text, colour)


@lru_cache(maxsize=1024)
def _veil(label: tuple[Text, ...], colour: str) -> Shape:
    plates = [rounded(text.bounds.inset(-0.012), 0.3 * text.size) for text in label]
    return Shape(joined(*plates), colour, alpha=0.82)


@lru_cache(maxsize=1024)
def _halo(text: Text, colour: str) -> tuple[Text, Shape]:
    inside = Shape(rounded(text.bounds.inset(0.24 * text.size)), colour)  # As of an 8.
    return replace(text, colour=colour, halo=_HALO * text.size), inside


def _crossed(lines: list[Text], art: Points) -> set[Text]:
    """The lines that have a point of `art` within reach."""
    boxes = np.array([line.bounds for line in lines]) + _REACH * np.array([-1, -1, 1, 1])
    left, bottom, right, top = boxes.T[:, :, np.newaxis]
    x, y = art.real.copy(), art.imag.copy()
    return set(compress(lines, ((left < x) & (x < right) & (bottom < y) & (y < top)).any(axis=1)))
