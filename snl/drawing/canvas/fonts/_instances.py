"""A variable font at the weight that is wanted.

matplotlib draws only a font's default, which is often its thinnest. So fontTools makes a static
copy. A small font's is whole, and is kept in matplotlib's cache. A large one's is temporary, and
has only the characters that may be needed, since the whole of a Chinese font would take minutes.
"""

import atexit
import hashlib
import os
import shutil
import tempfile
import unicodedata
from functools import cache
from pathlib import Path

from matplotlib import get_cachedir

from snl.drawing.canvas.fonts._faces import Face

_SMALL_BYTES = 250_000
_BLOCK = 128  # Shaping may turn a letter into its neighbours, so an alphabet is kept whole.
_ALPHABETS_END = 0x2E80
_ALWAYS = "|×’−▲★✱"  # One from each block that a sheet's own words and tokens use.
_POSTSCRIPT_NAME = 6


def instance(face: Face, weight: int, characters: str) -> tuple[str, int]:
    """The file and the index of a face with these characters, as near this weight as it goes."""
    if face.settings(weight):
        codes: set[int] = set()
        if os.path.getsize(face.path) > _SMALL_BYTES:
            codes.update(map(ord, _ALWAYS + characters + unicodedata.normalize("NFD", characters)))
        for block in {code // _BLOCK for code in codes if code < _ALPHABETS_END}:
            codes.update(range(block * _BLOCK, (block + 1) * _BLOCK))
        if path := _copy(face, weight, frozenset(codes)):
            return path, 0
    return face.path, face.index


@cache
def _copy(face: Face, weight: int, codes: frozenset[int]) -> str | None:
    """With no `codes`, the whole font."""
    try:
        name = _name(face, weight, codes)
        path = Path(_folder() if codes else get_cachedir(), f"snl-{name}.ttf")
        if not path.exists():
            with tempfile.TemporaryDirectory(dir=path.parent) as drafts:
                _write(face, weight, codes, name, draft := Path(drafts, path.name))
                draft.replace(path)
    except Exception:  # A full disk, or a font that only FreeType reads: thin beats nothing.
        return None
    return str(path)


def _write(face: Face, weight: int, codes: frozenset[int], name: str, path: Path) -> None:
    from fontTools.subset import Subsetter
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    with TTFont(face.path, fontNumber=face.index, lazy=True) as font:
        if codes:
            subsetter = Subsetter()
            subsetter.populate(unicodes=codes)
            subsetter.subset(font)
        location = dict.fromkeys(face.axes) | face.settings(weight)
        instantiateVariableFont(font, location, inplace=True, optimize=False)
        font["name"].removeNames(nameID=_POSTSCRIPT_NAME)
        font["name"].setName(name, _POSTSCRIPT_NAME, platformID=3, platEncID=1, langID=0x409)
        font.save(path)


def _name(face: Face, weight: int, codes: frozenset[int]) -> str:
    """One for each copy, and the same in every run: it names an SVG's glyphs and a PDF's fonts."""
    family = "".join(c for c in face.family if c.isascii() and c.isalnum())
    with open(face.path, "rb") as file:
        digest = hashlib.file_digest(file, "sha256")
    digest.update(repr((face.index, sorted(codes))).encode())
    return f"{family}-{weight}-{digest.hexdigest()[:8]}"


@cache
def _folder() -> str:
    folder = tempfile.mkdtemp(prefix="snl-fonts-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
