"""The catalogues hold every template and only sound translations, and the tool keeps them so."""

import ast
import re
import shutil
import subprocess
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po

from snl.text import CATALOGUES, LANGUAGE_BY_CODE, Language, forms_of, read_catalogue
from tests.snl.text.pseudo import templates
from tests.structure.source import FILES, HOME
from tools import catalogues

EACH_LANGUAGE = pytest.mark.parametrize("code", sorted(LANGUAGE_BY_CODE.keys() - {"en"}))


def entries_in(code):
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return [entry for entry in read_po(file, abort_invalid=True) if entry.id]


def places(entries):
    return {entry.id: {place for place, _ in entry.locations} for entry in entries if entry.id}


def fields_in(*texts):
    return {field for text in texts for field in re.findall(r"\{[^{}]*\}|`[^`]*`", text)}


@EACH_LANGUAGE
def test_a_catalogue_is_up_to_date(code):
    assert places(entries_in(code)) == places(templates()), "run python -m tools.catalogues"


@EACH_LANGUAGE
def test_a_catalogue_is_complete(code):
    done = {e.id for e in entries_in(code) if all(forms_of(e.string)) and not e.fuzzy}
    assert [template for template in places(templates()) if template not in done] == []


@EACH_LANGUAGE
def test_a_translation_has_the_fields_of_its_source_and_can_be_filled(code):
    for entry in entries_in(code):
        source = [text.replace("{{", "").replace("}}", "") for text in forms_of(entry.id)]
        optional = {"{count}"} if entry.pluralizable else set()
        wanted = fields_in(*source) | optional
        for form in filter(None, forms_of(entry.string)):
            assert fields_in(form.replace("{{", "").replace("}}", "")) | optional == wanted, form
            form.format_map({field[1:-1]: "7" for field in wanted})


def test_templates_have_only_plain_fields_and_each_has_one_plural():
    plurals = {}
    for path in FILES:
        for template, _ in catalogues._in_python(path):
            singular, *plural = forms_of(template)
            assert not plural or plurals.setdefault(singular, plural) == plural
            fields = fields_in(*(re.sub(r"\{\{.*\}\}", "", text) for text in forms_of(template)))
            assert all(re.fullmatch(r"\{\w+\}", field) for field in fields), template
    assert len(plurals) > 40


def test_babel_finds_the_calls_that_pythons_own_parser_and_a_plain_search_find():
    found = set()
    for node in (node for path in FILES for node in ast.walk(ast.parse(path.read_bytes()))):
        name = ast.unparse(node.func).split(".")[-1] if isinstance(node, ast.Call) else None
        if name in ("gettext", "ngettext", "N_"):
            first = node.args[0]
            assert not isinstance(first, ast.JoinedStr | ast.BinOp), ast.unparse(node)
            choices = [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
            found |= {choice.value for choice in choices if isinstance(choice, ast.Constant)}
    for path in (HOME / "optimizer/web/page").rglob("*.js"):
        found |= set(re.findall(r'gettext\(\s*"([^"\\]*)"\s*[,)]', path.read_text("utf-8")))
    assert len(found) > 80 and [text for text in found if text not in templates()] == []


def test_what_is_taken_from_html(tmp_path):
    (page := tmp_path / "index.html").write_text(
        """<title>Maker</title><style>b {}</style><p title="Tip">Snakes &amp;\n  ladders <b>now</b>
        <input placeholder="Name" name="x"><img alt="A die"/> ✓</p><script>go()</script>
        <p translate="no" title="No"><br><svg><path/></svg><i>PDF</i> A4</p>
        <a aria-label="Go">End</a>""",
        "utf-8",
    )
    texts = [text for text, _ in catalogues._in_html(page)]
    assert texts == ["Maker", "Tip", "Snakes & ladders", "now", "Name", "A die", "Go", "End"]


OLD = """\
msgid "Gone"
msgstr "Weg"

# Checked in class.
msgid "New board"
msgstr "Neues Brett"

msgid "{count} ladder"
msgid_plural "{count} ladders"
msgstr[0] "eine Leiter"
msgstr[1] "{count} Leitern"
"""


def test_an_update_keeps_what_still_applies_guesses_nothing_and_can_be_repeated():
    source = Catalog()
    for template in ("New board", "New boards", ("{count} ladder", "{count} ladders")):
        source.add(template, locations=[("a.py", 0)])
    text = catalogues.updated(OLD, "de", source).decode()
    found = {entry.id: entry.string for entry in read_po(text.split("\n")) if entry.id}
    assert list(found.values()) == ["Neues Brett", "", ("eine Leiter", "{count} Leitern")]
    assert "model-written" in text and "# Checked in class.\n#: a.py\n" in text
    assert not re.search(r"Weg|fuzzy|@|20\d\d|YEAR|NAME", text)
    assert catalogues.updated(text, "de", source).decode() == text


def test_a_new_language_gets_every_template_and_its_own_plurals(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(catalogues, "CATALOGUES", tmp_path)
    monkeypatch.setattr(catalogues, "extract", templates)
    monkeypatch.setattr("sys.argv", ["catalogues", "pl"])
    catalogues.main()
    data = (tmp_path / "pl.po").read_bytes()
    written = read_po(BytesIO(data))
    assert places(written) == places(templates()) and len(written["{count} ladder"].string) == 3
    assert catalogues.updated(data.decode(), "pl", templates()) == data
    assert f"{len(written)} of {len(written)} left" in capsys.readouterr().out
    if shutil.which("msgfmt"):
        subprocess.run(["msgfmt", "-o", tmp_path / "pl.mo", tmp_path / "pl.po"], check=True)
    for code in ("qqq", "../de", "en"):
        monkeypatch.setattr("sys.argv", ["catalogues", code])
        with pytest.raises(SystemExit):
            catalogues.main()
    assert [path.name for path in tmp_path.glob("*.po")] == ["pl.po"]


@pytest.mark.parametrize(
    "slip", ["{Anzahl} L", "{count L", "{count:x} L", "{count.a}", "{} L", "}"]
)
def test_a_translation_with_a_broken_field_is_left_out_and_named(tmp_path, caplog, slip):
    (path := tmp_path / "de.po").write_text(OLD.replace("{count} Leitern", slip), "utf-8-sig")
    assert [entry.id for entry in read_catalogue(path) if entry.id] == ["Gone", "New board"]
    assert "{count} ladder" in caplog.text


@pytest.mark.parametrize(
    "data",
    [
        OLD.replace("Weg", "Tschüss").encode("cp1252"),
        OLD.replace('msgstr "Weg"', "Weg").encode(),
        OLD.replace("msgstr[1]", "msgstr[x]").encode(),
        b'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n >);\\n"\n' + OLD.encode(),
        b'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n);\\n"\n' + OLD.encode(),
    ],
    ids=["not UTF-8", "no msgstr", "bad index", "bad rule", "too few forms"],
)
def test_a_catalogue_that_cannot_be_read_is_empty_and_named(tmp_path, caplog, data):
    (path := tmp_path / "de.po").write_bytes(data)
    assert len(read_catalogue(path)) == 0 and "de.po cannot be read" in caplog.text


@pytest.mark.parametrize("slip", ['msgstr[1] "{Anzahl} Leitern"', 'msgstr[1] ""', "Leitern"])
def test_a_language_with_a_slip_in_its_catalogue_says_it_in_english(tmp_path, monkeypatch, slip):
    (tmp_path / "de.po").write_text(OLD.replace('msgstr[1] "{count} Leitern"', slip), "utf-8")
    monkeypatch.setattr("snl.text._language.CATALOGUES", tmp_path)
    assert Language("de").ngettext("{count} ladder", "{count} ladders", 9) == "9 ladders"
