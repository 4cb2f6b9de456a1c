"""Finding the pictures that a table names: beside its file, or among those that came with it."""

import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from snl.files.parsing import Source, naming, read_bytes
from snl.game import Use, check_picture_count, small_picture
from snl.inputs import InputError, limits, message_of
from snl.text import Message, shown

PICTURE_NAME = re.compile(r"(?i)\S\.(?:png|jpe?g|jfif|hei[cf]|avif|webp|gif|svg|bmp|tiff?)$")
_MOST_NAMED = 12
_SUFFIXES = ("", ".png", ".jpg", ".jpeg")  # Windows hides them, so people leave them out.


def read_picture(source: Source, use: Use = "square") -> bytes:
    """A PNG or a JPEG, made upright and small enough for its `use`, and without metadata."""
    with naming(source):
        return small_picture(_file_bytes(source), use)


def _file_bytes(source: Source) -> bytes:
    return read_bytes(source, limits.PICTURE_FILE_BYTES, Message("no_such_file"))


class PictureFinder:
    """`place` is a folder, or the only files to use, by name. With None, no picture is found."""

    def __init__(self, place: Path | Mapping[str, bytes] | None) -> None:
        self._place = place
        self._pictures: dict[Path | str, bytes] = {}
        self._folders: dict[str, str] = {}
        self._missing: dict[str, None] = {}

    def picture(self, name: str) -> bytes:
        if (place := self._place) is None:
            raise InputError(Message("pictures_out_of_reach", name=shown(name)))
        path = PurePosixPath(name.replace("\\", "/"))
        if isinstance(place, Path):
            file = _in_folder(place, path, name)
            return self._read(name, file, file)
        if not (key := self._given(path, place)):
            self._missing[shown(str(path))] = None
            return b""
        return self._read(name, key, place[key])

    def check_all_given(self) -> None:
        """Named together, so that they can be chosen together."""
        if len(names := [*self._missing]) == 1:
            raise InputError(Message("picture_not_given", name=names[0]))
        if names:
            names[_MOST_NAMED:] = [Message("more")] * (len(names) > _MOST_NAMED)
            raise InputError(Message("pictures_not_given", names=names))

    def _given(self, path: PurePosixPath, names: Iterable[str]) -> str | None:
        """A browser tells a file's name and not its folder."""
        if key := _match(str(path), names):
            return key
        if not (key := _match(path.name, names)):
            return None
        if self._folders.setdefault(key, folder := _folded(str(path.parent))) != folder:
            raise InputError(Message("pictures_share_a_name", name=shown(path.name)))
        return key

    def _read(self, name: str, key: Path | str, source: Path | bytes) -> bytes:
        if key not in self._pictures:
            check_picture_count(len(self._pictures) + 1)
            try:
                data = _file_bytes(source) if isinstance(source, Path) else source
                self._pictures[key] = small_picture(data)
            except InputError as error:
                cause = message_of(error)
                raise InputError(Message("in_picture", name=shown(name), cause=cause)) from None
        return self._pictures[key]


def _in_folder(folder: Path, path: PurePosixPath, name: str) -> Path:
    """A table may come from anyone, and its pictures are sent on. So none is found outside its
    folder, by its name or through a link."""
    found = home = Path(os.path.realpath(folder))
    typed = Path(os.path.abspath(folder))
    for part in (path.relative_to(typed) if path.is_relative_to(typed) else path).parts:
        with suppress(OSError):
            part = _match(part, [entry.name for entry in found.iterdir()]) or part
        if not (found := Path(os.path.realpath(found / part))).is_relative_to(home):
            raise InputError(Message("picture_outside", name=shown(name)))
    if not os.path.isfile(found):
        raise InputError(Message("no_such_picture", name=shown(name)))
    return found


def _match(name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that Windows or a Mac would take `name` for."""
    wanted = {_folded(name) + suffix for suffix in _SUFFIXES}
    like = [other for other in names if _folded(other) in wanted]
    return name if name in like else like[0] if len(like) == 1 else None


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
