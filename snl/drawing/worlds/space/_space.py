"""Space, put together."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from snl.drawing.options import Theme
from snl.drawing.worlds.art import Bend, World
from snl.drawing.worlds.space import _crew as crew
from snl.drawing.worlds.space import _machines as machines
from snl.drawing.worlds.space import _planets as planets
from snl.drawing.worlds.space._comets import draw_comet
from snl.drawing.worlds.space._paints import GOLD
from snl.drawing.worlds.space._rockets import draw_rocket
from snl.drawing.worlds.space._scenery import draw_backdrop, draw_base, draw_trophy
from snl.drawing.worlds.space._words import WORDS

# A nebula's hues. None is yellow, which is kept for the stars and the finish.
_HUES = (
    ("#a5b8ff", "#d5deff"),
    ("#84dfe8", "#c9f4f6"),
    ("#cdaafa", "#e9daff"),
    ("#8fcdff", "#cfeaff"),
    ("#f7addf", "#fddcf2"),
)
_WALLS = ("#4a35b0", "#2b45ad", "#6a2c9e")
_SKINS = (
    ("#00997f", "#b9f56a"),
    ("#ea3a24", "#ffc531"),
    ("#1b62d9", "#7fe3ff"),
    ("#d92b8a", "#ffd84d"),
    ("#ff8a14", "#ffe95c"),
    ("#6d38d1", "#ffb0ea"),
    ("#17a5e6", "#c2f7ff"),
)


def _colours(theme: Theme, chance: Random) -> Theme:
    return replace(theme, rows=_HUES, wall=chance.choice(_WALLS), title=GOLD, skins=_SKINS)


def _bends(length: float) -> Iterator[Bend]:
    """A comet sweeps in one arc, or if it goes far in two. It never wriggles."""
    for side in (1, -1):
        for share in (0.08, 0.13, 0.18, 0.03):
            yield Bend(2, 0, side * share * min(length, 5))
        if length > 2.8:
            yield from (Bend(2, side * min(0.09 * length, 0.45), bow) for bow in (0, 0.25, -0.25))


SPACE = World(
    words=WORDS,
    colours=_colours,
    rise=draw_rocket,
    fall=draw_comet,
    bends=_bends,
    apart=True,
    ornaments=(
        crew.draw_astronaut,
        crew.draw_alien,
        crew.draw_cyclops,
        crew.draw_squid,
        crew.draw_robot,
        crew.draw_cat,
        machines.draw_saucer,
        machines.draw_satellite,
        machines.draw_rover,
        machines.draw_telescope,
        machines.draw_dish,
        planets.draw_ringed_planet,
        planets.draw_crescent,
        planets.draw_crystals,
    ),
    figures=(
        crew.draw_astronaut,
        crew.draw_alien,
        crew.draw_cyclops,
        crew.draw_robot,
        crew.draw_cat,
        machines.draw_saucer,
        machines.draw_rover,
        machines.draw_telescope,
    ),
    landmark=draw_base,
    prize=draw_trophy,
    backdrop=draw_backdrop,
)
