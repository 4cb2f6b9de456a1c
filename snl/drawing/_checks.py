"""What cannot be drawn, or not well. Text, posters and cards are checked before a search."""

from collections.abc import Iterable, Sequence

from snl.drawing._matplotlib import painting
from snl.drawing.options import Drawing
from snl.game import Board
from snl.inputs import InputError, defaults, limits
from snl.text import LANGUAGE_BY_CODE, Message, shown


def check_boards(boards: Sequence[Board], before: Board | None) -> None:
    """Refuse what is not a board, a board too large to print, and a `before` of another size."""
    if not boards:
        raise InputError(Message("nothing_to_draw"))
    for board in boards:
        if not isinstance(board, Board):
            raise InputError(Message("not_drawable", value=shown(board)))
        if board.squares > limits.DESIGN_SQUARES:
            raise InputError(
                Message("too_large_to_print", squares=board.squares, limit=limits.DESIGN_SQUARES)
            )
        if before and (before.goal, before.columns) != (board.goal, board.columns):
            raise InputError(Message("sizes_differ"))
    check_card_count(sum(len(board.cards) for board in boards))


def check_card_count(count: int) -> None:
    if count > limits.PRINTED_CARDS:
        raise InputError(Message("too_many_to_print", count=count, limit=limits.PRINTED_CARDS))


def offer_of_cards(board: Board, drawing: Drawing) -> list[Message]:
    """A note, if the board's words would be hard to read on its squares."""
    with painting():
        from snl.drawing.pages import cramped_labels

        return [Message("cards_offered")] if cramped_labels(board, drawing) else []


def notes_on_size(
    board: Board, drawing: Drawing, pixels: tuple[int, int] | None = None
) -> list[Message]:
    """How large a mat's squares are, and whether the background is too coarse. If the board has
    only a small copy of that, give its true `pixels`."""
    with painting():
        from snl.drawing.pages import mat_square, picture_needed

        side, needed = mat_square(board, drawing), picture_needed(board, drawing, pixels)
    notes = [Message("mat_squares", side=side)] if side else []
    if needed:
        sizes = zip(("across", "down", "wanted_across", "wanted_down"), needed, strict=True)
        notes.append(Message("coarse_background", **dict(sizes)))
    return notes


def check_text(texts: Iterable[str], drawing: Drawing, language: str = defaults.LANGUAGE) -> None:
    """Refuse a font that cannot be found, and text with a character that no font has.

    The drawing's own texts are checked too, and the script of `language`. So before a search, give
    the board's name, labels and answers as `texts`, and `board.language`.
    """
    spoken = LANGUAGE_BY_CODE[language]
    texts = [spoken.gettext("START"), *drawing.texts, *texts]
    unusual = [text for text in texts if max(text, default="") > "\N{LATIN SMALL LETTER LONG S}"]
    if unusual or drawing.font:
        with painting():
            from snl.drawing.canvas import Typesetter

            setter = Typesetter(drawing.font, unusual, spoken)
            for text in unusual:
                setter.check(text)


def check_poster(boards: Sequence[Board], drawing: Drawing) -> None:
    """Refuse a poster of too many sheets. Only the boards' sizes matter, so empty ones will do."""
    if drawing.poster:
        with painting():
            from snl.drawing.pages import check_sheets

            check_sheets(boards, drawing, before=None)
