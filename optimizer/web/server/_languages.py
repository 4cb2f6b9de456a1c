"""The language that a request asks for, and the page's own words in it.

Only the address chooses, and never `Accept-Language`, so that a script's answers stay in English.
"""

from functools import cache
from typing import Any

from babel.messages.pofile import read_po
from starlette.datastructures import QueryParams
from starlette.types import Scope

from snl.inputs import choice
from snl.text import CATALOGUES, ENGLISH, LANGUAGE_BY_CODE, Language

_PAGE = "optimizer/web/page/"
_COUNTS = (1_000_000, *range(200, -1, -1))  # They reach every plural form of whole numbers.


def language_named(code: str) -> Language:
    return LANGUAGE_BY_CODE[choice(code, "language", list(LANGUAGE_BY_CODE))]


def language_in(scope: Scope) -> Language:
    """English where the address names none that is known."""
    code = QueryParams(scope["query_string"]).get("language", "")
    return LANGUAGE_BY_CODE.get(code.strip().lower(), ENGLISH)


@cache
def page_messages(language: Language) -> dict[str, Any]:
    return {
        "code": language.code,
        "direction": "rtl" if language.right_to_left else "ltr",
        "languages": [{"code": code, "name": each.name} for code, each in LANGUAGE_BY_CODE.items()],
        "messages": {} if language == ENGLISH else _translated(language),
    }


def _translated(language: Language) -> dict[str, str | dict[str, str]]:
    """A catalogue's notes of where each template is used tell which are the page's."""
    with (CATALOGUES / f"{language.code}.po").open("rb") as source:
        entries = [e for e in read_po(source) if any(f.startswith(_PAGE) for f, _ in e.locations)]
    counts = {language.locale.plural_form(count): count for count in _COUNTS}
    counts.setdefault("other", max(counts.values()))  # In some languages only fractions take it.
    messages: dict[str, str | dict[str, str]] = {}
    for entry in entries:
        if isinstance(entry.id, str):
            messages[entry.id] = language.translations.gettext(entry.id)
        else:
            one, many = entry.id
            forms = {
                form: language.translations.ngettext(one, many, n) for form, n in counts.items()
            }
            messages[one] = forms
    return messages
