"""One change to a board. A change to its play ends the record of the design that made it."""

from dataclasses import replace
from typing import AnyStr

from snl.game import (
    Board,
    Special,
    parse_specials,
    small_picture,
    with_jumps,
    without_request,
)
from snl.inputs import InputError
from snl.text import Message


def other_jumps(board: Board, lifted: int | None) -> dict[int, int]:
    """The board's jumps without the one that starts on `lifted`."""
    jumps = board.jumps
    if lifted is not None and jumps.pop(lifted, None) is None:
        raise InputError(Message("no_jump_there", square=lifted))
    return jumps


def with_jump(board: Board, lifted: int | None, laid: tuple[int, int] | None) -> Board:
    """Lift the jump that starts on one square, or lay one from a start to an end, or both."""
    jumps = other_jumps(board, lifted)
    if laid:
        start, end = laid
        if start in jumps:
            raise InputError(Message("start_taken", square=start))
        if start == end:
            raise InputError(Message("same_square"))
        jumps[start] = end
    return without_request(with_jumps(board, jumps.items()))


def with_label(board: Board, square: int, text: str, answer: str | None = None) -> Board:
    """Blank text removes the label. Without `answer`, the old one stays."""
    answer = board.answers.get(square, "") if answer is None else answer.strip()
    return _with_contents(board, square, text.strip(), answer, board.pictures.get(square, b""))


def with_picture(board: Board, square: int, picture: bytes | None) -> Board:
    """None removes it."""
    text, answer = board.labels.get(square, ""), board.answers.get(square, "")
    picture = b"" if picture is None else small_picture(picture)
    return _with_contents(board, square, text, answer, picture)


def _with_contents(board: Board, square: int, text: str, answer: str, picture: bytes) -> Board:
    """An answer stays for as long as there is a text or a picture for it to answer."""
    answer = answer if text or picture else ""
    return replace(
        board,
        labels=_filled({**board.labels, square: text}),
        answers=_filled({**board.answers, square: answer}),
        pictures=_filled({**board.pictures, square: picture}),
    )


def _filled(contents: dict[int, AnyStr]) -> dict[int, AnyStr]:
    return {square: content for square, content in contents.items() if content}


def with_special(board: Board, square: int, what: Special | None) -> Board:
    """None makes the square plain."""
    specials = {other: kept for other, kept in board.specials.items() if other != square}
    added = {} if what is None else parse_specials({square: what})
    return without_request(replace(board, specials=specials | added))
