"""What all the pages of one board share: its world, theme, language, fonts and seed."""

from snl.drawing.style._style import Look, Style, chance_for

__all__ = ["Look", "Style", "chance_for"]
