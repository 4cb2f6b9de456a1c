"""Finding fonts that have the characters of a text.

Lexend, Fredoka, Almarai and DejaVu Sans are dependencies, so most boards look the same on every
machine. The system's fonts stand in where they are not enough.
"""

import os
import re
import unicodedata
import warnings
from functools import cached_property, lru_cache, partial
from importlib.resources import files

from matplotlib.font_manager import FontPath
from matplotlib.ft2font import FT2Font, LoadFlags

from snl.drawing.canvas.fonts._emoji import APPLE, EMOJI, ColourFont
from snl.drawing.canvas.fonts._faces import (
    BUNDLED,
    Face,
    emoji_files,
    faces_in,
    installed_faces,
    squeezed,
)
from snl.drawing.canvas.fonts._instances import instance
from snl.drawing.canvas.fonts._shaping import EM, Font, lettered
from snl.inputs import InputError
from snl.text import Message, shown

_REGULAR, _BOLD = 400, 700
_DEFAULT = {_REGULAR: "DejaVuSans.ttf", _BOLD: "DejaVuSans-Bold.ttf"}
_LEXEND = "fontpkg_lexend", "Lexend[wght].ttf"
_FREDOKA = "fontpkg_fredoka", "Fredoka[wdth,wght].ttf"  # Round and playful.
_FRIENDLY = {  # The packages' files to try, by the scripts that they are for and by weight.
    ("latin", "greek", "cyrillic", "combining", "modifier"): {
        _REGULAR: [_LEXEND],
        _BOLD: [_FREDOKA, _LEXEND],
    },
    ("arabic",): {
        _REGULAR: [("fontpkg_almarai", "Almarai-Regular.ttf")],
        _BOLD: [("fontpkg_almarai", "Almarai-ExtraBold.ttf")],
    },
}
_CJK = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH", "BOPOMOFO")
_HAN = re.compile("[\u3400-\u9fff]")
_OWN_LETTERS = {"JP": re.compile("[\u3041-\u30fa]"), "KR": re.compile("[\uac00-\ud7a3]")}
_CHARACTER_SETS = {"SC": "gb2312", "TC": "big5", "JP": "cp932", "KR": "cp949"}
_REGION_BY_LANGUAGE = {"zh": "SC", "zh_TW": "TC", "zh_HK": "TC", "ja": "JP", "ko": "KR"}


class FontShelf:
    """The user's font or a friendly one, then the system's where needed, then DejaVu Sans.

    `words` are the user's own, from the whole drawing. With the code of its `language` they tell
    whose Chinese characters it has, and they let a variable font be made ready once for them all.
    """

    def __init__(
        self, choice: str | None, words: str, language: str, *, grey: bool, playful: bool = True
    ) -> None:
        self._language, self._grey, self._playful = language, grey, playful
        self._characters = "".join(set(words))
        self._open = lru_cache(maxsize=16)(Face.open)
        self._default = {
            weight: faces_in(os.path.join(BUNDLED, name))[0] for weight, name in _DEFAULT.items()
        }
        self._chosen = self._find_choice(choice) if choice else {}
        self._stand_ins: dict[tuple[str, str, int], Face] = {}

    def font_for(self, text: str, *, bold: bool) -> Font:
        """A font with every character of `text`."""
        weight = _BOLD if bold else _REGULAR
        default = self._default[weight]
        colour = self._colour_font if EMOJI.search(text) else None
        outlined = lettered(text, colour).replace("\n", "")
        faces = [self._chosen[weight]] if self._chosen else self._friendly(outlined, weight)
        # Chinese characters choose first, or they would take whichever font a symbol had found.
        needed = sorted(dict.fromkeys(outlined), key=lambda c: _script(c) != "cjk")
        for character in needed:
            if self._chosen:
                _check_glyph(self._open(self._chosen[weight]), character)
            fonts = map(self._open, (default, *faces))
            if not any(font.get_char_index(ord(character)) for font in fonts):
                faces.append(self._stand_in(character, text, weight))
        characters = self._characters + text
        font = _font(colour, *(instance(face, weight, characters) for face in (*faces, default)))
        if not text.isascii():
            _check_accents(font, text)
        return font

    def _friendly(self, text: str, weight: int) -> list[Face]:
        """For each script, the first friendly face with all its letters: a word must not mix two.

        Digits and signs are in the Latin one, so that is taken even where there are no letters.
        """
        faces = []
        for scripts, choices in _FRIENDLY.items():
            letters = [ord(character) for character in text if _script(character) in scripts]
            for package, name in choices[weight] if letters or "latin" in scripts else ():
                (face,) = faces_in(str(files(package) / "files" / name))
                suits = self._playful or (package, name) != _FREDOKA
                if suits and all(map(self._open(face).get_char_index, letters)):
                    faces.append(face)
                    break
        return faces

    @cached_property
    def _colour_font(self) -> ColourFont | None:
        fonts = (ColourFont(path, self._grey) for path in emoji_files())
        return next((font for font in fonts if font.picture(APPLE)), None)

    @cached_property
    def _installed(self) -> list[Face]:
        return installed_faces()

    def _find_choice(self, choice: str) -> dict[int, Face]:
        """The regular face and the bold one. A file's first face serves as both."""
        if os.path.isfile(path := os.path.expanduser(choice)):
            if not (family := faces_in(os.path.realpath(path))[:1]):
                raise InputError(Message("not_a_font", value=shown(choice)))
        elif not (family := [face for face in self._installed if squeezed(choice) in face.names]):
            raise InputError(Message("unknown_font", value=shown(choice)))
        return {weight: min(family, key=partial(_style_rank, weight)) for weight in _DEFAULT}

    def _stand_in(self, character: str, text: str, weight: int) -> Face:
        """The best of the system's faces that has `character`."""
        script = _script(character)
        region = _region(text, self._characters, self._language) if script == "cjk" else ""
        known = self._stand_ins.get((script, region, weight))
        if known and _draws(self._open(known), character):
            return known
        for face in sorted(self._installed, key=partial(_stand_in_rank, script, region, weight)):
            if _draws(self._open(face), character):
                self._stand_ins[script, region, weight] = face
                return face
        raise _no_font_error(character, text)


@lru_cache(maxsize=256)
def _font(colour: ColourFont | None, *faces: tuple[str, int]) -> Font:
    """One object for the same faces, since caches compare it with itself quickest."""
    return Font(tuple(FontPath(*face) for face in faces), colour)


def _draws(face: FT2Font, character: str) -> bool:
    """Whether a face can draw a character. Colour emoji fonts have pictures, not outlines."""
    if not (glyph := face.get_char_index(ord(character))):
        return False
    try:
        face.set_size(EM, 72)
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


def _script(character: str) -> str:
    """The first word of a character's name, which for a letter is its script."""
    word = unicodedata.name(character, "?").replace("-", " ").split()[0]
    return "cjk" if word in _CJK else word.lower()


def _region(text: str, context: str, language: str) -> str:
    """Whose forms of the Chinese characters `text` needs, as the Noto fonts name them.

    Kana or hangul in it settle that. Otherwise it is the first region that writes all those of the
    `context`, or else of the text itself; one whose own letters are in the context comes first,
    and then that of the `language`.
    """
    for region, letters in _OWN_LETTERS.items():
        if letters.search(text):
            return region
    hinted = [region for region, letters in _OWN_LETTERS.items() if letters.search(context)]
    usual = _REGION_BY_LANGUAGE.get(language, "SC")
    for words in (context + text, text):
        for region in (*hinted, usual, *_CHARACTER_SETS):
            if all(han.encode(_CHARACTER_SETS[region], "ignore") for han in _HAN.findall(words)):
                return region
    return usual


def _stand_in_rank(script: str, region: str, weight: int, face: Face) -> tuple[object, ...]:
    """First a face that was made for the region and the script, and then a plain one."""
    name = os.path.basename(face.path).lower()
    made_for = not region or region in face.family.split() or face.regions == {region}
    return (
        not made_for,
        not made_for and region not in face.regions,
        not region and script not in name,
        face.slanted,
        face.serif or "serif" in name,
        bool(face.settings(_REGULAR)),  # A copy of a variable font takes seconds to make.
        "sans" not in name,
        face.distance(weight),
        len(name),
    )


def _style_rank(weight: int, face: Face) -> tuple[object, ...]:
    return face.slanted, face.distance(weight), bool(face.settings(weight))


def _no_font_error(character: str, text: str) -> InputError:
    name = unicodedata.name(character, "")
    if _script(character) == "cjk":
        remedy = Message("install_cjk_font")
    elif EMOJI.match(character):
        remedy = Message("install_emoji_font")
    elif unicodedata.category(character) == "So":
        remedy = Message("install_symbol_font")
    else:
        remedy = Message("install_noto_fonts")
    code = f"U+{ord(character):04X} {name}".strip()
    return InputError(
        Message("no_glyph", character=character, code=code, value=shown(text), remedy=remedy)
    )
