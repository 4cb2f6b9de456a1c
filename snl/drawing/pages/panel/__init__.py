"""A board as it is played: under its title, over its rules, among its world's scenery."""

from snl.drawing.pages.panel._panel import Panel

__all__ = ["Panel"]
