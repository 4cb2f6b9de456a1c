"""Files are written whole or not at all."""

import contextlib
import json
import os
import secrets
from pathlib import Path

from snl.files.parsing import PathLike
from snl.game import Board
from snl.inputs import InputError, limits


def save(board: Board, path: PathLike, *, overwrite: bool = True) -> None:
    """Write `board` as a board file. With `overwrite=False`, an existing file is an error."""
    write_file(path, board_file(board), overwrite=overwrite)


def board_file(board: Board) -> bytes:
    """The board file's bytes: JSON with one key a line, so that people can edit it."""
    lines = (
        f'  "{key}": {json.dumps(value, ensure_ascii=False)}'
        for key, value in board.to_dict().items()
    )
    data = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"the labels make the board file larger than {limits.FILE_BYTES:,} bytes")
    return data


def exists_error(path: PathLike) -> InputError:
    return InputError(f"{path} already exists; give --force to replace it, or another --out")


def write_file(path: PathLike, data: bytes, *, overwrite: bool) -> None:
    """Write beside `path`, then move into place, so that no reader ever sees half a file."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".snl-{secrets.token_hex(6)}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise InputError(f"cannot write {path}: it is not an ordinary file")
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
        raise InputError(f"cannot write {path}: {error.strerror or error}") from None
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
