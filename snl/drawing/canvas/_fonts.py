"""Finding fonts that have the characters of a text.

DejaVu Sans comes with matplotlib, so most boards look the same on every machine. The system's
fonts are looked up afresh when it is not enough, since matplotlib's own list of them may be older
than the font that a user has just installed.
"""

import os
import re
import unicodedata
import warnings
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

import matplotlib
import numpy as np
from matplotlib.font_manager import FontPath, FontProperties, findSystemFonts, get_font
from matplotlib.ft2font import FaceFlags, FT2Font, LoadFlags, StyleFlags
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

from snl.inputs import InputError
from snl.text import Message, shown

_BUNDLED = os.path.join(matplotlib.get_data_path(), "fonts", "ttf")
_CJK = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH", "BOPOMOFO")
_PLAIN_STYLES = ("regular", "book", "roman", "normal", "bold")
_OUTLINES = FaceFlags.SCALABLE | FaceFlags.SFNT
_NOT_IN_A_NAME = re.compile(r"^(?=[\d.-])|[^\w.-]", re.ASCII)  # That XML allows as an id.
_EM = 100  # Text is measured at this size.


class _Files(FontProperties):
    """Font properties whose families are files, which matplotlib need not know beforehand."""

    def get_file(self) -> str:
        return self.get_family()[0]

    def copy(self) -> "_Files":
        return _Files(family=self.get_family(), size=self.get_size())


@dataclass(frozen=True)
class Glyph:
    """The outline of a letter, in ems. Its `name` is its font's and its number there."""

    name: str
    path: Path


@dataclass(frozen=True)
class Font:
    """Font files in order: each character comes from the first that has it. Sizes are in ems."""

    faces: tuple[FontPath, ...]

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(self.faces)  # Every cache of text asks for it.

    def properties(self, size: float) -> FontProperties:
        return _Files(family=list(self.faces), size=size)

    def width(self, string: str) -> float:
        return _width(self, string)

    def path(self, string: str) -> Path:
        vertices, codes = text_to_path.get_text_path(self.properties(_EM), string)
        return Path(np.reshape(vertices, (-1, 2)) / text_to_path.FONT_SCALE, codes or None)

    def glyphs(self, string: str) -> list[tuple[Glyph, complex]]:
        """The glyphs that `string` is shaped into, each with its place. Blank ones are left out."""
        return _glyphs(self, string)


class FontShelf:
    """The user's font, then the system's where needed, then DejaVu Sans."""

    def __init__(self, choice: str | None) -> None:
        self._default = {
            bold: FT2Font(os.path.join(_BUNDLED, f"DejaVuSans{suffix}.ttf"))
            for bold, suffix in ((False, ""), (True, "-Bold"))
        }
        self._chosen = self._find_choice(choice) if choice else {}
        self._stand_ins: dict[tuple[str, str, bool], FT2Font] = {}

    def font_for(self, text: str, *, bold: bool) -> Font:
        """A font with every character of `text`."""
        default = self._default[bold]
        faces = [self._chosen[bold]] if self._chosen else []
        for character in dict.fromkeys(text.replace("\n", "")):
            if self._chosen:
                _check_glyph(self._chosen[bold], character)
            if not any(face.get_char_index(ord(character)) for face in (default, *faces)):
                faces.append(self._stand_in(character, text, bold))
        font = _font(*((os.fsdecode(face.fname), face.face_index) for face in (*faces, default)))
        if faces:
            _check_accents(font, text)
        return font

    @cached_property
    def _files(self) -> list[str]:
        """Every font file, but for those that answer each character with a box."""
        bundled = [path for path in findSystemFonts([_BUNDLED]) if "DejaVu" in path]
        paths = sorted(bundled) + sorted(findSystemFonts())
        return [path for path in paths if "lastresort" not in _squeezed(os.path.basename(path))]

    def _find_choice(self, choice: str) -> dict[bool, FT2Font]:
        """The plain face and the bold one. A file's first face serves as both."""
        if os.path.isfile(path := os.path.expanduser(choice)):
            if not (family := _faces(os.path.realpath(path))[:1]):
                raise InputError(Message("not_a_font", value=shown(choice)))
        else:
            faces = (face for path in self._files for face in _faces(path))
            family = [face for face in faces if _squeezed(face.family_name) == _squeezed(choice)]
        if not family:
            raise InputError(Message("unknown_font", value=shown(choice)))
        return {bold: min(family, key=partial(_style_rank, bold)) for bold in (False, True)}

    def _stand_in(self, character: str, text: str, bold: bool) -> FT2Font:
        """The best of the system's faces that has `character`."""
        script, region = _script(character), _region(text)
        known = self._stand_ins.get((script, region, bold))
        if known and _draws(known, character):
            return known
        for path in sorted(self._files, key=partial(_file_rank, script, bold)):
            if faces := [face for face in _faces(path) if _draws(face, character)]:
                best = min(faces, key=lambda face: not face.family_name.endswith(region))
                self._stand_ins[script, region, bold] = best
                return best
        raise _no_font_error(character, text)


@lru_cache(maxsize=256)
def _font(*faces: tuple[str, int]) -> Font:
    """One object for the same faces, since caches compare it with itself quickest."""
    return Font(tuple(FontPath(*face) for face in faces))


def _faces(path: str) -> list[FT2Font]:
    """The TrueType and OpenType faces in a file. Each holds the file open, so keep few."""
    try:
        first = FT2Font(path)
        faces = [first, *(FT2Font(path, face_index=i) for i in range(1, first.num_faces))]
    except (OSError, RuntimeError, ValueError):
        return []
    return [face for face in faces if _OUTLINES in face.face_flags]


@lru_cache(maxsize=50_000)
def _width(font: Font, string: str) -> float:
    # Only ink can be measured. Between two bars, spaces and side bearings count too.
    return _ink_width(font, f"|{string}|") - _ink_width(font, "||")


def _ink_width(font: Font, string: str) -> float:
    face = get_font(font.faces)
    face.set_size(_EM, 72)
    face.set_text(string, flags=LoadFlags.NO_HINTING)
    return face.get_width_height()[0] / 64 / _EM


@lru_cache(maxsize=2048)
def _glyphs(font: Font, string: str) -> list[tuple[Glyph, complex]]:
    face = get_font(font.faces)
    face.set_size(_EM, 72)
    places, outlines, _ = text_to_path.get_glyphs_with_font(face, string)
    glyphs = {
        name: Glyph(_NOT_IN_A_NAME.sub("_", name), Path(vertices / _EM, codes))
        for name, (vertices, codes) in outlines.items()
        if len(vertices)
    }
    return [(glyphs[name], complex(x, y) / _EM) for name, x, y, _ in places if name in glyphs]


def _draws(face: FT2Font, character: str) -> bool:
    """Whether a face can draw a character. Colour emoji fonts have pictures, not outlines."""
    if not (glyph := face.get_char_index(ord(character))):
        return False
    try:
        face.set_size(_EM, 72)
        face.load_glyph(glyph, LoadFlags.NO_HINTING)
    except RuntimeError:
        return False
    return unicodedata.category(character)[0] not in "LNPS" or len(face.get_path()[0]) > 0


def _check_glyph(face: FT2Font, character: str) -> None:
    """Refuse a face that claims a character and then cannot draw it."""
    if face.get_char_index(ord(character)) and not _draws(face, character):
        raise InputError(Message("no_outline", font=shown(face.family_name), character=character))


def _check_accents(font: Font, text: str) -> None:
    """A letter and its accents must come from one face, or matplotlib warns and draws a box."""
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        try:
            font.width(text.replace("\n", " "))
        except UserWarning:
            raise InputError(Message("no_accents", value=shown(text))) from None


def _squeezed(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _script(character: str) -> str:
    """The first word of a character's name, which for a letter is its script."""
    word = unicodedata.name(character, "?").replace("-", " ").split()[0]
    return "cjk" if word in _CJK else word.lower()


def _region(text: str) -> str:
    """Whose forms of the Chinese characters `text` needs, as the Noto fonts name them."""
    if any("\u3040" <= character <= "\u30ff" for character in text):
        return "JP"
    return "KR" if any("\uac00" <= character <= "\ud7a3" for character in text) else "SC"


def _file_rank(script: str, bold: bool, path: str) -> tuple[int, ...]:
    """Likely files first, by their names, so that few need opening."""
    name = os.path.basename(path).lower()
    slanted = "italic" in name or "oblique" in name
    weight = "-bold." if bold else "-regular."
    return script not in name, slanted, "sans" not in name, weight not in name, len(name)


def _style_rank(bold: bool, face: FT2Font) -> tuple[bool, ...]:
    return (
        StyleFlags.ITALIC in face.style_flags,
        face.style_name.lower() not in _PLAIN_STYLES,
        (StyleFlags.BOLD in face.style_flags) != bold,
    )


def _no_font_error(character: str, text: str) -> InputError:
    name = unicodedata.name(character, "")
    if _script(character) == "cjk":
        remedy = Message("install_cjk_font")
    elif unicodedata.category(character) == "So":
        remedy = Message("install_symbol_font")
    else:
        remedy = Message("install_noto_fonts")
    code = f"U+{ord(character):04X} {name}".strip()
    return InputError(
        Message("no_glyph", character=character, code=code, value=shown(text), remedy=remedy)
    )
