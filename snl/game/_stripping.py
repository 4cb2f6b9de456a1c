"""A PNG or a JPEG without the parts that Pillow must not be given.

As it opens a file, before its size can be asked, Pillow unpacks texts, lays out an animation's
canvas and copies whatever each Exif entry points at. Any of those can take gigabytes.
"""

import math
import re
import struct
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple

PNG, JPEG = b"\x89PNG", b"\xff\xd8\xff"

_MOST_PARTS = 100_000
_MOST_HEADER_BYTES = 10_000_000  # A printer's colour profile may take a few million.
_MOST_PROFILE_TAGS = 100  # Little CMS reads no profile with more.
_TEXTS = (b"tEXt", b"zTXt", b"iTXt")
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xda-\xfe]")  # Of a segment that has a length.
_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xCC}
_PROGRESSIVE = (0xC2, 0xCA)
_EXOTIC = (0xC3, 0xC8, 0xCB, 0xDE)  # Lossless and hierarchical JPEG, which browsers do not show.
_SCAN, _FIRST_EXTRA = 0xDA, 0xE0
_COLOUR_EXTRAS = {0xE0: b"JFIF\0", 0xE2: b"ICC_PROFILE\0", 0xEE: b"Adobe"}
_ORIENTATION = 0x112


class Stripped(NamedTuple):
    """`depth` is the bytes that decoding holds for each pixel of the full size."""

    data: bytes
    orientation: int
    depth: float


def stripped(data: bytes) -> Stripped:
    """A damaged file raises `ValueError`, `IndexError` or `struct.error`."""
    return _png(memoryview(data)) if data.startswith(PNG) else _jpeg(memoryview(data))


def holds_its_tables(profile: bytes) -> bool:
    """Whether a colour profile is as large as its tables claim, for which room is made first."""
    for tag in range(min(int.from_bytes(profile[128:132]), _MOST_PROFILE_TAGS)):
        at = int.from_bytes(profile[136 + 12 * tag : 140 + 12 * tag])
        head = profile[at : at + 28].ljust(28, b"\0")
        kind, inputs, outputs, points, offset = struct.unpack(">4s4x3B13xI", head)
        grid = [points] * inputs if kind in (b"mft1", b"mft2") else []
        if kind in (b"mAB ", b"mBA ") and offset:
            grid = [*profile[at + offset : at + offset + inputs]]
        if kind == b"mpet" or (grid and math.prod(grid) * outputs > len(profile)):
            return False  # The first is a rare kind, whose tables lie deeper.
    return True


def _png(data: memoryview) -> Stripped:
    kept, seen, orientation, at = BytesIO(), set(), 1, 8
    kept.write(data[:at])
    for _ in range(_MOST_PARTS):
        length, kind = struct.unpack_from(">I4s", data, at)
        chunk, at = data[at : at + length + 12], at + length + 12
        unwanted = kind in _TEXTS or kind[1:2].islower()  # Private ones, as an animation's are.
        if kind == b"eXIf":
            orientation = _orientation(bytes(chunk[8 : 2**16]))
        elif kind == b"IDAT" or not (unwanted or kind in seen or length > _MOST_HEADER_BYTES):
            kept.write(chunk)
        seen.add(kind)
        if kind == b"IEND" and bytes(data[12:16]) == b"IHDR":
            bits, colours = data[24:26]
            grey_or_palette = colours in (0, 3)
            return Stripped(kept.getvalue(), orientation, -(-bits // 8) if grey_or_palette else 4)
    raise ValueError


def _jpeg(data: memoryview) -> Stripped:
    kept, orientation, at = BytesIO(), 1, 2
    frames: list[tuple[int, bytes]] = []
    kept.write(data[:at])
    for _ in range(_MOST_PARTS):
        if not (found := _MARKER.search(data, at)) or kept.tell() > _MOST_HEADER_BYTES:
            break
        marker, length = struct.unpack_from(">xBH", data, start := found.start())
        body = bytes(data[start + 4 : (at := start + 2 + length)])
        if length < 2 or marker in _EXOTIC:
            break
        if marker == _SCAN:
            ((kind, frame),) = frames
            kept.write(data[start:])
            whole = kind in _PROGRESSIVE or body[0] < frame[5]  # The scan has only a part.
            return Stripped(kept.getvalue(), orientation, _coefficient_bytes(frame) if whole else 1)
        if marker in _FRAMES:
            frames.append((marker, body))
        if marker < _FIRST_EXTRA or body.startswith(_COLOUR_EXTRAS.get(marker, ())):
            kept.write(data[start:at])
        elif body.startswith(b"Exif\0\0") and orientation == 1:
            orientation = _orientation(body)
    raise ValueError


def _coefficient_bytes(frame: bytes) -> float:
    """Two for each sample. Colour often has fewer samples than there are pixels."""
    grids = [divmod(sampling, 16) for sampling in frame[7::3]]
    finest = max(across for across, _ in grids) * max(down for _, down in grids)
    return max(1, 2 * sum(across * down for across, down in grids) / max(1, finest))


def _orientation(exif: bytes) -> int:
    exif = exif.removeprefix(b"Exif\0\0")
    order = "<" if exif.startswith(b"II") else ">"
    with suppress(struct.error):
        (start,) = struct.unpack_from(order + "I", exif, 4)
        for entry in range(*struct.unpack_from(order + "H", exif, start)):
            tag, value = struct.unpack_from(order + "H6xH", exif, start + 2 + 12 * entry)
            if tag == _ORIENTATION:
                return int(value)
    return 1
