"""Files reach their places whole or not at all, and so do several that belong together."""

import os
import secrets
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from snl.inputs import InputError
from snl.text import Message


def check_free(paths: Iterable[Path], overwrite: bool) -> None:
    """Refuse now what could not be written later."""
    folders: dict[Path, Path] = {}
    for path in paths:
        with _writing(path):
            folders.setdefault(next(p for p in path.absolute().parents if p.exists()), path)
            if not path.exists():
                continue
            _check_ordinary(path)
            if not overwrite:
                raise _exists(path)
        if sys.platform == "win32":
            with _replacing(path):
                os.rename(path, path)  # It changes nothing, but fails on a file that is held open.
                if not os.access(path, os.W_OK):
                    raise PermissionError
    for folder, path in folders.items():
        with _writing(path):  # Not by `tempfile`, which on Windows tries for ever if forbidden.
            (probe := _spare_name(folder)).touch(exist_ok=False)
            probe.unlink()


def write_files(
    files: Mapping[Path, bytes], *, overwrite: bool, stale: Iterable[Path] = ()
) -> None:
    """Write all of `files` and remove the `stale` ones, or else change nothing.

    Each is drafted beside its place, so that no reader sees half a file. Every old file is then
    moved aside before any draft moves in, so that not even a crash leaves old beside new.
    """
    targets = {path: followed(path) for path in files}
    drafts = {path: _spare_name(target.parent) for path, target in targets.items()}
    old = {*stale, *(targets.values() if overwrite else ())}
    if len(files) == 1 and old <= set(targets.values()):  # It is replaced in one step.
        old.clear()
    aside = {path: _spare_name(path.parent) for path in sorted(old)}
    placed: list[Path] = []
    try:
        for path, data in files.items():
            with _writing(path):
                _check_ordinary(path)
                _draft(drafts[path], data)
        for path, spare in aside.items():
            with _replacing(path), suppress(FileNotFoundError):
                path.replace(spare)
        for path, target in targets.items():
            with _replacing(path):
                if not overwrite and not _claim(drafts[path], target):
                    raise _exists(path)
                if not (overwrite and target.exists()):
                    placed.append(target)
                if overwrite or not target.exists():
                    drafts[path].replace(target)
    except BaseException:
        _remove(placed)
        for path, spare in aside.items():
            with suppress(OSError):
                spare.replace(path)
        raise
    else:
        _remove(aside.values())
    finally:
        _remove(drafts.values())


def followed(path: Path) -> Path:
    """A link is written through, and stays a link."""
    return Path(os.path.realpath(path)) if os.path.islink(path) else path


def _spare_name(folder: Path) -> Path:
    return folder / f".snl-{secrets.token_hex(6)}.tmp"


def _draft(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


def _claim(draft: Path, target: Path) -> bool:
    """Whether `target` was free. A hard link takes the name and fails if another run has it."""
    try:
        os.link(draft, target)
    except FileExistsError:
        return False
    except OSError:  # Memory sticks and some shared folders have no hard links.
        return not target.exists()
    return True


def _check_ordinary(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise InputError(Message("not_a_file", path=str(path)))


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise unwritable_error(str(path), error) from None


@contextmanager
def _replacing(path: Path) -> Iterator[None]:
    """Where the folder can be written, a refusal is about the file itself."""
    with _writing(path):
        try:
            yield
        except PermissionError:
            raise InputError(Message("file_held", path=str(path))) from None


def _exists(path: Path) -> InputError:
    return InputError(Message("file_exists", path=str(path)))


def unwritable_error(place: str, error: Exception) -> InputError:
    reason = str(getattr(error, "strerror", None) or error)
    return InputError(Message("unwritable", path=place, reason=reason))
