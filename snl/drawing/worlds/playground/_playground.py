"""The playground, put together."""

from dataclasses import replace
from random import Random

from snl.drawing.options import WHITE, Theme
from snl.drawing.worlds.art import World
from snl.drawing.worlds.playground._figures import FIGURES
from snl.drawing.worlds.playground._ladders import draw_painted_ladder
from snl.drawing.worlds.playground._scenery import draw_backdrop, draw_big_wheel, draw_rosette
from snl.drawing.worlds.playground._slides import bends, draw_slide
from snl.drawing.worlds.playground._toys import TOYS
from snl.drawing.worlds.playground._words import WORDS

_HUES = (  # No yellow, which is the finish's.
    ("#93e6de", "#e2faf7"),
    ("#ffbfd9", "#ffecf4"),
    ("#d5f08f", "#f5fcdf"),
    ("#bccdff", "#ebf0ff"),
    ("#ffd0a8", "#fff1e4"),
)
_SKINS = tuple(
    (paint, WHITE)
    for paint in ("#f03a34", "#1580e8", "#ffb400", "#8a4fe0", "#12a552", "#f5559f", "#14b8d4")
)
_WALLS_AND_TITLES = (("#2456b8", "#ff6f91"), ("#0b7683", "#ffd23c"), ("#6a3cb5", "#ffa531"))


def _colours(theme: Theme, chance: Random) -> Theme:
    wall, title = chance.choice(_WALLS_AND_TITLES)
    return replace(theme, rows=_HUES, skins=_SKINS, wall=wall, title=title)


PLAYGROUND = World(
    words=WORDS,
    colours=_colours,
    rise=draw_painted_ladder,
    fall=draw_slide,
    bends=bends,
    ornaments=TOYS,
    figures=FIGURES,
    landmark=draw_big_wheel,
    prize=draw_rosette,
    backdrop=draw_backdrop,
)
