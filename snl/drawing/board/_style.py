"""The world, the theme, the language and the fonts that every part of a board's pages shares."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from snl.drawing.canvas import Typesetter
from snl.drawing.options import THEME_BY_NAME, Drawing, Theme
from snl.drawing.worlds import WORLD_BY_NAME, World
from snl.game import Board
from snl.text import LANGUAGE_BY_CODE, Language


def chance_for(seed: int, *part: object) -> Random:
    """Each part of the art has its own, so that a change to one leaves the others as they were."""
    return Random(repr((seed, *part)))


class Look(NamedTuple):
    """All that the art depends on, and so a key for caches of it."""

    world: World
    theme: Theme
    seed: int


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
        seed = (board.seed or 0) if drawing.seed is None else drawing.seed
        world, theme = WORLD_BY_NAME[board.world], THEME_BY_NAME[drawing.theme]
        setter = Typesetter(
            drawing.font, texts, language, grey=not theme.coloured, playful=world.playful
        )
        if theme.coloured:
            theme = world.colours(theme, chance_for(seed, "colours"))
        return cls(world, theme, setter, language, seed)

    @property
    def look(self) -> Look:
        return Look(self.world, self.theme, self.seed)
