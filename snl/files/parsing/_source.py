"""From a file's name, an open file or its contents to a `Document`."""

import io
import os
import re
import sys
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from snl.files.parsing._docx import add_docx
from snl.files.parsing._lines import Document, Line, split_lines
from snl.files.parsing._ods import ods_sheets
from snl.files.parsing._sheet import add_sheet
from snl.files.parsing._xlsx import xlsx_sheets
from snl.game import BUILTIN
from snl.inputs import InputError, OpenFile, PathLike, limits, message_of, name_of_file
from snl.text import ENGLISH, LANGUAGE_BY_CODE, Language, Message, printable, shown

Source = PathLike | OpenFile | bytes

_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"
_WESTERN = "cp1252"
_WINDOWS = "cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp874 cp932 cp949 gb18030 big5"
_CODE_PAGES = {"ar": "cp1256", "zh": "gb18030 big5"} | dict.fromkeys(
    ("de", "es", "fr", "id", "pt"), _WESTERN
)
_HEAD_START = 0.03  # Of Western European, which chardet confuses with other Latin code pages.
_LONE_SIGN = re.compile(rb"(?<![A-Za-z\x80-\xff])[\x80-\xff](?![A-Za-z\x80-\xff])")
# A no-break space from a web page would keep a sentence on one line. That of "2 kg" is meant.
_PASTED_SPACE = re.compile(r"(?<![\d«])\xa0(?![?!:;»])")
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


def read_document(
    source: Source, encoding: str | None, language: str, *, of_board: bool
) -> Document:
    """The lines of a text file, a workbook or a Word document."""
    missing = Message("no_such_board", names=[*BUILTIN]) if of_board else Message("no_such_file")
    data = read_bytes(source, limits.FILE_BYTES, missing, spare=limits.BACKGROUND_LETTERS)
    if counted_bytes(data) > limits.FILE_BYTES:
        raise InputError(Message("file_too_large", limit=limits.FILE_BYTES))
    for signatures, what in _OTHER_FORMATS.items():
        if data.startswith(signatures):
            raise InputError(Message("other_format", format=what))
    if data.startswith(b"PK\x03\x04"):
        document = _read_office_file(data, None if of_board else LANGUAGE_BY_CODE[language])
    else:
        document = _read_text(data, encoding, language)
    if not document.lines:
        raise InputError(Message("empty_file"))
    document.lines = [Line(n, _PASTED_SPACE.sub(" ", text)) for n, text in document.lines]
    document.text = document.text if of_board else _PASTED_SPACE.sub(" ", document.text)
    return document


def _read_office_file(data: bytes, language: Language | None) -> Document:
    """A board has no `language` for its numbers."""
    document = Document()
    try:
        with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
                raise InputError(Message("unpacks_too_large", limit=limits.UNPACKED_BYTES))
            if any(name.startswith("word/") for name in archive.namelist()):
                add_docx(data, document, not language)
            elif "mimetype" in archive.namelist():
                add_sheet(ods_sheets(archive, language or ENGLISH), document, not language)
            else:
                add_sheet(xlsx_sheets(data, document, language), document, not language)
        return document
    except InputError:
        raise
    except Exception:  # A damaged file fails in zipfile, zlib, XML or its library, in many ways.
        raise InputError(Message("bad_office_file")) from None


def counted_bytes(data: bytes) -> int:
    """A file's size, but for a board's background, which has a limit of its own."""
    background = re.search(rb'"background": ?"data:[^"]*+', data)
    return len(data) - (len(background[0]) if background else 0)


def read_bytes(source: Source, limit: int, missing: Message, spare: int = 0) -> bytes:
    """A file is refused if it passes the `limit` by more than is to `spare`."""
    try:
        data = _first_bytes(source, limit + spare + 1)
    except FileNotFoundError:
        raise InputError(missing) from None
    except (OSError, ValueError) as error:
        if isinstance(source, str | os.PathLike) and os.path.isdir(source):
            raise InputError(Message("is_a_folder")) from None
        reason = str(getattr(error, "strerror", None) or error)
        raise InputError(Message("unreadable", reason=reason)) from None
    if len(data) > limit + spare:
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


def _read_text(data: bytes, encoding: str | None, language: str) -> Document:
    """A file in Unicode is read as such, since one `encoding` serves all of a command's files."""
    named = str(encoding or "").strip().lower()
    try:
        found = _encoding_of(data, named or _CODE_PAGES.get(language, _WINDOWS))
        text = found and data.decode(found).lstrip("\ufeff").rstrip("\0\x1a")
    except UnicodeError:
        raise InputError(Message("wrong_encoding", name=found)) from None
    except (ValueError, LookupError):
        raise InputError(Message("unknown_encoding", value=shown(encoding))) from None
    if text is None or re.search(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]", text):
        raise InputError(Message("other_format", format=Message("a_binary_file")))
    document = split_lines(re.sub(r"(?m)^```\w*+ *+$", "", re.sub(r"\r\n?|[\v\f]", "\n", text)))
    if found not in _UNICODE.split() and named in ("", "auto"):
        word = re.search(r"\w{0,20}[^\0-\x7f][^\s,;|\"]*|$", text)
        document.warnings.append(
            Message("guessed_encoding", name=found, word=shown(word and word[0]))
        )
    return document


def _encoding_of(data: bytes, code_pages: str) -> str | None:
    """A sign that stands alone, as the times sign of a sum does, is a letter in other code pages,
    and would mislead chardet. So it is left out."""
    import chardet

    data = data.removesuffix(b"\x1a")  # Old programs end a text file with this.
    names = None if code_pages == "auto" else code_pages.split()
    usual = (_WESTERN if _WESTERN in names else names[0]) if names else None
    words = data if b"\0" in data else _LONE_SIGN.sub(b" ", data)
    if usual and words.isascii() and not data.isascii():
        return usual
    guesses = chardet.detect_all(
        words if usual else data,
        ignore_threshold=True,
        max_bytes=limits.FILE_BYTES,
        compat_names=False,
        include_encodings=names and [*_UNICODE.split(), *names],
        no_match_encoding=usual,
    )
    best = max(guesses, key=lambda g: g["confidence"] + _HEAD_START * (g["encoding"] == _WESTERN))
    return best["encoding"]
