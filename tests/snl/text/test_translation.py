"""Messages in other languages: whole sentences, with the language's plurals, numbers and lists."""

import ast
import re
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from optimizer.web.protocol import page_terms
from snl.text import ENGLISH, TRANSLATED, Language, Message, Terms, entries_of
from snl.text._message import _Translation
from snl.text.english import TEMPLATES
from tests.snl.text.pseudo import PSEUDO, english_in, templates
from tests.structure.source import FILES


def speaking(code, translations):
    catalogue = Catalog(code)
    for template, translation in translations.items():
        catalogue.add(template, translation)
    write_mo(file := BytesIO(), catalogue)
    vars(language := Language(code))["translations"] = GNUTranslations(BytesIO(file.getvalue()))
    return page_terms(language)


def example_of(kind):
    """With a value for each field that suits its format."""
    template = TEMPLATES[kind] + page_terms(ENGLISH).templates.get(kind, "")
    values = {how: [1, 2, 3] for how in ("and", "or", "commas", "join")}
    values |= dict.fromkeys(("name", "printable", "lower", "upper", "sentence"), "ю")
    fields = dict.fromkeys(re.findall(r"\{(\w+)", template), 123)
    fields |= {n: values[how] for n, how in re.findall(r"\{(\w+):(\w+)", template) if how in values}
    options = dict.fromkeys(re.findall(r"`\{(\w+)\}[=`]", template), "size")
    return Message(kind, **fields | options | {"kind": "snake", "digits": 3})


def test_every_message_that_the_page_can_show_is_wholly_translated():
    worded = {kind: example_of(kind).worded(page_terms(PSEUDO)) for kind in TRANSLATED}
    left = {kind: words for kind, text in worded.items() if (words := english_in(text))}
    assert left == {"foreign_host": ["allow", "host"]}  # A flag of the command that serves it.


def test_translating_into_english_changes_nothing():
    terms, english_ways = page_terms(ENGLISH), r":(commas|join|lower|name|[.\d]*f})"
    for kind in TRANSLATED:
        if not re.search(english_ways, TEMPLATES[kind]):
            message = example_of(kind)
            assert _Translation(terms).of(kind, message.fields) == message.worded(terms)


def test_the_pages_own_code_uses_no_message_that_is_left_out_of_the_catalogues():
    folders = {"protocol", "server", "tasks", "editing", "designing", "layouts"}
    paths = [p for p in FILES if p.parent.name in folders and p.name != "_listening.py"]
    nodes = [node for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]
    calls = [n for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) == "Message"]
    kinds = {n.value for c in calls for n in ast.walk(c.args[0]) if isinstance(n, ast.Constant)}
    assert len(kinds) > 45
    assert kinds & (TEMPLATES.keys() - TRANSLATED.keys()) == set()
    assert page_terms(ENGLISH).templates.keys() <= TRANSLATED.keys()
    assert next(entries_of(TEMPLATES["study_stuck"])).singular not in templates()


@pytest.mark.parametrize(("rows", "form"), [(0, 0), (1, 1), (2, 2), (6, 3), (11, 4), (100, 5)])
def test_a_count_chooses_the_form_of_its_whole_sentence(rows, form):
    english = "{jump} spans more than {count} row"
    terms = speaking("ar", {(english, english + "s"): [f"{{jump}} {n}" for n in range(6)]})
    assert Message("untidy_tall", jump="x", most=rows).worded(terms) == f"x {form}"


def test_ladders_and_snakes_have_their_own_sentences_and_lists_the_languages_own_word():
    terms = speaking(
        "fr",
        {
            "the ladder from {start} to {end}": "l’échelle de {start} à {end}",
            "the snake from {start} to {end}": "le serpent de {start} à {end}",
            "{jump} crosses {others}": "{jump} croise {others}",
            ("{count} snake", "{count} snakes"): ("un serpent", *["{count} serpents"] * 2),
            ("{count} ladder", "{count} ladders"): ("une échelle", *["{count} échelles"] * 2),
            "{ladders} and {snakes}": "{ladders} et {snakes}",
        },
    )
    up, down = (Message(f"the_{kind}", start=4, end=9) for kind in ("ladder", "snake"))
    assert Message("untidy_crossing", jump=up, others=[down, up]).worded(terms) == (
        "l’échelle de 4 à 9 croise le serpent de 4 à 9 et l’échelle de 4 à 9"
    )
    assert Message("jump_counts", ladders=9, snakes=1).worded(terms) == "9 échelles et un serpent"


@pytest.mark.parametrize(
    ("code", "limit", "tail"), [("de", "2.000.000", "2,25"), ("hi", "20,00,000", "2.25")]
)
def test_numbers_are_the_languages_own_and_a_users_text_is_untouched(code, limit, tail):
    terms = speaking(code, {})
    assert limit in Message("file_too_large", limit=2_000_000).worded(terms)
    assert tail in Message("long_tail", tail=2.2468, limit=2).worded(terms)
    text = "'1,000.5 {0} `keep` {kind}'"
    assert Message("bad_size", value=text).worded(terms).endswith(text)
    assert "1024" in Message("two_texts", square=1024).worded(terms)


def test_an_option_goes_by_its_translated_label():
    terms = speaking(
        "de",
        {
            "a tidy jump joins two rows; use more rows or {option_layout_free}": (
                "wähle {option_layout_free}"
            ),
            "Layout": "Anordnung",
            "Free": "Frei",
            "“{setting}”": "„{setting}“",
        },
    )
    assert Message("one_row").worded(terms) == "wähle „Anordnung: Frei“"
    assert Message("one_row").worded(Terms(lambda *_: "it")).endswith("use more rows or it")


@pytest.mark.parametrize(
    ("code", "count", "said"),
    [
        ("fr", 1.5, "1,5 minute"),
        ("fr", 2.5, "2,5 minutes"),
        ("pt", 1.5, "1,5 minuto"),
        ("es", 1.5, "1,5 minutos"),
        ("en", 1.5, "1.5 minutes"),
    ],
)
def test_a_fraction_takes_its_languages_plural(code, count, said):
    minutes = Language(code).ngettext("{count} minute", "{count} minutes", count)
    assert minutes.split() == said.split()
