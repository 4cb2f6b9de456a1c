"""Where a long word may be divided.

This is Liang's method, on pyphen's dictionaries. A pattern such as `n1b` has a digit wherever it
has a say; the highest digit between two letters wins, and an odd one allows a hyphen. pyphen itself
parses every pattern before it begins, which for German takes most of a second.

German has two levels of patterns, which pyphen mixes. The first finds where the words of a compound
meet, and the second divides each of those by itself. They are written for Hunspell's reader, which
at each letter tries only the longest run that begins some pattern.
"""

import itertools
import re
from bisect import bisect_left
from functools import cache, lru_cache

import regex

SOFT_HYPHEN = "\N{SOFT HYPHEN}"

_LONG_WORD = regex.compile(r"\p{Cased_Letter}{11,}")  # Early readers need shorter ones whole.
_LEAST_PART = 3


@lru_cache(maxsize=4096)
def syllables(word: str, language: str) -> list[str]:
    """`word` in parts: at its soft hyphens, or if it has none, by the language's dictionary."""
    if SOFT_HYPHEN not in word:
        word = _LONG_WORD.sub(lambda letters: _with_soft_hyphens(letters[0], language), word)
    return word.split(SOFT_HYPHEN)


def _with_soft_hyphens(word: str, language: str) -> str:
    letters = "".join(c.lower()[0] for c in word)
    gaps = _gaps(letters, _levels(language)) & {*range(_LEAST_PART, len(word) - _LEAST_PART + 1)}
    if language == "de":  # The patterns often give the s of "Spitzer" to the word before it.
        gaps -= {found.end() for found in re.finditer("s(?=[pt])", letters)}
    return "".join(SOFT_HYPHEN * (i in gaps) + c for i, c in enumerate(word))


class _Level:
    def __init__(self, letters: list[str], patterns: list[str]) -> None:
        self._patterns, self._sorted = dict(zip(letters, patterns, strict=True)), sorted(letters)

    def gaps(self, word: str) -> list[int]:
        """Before which of its letters a hyphen may stand."""
        dotted = f".{word}."
        votes, start = [0] * (len(dotted) + 1), 0
        for end in range(1, len(dotted) + 1):
            while start < end and not self._begins_a_pattern(dotted[start:end]):
                start += 1
            pattern = self._patterns.get(dotted[start:end], "")
            for gap, digit in enumerate(re.split(r"\D", pattern), start):
                votes[gap] = max(votes[gap], int(digit or 0))
        return [gap for gap in range(2, len(word) - 1) if votes[gap + 1] % 2]

    def _begins_a_pattern(self, run: str) -> bool:
        place = bisect_left(self._sorted, run)
        return place < len(self._sorted) and self._sorted[place].startswith(run)


def _gaps(word: str, levels: list[_Level]) -> set[int]:
    """A compound's words may be compounds too."""
    if len(levels) < 2:
        return {gap for level in levels for gap in level.gaps(word)}
    if not (joints := levels[0].gaps(word)):
        return _gaps(word, levels[1:])
    words = itertools.pairwise([0, *joints, len(word)])
    return {*joints, *(at + gap for at, end in words for gap in _gaps(word[at:end], levels))}


@cache
def _levels(language: str) -> list[_Level]:
    """There are none for a language without a dictionary."""
    import pyphen

    if not (name := pyphen.language_fallback("en_US" if language == "en" else language)):
        return []
    first_line, _, rest = pyphen.LANGUAGES[name].read_bytes().partition(b"\n")

    def lines(data: bytes) -> list[str]:
        return [line.strip() for line in data.decode(first_line.decode().strip()).split("\n")]

    return [
        _Level(lines(level.translate(None, b"0123456789")), lines(level))
        for level in rest.split(b"NEXTLEVEL")
    ]
