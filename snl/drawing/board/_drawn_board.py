"""The board itself: the track, then the jumps, the signs and the text. The unit is a square."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import compress

import numpy as np

from snl.drawing.board._changes import draw_cross, draw_ghost, draw_glow
from snl.drawing.board._jumps import draw_jump, draw_jumps
from snl.drawing.board._lettering import Lettering, letter
from snl.drawing.board._ornaments import draw_ornaments, draw_prize
from snl.drawing.board._parting import Route
from snl.drawing.board._road import (
    centres,
    draw_track,
    first_step,
    origin,
    prize_room,
    square_colour,
)
from snl.drawing.board._routes import plan_routes
from snl.drawing.board._signs import draw_sign
from snl.drawing.board._style import Look, Style
from snl.drawing.canvas import Box, Group, Mark, Points, Shape, Text, joined, lines, ring, rounded
from snl.game import Board

_GUIDE = "#ff00ff"
_HALO = 0.28  # In ems.
_INSIDE_WALLS = Box(0.06, 0.04, 0.94, 0.96)
_REACH = 0.28  # Nothing of a jump but its ends lies further from its middle line.


@dataclass(frozen=True)
class DrawnBoard:
    """A board's marks, and where things lie among them.

    Attributes:
        key: The labels that need a key, by square.
        cramped: The squares whose words would be better on cards.
        side: The side of a square.
        centres: The middle of each square, and at 0 of the place where tokens start.
        ends: Both ends of each jump, by its start.
    """

    marks: list[Mark]
    key: dict[int, str]
    cramped: list[int]
    side: float
    centres: list[complex]
    ends: dict[int, tuple[complex, complex]]

    def placed(self, at: complex, scale: float) -> "DrawnBoard":
        """The picture scaled, and then moved."""
        return DrawnBoard(
            [Group(self.marks, at, scale)],
            self.key,
            self.cramped,
            scale * self.side,
            [at + scale * centre for centre in self.centres],
            {square: (at + scale * a, at + scale * b) for square, (a, b) in self.ends.items()},
        )


def draw_board(board: Board, points: float, style: Style, before: Board | None) -> DrawnBoard:
    """The board, for squares that are printed `points` wide."""
    jumps = set(board.jumps.items())
    earlier = set(before.jumps.items()) if before else jumps
    look, theme = style.look, style.theme
    lettering = letter(board, jumps | earlier, points, style)
    boxes = [text.bounds for text in lettering.lines()]
    boxes += [picture.bounds for picture in lettering.pictures.values()]
    filled = lettering.labels.keys() | lettering.pictures
    plan = plan_routes(
        board, jumps | earlier, boxes, filled, lettering.signs, lettering.ends, style.world
    )
    art = np.concatenate([np.empty(0, complex), *map(_landmarks, plan.values())])

    used = filled | board.specials.keys() | {square for jump in plan for square in jump}
    scenes = draw_ornaments(board, used, art, look)
    if board.goal not in used:
        scenes += draw_prize(prize_room(board), look)

    gone = {jump: route for jump, route in plan.items() if jump not in jumps}
    crosses: list[Mark] = []
    for (start, _), route in gone.items():
        # Where a jump still starts on the square, it is the old end that must be covered.
        crosses += draw_cross(route.line[-1 if start in board.jumps else 0], theme)

    # Snakes lie over ladders, since only snakes can bend round another's ends.
    ladders, rising = draw_jumps("ladder", {j: plan[j] for j in board.ladders.items()}, look)
    snakes, falling = draw_jumps("snake", {j: plan[j] for j in [*board.snakes.items()][::-1]}, look)
    layers: dict[str, Sequence[Mark]] = {
        "Squares": draw_track(board, style),
        "Ornaments": scenes,
        "Gone": [draw_ghost(draw_jump(jump, gone[jump], 0, look).shapes, theme) for jump in gone],
        "New": [draw_glow(plan[jump].line, theme) for jump in sorted(jumps - earlier)],
        "Ladders": ladders,
        "Snakes": snakes,
        "Crosses": crosses,
        "Behind text": list(_backings(lettering, art, board, look)),
        "Pictures": list(lettering.pictures.values()),
        "Arrows": list(_uncovered([*rising, *falling], lettering)),
        "Signs": list(_signs(lettering, board, style)),
    }
    marks: list[Mark] = [Group(marks, layer=layer) for layer, marks in layers.items()]
    for square in lettering.reading_order(board):
        marks.append(Group(lettering.headings[square], layer="Numbers"))
        if words := lettering.words(square):
            marks.append(Group(words, layer="Words"))
    ends = {a: (plan[a, b].line[0], plan[a, b].line[-1]) for a, b in board.jumps.items()}
    return DrawnBoard(marks, lettering.key, lettering.cramped, 1, centres(board), ends)


def _uncovered(arrows: list[list[Shape]], lettering: Lettering) -> Iterator[Shape]:
    """Those that a picture would hide, to draw again."""
    pictures = [picture.bounds for picture in lettering.pictures.values()]
    for arrow in arrows if pictures else ():
        if any(map(arrow[0].bounds.meets, pictures)):
            yield from arrow


def draw_places(board: Board, drawn: DrawnBoard) -> Group:
    """For those who draw their own art: each square's outline, and a line for each jump."""
    side, guide = drawn.side, partial(Shape, edge=_GUIDE, width=drawn.side / 60)
    paths = {
        f"square-{square}": rounded(Box.around(drawn.centres[square], side, side))
        for square in range(1, board.goal + 1)
    }
    paths |= {f"jump-{a}-{b}": lines(drawn.ends[a]) for a, b in board.jumps.items()}
    named = [Group([guide(path)], name=name) for name, path in paths.items()]
    return Group(named, layer="Places", hidden=True)


def _signs(lettering: Lettering, board: Board, style: Style) -> Iterator[Group]:
    for square, what in board.specials.items():
        heading = first_step(square, what, board) if isinstance(what, int) else 0
        sign = draw_sign(what, heading, lettering.signs[square].sign, style)
        yield replace(sign, name=f"sign-{square}")


@lru_cache(maxsize=256)
def _landmarks(route: Route) -> Points:
    """Points that have all of a jump within `_REACH`: its middle line, and a ring at each end."""
    rings = np.add.outer(route.line[[0, -1]], (0.42 * route.size - _REACH + 0.03) * ring(8))
    rings[0] += route.snout
    return np.append(route.line, rings)


def _backings(lettering: Lettering, art: Points, board: Board, look: Look) -> Iterator[Mark]:
    """Where a jump or a background is under text: a halo around a number, and a veil behind a
    label."""
    crossed = set(lettering.lines()) if board.background else _crossed(lettering.lines(), art)
    for square, headings in lettering.headings.items():
        colour = square_colour(square, board, look)
        label = lettering.words(square)
        if not crossed.isdisjoint(label):
            yield _veil(tuple(label), _INSIDE_WALLS.moved(origin(square, board)), colour)
        for text in headings:
            if text in crossed:
                yield from _halo(text, colour)


@lru_cache(maxsize=1024)
def _veil(label: tuple[Text, ...], room: Box, colour: str) -> Shape:
    boxes = (np.clip(text.bounds.inset(-0.035), room[:2] * 2, room[2:] * 2) for text in label)
    plates = [rounded(Box(*box), 0.06) for box in boxes]
    return Shape(joined(*plates), colour, alpha=0.76)


@lru_cache(maxsize=1024)
def _halo(text: Text, colour: str) -> tuple[Text, Shape]:
    # An outline leaves the holes in a digit open.
    holes = text.bounds.inset(0.12 * text.size).moved(0.03j * text.size)
    inside = Shape(rounded(holes, 0.2 * text.size), colour)
    return replace(text, colour=colour, halo=_HALO * text.size), inside


def _crossed(texts: list[Text], art: Points) -> set[Text]:
    """The lines that have a point of `art` within reach."""
    boxes = np.array([line.bounds for line in texts]) + _REACH * np.array([-1, -1, 1, 1])
    left, bottom, right, top = boxes.T[:, :, np.newaxis]
    x, y = art.real.copy(), art.imag.copy()
    return set(compress(texts, ((left < x) & (x < right) & (bottom < y) & (y < top)).any(axis=1)))
