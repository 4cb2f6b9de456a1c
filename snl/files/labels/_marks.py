"""The nouns that mark a pair of texts as a ladder's or a snake's, in English and one language."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from snl.files.labels._draft import ARROW
from snl.files.parsing import SEPARATORS
from snl.text import ENGLISH, LANGUAGE_BY_CODE, N_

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
class PairMarks:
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


def pair_marks(code: str) -> PairMarks:
    def kinds(templates: dict[str, str]) -> dict[str, str]:
        return {
            _folded(noun): kind
            for language in (LANGUAGE_BY_CODE[code], ENGLISH)
            for template, kind in templates.items()
            for noun in re.split("[,，、،]", language.gettext(template))
        }

    return PairMarks(kinds(_USUAL), kinds(_OF_WORLDS))


def _folded(noun: str) -> str:
    """Without its case, its accents, and the marks that set the direction of text."""
    letters = unicodedata.normalize("NFKD", noun.casefold())
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")).strip()
