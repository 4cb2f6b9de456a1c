"""Breaking text into lines."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

import regex

from snl.drawing.canvas._hyphenation import SOFT_HYPHEN, syllables
from snl.drawing.canvas.fonts import EMOJI, Font, directed

_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"  # Written without spaces.
_OPENERS, _CLOSERS = "(“（「『《【〈", ").,!?:;”。、，！？：；）」』》】〉ー々…"
_BREAK = re.compile(
    rf"(?<= )(?<!« )(?![!?:;»؟](?!\w))|(?<=[^\W\d]-)(?=[^\W\d])"
    rf"|(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?<![{_OPENERS}])(?![ {_CLOSERS}])"
)
_SUM = re.compile(r"\d(?: ?[-+−×x÷:·*/=<>] ?[\d.,_]+)+(?: ?=)?")


def wrapped(
    text: str, font: Font, ems: float, *, cut: bool = False, hyphens: str | None = None
) -> list[str]:
    """`text` in lines of `ems`.

    A word or a sum that is wider stands out, unless it is `cut` between letters, or can be
    divided as in the language whose code is `hyphens`.
    """
    lines: list[str] = []
    for paragraph in text.splitlines():
        own, used, ended = [""], 0.0, False
        for marked in _pieces(paragraph, font, ems, cut, hyphens):
            piece = marked.replace(SOFT_HYPHEN, "-")
            if own[-1] and (ended or used + font.width(piece.rstrip(" ")) > ems):
                own, used = [*own, ""], 0.0
            ended = marked.endswith(SOFT_HYPHEN)
            own[-1], used = own[-1] + piece, used + font.width(piece)
        lines += [directed(line.rstrip(" "), paragraph) for line in own]
    return lines


def _letters(word: str) -> list[str]:
    """The letters of a word, each with its accents, and conjunct consonants kept together."""
    found = [""]
    for letter in regex.findall(r"\X", word):
        if letter == " " or unicodedata.combining((found[-1] or " ")[-1]) == 9:
            found[-1] += letter
        else:
            found.append(letter)
    return found


def _hyphenated(word: str, font: Font, ems: float, language: str) -> list[str]:
    """A word in as few lines as it can be, each but the last ending in a soft hyphen."""
    *parts, last = syllables(word, language)
    lines = [""]
    for part, end in (*((part, "-") for part in parts), (last, "")):
        if lines[-1] and font.width((lines[-1] + part + end).rstrip(" ")) > ems:
            lines[-1:] = lines[-1] + SOFT_HYPHEN, ""
        lines[-1] += part
    return lines


def _pieces(
    paragraph: str, font: Font, ems: float, cut: bool, hyphens: str | None
) -> Iterator[str]:
    def fits(text: str) -> bool:
        return font.width(text.replace(SOFT_HYPHEN, "").rstrip(" ")) <= ems

    for phrase in _phrases(paragraph):
        together = "".join(phrase)
        for word in phrase if (cut or hyphens) and not fits(together) else [together]:
            if cut and not fits(word):
                yield from _letters(word)
            elif hyphens and not fits(word):
                yield from _hyphenated(word, font, ems, hyphens)
            else:
                yield word.replace(SOFT_HYPHEN, "")


@lru_cache(maxsize=2048)
def _phrases(paragraph: str) -> list[list[str]]:
    """The words, in groups that are better on one line: those of a sum are one group."""
    emoji = [match.span() for match in EMOJI.finditer(paragraph)]
    breaks = {0, len(paragraph), *(match.start() for match in _BREAK.finditer(paragraph))}
    breaks |= {end for (_, end), (start, _) in pairwise(emoji) if end == start}
    in_sums = {i for match in _SUM.finditer(paragraph) for i in range(*match.span())[1:]}
    phrases: list[list[str]] = []
    for start, end in pairwise(sorted(breaks)):
        if start not in in_sums:
            phrases.append([])
        phrases[-1].append(paragraph[start:end])
    return phrases
