"""The garden, put together."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random

from snl.drawing.options import Theme
from snl.drawing.worlds.art import Bend, Brush, Pose, World, draw_ladder, draw_tree
from snl.drawing.worlds.garden import _creatures as creatures
from snl.drawing.worlds.garden import _plants as plants
from snl.drawing.worlds.garden._scenery import draw_backdrop, draw_castle, draw_cottage, draw_cup
from snl.drawing.worlds.garden._snakes import draw_coiled_snake, draw_snake
from snl.drawing.worlds.garden._words import WORDS

_HUES = (
    ("#ffd95e", "#fff3c4"),
    ("#94d6fa", "#def3ff"),
    ("#ffb59b", "#ffe6da"),
    ("#a9e48b", "#e4f8d6"),
    ("#d9b8f7", "#f3e8fe"),
)
_WALLS = ("#1f6b45", "#1d4f91", "#6b3f94", "#7a4420")
_WOODS = (("#b9702c", "#f0bd78"), ("#9c5a2a", "#e2a55e"), ("#c9873a", "#f7d394"))


def _colours(theme: Theme, chance: Random) -> Theme:
    return replace(theme, rows=_HUES, wall=chance.choice(_WALLS), title="#ffd23c")


def _draw_ladder(brush: Brush, pose: Pose, chance: Random) -> None:
    rail, rung = ("#f5b81c", "#fff0a8") if pose.great else chance.choice(_WOODS)
    draw_ladder(brush, pose, rail, [rung])


def _bends(length: float) -> Iterator[Bend]:
    fewest = max(2, int(length**0.85 / 0.85))
    bows = (0, 0.2, -0.2) if length > 2 else (0,)
    for waves, side, bow in product((fewest, fewest + 1), (1, -1), bows):
        yield Bend(waves, side * min(0.34, 0.25 * length / waves), bow)


GARDEN = World(
    words=WORDS,
    colours=_colours,
    rise=_draw_ladder,
    fall=draw_snake,
    bends=_bends,
    snout=0.08,
    ornaments=(
        plants.draw_daisy,
        plants.draw_tulips,
        plants.draw_toadstools,
        plants.draw_strawberry,
        plants.draw_apple,
        creatures.draw_ladybird,
        creatures.draw_bee,
        creatures.draw_butterfly,
        creatures.draw_snail,
        creatures.draw_frog,
        creatures.draw_bird,
        creatures.draw_hedgehog,
        creatures.draw_rabbit,
    ),
    figures=(
        draw_coiled_snake,
        draw_tree,
        draw_cottage,
        plants.draw_sunflower,
        creatures.draw_rabbit,
        creatures.draw_frog,
        creatures.draw_snail,
        creatures.draw_hedgehog,
    ),
    landmark=draw_castle,
    prize=draw_cup,
    backdrop=draw_backdrop,
)
