"""Draws the pictures in the README and the manual: python -m docs.gallery

It needs the tests' packages, and Chromium.
"""

import io
from pathlib import Path

from PIL import Image

import optimizer
import snl
from snl.drawing import Drawing, render
from tests.optimizer.web.page.maker import Maker, chromium
from tests.optimizer.web.serving import Server

IMAGES = Path(__file__).with_name("images")
WORDS = snl.Labels(
    words=("cat", "sun", "ship", "frog", "rain", "nest", "moon", "fish", "jump", "star", "tree"),
    ladders=(("Shared a toy", "Made a friend"),),
    snakes=(("Told a fib", "Said sorry"),),
)


def save(name: str, png: bytes) -> None:
    Image.open(io.BytesIO(png)).convert("RGB").reduce(2).save(IMAGES / f"{name}.webp", quality=90)


def draw(name: str, board: snl.Board, theme: str = "colour") -> None:
    save(name, render([board], "png", Drawing(theme=theme, dpi=120)))


def photograph_the_page() -> None:
    with Server() as server, chromium() as browser:
        window = browser.new_page(
            viewport={"width": 1280, "height": 880}, device_scale_factor=2, locale="en-GB"
        )
        maker = Maker(window, server.when_ready().address)
        window.locator("#sample").wait_for()
        save("page-start", window.screenshot())
        maker.unfold("More choices", "Title and words", "For game designers")
        maker.fill({"Title": "Rainy Sunday", "Seed": 1})
        maker.make()
        window.locator("#shelf small", has_text="thrill").wait_for()
        save("page", window.screenshot())
        _, tail = max(maker.saved_board().snakes.items(), key=lambda ends: ends[0] - ends[1])
        maker.hold(tail, tail + 20)
        maker.says(f"On {tail + 20}:")
        save("page-holding", window.screenshot())


rainy = optimizer.design(minutes=15, name="Rainy Sunday", seed=1).board
draw("ink", rainy, theme="ink")
draw("classic", snl.load("classic"))
draw("words", optimizer.design(size="6x6", name="First Words", labels=WORDS, seed=1).board)
draw("outline", optimizer.design(size="5x5", name="Colour Me", seed=1).board, theme="outline")
draw("wide", optimizer.design(size="6x12", name="The Long Way", seed=1).board)
draw("large", optimizer.design(size="15x15", name="All Afternoon", seed=1).board)
photograph_the_page()
