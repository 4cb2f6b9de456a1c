"""The jumps' art: what colour each is, which lies over which, and the spots under their ends."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import lru_cache

import numpy as np

from snl.drawing.board._parting import Ends, Route
from snl.drawing.board._style import Look, chance_for
from snl.drawing.canvas import Group, Shape, discs
from snl.drawing.options import WHITE, Theme
from snl.drawing.worlds import Brush, Pose

_EDGE = 0.018
_NEAR = 0.4  # A jump whose middle line is nearer than this to an end covers some of it.


def draw_jumps(
    kind: str, routes: Mapping[Ends, Route], look: Look
) -> tuple[list[Group], list[list[Shape]]]:
    """A group for each, with a name such as `snake-16-6`, from the lowest in the pile; and all
    their arrows."""
    skins = _skins([start for start, _ in routes], len(look.theme.skins))
    groups, arrows = [], []
    for start, end in _piled(routes):
        route = routes[start, end]
        art = draw_jump((start, end), route, skins[start], look)
        groups.append(Group([_spots(route, look.theme), *art.shapes], name=f"{kind}-{start}-{end}"))
        arrows += art.arrows
    return groups, arrows


def _piled(routes: Mapping[Ends, Route]) -> list[Ends]:
    """Each next is the one whose ends the rest would cover least, so that few or none are."""
    jumps, ends = list(routes), np.array([route.line[[0, -1]] for route in routes.values()])
    covered = np.zeros((len(jumps), len(jumps)))  # The ends of a row's jump, by a column's.
    for column, route in enumerate(routes.values()):
        gaps = np.abs(ends[..., np.newaxis] - route.line).min(axis=2)
        covered[:, column] = np.maximum(_NEAR * route.size - gaps, 0).sum(axis=1)
    np.fill_diagonal(covered, 0)
    waiting, pile = np.ones(len(jumps), dtype=bool), []
    for _ in jumps:
        lowest = np.where(waiting, (covered @ waiting).round(6), np.inf).argmin()
        waiting[lowest] = False
        pile.append(jumps[lowest])
    return pile


@lru_cache(maxsize=256)  # An edit leaves most routes as they were.
def draw_jump(jump: Ends, route: Route, skin: int, look: Look) -> Brush:
    skins, (start, end) = look.theme.skins, jump
    colours = skins[(skin + look.seed) % len(skins)]
    brush = Brush(look.theme, _EDGE * min(route.size, 1.1))
    pose = Pose(route.line, route.size, route.facing, colours, route.great)
    draw = look.world.rise if end > start else look.world.fall
    draw(brush, pose, chance_for(look.seed, "jump", start))
    return brush


@lru_cache(maxsize=256)
def _spots(route: Route, theme: Theme) -> Shape:
    """A spot under each end of a jump, which shows the square that the end belongs to."""
    ends = route.line[-1:] if route.facing else route.line[[0, -1]]
    return Shape(
        discs(ends, (0.185 if route.facing else 0.21) * min(route.size, 1.1)),
        WHITE,
        theme.pad,
        0.016,
    )


def _skins(starts: Collection[int], colours: int) -> dict[int, int]:
    """By start. A jump's colour goes by its own square, so that an edit leaves most as they were.
    Where another has that colour already, it takes the next of those that are used least."""
    owner_by_colour = {start % colours: start for start in sorted(starts)}
    skins = {start: colour for colour, start in owner_by_colour.items()}
    for start in sorted(set(starts) - skins.keys()):
        used = Counter(skins.values())
        skins[start] = min(
            (n % colours for n in range(start, start + colours)), key=lambda n: used[n]
        )
    return skins
