"""A language that needs no translator: every word of a known template becomes `жжж`.

So whatever Latin letters are left in a reply did not pass through a catalogue.
"""

import re
from functools import cache
from gettext import NullTranslations

from snl.text import Language
from tools.catalogues import extract

templates = cache(extract)


def _masked(template):
    return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "ж", template)


class _Masking(NullTranslations):
    def gettext(self, message):
        return _masked(message) if message in templates() else message

    def ngettext(self, singular, plural, count):
        known = templates().get(singular)
        chosen = singular if count == 1 else plural
        return _masked(chosen) if known and known.id == (singular, plural) else chosen


PSEUDO = Language("ru")  # For lists and numbers without Latin letters.
vars(PSEUDO)["translations"] = _Masking()


def english_in(text):
    """Its Latin words, but for the user's own in quotes and the letters of `6x6` or `d8`."""
    return re.findall(r"[A-Za-z]{2,}", re.sub(r"'[^']*'", "", text))
