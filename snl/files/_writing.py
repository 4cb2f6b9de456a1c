"""The board file, and writing to a path or into an open file."""

import codecs
import json
import os
from pathlib import Path
from typing import Any, cast

from snl.files._placing import unwritable_error, write_files
from snl.files.parsing import counted_bytes
from snl.game import FORMAT, Board, as_played
from snl.inputs import InputError, OpenFile, PathLike, limits, name_of_file
from snl.text import Message, shown


def save(board: Board, path: PathLike | OpenFile, *, overwrite: bool = True) -> None:
    """Write `board` as a board file, to a path or into an open file.

    With `overwrite=False`, a path that exists is an error.
    """
    write_to(path, board_file(as_played(board)), overwrite=overwrite, is_text=True)


def board_file(board: Board) -> bytes:
    return _file_of(board.to_dict())


def page_file(board: Board | None, page: object) -> bytes:
    """The file of a board, or of a set, with what only the page reads."""
    return _file_of((board.to_dict() if board else {}) | {"format": FORMAT, "page": page})


def _file_of(keys: dict[str, Any]) -> bytes:
    """JSON with one key a line, so that people can edit it."""
    lines = (f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in keys.items())
    data = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
    if counted_bytes(data) > limits.FILE_BYTES:
        raise InputError(Message("board_file_too_large", limit=limits.FILE_BYTES))
    return data


def write_to(place: PathLike | OpenFile, data: bytes, *, overwrite: bool, is_text: bool) -> None:
    """Write to a path, or into an open file, which stays open. `is_text` says `data` is UTF-8."""
    if isinstance(place, str | os.PathLike):
        write_files({Path(place): data}, overwrite=overwrite)
        return
    if not hasattr(place, "write"):
        raise InputError(Message("not_a_destination", value=shown(place)))
    name, content = name_of_file(place) or Message("open_file"), cast(Any, data)
    if hasattr(place, "encoding"):  # A text file. In another encoding it would be misread later.
        utf_8 = codecs.lookup(place.encoding or "utf-8").name.startswith("utf-8")
        if not (is_text and (utf_8 or data.isascii())):
            raise InputError(Message("needs_binary_file", path=name))
        content = data.decode()
    try:
        place.write(content)
    except (OSError, ValueError) as error:
        raise unwritable_error(name, error) from None
