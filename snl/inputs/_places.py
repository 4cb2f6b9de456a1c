"""Where a user's file may be: at a path, or open already."""

import os
from typing import IO

PathLike = str | os.PathLike[str]
OpenFile = IO[bytes] | IO[str]


def name_of_file(file: PathLike | OpenFile | bytes) -> str | None:
    """A path as text, or an open file's name if it has one."""
    name = file if isinstance(file, str | os.PathLike) else getattr(file, "name", None)
    return os.fsdecode(name) if isinstance(name, str | os.PathLike) else None
