"""What a user may choose about a drawing."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from snl.drawing.options._paper import checked_paper
from snl.drawing.options._themes import THEME_BY_NAME
from snl.game import small_picture
from snl.inputs import (
    InputError,
    checked_text,
    choice,
    defaults,
    items_of,
    limits,
    positive,
    switch,
    whole,
)
from snl.text import Message, option, shown

Kind = Literal["pdf", "svg", "png"]
KINDS: tuple[Kind, ...] = ("pdf", "svg", "png")

THEMES = tuple(THEME_BY_NAME)

LEAST_DPI = 10
LEAST_POSTER_CM = 5


@dataclass(frozen=True, kw_only=True)
class Drawing:
    """How boards are put on paper; `export` explains each field."""

    paper: str = defaults.PAPER
    theme: str = defaults.THEME
    poster: float | None = None
    kit: bool = False
    kit_rule: Sequence[str] = ()
    board_only: bool = False
    font: str | None = None
    dpi: int = defaults.DPI
    footer: str | None = None
    logo: bytes | None = field(default=None, repr=False)
    bleed: float = 0
    seed: int | None = None

    def __post_init__(self) -> None:
        american = isinstance(self.theme, str) and self.theme.strip().lower() == "color"
        clean: dict[str, object] = {
            "paper": checked_paper(self.paper),
            "theme": "colour" if american else choice(self.theme, "theme", THEMES),
            "poster": None if self.poster is None else _poster(self.poster),
            "font": None if self.font is None else _font(self.font),
            "dpi": whole(self.dpi, "dpi", LEAST_DPI, limits.DPI),
            "footer": None if self.footer is None else _words(self.footer, "footer"),
            "kit_rule": (own_rules := _kit_rules(self.kit_rule)),
            "kit": switch(self.kit, "kit") or bool(own_rules),
            "logo": None if self.logo is None else small_picture(self.logo, "logo"),
            "bleed": _bleed(self.bleed),
            "seed": None if self.seed is None else whole(self.seed, "seed", 0, limits.SEED),
        }
        if self.bleed and self.poster:
            raise InputError(Message("bleed_on_poster"))
        switch(self.board_only, option("board_only"))
        for name, value in clean.items():
            object.__setattr__(self, name, value)

    @property
    def texts(self) -> list[str]:
        """The user's own."""
        return [self.footer or "", *self.kit_rule]


def _poster(width: object) -> float:
    what = Message("poster_width")
    centimetres = positive(width, what, limits.POSTER_CM)
    if centimetres < LEAST_POSTER_CM:
        raise InputError(Message("too_small", what=what, least=LEAST_POSTER_CM, value=shown(width)))
    return centimetres


def _words(text: object, name: str) -> str:
    return checked_text(text, lambda: option(name), limits.FOOTER_LENGTH).strip()


def _kit_rules(given: object) -> tuple[str, ...]:
    texts = [given] if isinstance(given, str) else items_of(given, "kit_rule")
    rules = [rule for text in texts if (rule := _words(text, "kit_rule"))]
    if len(rules) > limits.KIT_RULES:
        raise InputError(Message("too_many_kit_rules", limit=limits.KIT_RULES))
    return tuple(rules)


def _bleed(width: object) -> float:
    if isinstance(width, bool) or not (
        isinstance(width, int | float) and 0 <= width <= limits.BLEED_MM
    ):
        raise InputError(Message("bad_bleed", most=limits.BLEED_MM, value=shown(width)))
    return float(width)


def _font(font: object) -> str:
    name = os.fspath(font) if isinstance(font, os.PathLike) else font
    if not isinstance(name, str) or not name.strip():
        raise InputError(Message("not_a_font_name", value=shown(font)))
    return name.strip()
