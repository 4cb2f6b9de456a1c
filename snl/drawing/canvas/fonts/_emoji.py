"""Emoji as pictures, from the system's colour font.

matplotlib draws only outlines. HarfBuzz joins a sequence into its glyphs, and gives each one's
PNG (Noto's older font and Apple's) or paints its layers (Windows's and Noto's newer one). Pillow
could do neither the joining without FriBiDi, which few computers have, nor the newer layers.
"""

import io
from dataclasses import dataclass
from functools import cache, lru_cache

import PIL.Image
import regex
import uharfbuzz as hb

# One whole emoji. Those older signs that are text unless a selector follows, such as ♥, are not.
EMOJI = regex.compile(
    r"(?=[\p{Emoji_Presentation}[\p{Emoji}&&[^\x00-\uffff]]](?!\ufe0e)"
    r"|\p{Emoji}[\ufe0f\u20e3\p{Emoji_Modifier}])\X",
    regex.V1,
)

APPLE = "\N{RED APPLE}"  # Every font of emoji has it.

_PIXELS = 256  # To the em, for a font of layers.


@dataclass(frozen=True)
class ColourFont:
    path: str
    grey: bool

    def picture(self, emoji: str) -> bytes | None:
        """A square PNG of `emoji`, or None if this font has none."""
        return _picture(self, emoji)


@lru_cache(maxsize=1024)
def _picture(source: ColourFont, emoji: str) -> bytes | None:
    font, buffer = _opened(source.path), hb.Buffer()
    buffer.add_str(emoji)
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    if not all(glyph.codepoint for glyph in buffer.glyph_infos):
        return None
    room = 2 * font.scale[0]
    sheet, pen = PIL.Image.new("RGBA", ((len(buffer) + 1) * room, 2 * room)), room
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        extents = font.get_glyph_extents(glyph.codepoint)
        if extents and extents.width and (image := _painted(font, glyph.codepoint, extents)):
            left, top = place.x_offset + extents.x_bearing, place.y_offset + extents.y_bearing
            sheet.alpha_composite(image, (pen + left, room - top))
        pen += place.x_advance
    if not (ink := sheet.getbbox()):
        return None
    image = sheet.crop(ink)
    square = PIL.Image.new("RGBA", (side := max(image.size), side))
    square.paste(image, ((side - image.width) // 2, (side - image.height) // 2))
    square.convert("LA" if source.grey else "RGBA").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _painted(font: hb.Font, glyph: int, extents: hb.GlyphExtents) -> PIL.Image.Image | None:
    if image := _bitmap(font, glyph):
        return image
    painter = hb.RasterPaint()
    painter.set_glyph_extents(extents)
    if not painter.paint_glyph_or_fail(font, glyph):
        return None
    raster = painter.render()
    size, stride = (raster.extents.width, raster.extents.height), raster.extents.stride
    return PIL.Image.frombytes("RGBA", size, raster.buffer, "raw", "BGRa", stride, -1)


def _bitmap(font: hb.Font, glyph: int) -> PIL.Image.Image | None:
    png = font.get_glyph_color_png(glyph).data
    return PIL.Image.open(io.BytesIO(png)).convert("RGBA") if png else None


@cache
def _opened(path: str) -> hb.Font:
    """The font, measured in pixels: those of its own PNGs, if it has any."""
    font = hb.Font(hb.Face(hb.Blob.from_file_path(path)))
    apple, pixels = font.get_nominal_glyph(ord(APPLE)) or 0, _PIXELS
    if image := _bitmap(font, apple):
        pixels = round(font.face.upem * image.width / font.get_glyph_extents(apple).width)
    font.scale = pixels, pixels
    return font
