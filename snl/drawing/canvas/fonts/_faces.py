"""The faces that are installed, and what each says of itself.

The system's fonts are looked up afresh, since matplotlib's own list of them may be older than the
font that a user has just installed.
"""

import glob
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import matplotlib
from matplotlib import font_manager
from matplotlib.ft2font import FaceFlags, FT2Font, StyleFlags

BUNDLED = os.path.join(matplotlib.get_data_path(), "fonts", "ttf")

_MAC_DOWNLOADS = "/System/Library/Assets*/com_apple_MobileAsset_Font*"
_EMOJI = re.compile("emoji|seguiemj", re.IGNORECASE)
_OUTLINES = FaceFlags.SCALABLE | FaceFlags.SFNT
_NAME_IDS = (1, 4, 6, 16)  # The family as menus show it, the full name, PostScript's, the family.
_CODE_PAGE_BITS = {"JP": 17, "SC": 18, "KR": 19, "TC": 20}
_PANOSE_TEXT, _PANOSE_SERIFS = 2, range(2, 11)
_NORMAL_WIDTH_CLASS = 5


@dataclass(frozen=True)
class Face:
    """One face in a font file.

    Attributes:
        names: All that it may be called, `squeezed`, in any language.
        weight: From 100 for hairline, by 400 for regular and 700 for bold, to 900.
        stretch: How far it is from the normal width, either way.
        regions: Those for whose Chinese characters it claims to be made, such as `JP`.
        axes: A variable font's least, default and greatest value on each.
    """

    path: str
    index: int
    family: str
    names: frozenset[str]
    slanted: bool
    serif: bool
    weight: int
    stretch: int
    regions: frozenset[str]
    axes: Mapping[str, tuple[float, float, float]] = field(hash=False)

    def open(self) -> FT2Font:
        """It holds the file open, so keep few."""
        return FT2Font(self.path, face_index=self.index)

    def settings(self, weight: int) -> dict[str, float]:
        """The axes to move from their defaults, to come nearest this weight at the normal width."""
        settings = {}
        for axis, wanted in (("wght", weight), ("wdth", 100)):
            least, default, most = self.axes.get(axis, (0, 0, 0))
            # Apple's oldest variable fonts count from 1, not 100 or 400, and are left as they are.
            if most > 10 and (nearest := min(max(wanted, least), most)) != default:
                settings[axis] = nearest
        return settings

    def distance(self, weight: int) -> tuple[int, float]:
        """How far it must stay from the normal width, and from this weight."""
        settings = self.settings(weight)
        stretch = 0 if "wdth" in settings else self.stretch
        return stretch, abs(settings.get("wght", self.weight) - weight)


def installed_faces() -> list[Face]:
    """Every face, but for those that answer each character with a box."""
    bundled = [path for path in font_manager.findSystemFonts([BUNDLED]) if "DejaVu" in path]
    paths = sorted(bundled) + sorted(_system_files())
    paths = [path for path in paths if "lastresort" not in squeezed(os.path.basename(path))]
    return [face for path in paths for face in faces_in(path)]


def emoji_files() -> list[str]:
    """The system's fonts that are named for emoji, as Apple's, Windows's and Noto's are."""
    return sorted(path for path in _system_files() if _EMOJI.search(os.path.basename(path)))


def faces_in(path: str) -> list[Face]:
    """The TrueType and OpenType faces in a file."""
    try:
        return _read(path, os.stat(path).st_mtime_ns)
    except OSError:
        return []


def squeezed(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _system_files() -> set[str]:
    if sys.platform != "darwin" or os.getenv("MPL_IGNORE_SYSTEM_FONTS"):
        return set(font_manager.findSystemFonts())
    # matplotlib would run system_profiler, for seconds. Its own list has what that once told it.
    listed = {entry.fname for entry in font_manager.fontManager.ttflist}
    folders = [*font_manager.OSXFontDirectories, *font_manager.X11FontDirectories]
    found = font_manager.findSystemFonts([*folders, *glob.glob(_MAC_DOWNLOADS)])
    return {*found, *(path for path in listed if not path.startswith(BUNDLED))}


@cache
def _read(path: str, modified: int) -> list[Face]:
    try:
        fonts = (FT2Font(path, face_index=index) for index in range(FT2Font(path).num_faces))
        return [_face(path, font) for font in fonts if _OUTLINES in font.face_flags]
    except Exception:  # FreeType and fontTools raise many kinds for a damaged file.
        return []


def _face(path: str, font: FT2Font) -> Face:
    table: Mapping[str, Any] = font.get_sfnt_table("OS/2") or {}
    code_pages, _ = table.get("ulCodePageRange", (0, 0))
    kind, serifs, *_ = table.get("panose", (0, 0))
    names = [
        name.decode("mac-roman" if platform == 1 else "utf-16-be", "ignore")
        for (platform, _, _, name_id), name in font.get_sfnt().items()
        if name_id in _NAME_IDS
    ]
    return Face(
        path=path,
        index=font.face_index,
        family=font.family_name,
        names=frozenset(map(squeezed, [font.family_name, *names])) - {""},
        slanted=StyleFlags.ITALIC in font.style_flags,
        serif=kind == _PANOSE_TEXT and serifs in _PANOSE_SERIFS,
        weight=table.get("usWeightClass", 700 if StyleFlags.BOLD in font.style_flags else 400),
        stretch=abs(table.get("usWidthClass", _NORMAL_WIDTH_CLASS) - _NORMAL_WIDTH_CLASS),
        regions=frozenset(name for name, bit in _CODE_PAGE_BITS.items() if code_pages >> bit & 1),
        axes=_axes(path, font.face_index) if FaceFlags.MULTIPLE_MASTERS in font.face_flags else {},
    )


def _axes(path: str, index: int) -> dict[str, tuple[float, float, float]]:
    from fontTools.ttLib import TTFont

    with TTFont(path, fontNumber=index, lazy=True) as font:
        return {a.axisTag: (a.minValue, a.defaultValue, a.maxValue) for a in font["fvar"].axes}
