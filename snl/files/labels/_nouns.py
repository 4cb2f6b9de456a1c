"""A pair of texts for a jump: the arrow that parts them, and the nouns that mark their kind.

The nouns are read in English and in one other language.
"""

import re
import unicodedata
from functools import cache
from gettext import NullTranslations

from snl.files.parsing import SEPARATORS, split_cells, unquoted
from snl.text import LANGUAGE_BY_CODE, N_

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


def kind_of(noun: str, language: str, arrowed: bool = False) -> str | None:
    """The kind of jump that it names. The other worlds' nouns count only beside an arrow."""
    return _kinds(LANGUAGE_BY_CODE[language].translations, arrowed).get(_folded(noun[:50]))


@cache
def _kinds(translations: NullTranslations, arrowed: bool) -> dict[str, str]:
    return {
        _folded(noun): kind
        for template, kind in (_USUAL | _OF_WORLDS if arrowed else _USUAL).items()
        for noun in re.split("[,，、،]", f"{template},{translations.gettext(template)}")
    }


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
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf")).strip(" .:")
