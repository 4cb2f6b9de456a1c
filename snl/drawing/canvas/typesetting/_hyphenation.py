"""Where a long word may be divided.

This is Liang's method, on pyphen's dictionaries. A pattern such as `n1b` has a digit wherever it
has a say; the highest digit between two letters wins, and an odd one allows a hyphen. pyphen itself
parses every pattern before it begins, which for German takes most of a second.
"""

import re
from functools import cache, lru_cache

import regex

SOFT_HYPHEN = "\N{SOFT HYPHEN}"

_LONG_WORD = regex.compile(r"\p{Cased_Letter}{11,}")  # Early readers need shorter ones whole.
_LEAST_PART = 3
_LONGEST_PATTERN = 40


@lru_cache(maxsize=4096)
def syllables(word: str, language: str) -> list[str]:
    """`word` in parts: at its soft hyphens, or if it has none, by the language's dictionary."""
    if SOFT_HYPHEN not in word:
        word = _LONG_WORD.sub(lambda letters: _with_soft_hyphens(letters[0], language), word)
    return word.split(SOFT_HYPHEN)


def _with_soft_hyphens(word: str, language: str) -> str:
    patterns, dotted = _patterns(language), f".{''.join(c.lower()[0] for c in word)}."
    votes = [0] * (len(dotted) + 1)
    for start in range(len(dotted)):
        for end in range(start + 1, min(start + _LONGEST_PATTERN, len(dotted)) + 1):
            if pattern := patterns.get(dotted[start:end]):
                for gap, digit in enumerate(re.split(r"\D", pattern), start):
                    votes[gap] = max(votes[gap], int(digit or 0))
    gaps = range(_LEAST_PART, len(word) - _LEAST_PART + 1)
    return "".join(SOFT_HYPHEN * (i in gaps and votes[i + 1] % 2) + c for i, c in enumerate(word))


@cache
def _patterns(language: str) -> dict[str, str]:
    """Each pattern by its letters. There are none for a language without a dictionary."""
    import pyphen

    if not (name := pyphen.language_fallback("en_US" if language == "en" else language)):
        return {}
    encoding, _, rest = pyphen.LANGUAGES[name].read_bytes().partition(b"\n")
    letters, patterns = (
        map(str.strip, data.decode(encoding.decode().strip()).split("\n"))
        for data in (rest.translate(None, b"0123456789"), rest)
    )
    return dict(zip(letters, patterns, strict=True))
