"""The folder that a command writes: checked before any work, and never overwritten unasked."""

import hashlib
import itertools
import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from snl.files._placing import check_free, followed, write_files
from snl.inputs import PathLike

_RECORD = ".snl-written.json"


class Folder:
    """`path`, which will get the files `names`. Without a path, a new folder named after `stem`,
    made when the first file is written.

    With `overwrite`, the old files of all those names go as the first new one comes, so the folder
    never holds some of each. So do those of `outdated`, which tell of the files that are replaced.
    """

    def __init__(
        self,
        path: PathLike | None,
        names: Iterable[str],
        overwrite: bool,
        stem: str = "",
        outdated: Iterable[Path] = (),
    ) -> None:
        self.names, self.written = list(names), list[str]()
        self._path = None if path is None else Path(path)
        self._stem, self._overwrite = stem, overwrite
        paths = [(self._path or self._unused()) / name for name in self.names]
        check_free(paths, overwrite)
        self._old = [*map(followed, paths), *outdated] if overwrite else []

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

    def write(self, files: Mapping[str, bytes]) -> None:
        """All of them, or none."""
        stale = [] if self.written else [path for path in self._old if os.path.isfile(path)]
        is_new = self._path is None
        paths = {self.path / name: data for name, data in files.items()}
        try:
            write_files(paths, overwrite=self._overwrite, stale=stale)
        except BaseException:
            if is_new:
                self._give_up()
            raise
        self.written += files

    def _give_up(self) -> None:
        """Remove the folder that was made for files that could not be written."""
        with suppress(OSError):
            for folder in [*self.path.iterdir(), self.path]:
                folder.rmdir()
            self._path = None


class RefreshedFolder:
    """A folder whose files are written anew on each run. It knows its own files by their hashes,
    so that it never replaces or removes one that somebody else wrote or edited."""

    def __init__(self, path: Path, patterns: Iterable[str], overwrite: bool) -> None:
        self.path, self._patterns = path, list(patterns)
        if not overwrite:
            check_free(sorted(set(self._present()) - set(self._own())), False)
        check_free([path / _RECORD, *filter(Path.is_file, self._present())], True)

    def write(self, files: Mapping[str, bytes]) -> None:
        """All of them in place of the last run's, or none."""
        old, new = self._own(), [_hash(data) for data in files.values()]
        self._record([*old.values(), *new])
        paths = {self.path / name: data for name, data in files.items()}
        write_files(paths, overwrite=True, stale=old.keys() - paths.keys())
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
        write_files({self.path / _RECORD: json.dumps(hashes).encode()}, overwrite=True)


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
