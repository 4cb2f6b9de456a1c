"""Drawing into a file."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from snl.drawing._checks import check_boards
from snl.drawing._rendering import render
from snl.drawing.options import KINDS, Drawing, Kind
from snl.files import read_picture, write_to
from snl.game import Board
from snl.inputs import InputError, OpenFile, PathLike, choice, defaults, name_of_file
from snl.text import Message, option, shown


def export(
    board: Board | Sequence[Board],
    path: PathLike | OpenFile,
    *,
    paper: str = defaults.PAPER,
    theme: str = defaults.THEME,
    poster: float | None = None,
    kit: bool = False,
    kit_rule: str | Sequence[str] = (),
    board_only: bool = False,
    font: str | None = None,
    dpi: int = defaults.DPI,
    language: str | None = None,
    world: str | None = None,
    background: PathLike | bytes | OpenFile | None = None,
    name: str | None = None,
    footer: str | None = None,
    logo: PathLike | bytes | OpenFile | None = None,
    bleed: float = 0,
    seed: int | None = None,
    before: Board | None = None,
    overwrite: bool = True,
    format: str | None = None,
) -> None:
    """Draw `board`, with its labels, into a .pdf, .svg or .png file. A PDF can hold several.

    A PDF has each board's cards, and ends with its answers. The other kinds have neither.

    Args:
        path: A path, or an open file.
        paper: a5 to a1, letter, legal, tabloid or a size such as 300x300mm. It is turned to suit
            the board.
        theme: colour, ink (black and white) or outline (to colour in).
        poster: The board's width in centimetres, tiled over several sheets. PDF only.
        kit: Add the rules, tokens, and a die or a spinner for each board. PDF only.
        kit_rule: Rules of your own for the kit, which they imply. They are words alone.
        board_only: Fill the sheet with the board, and leave out the title and the footer.
        font: A font's family name or file. Other fonts fill in the characters that it lacks.
        dpi: A PNG's pixels to the inch.
        language: The code of the printed words' language, in place of the board's own.
        world: garden, space, playground or plain, in place of the board's own.
        background: Likewise a picture behind the track, given as `logo` is; b"" for none.
        name: The title, in place of the board's own.
        footer: Text in place of the usual footer; "" for none.
        logo: A PNG or a JPEG to stand by the title: a path, its bytes, or an open file.
        bleed: The millimetres of picture beyond the paper's edges, with crop marks.
        seed: Varies the art, in place of the board's own seed.
        before: Mark the jumps that the board has lost and gained since this one.
        overwrite: Whether an existing file may be replaced.
        format: pdf, svg or png. By default the file's name says, and without a name it is pdf.
    """
    drawing = Drawing(
        paper=paper,
        theme=theme,
        poster=poster,
        kit=kit,
        kit_rule=kit_rule,
        board_only=board_only,
        font=font,
        dpi=dpi,
        footer=footer,
        logo=None if logo is None else read_picture(logo, "logo"),
        bleed=bleed,
        seed=seed,
    )
    boards = board if isinstance(board, Sequence) and not isinstance(board, str) else [board]
    check_boards(boards, before)
    background = background and read_picture(background, "background")
    given = {"language": language, "world": world, "name": name, "background": background}
    changes: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
    boards = [replace(each, **changes) for each in boards]
    if format is None:
        format = "pdf" if (file := name_of_file(path)) is None else kind_of(file)
    kind = choice(format, option("format"), KINDS)
    data = render(boards, kind, drawing, before=before)
    write_to(path, data, overwrite=overwrite, is_text=kind == "svg")


def kind_of(path: PathLike) -> Kind:
    """The kind of file that a name asks for."""
    name = Path(path).name
    for kind in KINDS:
        if name.lower().endswith(f".{kind}"):
            return kind
    raise InputError(Message("unknown_suffix", value=shown(name)))
