"""Texts that give an order, such as "Miss a turn", and the special square that each means."""

import re
import unicodedata
from functools import cache

from snl.game._specials import AGAIN, MISS, START, Special
from snl.text import ENGLISH, LANGUAGE_BY_CODE, N_, Language

_FORWARD, _BACK = 1, -1
_PHRASES: dict[Special, str] = {
    # Translators: This and the next four are never shown. Write the ways in which a board in your
    # language gives that order, with ; between them. A / parts the words that may stand in one
    # place, and a - joins several into one of those. ( ) mark what may be left out, # is a
    # number, and ^ means that nothing may come before.
    MISS: N_(
        "(you) miss/skip/lose/wait (a/one/1/your/the) (next) turn/go; "
        "sit out (a/one/1/your/the) (next) turn/go"
    ),
    AGAIN: N_(
        "roll/throw/spin/go (the) (die/dice/spinner) again; "
        "(have/take/get) (a/an/one) another/extra turn/go/roll/throw/spin; "
        "(have/take/get) (a/one) free turn/go/roll"
    ),
    START: N_(
        "go/move/return (back) to (the) start/beginning; back to (the) start/beginning; "
        "^ start again/over"
    ),
    _FORWARD: N_(
        "go/move/jump/hop/step/skip forward/forwards/ahead (by) # (square/squares/space/spaces/"
        "step/steps/place/places); "
        "^ forward/forwards/ahead/advance (by) # (square/squares/space/spaces/step/steps/place/"
        "places); "
        "go/move/jump/hop/take # (square/squares/space/spaces/step/steps/place/places) "
        "forward/forwards/ahead"
    ),
    _BACK: N_(
        "go/move/jump/hop/step/skip/slide back/backward/backwards (by) # (square/squares/space/"
        "spaces/step/steps/place/places); "
        "^ back/backward/backwards (by) # (square/squares/space/spaces/step/steps/place/places); "
        "go/move/jump/hop/take # (square/squares/space/spaces/step/steps/place/places) "
        "back/backward/backwards"
    ),
}
# Translators: The words for 1 to 10, in those orders. A / parts the forms of one number.
_NUMBERS = N_("one/a; two; three; four; five; six; seven; eight; nine; ten")
_LONGEST = 80  # Characters. No longer text is wholly an order.


def order_in(text: str, language: str, *, wholly: bool = True) -> Special | None:
    """The order that `text` is, or else holds, in English or that language. A question is none."""
    if wholly and (len(text) > _LONGEST or re.search("[?？؟]", text)):
        return None
    words = _plain(text) + " "
    for each in dict.fromkeys([LANGUAGE_BY_CODE[language], ENGLISH]):
        for what, pattern in _patterns(each).items():
            if found := (pattern.fullmatch if wholly else pattern.search)(words):
                if isinstance(what, str):
                    return what
                number = found[found.lastindex or 0]
                return what * (_numbers(each).get(number) or int(number)) or None
    return None


def _plain(text: str) -> str:
    """Its words, without case, accents, punctuation or emoji. A number or a Chinese sign is one."""
    kinds = ((c, unicodedata.category(c)) for c in unicodedata.normalize("NFKD", text.casefold()))
    letters = (c if kind[0] in "LNM" else " " for c, kind in kinds if kind not in ("Mn", "Me"))
    return " ".join(re.sub(r"\d+|[\u4e00-\u9fff]", r" \g<0> ", "".join(letters)).split())


@cache
def _numbers(language: Language) -> dict[str, int]:
    numbered = enumerate(language.gettext(_NUMBERS).split(";"), 1)
    return {_plain(word): number for number, words in numbered for word in words.split("/")}


@cache
def _patterns(language: Language) -> dict[Special, re.Pattern[str]]:
    signs = {"^": "^", "#": rf"(\d{{1,3}}|{'|'.join(_numbers(language))}) "}

    def place(words: str) -> str:
        choices = "|".join(map(_plain, words.split("/")))
        return signs.get(words) or f"(?:(?:{choices}) ){'?' * words.startswith('(')}"

    def pattern(phrases: str) -> re.Pattern[str]:
        ways = ("".join(map(place, way.split())) for way in phrases.split(";") if _plain(way))
        return re.compile(rf"(?<!\S)(?:{'|'.join(ways) or '(?!)'})")

    return {what: pattern(language.gettext(phrases)) for what, phrases in _PHRASES.items()}
