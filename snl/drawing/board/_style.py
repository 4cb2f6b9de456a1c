"""The world, the theme and the fonts that every part of a drawing shares."""

from collections.abc import Iterable
from dataclasses import dataclass

from snl.drawing.canvas import Typesetter
from snl.drawing.options import THEME_BY_NAME, Drawing, Theme
from snl.drawing.worlds import GARDEN, World


@dataclass(frozen=True)
class Style:
    world: World
    theme: Theme
    setter: Typesetter

    @classmethod
    def of(cls, drawing: Drawing, texts: Iterable[str]) -> "Style":
        """`texts` are the names and labels that will be set."""
        return cls(GARDEN, THEME_BY_NAME[drawing.theme], Typesetter(drawing.font, texts))
