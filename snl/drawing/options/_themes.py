"""The colours of each theme. Nothing is told by colour alone: shapes and patterns differ too."""

from dataclasses import dataclass, replace

WHITE = "#ffffff"
BLACK = "#000000"


@dataclass(frozen=True, kw_only=True)
class Theme:
    """The colours that are not part of the art. A world may change those of the colour theme.

    Attributes:
        ink: Text, and the outlines of things.
        wall: The line along each side of the road.
        gap, kerb: The space between two rows and the line along each side of the road, as
            fractions of a square. Kerbs that fill the gap make a solid wall.
        rows: The squares' hues, each in a strong and a pale shade that ink is read on.
        seam: The line between one square and the next.
        pad: The rim of the spot under a jump's end.
        title: The letters of the title, inside an outline of ink.
        start, finish: Those two squares.
        skins: The body and the markings of each jump in turn, and the tokens' colours.
        cross: The cross on a jump that is gone.
        miss, again, forward, back: The ground of each sign, and the figure on it.
        glow: The halo around a new jump.
        coloured: Whether the art has its own colours, shading and shadows.
        line_art: Whether every patch of colour gets an outline.
    """

    ink: str
    wall: str
    gap: float
    kerb: float
    rows: tuple[tuple[str, str], ...]
    seam: str
    pad: str
    title: str
    start: str
    finish: str
    skins: tuple[tuple[str, str], ...]
    cross: str
    miss: tuple[str, str]
    again: tuple[str, str]
    forward: tuple[str, str]
    back: tuple[str, str]
    glow: str
    coloured: bool = False
    line_art: bool = False

    @property
    def outline(self) -> str | None:
        """The edge of a patch that, in colour, needs none."""
        return self.ink if self.line_art else None


# The snakes follow Okabe and Ito's palette for colour-blind readers, dark against pale squares.
_COLOUR = Theme(
    ink="#1d2a4d",
    wall="#1d2a4d",
    gap=0.07,
    kerb=0.06,
    rows=(
        ("#ffe08a", "#fff5d1"),
        ("#a9dcf7", "#e1f3fd"),
        ("#ffc4a8", "#ffebdf"),
        ("#aee5c8", "#e3f7eb"),
        ("#dcc8f2", "#f3ecfb"),
    ),
    seam=WHITE,
    pad="#a3abc2",
    title="#ffc72c",
    start=WHITE,
    finish="#ffc72c",
    skins=(
        ("#009e73", "#f0e442"),
        ("#e0580c", "#ffe9b8"),
        ("#0f7fc9", "#c9ecff"),
        ("#cc5fa0", "#ffe3f1"),
        ("#f2b300", "#6b3410"),
        ("#7a5bc7", "#ffd95a"),
        ("#56b4e9", "#17407a"),
    ),
    cross="#d7263d",
    miss=("#d7263d", WHITE),
    again=("#0f6fc0", WHITE),
    forward=("#6fdc8c", "#1d2a4d"),
    back=("#63308f", WHITE),
    glow="#fff200",
    coloured=True,
)

_INK = Theme(
    ink=BLACK,
    wall=BLACK,
    gap=0.044,
    kerb=0.036,
    rows=((WHITE, WHITE),),
    seam="#a0a0a0",
    pad="#8c8c8c",
    title=BLACK,
    start=WHITE,
    finish=WHITE,
    skins=((WHITE, BLACK),),
    cross=BLACK,
    miss=(BLACK, WHITE),
    again=(WHITE, BLACK),
    forward=(WHITE, BLACK),
    back=(BLACK, WHITE),
    glow="#c8c8c8",
)

_OUTLINE = replace(
    _INK,
    gap=0.08,
    kerb=0.026,
    title=WHITE,
    skins=((WHITE, WHITE),),
    miss=(WHITE, BLACK),
    back=(WHITE, BLACK),
    line_art=True,
)

THEME_BY_NAME = {"colour": _COLOUR, "ink": _INK, "outline": _OUTLINE}
