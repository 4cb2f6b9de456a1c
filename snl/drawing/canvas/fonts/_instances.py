"""A variable font at the weight that is wanted.

matplotlib draws only a font's default, which is often its thinnest. So fontTools makes a static
copy, in a temporary file. It has only the characters that may be needed, since the whole of a
Chinese font would take minutes.
"""

import atexit
import hashlib
import os
import shutil
import tempfile
import unicodedata
from functools import cache

from snl.drawing.canvas.fonts._faces import Face

_BLOCK = 128  # Shaping may turn a letter into its neighbours, so an alphabet is kept whole.
_ALPHABETS_END = 0x2E80
_ALWAYS = "|×’−▲★✱"  # One from each block that a sheet's own words and tokens use.
_POSTSCRIPT_NAME = 6


def instance(face: Face, weight: int, characters: str) -> tuple[str, int]:
    """The file and the index of a face with these characters, as near this weight as it goes."""
    if face.settings(weight):
        codes = set(map(ord, _ALWAYS + characters + unicodedata.normalize("NFD", characters)))
        for block in {code // _BLOCK for code in codes if code < _ALPHABETS_END}:
            codes.update(range(block * _BLOCK, (block + 1) * _BLOCK))
        if path := _copy(face, weight, frozenset(codes)):
            return path, 0
    return face.path, face.index


@cache
def _copy(face: Face, weight: int, codes: frozenset[int]) -> str | None:
    from fontTools.subset import Subsetter
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    try:
        with TTFont(face.path, fontNumber=face.index, lazy=True) as font:
            name = _name(face, weight, codes, font["head"].checkSumAdjustment)
            subsetter = Subsetter()
            subsetter.populate(unicodes=codes)
            subsetter.subset(font)
            location = dict.fromkeys(face.axes) | face.settings(weight)
            instantiateVariableFont(font, location, inplace=True, optimize=False)
            font["name"].removeNames(nameID=_POSTSCRIPT_NAME)
            font["name"].setName(name, _POSTSCRIPT_NAME, platformID=3, platEncID=1, langID=0x409)
            font.save(path := os.path.join(_folder(), f"{name}.ttf"))
    except Exception:  # A full disk, or a font that only FreeType reads: thin beats nothing.
        return None
    return path


def _name(face: Face, weight: int, codes: frozenset[int], checksum: int) -> str:
    """One for each copy, and the same in every run: it names an SVG's glyphs and a PDF's fonts."""
    family = "".join(c for c in face.family if c.isascii() and c.isalnum())
    source = repr((checksum, face.index, sorted(face.names), sorted(codes)))
    return f"{family}-{weight}-{hashlib.sha256(source.encode()).hexdigest()[:8]}"


@cache
def _folder() -> str:
    folder = tempfile.mkdtemp(prefix="snl-fonts-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
