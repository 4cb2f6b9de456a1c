"""Files are written whole or not at all."""

import codecs
import contextlib
import json
import os
import secrets
from pathlib import Path
from typing import Any, cast

from snl.game import Board
from snl.inputs import InputError, OpenFile, PathLike, limits, name_of_file
from snl.text import Message, shown


def save(board: Board, path: PathLike | OpenFile, *, overwrite: bool = True) -> None:
    """Write `board` as a board file, to a path or into an open file.

    With `overwrite=False`, a path that exists is an error.
    """
    write_to(path, board_file(board), overwrite=overwrite, is_text=True)


def board_file(board: Board) -> bytes:
    """The board file's bytes: JSON with one key a line, so that people can edit it."""
    lines = (
        f'  "{key}": {json.dumps(value, ensure_ascii=False)}'
        for key, value in board.to_dict().items()
    )
    data = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
    if len(data) > limits.FILE_BYTES:
        raise InputError(Message("board_file_too_large", limit=limits.FILE_BYTES))
    return data


def exists_error(path: PathLike) -> InputError:
    return InputError(Message("file_exists", path=str(path)))


def unwritable_error(place: str, error: Exception) -> InputError:
    reason = str(getattr(error, "strerror", None) or error)
    return InputError(Message("unwritable", path=place, reason=reason))


def write_to(place: PathLike | OpenFile, data: bytes, *, overwrite: bool, is_text: bool) -> None:
    """Write to a path, or into an open file, which stays open. `is_text` says `data` is UTF-8."""
    if isinstance(place, str | os.PathLike):
        write_file(place, data, overwrite=overwrite)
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


def write_file(path: PathLike, data: bytes, *, overwrite: bool) -> None:
    """Write beside `path`, then move into place, so that no reader ever sees half a file."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".snl-{secrets.token_hex(6)}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise InputError(Message("not_a_file", path=str(path)))
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if not overwrite and not _claim(draft, target):
            raise exists_error(path)
        if overwrite or not target.exists():
            draft.replace(target)
    except OSError as error:
        raise unwritable_error(str(path), error) from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _claim(draft: Path, target: Path) -> bool:
    """Whether `target` was free. A hard link takes the name and fails if another run has it."""
    try:
        os.link(draft, target)
    except FileExistsError:
        return False
    except OSError:  # Memory sticks and some shared folders have no hard links.
        return not target.exists()
    return True
