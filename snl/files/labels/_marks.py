"""A pair of texts for a jump: the arrow that parts them, and the nouns that mark their kind.

The nouns are read in English and in one other language.
"""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from snl.files.parsing import SEPARATORS, split_cells, unquoted
from snl.text import ENGLISH, LANGUAGE_BY_CODE, N_

# An arrow to the left points onwards after a word of Hebrew or Arabic.
ARROW = re.compile(
    r"(?<![-=])[-=–—]{1,3}>|[→⇒⟶➔➜➝➞➡\uf0e0]\ufe0f?|(?<=[\u0590-\u06ff]) ?[←⇐⟵⬅]\ufe0f?"
)
_USUAL = {
    # Translators: Words with which a teacher may begin a line of a file, as in "Ladder: Helped ->
    # Thanked". Give the singular, the plural and any synonyms, with commas between them.
    N_("ladder, ladders"): "ladder",
    # Translators: As for "ladder, ladders": the singular, the plural and any synonyms.
    N_("snake, snakes"): "snake",
}
_OF_WORLDS = {
    # Translators: As for "ladder, ladders": the singular, the plural and any synonyms.
    N_("rocket, rockets"): "ladder",
    # Translators: As for "ladder, ladders": the singular, the plural and any synonyms.
    N_("comet, comets"): "snake",
    # Translators: In a playground. As for "ladder, ladders": singular, plural and any synonyms.
    N_("slide, slides, chute, chutes"): "snake",
}
_LINE = re.compile(rf'(?s)\s*+"?([^:："{SEPARATORS}]{{1,40}}+)"? *+([:：{SEPARATORS}])(.+)')


class MarkedLine(NamedTuple):
    kind: str
    mark: str  # What follows the noun.
    rest: str


@dataclass(frozen=True)
class PairNouns:
    """Each noun's kind of jump. The other worlds' nouns count only beside an arrow."""

    usual: dict[str, str]
    of_worlds: dict[str, str]

    def kind_of(self, noun: str, pair: str) -> str | None:
        key = _folded(noun)
        return self.usual.get(key) or (self.of_worlds.get(key) if ARROW.search(pair) else None)

    def marked(self, text: str) -> MarkedLine | None:
        parts = _LINE.fullmatch(text)
        kind = parts and self.kind_of(parts[1], parts[3])
        return MarkedLine(kind, parts[2], parts[3]) if parts and kind else None


def pair_nouns(code: str) -> PairNouns:
    def kinds(templates: dict[str, str]) -> dict[str, str]:
        return {
            _folded(noun): kind
            for language in (LANGUAGE_BY_CODE[code], ENGLISH)
            for template, kind in templates.items()
            for noun in re.split("[,，、،]", language.gettext(template))
        }

    return PairNouns(kinds(_USUAL), kinds(_OF_WORLDS))


def two_texts(text: str, separators: str) -> list[str]:
    """The texts on either side of an arrow, or else in two cells."""
    for separator in separators:
        if separator in SEPARATORS and len(cells := split_cells(text, separator)) > 1:
            if len(cells) == 2 and (separator == "\t" or '"' in text or not ARROW.search(text)):
                return cells
            break
    return [unquoted(half) for half in ARROW.split(unquoted(text.rstrip(SEPARATORS)))]


def _folded(noun: str) -> str:
    """Without its case, its accents, and the marks that set the direction of text."""
    letters = unicodedata.normalize("NFKD", noun.casefold())
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")).strip()
