"""What is cut out of the kit: tokens, a cube to fold, and a spinner."""

from snl.drawing.pages.pieces._cube import draw_cubes
from snl.drawing.pages.pieces._spinner import draw_spinner
from snl.drawing.pages.pieces._tokens import draw_tokens, token_count

__all__ = ["draw_cubes", "draw_spinner", "draw_tokens", "token_count"]
