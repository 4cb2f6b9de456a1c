"""Pictures as boards hold them: small PNG or JPEG files, which are data URLs in a board file."""

import base64
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from io import BytesIO
from typing import Literal

from snl.inputs import InputError, limits
from snl.text import Message, shown

_URL = re.compile(r"data:[\w.+/-]*+;base64,")

Use = Literal["square", "logo", "background"]
_SIZES = {  # Pixels a side, and bytes.
    "square": (limits.PICTURE_SIDE, limits.PICTURE_BYTES),
    "logo": (limits.LOGO_SIDE, limits.LOGO_BYTES),
    "background": (limits.BACKGROUND_SIDE, limits.BACKGROUND_BYTES),
}


def small_picture(
    data: object, use: Use = "square", most_pixels: int = limits.PICTURE_FILE_PIXELS
) -> bytes:
    """Any PNG or JPEG, made upright, bare and small enough for its `use`. One that is so already
    stays as it is. A background becomes a JPEG, which a PDF takes without unpacking it."""
    if not isinstance(data, bytes | bytearray):
        raise InputError(Message("not_picture_bytes", value=shown(data)))
    if len(data) > limits.PICTURE_FILE_BYTES:
        raise InputError(Message("file_too_large", limit=limits.PICTURE_FILE_BYTES))
    (side, most_bytes), large = _SIZES[use], use == "background"
    remembering = _large_once if large else _shrunk_once
    shrink = remembering if len(data) <= most_bytes else _shrunk
    return shrink(bytes(data), side, most_bytes, most_pixels, large)


def pixels_of(picture: bytes) -> tuple[int, int]:
    from PIL import Image

    with Image.open(BytesIO(picture)) as image:
        return image.size


def _shrunk(data: bytes, side: int, most_bytes: int, most_pixels: int, jpeg: bool = False) -> bytes:
    from snl.game._shrinking import shrunk

    return shrunk(data, side, most_bytes, most_pixels, jpeg)


# Each change to a board checks its pictures again.
_shrunk_once, _large_once = (lru_cache(size)(_shrunk) for size in (2 * limits.PICTURES, 4))


def check_picture_count(count: int) -> None:
    if count > limits.PICTURES:
        raise InputError(Message("too_many_pictures", limit=limits.PICTURES))


def check_pictures(pictures: Iterable[bytes]) -> None:
    """Refuse more than a board file holds. It keeps a repeated picture once."""
    check_picture_count(len(different := set(pictures)))
    if (size := sum(map(len, different))) > limits.BOARD_PICTURE_BYTES:
        raise InputError(Message("pictures_too_large", size=size, limit=limits.BOARD_PICTURE_BYTES))


def within_one_board(pictures: Iterable[bytes]) -> dict[bytes, bytes]:
    """For each small picture: itself, or a smaller one if they are too much together."""
    check_picture_count(len(different := set(pictures) - {b""}))
    if sum(map(len, different)) <= limits.BOARD_PICTURE_BYTES:
        return {picture: picture for picture in different}
    side, share = limits.PICTURE_SIDE, limits.BOARD_PICTURE_BYTES // len(different)
    return {picture: _shrunk(picture, side, share, side * side) for picture in different}


def picture_url(data: bytes) -> str:
    """The data URL of a PNG or a JPEG."""
    kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def picture_from_url(text: object) -> bytes:
    """The bytes in a data URL, which are yet to be checked. Nothing is ever fetched."""
    if not (isinstance(text, str) and (head := _URL.match(text))):
        raise InputError(Message("not_a_picture_url", value=shown(text)))
    try:
        return base64.b64decode(text[head.end() :], validate=True)
    except ValueError:
        raise InputError(Message("damaged_picture")) from None


def stored_pictures(pictures: Mapping[int, bytes]) -> dict[str, str | int]:
    """For a board file: by square, a data URL or the first square that has the same picture."""
    first = {picture: square for square, picture in reversed([*pictures.items()])}
    return {
        str(square): picture_url(picture) if first[picture] == square else first[picture]
        for square, picture in pictures.items()
    }
