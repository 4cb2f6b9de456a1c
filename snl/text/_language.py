"""A language: its gettext catalogue, and Babel's plurals, numbers and lists.

A catalogue is `catalogues/CODE.po`, read as it stands, so a correction needs no build. English is
the language of the source and has none. Babel is imported when a language is first used.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from snl.text._catalogue import read_catalogue
from snl.text._words import MILLIONS, UNNAMED, rough, spelled

if TYPE_CHECKING:
    from babel import Locale

CATALOGUES = Path(__file__).with_name("catalogues")

_MANY = 100  # Its plural is the one that most fractions take.
_HUGE = 1e12


@dataclass(frozen=True)
class Language:
    """Templates are `str.format` strings. A field that is a number is written in its own way."""

    code: str

    @cached_property
    def locale(self) -> "Locale":
        from babel import Locale

        return Locale.parse("en_GB" if self.code == "en" else self.code)

    @property
    def name(self) -> str:
        """What its speakers call it."""
        name = self.locale.languages[self.locale.language]
        return str(name[0].upper() + name[1:])

    @property
    def right_to_left(self) -> bool:
        return self.code != "en" and self.locale.text_direction == "rtl"

    @cached_property
    def translations(self) -> NullTranslations:
        if self.code == "en":
            return NullTranslations()
        from babel.messages.mofile import write_mo

        write_mo(compiled := BytesIO(), read_catalogue(CATALOGUES / f"{self.code}.po"))
        return GNUTranslations(BytesIO(compiled.getvalue()))

    def with_own_marks(self, figure: str) -> str:
        """A figure such as £1,234.50, with this language's marks for the comma and the point."""
        if self.code == "en":
            return figure
        marks = self.locale.number_symbols["latn"]
        return re.sub(r"[.,](?=\d)", lambda m: marks["group" if m[0] == "," else "decimal"], figure)

    def gettext(self, template: str, /, **fields: Any) -> str:
        return self._filled(self.translations.gettext(template), fields)

    def ngettext(self, singular: str, plural: str, count: float, /, **fields: Any) -> str:
        """The form for `count`, which is also the field of that name."""
        template = self.translations.ngettext(singular, plural, self._whole_like(count))
        return self._filled(template, {"count": count} | fields)

    def _whole_like(self, count: float) -> int:
        """A whole number that takes the same plural, since gettext counts only whole things."""
        if count == int(count):
            return int(count)
        return 1 if self.code != "en" and self.locale.plural_form(count) == "one" else _MANY

    def number(self, value: float) -> str:
        if value >= _HUGE:
            return self.rough(value)
        if self.code == "en" and isinstance(value, int):
            return f"{value:,}"
        from babel.numbers import format_decimal

        return format_decimal(value, locale=self.locale, decimal_quantization=False)

    def rough(self, value: float) -> str:
        """As `rough` gives it, but that a word such as "million" is this language's own."""
        if self.code == "en" or not MILLIONS <= value < UNNAMED:
            return rough(value)
        from babel.numbers import format_compact_decimal

        near = float(f"{value:.2g}")
        return format_compact_decimal(
            near, format_type="long", locale=self.locale, fraction_digits=1
        )

    def percent(self, share: float) -> str:
        from babel.numbers import format_percent

        return format_percent(share, locale=self.locale)

    def spelled(self, number: int) -> str:
        """English writes a small number as a word. Elsewhere a word would have to bend."""
        return spelled(number) if self.code == "en" else self.number(number)

    def listed(self, items: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
        from babel.lists import format_list

        return format_list(list(items), style, locale=self.locale)

    def _filled(self, template: str, fields: dict[str, Any]) -> str:
        written = {k: self.number(v) for k, v in fields.items() if isinstance(v, int | float)}
        return template.format_map(fields | written)


def N_(template: str) -> str:
    """Mark a template for the catalogues, where it is written before its language is known."""
    return template


ENGLISH = Language("en")
LANGUAGE_BY_CODE = {"en": ENGLISH} | {
    path.stem: Language(path.stem) for path in sorted(CATALOGUES.glob("*.po"))
}
