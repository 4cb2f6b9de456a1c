"""From a file's name, an open file or its contents to a `Document`."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from snl.files.parsing._lines import Document, split_lines
from snl.files.parsing._sheet import read_sheet
from snl.game import BUILTIN
from snl.inputs import InputError, OpenFile, PathLike, defaults, limits, message_of, name_of_file
from snl.text import Message, printable, shown

Source = PathLike | OpenFile | bytes

_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"
_OTHER_FORMATS: dict[tuple[bytes, ...], Message] = {
    (b"%PDF",): Message("a_pdf"),
    (b"\x89PNG", b"\xff\xd8\xff"): Message("a_picture"),
    (b"\xd0\xcf\x11\xe0",): Message("an_office_file"),
    (b"{\\rtf",): Message("rich_text"),
    (b"<?xml", b"<!DOCTYPE", b"<html"): Message("a_web_page"),
}


def about(source: Source, message: Message) -> Message:
    """The message after the file's name, if it has one."""
    if (name := name_of_file(source)) is None:
        return message
    name = printable(name).encode(errors="replace").decode()
    kind = "in_source_on_line" if message.kind == "on_line" else "in_source"
    return Message(kind, source=Message("standard_input") if source == "-" else name, cause=message)


@contextmanager
def naming(source: Source) -> Iterator[None]:
    """Put the file's name before any error."""
    if not (isinstance(source, str | os.PathLike | bytes | bytearray) or hasattr(source, "read")):
        raise InputError(Message("not_a_source", value=shown(source)))
    try:
        yield
    except InputError as error:
        raise InputError(about(source, message_of(error))) from None


def read_document(source: Source, encoding: str | None, *, of_board: bool) -> Document:
    """The lines of a text file or of a workbook."""
    missing = Message("no_such_board", names=[*BUILTIN]) if of_board else Message("no_such_file")
    data = read_bytes(source, limits.FILE_BYTES, missing)
    for signatures, what in _OTHER_FORMATS.items():
        if data.startswith(signatures):
            raise InputError(Message("other_format", format=what))
    is_workbook = data.startswith(b"PK\x03\x04")
    document = read_sheet(data, of_board) if is_workbook else _read_text(data, encoding)
    if not document.lines:
        raise InputError(Message("empty_file"))
    return document


def read_bytes(source: Source, limit: int, missing: Message) -> bytes:
    try:
        data = _first_bytes(source, limit + 1)
    except FileNotFoundError:
        raise InputError(missing) from None
    except (OSError, ValueError) as error:
        if isinstance(source, str | os.PathLike) and os.path.isdir(source):
            raise InputError(Message("is_a_folder")) from None
        reason = str(getattr(error, "strerror", None) or error)
        raise InputError(Message("unreadable", reason=reason)) from None
    if len(data) > limit:
        raise InputError(Message("file_too_large", limit=limit))
    return data


def _first_bytes(source: Source, size: int) -> bytes:
    if isinstance(source, bytes | bytearray):
        return bytes(source[:size])
    if source == "-":
        source = getattr(sys.stdin, "buffer", sys.stdin) or io.BytesIO()
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            return file.read(size)
    data = b""
    while len(data) < size and (part := source.read(size - len(data))):
        data += part.encode() if isinstance(part, str) else part
        if not isinstance(source, io.RawIOBase):  # Only an unbuffered pipe gives a part at a time.
            break
    return data


def _read_text(data: bytes, encoding: str | None) -> Document:
    """A file in Unicode is read as such, since one `encoding` serves all of a command's files."""
    import chardet

    named = str(encoding or defaults.ENCODING).strip().lower()
    try:
        found = chardet.detect(
            data.removesuffix(b"\x1a"),  # Old programs end a text file with this.
            max_bytes=limits.FILE_BYTES,
            compat_names=False,
            include_encodings=None if named == "auto" else [*_UNICODE.split(), named],
            no_match_encoding=None if named == "auto" else named,
        )["encoding"]
        text = found and data.decode(found).lstrip("\ufeff").rstrip("\0\x1a")
    except UnicodeError:
        raise InputError(Message("wrong_encoding", name=found)) from None
    except ValueError:
        raise InputError(Message("unknown_encoding", value=shown(encoding))) from None
    if text is None or re.search(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]", text):
        raise InputError(Message("other_format", format=Message("a_binary_file")))
    document = split_lines(re.sub(r"(?m)^```\w*+ *+$", "", re.sub(r"\r\n?|[\v\f]", "\n", text)))
    if found not in _UNICODE.split() and (named == "auto" or not encoding):
        word = re.search(r"\w{0,20}[^\0-\x7f][^\s,;|\"]*|$", text)
        kind = "guessed_encoding" if encoding else "assumed_encoding"
        document.warnings.append(Message(kind, name=found, word=shown(word and word[0])))
    return document
