"""What a world must draw. Routes, numbers and pages are the same in every world."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from snl.descriptions import WorldWords
from snl.drawing.canvas import Box, Points
from snl.drawing.options import Theme
from snl.drawing.worlds.art._brush import Brush

Sketch = Callable[[Brush, Random], None]
"""Draws one thing that stands on 0, at most 1 high and 1 wide. Chance varies it."""


class Bend(NamedTuple):
    """A way for a fall to wind: see `spine`."""

    waves: int
    sway: float
    bow: float = 0


@dataclass(frozen=True)
class Pose:
    """One jump. The unit is a square.

    Its art stays within 0.22 `size` of the line, and 0.42 `size` of either end.

    Attributes:
        line: Its middle, from start to end. A rise is straight.
        size: Its width, as a scale.
        facing: The side that has room for a face at a fall's start: 1 for right, -1 for left.
        skin: Its body's colour and its markings'.
        great: Whether it is the longest of its kind, and long enough to make a show of.
    """

    line: Points
    size: float
    facing: int
    skin: tuple[str, str]
    great: bool = False


@dataclass(frozen=True)
class Scene:
    """The panel behind a board. The unit is a millimetre on A4.

    Attributes:
        box: What to fill. Art may pass its edges by 5, and is cut off there.
        board: The full rows of squares, which hide what is behind them.
        horizon: The height at which the figures beside the title stand.
        taken: The board, the words and the figures.
    """

    box: Box
    board: Box
    horizon: float
    taken: Sequence[Box]

    def scatter(self, count: int, size: float, within: Box, chance: Random) -> list[complex]:
        """Up to `count` middles for things `size` across, clear of each other and all else."""
        taken, places = list(self.taken), list[complex]()
        for _ in range(12 * count):
            place = within.inset(size / 2).point(chance.random(), chance.random())
            room = Box.around(place, size, size)
            if len(places) < count and not any(map(room.meets, taken)):
                taken.append(room.inset(-size / 3))
                places.append(place)
        return places


def _nothing(*_: object) -> None:
    pass


@dataclass(frozen=True, kw_only=True, eq=False)
class World:
    """All of a board's art.

    Attributes:
        colours: The colour theme, with this world's own colours in it.
        rise, fall: A jump up, and a jump down. Spots lie under a rise's ends and a fall's end.
        bends: The ways for a fall of this length to wind.
        snout: How far the middle of a fall's head lies beyond its line's start, the way it looks.
        apart: Whether its jumps would be hard to tell apart where they touch.
        playful: Whether it has round letters, lights at the finish, and faces on its tokens.
        ornaments: Small things for empty squares. None may look like a jump or a sign.
        figures: Large things that stand around the board.
        landmark: The one that stands above the finish.
        prize: What waits on the last square.
        backdrop: What lies behind it all.
    """

    words: WorldWords
    colours: Callable[[Theme, Random], Theme]
    rise: Callable[[Brush, Pose, Random], None]
    fall: Callable[[Brush, Pose, Random], None]
    bends: Callable[[float], Iterable[Bend]]
    snout: float = 0
    apart: bool = False
    playful: bool = True
    ornaments: Sequence[Sketch] = ()
    figures: Sequence[Sketch] = ()
    landmark: Sketch = _nothing
    prize: Sketch = _nothing
    backdrop: Callable[[Brush, Scene, Random], None] = _nothing
