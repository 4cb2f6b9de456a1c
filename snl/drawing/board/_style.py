"""The world, the theme, the language and the fonts that every part of a board's pages shares."""

from collections.abc import Iterable
from dataclasses import dataclass

from snl.drawing.canvas import Typesetter
from snl.drawing.options import THEME_BY_NAME, Drawing, Theme
from snl.drawing.worlds import GARDEN, World
from snl.game import Board, seed_of
from snl.text import LANGUAGE_BY_CODE, Language


@dataclass(frozen=True)
class Style:
    """`seed` varies the art."""

    world: World
    theme: Theme
    setter: Typesetter
    language: Language
    seed: int

    @classmethod
    def of(cls, board: Board, drawing: Drawing, texts: Iterable[str]) -> "Style":
        """`texts` are the user's own that will be set."""
        language = LANGUAGE_BY_CODE[board.language]
        seed = (seed_of(board) or 0) if drawing.seed is None else drawing.seed
        setter = Typesetter(drawing.font, texts, language)
        return cls(GARDEN, THEME_BY_NAME[drawing.theme], setter, language, seed)
