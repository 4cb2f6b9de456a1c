"""The theme and the fonts that every part of a drawing shares."""

from dataclasses import dataclass

from snl._drawing.options import Drawing
from snl._drawing.text import Typesetter
from snl._drawing.themes import THEME_BY_NAME, Theme


@dataclass(frozen=True)
class Style:
    theme: Theme
    setter: Typesetter

    @classmethod
    def of(cls, drawing: Drawing) -> "Style":
        return cls(THEME_BY_NAME[drawing.theme], Typesetter(drawing.font))
