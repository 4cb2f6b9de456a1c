"""From a file's name, an open file or its contents to its text, in any encoding and line ends."""

import codecs
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from snl.files.parsing._lines import Document, LineError, split_lines
from snl.files.parsing._sheet import read_sheet
from snl.inputs import InputError, OpenFile, PathLike, limits, message_of, name_of_file
from snl.text import Message, printable, shown

Source = PathLike | OpenFile | bytes

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_OTHER_FORMATS = {
    b"%PDF": Message("a_pdf"),
    b"\x89PNG": Message("a_picture"),
    b"\xff\xd8\xff": Message("a_picture"),
    b"\xd0\xcf\x11\xe0": Message("an_office_file"),
    b"{\\rtf": Message("rich_text"),
    b"<?xml": Message("xml"),
    b"<!DOCTYPE": Message("a_web_page"),
    b"<html": Message("a_web_page"),
}
_BINARY = Message("other_format", format=Message("a_binary_file"))
_CODE_FENCE = re.compile(r"(?m)^```\w*+ *+$")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")


@contextmanager
def naming(source: Source) -> Iterator[None]:
    """Put the file's name before any error."""
    if not (isinstance(source, str | os.PathLike | bytes | bytearray) or hasattr(source, "read")):
        raise InputError(Message("not_a_source", value=shown(source)))
    try:
        yield
    except InputError as error:
        cause = message_of(error)
        if (name := name_of_file(source)) is None:
            raise InputError(cause) from None
        name = printable(name).encode(errors="replace").decode()
        name = Message("standard_input") if source == "-" else name
        kind = "in_source_on_line" if cause.kind == "on_line" else "in_source"
        raise InputError(Message(kind, source=name, cause=cause)) from None


def read_document(source: Source, missing: Message | None = None) -> Document:
    """The lines of a text file or of a workbook. `missing` is what to say if there is no file."""
    data = _read_bytes(source, missing)
    document = read_sheet(data) if data.startswith(b"PK\x03\x04") else split_lines(_text(data))
    if not document.lines:
        raise InputError(Message("empty_file"))
    return document


def _read_bytes(source: Source, missing: Message | None) -> bytes:
    enough = limits.FILE_BYTES + 1
    try:
        if isinstance(source, bytes | bytearray):
            data = bytes(source[:enough])
        elif not isinstance(source, str | os.PathLike):
            data = _read_up_to(enough, source)
        elif source == "-":
            data = _read_up_to(enough, _standard_input())
        elif os.path.isdir(source):
            raise InputError(Message("is_a_folder"))
        else:
            with open(source, "rb") as file:
                data = file.read(enough)
    except InputError:
        raise
    except FileNotFoundError:
        raise InputError(missing or Message("no_such_file")) from None
    except (OSError, ValueError) as error:
        raise InputError(
            Message("unreadable", reason=str(getattr(error, "strerror", None) or error))
        ) from None
    if len(data) > limits.FILE_BYTES:
        raise InputError(Message("file_too_large", limit=limits.FILE_BYTES))
    return data


def _standard_input() -> OpenFile:
    if sys.stdin is None:
        raise InputError(Message("closed_input"))
    return getattr(sys.stdin, "buffer", sys.stdin)


def _read_up_to(size: int, file: OpenFile) -> bytes:
    """An unbuffered pipe or socket gives less than is asked for, and half a board would load."""
    data = b""
    while len(data) < size and (part := file.read(size - len(data))):
        data += part.encode() if isinstance(part, str) else part
        if not isinstance(file, io.RawIOBase):
            break
    return data


def _text(data: bytes) -> str:
    for signature, what in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError(Message("other_format", format=what))
    encoding = _encoding(data)
    try:
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\x00\x1a")
    except UnicodeDecodeError as error:
        if b"\0" in data:
            raise InputError(_BINARY) from None
        line = data.count(b"\n", 0, error.start) + 1
        raise LineError(line, Message("unknown_encoding")) from None
    if _CONTROL.search(text):
        raise InputError(_BINARY)
    return _CODE_FENCE.sub("", re.sub(r"\r\n?|[\v\f]", "\n", text))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > 2 * min(even, odd) and re.search(rb"[\n -9]\0|\0[\n -9]|\0.\0", data):
        return "utf-16-be" if even > odd else "utf-16-le"
    # Western text in Windows-1252 holds no valid UTF-8 sequence and no long run of accents.
    western = data.decode(errors="ignore").isascii() and not re.search(rb"[\xa1-\xff]{4}", data)
    return "cp1252" if western else "utf-8"
