"""The title, in letters that stand out from the scenery, and the logo beside it."""

from dataclasses import replace
from functools import lru_cache

from snl.drawing.board import Style
from snl.drawing.canvas import MM, Box, Group, Image, Mark, Shape, rounded
from snl.drawing.options import WHITE
from snl.drawing.pages._plates import draw_plate

_LARGEST, _SOBER = 50, 30  # Points on A4.
_OUTLINED = 18  # Smaller letters are clearer without an outline.


@lru_cache(maxsize=4)  # An edit to the jumps leaves it as it was.
def draw_title(
    title: str, box: Box, zoom: float, style: Style, on_picture: bool
) -> tuple[list[Mark], Box]:
    """The title as large as fits `box`, and the box that it takes up."""
    theme = style.theme
    room = Box.around(box.centre, box.width - 7 * MM * zoom, 0.9 * box.height)
    playful = style.world.playful
    largest = min((_LARGEST if playful else _SOBER) * zoom, room.height / (1.2 if playful else 1.6))
    block = style.setter.squeeze(title, room, largest, bold=True)
    if block.size < _OUTLINED * zoom or not playful:
        letters = Group(block.within(room, theme.ink))
        return [*[draw_plate(letters.bounds, zoom, theme)] * (playful or on_picture), letters], room
    lines = block.within(room, theme.title)

    def edged(colour: str, ems: float, drop: float = 0) -> list[Mark]:
        halo, fall = ems * block.size, -1j * drop * block.size
        return [replace(line, at=line.at + fall, colour=colour, halo=halo) for line in lines]

    marks = edged(WHITE, 0.3, 0.025)
    if theme.coloured:
        marks += edged(theme.ink, 0.15, 0.05) + edged(theme.ink, 0.15)
    elif theme.line_art:
        marks += edged(theme.ink, 0.06)
    return [*marks, *lines], Box.around(room.centre, block.width + block.size / 3, block.height)


def draw_logo(logo: bytes, stand: Box, zoom: float, style: Style) -> list[Mark]:
    """In a white frame, since most logos are made for white paper."""
    mm = MM * zoom
    image = Image.within(logo, stand.inset(0.11 * stand.width))
    frame = rounded(image.bounds.inset(-0.05 * stand.width), 0.06 * stand.width)
    return [Shape(frame, WHITE, style.theme.ink, 0.4 * mm), image]
