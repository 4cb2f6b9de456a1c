"""From a file's name to its text, whatever the encoding and the line ends."""

import codecs
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from snl.files.parsing._lines import Document, LineError, split_lines
from snl.files.parsing._sheet import read_sheet
from snl.inputs import InputError, limits
from snl.text import printable, shown

PathLike = str | os.PathLike[str]

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_OTHER_FORMATS = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\xd0\xcf\x11\xe0": "an old or locked Office file",
    b"{\\rtf": "rich text",
    b"<?xml": "XML",
    b"<!DOCTYPE": "a web page",
    b"<html": "a web page",
}
_SAVE_AS = "save it as plain text, CSV or .xlsx"
_CODE_FENCE = re.compile(r"(?m)^```\w*+ *+$")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")


@contextmanager
def naming(source: PathLike) -> Iterator[None]:
    """Put the file's name before any error."""
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"a file's name must be text or a path, not {shown(source)}")
    try:
        yield
    except InputError as error:
        name = "standard input" if source == "-" else os.fsdecode(source)
        message = f"{name}{',' if isinstance(error, LineError) and error.line else ':'} {error}"
        raise InputError(printable(message).encode(errors="replace").decode()) from None


def read_document(source: PathLike, hint_if_missing: str = "") -> Document:
    """The lines of a text file or of a workbook."""
    data = _read_bytes(source, hint_if_missing)
    document = read_sheet(data) if data.startswith(b"PK\x03\x04") else split_lines(_text(data))
    if not document.lines:
        raise InputError("the file is empty")
    return document


def _read_bytes(source: PathLike, hint_if_missing: str) -> bytes:
    enough = limits.FILE_BYTES + 1
    try:
        if source == "-":
            data = _standard_input(enough)
        elif os.path.isdir(source):
            raise InputError("this is a folder, not a file")
        else:
            with open(source, "rb") as file:
                data = file.read(enough)
    except InputError:
        raise
    except FileNotFoundError:
        raise InputError(f"no such file{hint_if_missing}") from None
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read it: {getattr(error, 'strerror', None) or error}") from None
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"the file is too large; the limit is {limits.FILE_BYTES:,} bytes")
    return data


def _standard_input(size: int) -> bytes:
    if sys.stdin is None:
        raise InputError("cannot read it: it is closed")
    data = getattr(sys.stdin, "buffer", sys.stdin).read(size) or b""
    return data.encode() if isinstance(data, str) else data


def _text(data: bytes) -> str:
    for signature, what in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise InputError(f"this is {what}; {_SAVE_AS}")
    encoding = _encoding(data)
    try:
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\x00\x1a")
    except UnicodeDecodeError as error:
        if b"\0" in data:
            raise InputError(f"this is a binary file, not text; {_SAVE_AS}") from None
        line = data.count(b"\n", 0, error.start) + 1
        raise LineError(line, "this is not text in a known encoding; save it as UTF-8") from None
    if _CONTROL.search(text):
        raise InputError(f"this is a binary file, not text; {_SAVE_AS}")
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
