"""What a user may choose about a drawing."""

import os
from dataclasses import dataclass
from typing import Literal

from snl.drawing.options._themes import THEME_BY_NAME
from snl.inputs import InputError, choice, limits, positive, whole
from snl.text import shown

Kind = Literal["pdf", "svg", "png"]
KINDS: tuple[Kind, ...] = ("pdf", "svg", "png")

PAPER_MM = {
    "a4": (210.0, 297.0),
    "a3": (297.0, 420.0),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
PAPERS = tuple(PAPER_MM)
THEMES = tuple(THEME_BY_NAME)

LEAST_DPI = 10
LEAST_POSTER_CM = 5


@dataclass(frozen=True, kw_only=True)
class Drawing:
    """How boards are put on paper; `export` explains each field."""

    paper: str = "a4"
    theme: str = "colour"
    poster: float | None = None
    kit: bool = False
    font: str | None = None
    dpi: int = 200

    def __post_init__(self) -> None:
        american = isinstance(self.theme, str) and self.theme.strip().lower() == "color"
        clean: dict[str, object] = {
            "paper": choice(self.paper, "paper", PAPERS),
            "theme": "colour" if american else choice(self.theme, "theme", THEMES),
            "poster": None if self.poster is None else _poster(self.poster),
            "font": None if self.font is None else _font(self.font),
            "dpi": whole(self.dpi, "dpi", LEAST_DPI, limits.DPI),
        }
        if not isinstance(self.kit, bool):
            raise InputError(f"kit must be true or false, not {shown(self.kit)}")
        for name, value in clean.items():
            object.__setattr__(self, name, value)


def _poster(width: object) -> float:
    what = "a poster's width in centimetres"
    centimetres = positive(width, what, limits.POSTER_CM)
    if centimetres < LEAST_POSTER_CM:
        raise InputError(f"{what} must be at least {LEAST_POSTER_CM}, not {shown(width)}")
    return centimetres


def _font(font: object) -> str:
    name = os.fspath(font) if isinstance(font, os.PathLike) else font
    if not isinstance(name, str) or not name.strip():
        raise InputError(f"font must be a family's name or a font file, not {shown(font)}")
    return name.strip()
