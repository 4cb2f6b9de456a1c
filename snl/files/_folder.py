"""The folder that a command writes: checked before any work, and never overwritten unasked."""

import hashlib
import itertools
import json
import os
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from snl.files._writing import exists_error, unwritable_error, write_file
from snl.inputs import InputError, PathLike
from snl.text import Message

_RECORD = ".snl-written.json"


def check_free(paths: Iterable[Path], overwrite: bool) -> None:
    """Refuse now what could not be written later."""
    paths = list(paths)
    try:
        for path in paths:
            if path.exists() and not path.is_file():
                raise InputError(Message("not_a_file", path=str(path)))
            if path.exists() and not overwrite:
                raise exists_error(path)
        for folder in {next(p for p in path.absolute().parents if p.exists()) for path in paths}:
            tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise unwritable_error(str(paths[0]), error) from None


class Folder:
    """`path`, which will get the files `names`. Without a path, a new folder named after `stem`,
    made when the first file is written."""

    def __init__(
        self, path: PathLike | None, names: Iterable[str], overwrite: bool, stem: str = ""
    ) -> None:
        self._path = None if path is None else Path(path)
        self._stem, self._overwrite = stem, overwrite
        check_free([(self._path or self._unused()) / name for name in names], overwrite)

    @property
    def path(self) -> Path:
        while self._path is None:
            with suppress(FileExistsError):  # Another run took the name first.
                (new := self._unused()).mkdir()
                self._path = new
        return self._path

    def _unused(self) -> Path:
        names = (f"{self._stem}-{n}" if n > 1 else self._stem for n in itertools.count(1))
        return Path(next(name for name in names if not os.path.lexists(name)))

    def write(self, name: str, data: bytes) -> None:
        write_file(self.path / name, data, overwrite=self._overwrite)


class RefreshedFolder:
    """A folder whose files are written anew on each run. It knows its own files by their hashes,
    so that it never replaces or removes one that somebody else wrote or edited."""

    def __init__(self, path: Path, patterns: Iterable[str], overwrite: bool) -> None:
        self.path, self._patterns = path, list(patterns)
        check_free([path / _RECORD], True)
        if not overwrite:
            check_free(sorted(set(self._present()) - set(self._own())), False)

    def write(self, files: Mapping[str, bytes]) -> None:
        old, new = self._own(), [_hash(data) for data in files.values()]
        self._record([*old.values(), *new])
        for name, data in files.items():
            write_file(self.path / name, data, overwrite=True)
        for stale in old.keys() - {self.path / name for name in files}:
            stale.unlink(missing_ok=True)
        self._record(new)

    def _present(self) -> list[Path]:
        return [path for pattern in self._patterns for path in self.path.glob(pattern)]

    def _own(self) -> dict[Path, str]:
        try:
            known = set(json.loads((self.path / _RECORD).read_bytes()))
            hashes = {path: _hash(path.read_bytes()) for path in self._present() if path.is_file()}
        except (OSError, ValueError, TypeError):
            return {}
        return {path: digest for path, digest in hashes.items() if digest in known}

    def _record(self, hashes: list[str]) -> None:
        write_file(self.path / _RECORD, json.dumps(hashes).encode(), overwrite=True)


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
