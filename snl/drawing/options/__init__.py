"""What a user may choose about a drawing: paper, theme and the rest. It imports nothing heavy."""

from snl.drawing.options._drawing import KINDS, THEMES, Drawing, Kind
from snl.drawing.options._paper import PAPERS, paper_mm
from snl.drawing.options._themes import BLACK, THEME_BY_NAME, WHITE, Theme

__all__ = [
    "BLACK",
    "KINDS",
    "PAPERS",
    "THEMES",
    "THEME_BY_NAME",
    "WHITE",
    "Drawing",
    "Kind",
    "Theme",
    "paper_mm",
]
