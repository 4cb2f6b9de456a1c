"""Draws the pictures in the README and in printing.md: python docs/gallery.py"""

import io
from pathlib import Path

from PIL import Image

import optimizer
import snl
from snl.drawing import Drawing, render

IMAGES = Path(__file__).with_name("images")
WORDS = snl.Labels(
    words=("cat", "sun", "ship", "frog", "rain", "nest", "moon", "fish", "jump", "star", "tree"),
    ladders=(("Shared a toy", "Made a friend"),),
    snakes=(("Told a fib", "Said sorry"),),
)


def draw(name: str, board: snl.Board, dpi: int = 60, theme: str = "colour") -> None:
    picture = Image.open(io.BytesIO(render([board], "png", Drawing(theme=theme, dpi=2 * dpi))))
    picture.convert("RGB").reduce(2).save(IMAGES / f"{name}.webp", quality=90)


rainy = optimizer.design(minutes=15, name="Rainy Sunday", seed=1).board
draw("designed", rainy, dpi=100)
draw("ink", rainy, theme="ink")
draw("classic", snl.load("classic"))
draw("words", optimizer.design(size="6x6", name="First Words", labels=WORDS, seed=1).board)
draw("outline", optimizer.design(size="5x5", name="Colour Me", seed=1).board, theme="outline")
draw("wide", optimizer.design(size="6x12", name="The Long Way", seed=1).board)
draw("large", optimizer.design(size="15x15", name="All Afternoon", seed=1).board)
