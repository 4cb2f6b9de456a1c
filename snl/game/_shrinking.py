"""From a picture as a camera or an editor saved it to a small, upright one without metadata.

A picture that is all that already comes back unchanged, so one that is saved and opened again
loses nothing.
"""

import struct
import warnings
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import Any

from PIL import ExifTags, Image, ImageCms, ImageMath, ImageOps
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from snl.game._stripping import JPEG, PNG, Stripped, holds_its_tables, stripped
from snl.inputs import InputError, limits
from snl.text import Message

_OTHER_FORMATS = {
    b"ftypavif": "AVIF",
    b"ftyp": "HEIC",
    b"WEBP": "WebP",
    b"GIF8": "GIF",
    b"%PDF": "PDF",
    b"<svg": "SVG",
    b"<?xml": "SVG",
    b"II*\0": "TIFF",
    b"MM\0*": "TIFF",
}
_ENDS = (b"IEND\xaeB`\x82", b"\xff\xd9")
_NOT_METADATA = {"jfif", "jfif_version", "jfif_unit", "jfif_density", "transparency"}
_QUALITIES = (85, 65)
_SHRINK = 0.8
_STRIP_PIXELS = 250_000


def shrunk(data: bytes, side: int, most_bytes: int, most_pixels: int, jpeg: bool) -> bytes:
    """`data` within `side` pixels each way and `most_bytes`. Over `most_pixels` it is refused. If
    it must be a `jpeg`, what is transparent becomes white."""
    if not data.startswith((PNG, JPEG)):
        name = next((name for mark, name in _OTHER_FORMATS.items() if mark in data[:16]), None)
        raise InputError(
            Message("other_picture_format", format=name) if name else Message("not_a_picture")
        )
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="PIL")  # Of faults in metadata, which goes.
            file, room = stripped(data), limits.PICTURE_DECODING_BYTES - 2 * len(data)
            source = _opened(file, min(most_pixels, int(room / file.depth)))
            small = len(data) <= most_bytes and max(source.size) <= side
            small &= source.format == "JPEG" or not jpeg
            if small and file.data == data and _is_bare(source, data):
                return data
            lossless, image = source.format == "PNG", _upright(source, side, file.orientation)
    except InputError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error):
        raise InputError(Message("damaged_picture")) from None
    if jpeg and image.mode == "RGBA":
        image = Image.composite(image, Image.new("RGB", image.size, "white"), image)
    return next(
        file for file in _encodings(image, lossless and not jpeg) if len(file) <= most_bytes
    )


def _opened(file: Stripped, most_pixels: int) -> ImageFile:
    reader = PngImageFile if file.data.startswith(PNG) else JpegImageFile
    width, height = (image := reader(BytesIO(file.data))).size
    if max(width, height) > (longest := limits.PICTURE_FILE_SIDE):
        raise InputError(Message("picture_too_long", width=width, height=height, limit=longest))
    if width * height > most_pixels:
        raise InputError(
            Message("too_many_picture_pixels", width=width, height=height, limit=most_pixels)
        )
    image.verify()  # A PNG's checksums, which decoding passes over. It leaves `image` spent.
    return reader(BytesIO(file.data))


def _is_bare(image: ImageFile, data: bytes) -> bool:
    """Whether it has nothing but pixels, of a kind that every viewer shows alike."""
    image.load()
    return (
        image.mode in ("RGB", "RGBA", "L", "P")
        and image.info.keys() <= _NOT_METADATA
        and not getattr(image, "applist", [])[1:]
        and data.endswith(_ENDS)
    )


def _upright(source: ImageFile, side: int, orientation: int) -> Image.Image:
    """Scaled down, in sRGB, and as RGBA only if some of it is transparent."""
    image = _scaled(source, side)
    mode = (
        "RGBA"
        if image.mode == "RGBA" and image.getchannel("A").histogram()[:-1] != [0] * 255
        else "RGB"
    )
    if (profile := source.info.get("icc_profile")) and holds_its_tables(profile):
        with suppress(ImageCms.PyCMSError):  # As viewers do with a profile that does not fit.
            screen = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), screen, outputMode=mode) or image
            )
    bare = Image.frombytes(mode, image.size, image.convert(mode).tobytes())
    bare.getexif()[ExifTags.Base.Orientation] = orientation
    return ImageOps.exif_transpose(bare)


def _scaled(source: ImageFile, side: int) -> Image.Image:
    """Reduced a strip at a time, so that there is no second full copy. It closes `source`."""
    scale = min(1, side / max(source.size))
    across, down = (max(1, round(length * scale)) for length in source.size)
    source.draft(None, (2 * across, 2 * down))  # A JPEG is decoded at down to an eighth.
    width, height = source.size
    factor = max(1, max(width, height) // (2 * side))
    rows = factor * max(1, _STRIP_PIXELS // (width * factor))
    mode = _in_eight_bits(source.crop((0, 0, 1, 1))).mode
    rough = Image.new(mode, (-(-width // factor), -(-height // factor)))
    for top in range(0, height, rows):
        strip = _in_eight_bits(source.crop((0, top, width, min(top + rows, height))))
        rough.paste(strip.reduce(factor), (0, top // factor))
    source.close()
    box = (0, 0, width / factor, height / factor)
    return rough.resize((across, down), Image.Resampling.LANCZOS, box)


def _in_eight_bits(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":  # Converting would clip its greys, and not scale them.
        grey = image.point(lambda value: value / 257).convert("L")
        if (clear := image.info.get("transparency")) is None:
            return grey
        alpha = ImageMath.lambda_eval(lambda x: (x["v"] != clear) * 255, v=image.convert("I"))
        return Image.merge("RGBA", [grey, grey, grey, alpha.convert("L")])
    mode = "RGBA" if image.has_transparency_data else {"P": "RGB", "1": "L"}.get(image.mode)
    return image if mode in (None, image.mode) else image.convert(mode)


def _encodings(image: Image.Image, lossless: bool) -> Iterator[bytes]:
    """Files of the picture, from the best to ever smaller ones."""
    side, scaled = max(image.size), image
    while True:
        if lossless and scaled is image:
            yield _saved(scaled, "PNG")
        if image.mode == "RGBA":
            yield _saved(scaled.quantize(), "PNG")
        else:
            yield from (_saved(scaled, "JPEG", quality=q, optimize=True) for q in _QUALITIES)
        side, scaled = int(side * _SHRINK), image.copy()
        scaled.thumbnail((side, side), Image.Resampling.LANCZOS)


def _saved(image: Image.Image, kind: str, **settings: Any) -> bytes:
    image.save(file := BytesIO(), kind, **settings)
    return file.getvalue()
