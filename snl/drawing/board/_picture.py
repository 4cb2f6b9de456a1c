"""The board itself: the track, then the jumps, the signs and the text. The unit is a square."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from snl.drawing.board._changes import draw_cross, draw_ghost, draw_glow
from snl.drawing.board._lettering import Lettering, letter
from snl.drawing.board._routes import Ends, Route, plan_routes
from snl.drawing.board._signs import draw_sign
from snl.drawing.board._style import Style
from snl.drawing.board._track import draw_track, first_step, square_colour
from snl.drawing.canvas import Group, Mark, Points, Shape, Text, discs, joined, rounded
from snl.drawing.options import WHITE, Theme
from snl.game import Board

_HALO = 0.28  # In ems.
_REACH = 0.19  # Nothing of a jump but a snake's head lies further from its middle line.


@dataclass(frozen=True)
class Picture:
    """A board's marks, and by square the labels that need a key."""

    marks: list[Mark]
    key: dict[int, str]


def draw_board(board: Board, points: float, style: Style, before: Board | None) -> Picture:
    """The board, for squares that are printed `points` wide."""
    jumps = set(board.jumps.items())
    earlier = set(before.jumps.items()) if before else jumps
    theme, lettering = style.theme, letter(board, jumps | earlier, points, style)
    texts = lettering.in_reading_order(board)
    boxes = [text.bounds for text in texts]
    plan = plan_routes(board, jumps | earlier, boxes, lettering.labels, lettering.signs)

    gone = {jump: route for jump, route in plan.items() if jump not in jumps}
    marks = draw_track(board, style)
    marks += [draw_ghost(_jump(jump, route, 0, style), theme) for jump, route in gone.items()]
    marks += [_pads(plan[jump], theme) for jump in plan if jump in jumps]
    marks += [draw_glow(plan[jump].line, theme) for jump in sorted(jumps - earlier)]
    # Snakes lie over ladders, and low snakes over high ones, so that no body hides a head.
    standing = [*board.ladders.items(), *reversed(list(board.snakes.items()))]
    for number, (start, end) in enumerate(standing, -len(board.ladders)):
        name = f"{'ladder' if end > start else 'snake'}-{start}-{end}"
        marks.append(Group(_jump((start, end), plan[start, end], number, style), name=name))
    for (start, _), route in gone.items():
        # Where a jump still starts on the square, it is the old end that must be covered.
        marks += draw_cross(route.line[-1 if start in board.jumps else 0], theme)

    art = np.concatenate([np.empty(0, complex), *map(_landmarks, plan.values())])
    marks += _backings(lettering, art, board, theme)
    for square, what in board.specials.items():
        heading = first_step(square, what, board) if isinstance(what, int) else 0
        sign = draw_sign(what, heading, lettering.signs[square].sign, style)
        marks.append(replace(sign, name=f"sign-{square}"))
    return Picture([*marks, *texts], lettering.key)


def _pads(route: Route, theme: Theme) -> Shape:
    """A spot under each end of a jump, which shows the square that the end belongs to."""
    ends = route.line[-1:] if route.looks else route.line[[0, -1]]
    return Shape(discs(ends, 0.19 * route.size), WHITE, theme.pad, 0.016)


def _jump(jump: Ends, route: Route, variety: int, style: Style) -> list[Shape]:
    theme = style.theme
    if jump[1] > jump[0]:
        return style.world.ladder(route.line[0], route.line[-1], route.size, theme)
    return style.world.snake(route.line, route.looks, route.size, theme, variety)


def _landmarks(route: Route) -> Points:
    """Points that have all of a jump within `_REACH`: its middle line, and its snout and eyes."""
    head = route.size * np.array([0.25 * route.looks, 0.1j * abs(route.looks)])
    return np.append(route.line, route.line[0] + head)


def _backings(lettering: Lettering, art: Points, board: Board, theme: Theme) -> Iterator[Shape]:
    """Where a jump passes under text: a halo around a number, and a veil behind a label."""
    for square, headings in lettering.headings.items():
        colour = square_colour(square, board, theme)
        label = lettering.words(square)
        if any(_is_near(text, art) for text in label):
            plates = [rounded(text.bounds.inset(-0.012), 0.3 * text.size) for text in label]
            yield Shape(joined(*plates), colour, alpha=0.82)
        for text in headings:
            if _is_near(text, art):
                yield Shape(text.path, colour, colour, _HALO * text.size)
                yield Shape(rounded(text.bounds.inset(0.24 * text.size)), colour)  # Inside an 8.


def _is_near(text: Text, art: Points) -> bool:
    left, bottom, right, top = text.bounds.inset(-_REACH)
    x, y = art.real, art.imag
    return bool(np.any((left < x) & (x < right) & (bottom < y) & (y < top)))
