"""Draws the pictures in the README and the manual: python -m docs.gallery [FOLDER]

The PDFs themselves go into FOLDER, if it is given. It needs the tests' packages, Chromium and
Poppler's pdftoppm.
"""

import io
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from PIL import Image

import optimizer
import snl
from docs import sketches
from docs.sketches import picture_of
from snl.drawing import THEMES, Drawing, render
from snl.drawing.worlds import WORLD_BY_NAME
from tests.optimizer.web.page.maker import Maker, chromium
from tests.optimizer.web.serving import Server

IMAGES = Path(__file__).with_name("images")
SUMS = [(a, b) for a in (6, 7, 8, 9) for b in (3, 4, 6, 7, 8)]
QUIZ = snl.Labels(
    words=tuple(f"{a} × {b}" for a, b in SUMS), answers=tuple(str(a * b) for a, b in SUMS)
)
LESSONS = {
    "de": ("garden", "Fahrrad,Straßenbahnhaltestelle,Brücke,Bäckerei,Schule,Feuerwehrauto,Ampel"),
    "hi": ("playground", "आम,किताब,पानी,हाथी,विद्यालय,सूरज,तितली,मछली,घर"),
    "ar": ("space", "شمس,قمر,كوكب,نجم,٣ × ٤ = ؟,مدرسة,كتاب,ما اسم كوكبنا؟"),
}


def save(name: str, png: bytes) -> None:
    Image.open(io.BytesIO(png)).convert("RGB").reduce(2).save(IMAGES / f"{name}.webp", quality=85)


def draw(names: str, board: snl.Board, **options: object) -> None:
    """The PDF's first pages, one for each of the names."""
    pdf = render([board], "pdf", Drawing(**options))
    for folder in sys.argv[1:]:
        Path(folder, f"{names.split()[0]}.pdf").write_bytes(pdf)
    for page, name in enumerate(names.split(), 1):
        command = ["pdftoppm", "-png", "-singlefile", "-scale-to", "1520", "-f", str(page), "-"]
        save(name, subprocess.check_output(command, input=pdf))


def health_messages() -> snl.Labels:
    """In English, with a second line in Hindi that is model-written."""
    ladders = [
        (("Wash your hands\nहाथ धोएँ", "You stay well\nस्वस्थ रहें"), sketches.tap),
        (("Boil the water\nपानी उबालें", "Safe to drink\nसाफ़ पानी"), sketches.pot),
        (("Use a bed net\nमच्छरदानी लगाएँ", "No malaria\nमलेरिया नहीं"), sketches.net),
    ]
    snakes = [
        (("Pond water\nतालाब का पानी", "Cholera\nहैज़ा"), sketches.pond),
        (("Mosquito bites\nमच्छर का काटना", "Fever\nबुख़ार"), sketches.mosquito),
        (("Uncovered food\nखुला खाना", "Diarrhoea\nदस्त"), sketches.fly),
    ]
    well, ill = picture_of(sketches.well), picture_of(sketches.ill)
    return snl.Labels(
        ladders=tuple(texts for texts, _ in ladders),
        snakes=tuple(texts for texts, _ in snakes),
        ladder_pictures=tuple((picture_of(sketch), well) for _, sketch in ladders),
        snake_pictures=tuple((picture_of(sketch), ill) for _, sketch in snakes),
    )


def draw_for_grown_ups() -> None:
    options = {"name": "Stay Well", "size": "6x6", "players": 4, "rules": snl.Rules(finish="over")}
    mat = optimizer.design(world="plain", labels=health_messages(), seed=2, **options).board
    rule = "On a snake, tell the others what you would do instead."
    draw("mat mat-kit", mat, paper="3000x3000mm", board_only=True, kit_rule=[rule])
    hills = picture_of(sketches.hills, 2400)
    board = optimizer.design(size="8x8", world="plain", background=hills, seed=5).board
    draw("background", board, paper="300x300mm", board_only=True)


def draw_boards() -> None:
    for seed, world in enumerate(WORLD_BY_NAME):
        board = optimizer.design(minutes=12, world=world, seed=seed).board
        for theme in THEMES:
            draw(f"{world}-{theme}", board, theme=theme)
    draw("small", optimizer.design(size="5x5", name="My First Game", seed=4).board)
    draw("large", optimizer.design(size="20x20", world="space", effort=0.2, seed=1).board)
    draw("wide", optimizer.design(size="6x12", world="playground", specials=4, seed=1).board)

    things = WORLD_BY_NAME["garden"].ornaments
    names = tuple(sketch.__name__.removeprefix("draw_") for sketch in things)
    cards = snl.Labels(words=names, pictures=tuple(map(picture_of, things)))
    draw("pictures", optimizer.design(size="6x6", name="In the Garden", labels=cards, seed=1).board)
    quiz = optimizer.design(size="7x7", name="Times Tables", labels=QUIZ, seed=2).board
    draw("quiz quiz-answers", replace(quiz, world="space"))
    for language, (world, words) in LESSONS.items():
        labels = snl.Labels(words=tuple(words.split(",")))
        options = {"language": language, "world": world, "labels": labels}
        board = optimizer.design(size="7x7", specials=2, seed=3, **options).board
        draw(f"{language} {language}-kit", board, kit=True)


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


if __name__ == "__main__":
    draw_boards()
    draw_for_grown_ups()
    photograph_the_page()
