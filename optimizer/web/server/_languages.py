"""The language that a request asks for, and the page's own words in it.

Only the address chooses, and never `Accept-Language`, so that a script's answers stay in English.
"""

from functools import cache
from gettext import c2py
from typing import Any

from starlette.datastructures import QueryParams
from starlette.types import Scope

from snl.inputs import choice
from snl.text import CATALOGUES, ENGLISH, LANGUAGE_BY_CODE, Language, forms_of, read_catalogue

_PAGE = "optimizer/web/page/"
_COUNTS = (*range(200), 1_000_000)  # They reach every plural form of whole numbers.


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
    catalogue = read_catalogue(CATALOGUES / f"{language.code}.po")
    form_for = c2py(catalogue.plural_expr)
    places = {language.locale.plural_form(count): form_for(count) for count in _COUNTS}
    places.setdefault("other", catalogue.num_plurals - 1)  # In some languages, only fractions.
    messages: dict[str, str | dict[str, str]] = {}
    for entry in catalogue:
        key, forms = forms_of(entry.id)[0], forms_of(entry.string)
        if (
            all(forms)
            and not entry.fuzzy
            and any(at.startswith(_PAGE) for at, _ in entry.locations)
        ):
            plural = entry.pluralizable
            messages[key] = {name: forms[n] for name, n in places.items()} if plural else forms[0]
    return messages
