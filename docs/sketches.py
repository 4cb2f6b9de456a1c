"""Drawings that stand for a user's own pictures in the gallery."""

from random import Random

from snl.drawing import using_matplotlib
from snl.drawing.canvas import Box, Page, discs, encode
from snl.drawing.options import THEME_BY_NAME
from snl.drawing.worlds import Brush, Sketch
from snl.drawing.worlds.art import traced

WATER, STEEL, SKIN, LEAF, MUD, RED = [
    "#58b4e8",
    "#b9c4cc",
    "#c98b5b",
    "#5da24c",
    "#8a7440",
    "#d2493a",
]


def picture_of(sketch: Sketch, dpi: int = 400) -> bytes:
    brush = Brush(THEME_BY_NAME["colour"], 1.4)
    sketch(brush.at(36 + 4j, 64), Random(1))
    with using_matplotlib({}):
        return encode([Page(Box(0, 0, 72, 72), brush.shapes)], "png", dpi, "")


def tap(brush: Brush, _: Random) -> None:
    brush.bar(traced("M-42 76 L0 76 C14 76 16 68 16 58"), STEEL, 0.13)
    brush.bar(traced("M-14 84 L-14 94 M-26 95 L-2 95"), RED, 0.05)
    brush.solid(traced("M16 48 C4 32 8 25 16 25 C24 25 28 32 16 48 Z"), WATER)
    brush.solid(traced("M-40 22 L-14 22 L30 14 C46 20 44 8 30 2 L-8 -2 L-40 4 Z"), SKIN)


def pot(brush: Brush, _: Random) -> None:
    for x in (-22, 0, 22):
        brush.line(traced(f"M{x} 72 C{x - 12} 82 {x + 12} 88 {x} 98"), WATER, 0.04)
        brush.solid(
            traced(f"M{x} 22 C{x - 18} 2 {x - 6} 0 {x} 0 C{x + 6} 0 {x + 18} 2 {x} 22 Z"), RED
        )
    brush.bar(traced("M-46 56 L46 56"), STEEL, 0.05)
    brush.solid(
        traced("M-34 66 L34 66 L34 36 C34 26 28 25 20 25 L-20 25 C-28 25 -34 26 -34 36 Z"), STEEL
    )


def net(brush: Brush, _: Random) -> None:
    brush.solid(traced("M0 98 L46 4 L-46 4 Z"), "#dcf0f7")
    brush.solid(traced("M-34 10 L34 10 L30 26 L-34 26 Z"), LEAF)
    brush.solid(discs(-0.2 + 0.33j, 0.08), SKIN)
    brush.finer(0.4).line(traced("M0 98 L-16 4 M0 98 L16 4 M-12 74 L12 74 M-23 50 L23 50"))


def pond(brush: Brush, _: Random) -> None:
    brush.solid(traced("M-48 24 C-48 50 48 50 48 24 C48 -4 -48 -4 -48 24 Z"), MUD)
    brush.line(traced("M-26 24 C-18 16 -10 32 -2 24 M8 18 C16 10 22 26 30 18"))
    brush.bar(traced("M22 36 L20 84 M32 32 L40 70 M12 38 L2 68"), LEAF, 0.03)


def mosquito(brush: Brush, _: Random) -> None:
    brush.line(traced("M-8 44 L-24 30 L-28 8 M0 42 L2 24 L-4 6 M8 44 L28 28 L36 8 M-26 50 L-48 30"))
    brush.solid(traced("M0 54 C-10 96 26 104 0 54 Z M0 54 C30 98 56 72 0 54 Z"), "#dcf0f7")
    brush.solid(traced("M-14 50 C-8 64 30 58 46 42 C26 36 -8 36 -14 50 Z"), MUD)
    brush.solid(discs(-0.21 + 0.52j, 0.08), MUD)


def fly(brush: Brush, _: Random) -> None:
    brush.solid(traced("M-32 34 C-26 62 26 62 32 34 Z"), "#f6ecd0")
    brush.solid(traced("M-46 34 L46 34 C42 -6 -42 -6 -46 34 Z"), RED)
    for at in (-0.24 + 0.78j, 0.2 + 0.7j):
        brush.solid(discs([at - 0.07 + 0.08j, at + 0.07 + 0.08j], 0.06), "#dcf0f7")
        brush.dark(discs(at, 0.07))


def well(brush: Brush, _: Random) -> None:
    _face(brush, SKIN, "M-20 38 C-10 20 10 20 20 38")


def ill(brush: Brush, _: Random) -> None:
    _face(brush, "#b5b874", "M-18 26 C-8 40 8 40 18 26")
    brush.solid(traced("M30 88 C20 72 24 67 30 67 C36 67 40 72 30 88 Z"), WATER)


def _face(brush: Brush, colour: str, mouth: str) -> None:
    brush.solid(discs(0.5j, 0.44), colour)
    brush.dark(discs([-0.15 + 0.6j, 0.15 + 0.6j], 0.045))
    brush.finer(1.6).line(traced(mouth))


def hills(brush: Brush, chance: Random) -> None:
    """From edge to edge, and from light to dark."""
    brush.tint(traced("M-60 -10 L60 -10 L60 110 L-60 110 Z"), "#f9c784")
    brush.tint(discs(0.2 + 0.8j, 0.15), "#fff3d6")
    for ridge, colour in enumerate(["#ee8f6b", "#c8607a", "#874a85", "#4a3b78", "#1f2450"]):
        heights = [74 - 17 * ridge + chance.uniform(-9, 9) for _ in range(13)]
        peaks = " ".join(f"L{10 * n - 60} {y:.1f}" for n, y in enumerate(heights))
        brush.tint(traced(f"M-60 -10 {peaks} L60 -10 Z"), colour)
