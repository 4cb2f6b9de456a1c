"""Bring the gettext catalogues up to date with the source: python -m tools.catalogues [NEW_CODE]

A translation stays for as long as its English does. Nothing is guessed for what is new or changed.
"""

import argparse
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from io import BytesIO
from itertools import filterfalse
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import PoFileError, read_po, write_po

from optimizer.web.protocol import page_terms
from snl.text import CATALOGUES, ENGLISH, TRANSLATED, entries_of, forms_of, keeps_its_fields

HOME = Path(__file__).parents[1]
_Found = Iterator[tuple[str | tuple[str, ...], list[str]]]  # Templates, with their comments.

_TAG = "Translators:"
_KEYWORDS = {"gettext": None, "N_": None, "ngettext": (1, 2)}
_ATTRIBUTES = ("aria-label", "title", "placeholder", "alt", "label")
_TEMPLATE = re.compile(rf'(?m)(?:^ +# {_TAG} (.*\n(?: +#.*\n)*))?^    "(\w+)": ')
_ABOUT_OPTIONS = "An {option_...} field names a setting on the page, in quotation marks."
_PREFACE = """\
# {language} for snl-designer. These translations are model-written.
# Keep each {{field}} as it is. docs/languages.md says how to correct one.
"""
_HEADER = r"""msgid ""
msgstr ""
"Language: {code}\n"
"Plural-Forms: {plurals}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


def extract() -> Catalog:
    """Every template, in the order of the source."""
    catalogue = Catalog()
    readers = {".py": _in_python, ".js": _in_javascript, ".html": _in_html}
    paths = [path for name in ("snl", "optimizer") for path in (HOME / name).rglob("*")]
    for path in sorted((path for path in paths if path.suffix in readers), key=Path.as_posix):
        place = path.relative_to(HOME).as_posix()
        for template, comments in readers[path.suffix](path):
            comments = [" ".join(" ".join(comments).split())] if comments else []
            catalogue.add(template, locations=[(place, 0)], auto_comments=comments)
    return catalogue


def _calls(method: str, path: Path) -> _Found:
    found = extract_from_file(method, path, _KEYWORDS, [_TAG], {"jsx": False}, True)
    return ((template, comments) for _, template, comments, _ in found)


def _in_javascript(path: Path) -> _Found:
    return _calls("javascript", path)


def _in_python(path: Path) -> _Found:
    """Its calls, and the templates of messages, which stand in tables by their kinds."""
    yield from _calls("python", path)
    by_kind = page_terms(ENGLISH).templates
    if path.parent.name == "english":
        by_kind = {kind: text for kind, text in TRANSLATED.items() if kind not in by_kind}
    elif path.name != "_wording.py":
        return
    for comment, kind in _TEMPLATE.findall(path.read_text("utf-8")):
        for entry in entries_of(by_kind[kind]) if kind in by_kind else ():
            comments = [comment.replace("#", "")] if comment else []
            comments += [_ABOUT_OPTIONS] if "{option_" in entry.singular else []
            yield (entry.singular, entry.plural) if entry.plural else entry.singular, comments


def _in_html(path: Path) -> _Found:
    (parser := _PageTexts()).feed(path.read_text("utf-8"))
    texts = (" ".join(text.split()) for text in parser.texts)
    return ((text, []) for text in texts if any(map(str.isalpha, text)))


class _PageTexts(HTMLParser):
    """The texts that the page translates as it loads."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._open: list[tuple[str, bool]] = [("", True)]  # With whether it is translated.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        exempt = tag in ("script", "style", "noscript") or ("translate", "no") in attrs
        if translated := self._open[-1][1] and not exempt:
            self.texts += [value for name, value in attrs if name in _ATTRIBUTES and value]
        if tag not in ("br", "hr", "img", "input", "link", "meta"):
            self._open.append((tag, translated))

    def handle_endtag(self, tag: str) -> None:
        if self._open[-1][0] == tag:
            self._open.pop()

    def handle_data(self, data: str) -> None:
        if self._open[-1][1]:
            self.texts.append(data)


def updated(old: str, code: str, templates: Catalog) -> bytes:
    """A catalogue's bytes, with these templates. Its own opening comment and remarks stay."""
    known = read_po(old.split("\n"), code, abort_invalid=True)
    catalogue = Catalog(code)
    for template in filter(lambda entry: entry.id, templates):
        entry = catalogue[template.id] = template.clone()
        entry.flags.discard("python-format")  # Babel takes "1% or" for one.
        entry.string = ("",) * known.num_plurals if entry.pluralizable else ""
        if (before := known.get(entry.id)) and before.id == entry.id:
            entry.string, entry.user_comments = before.string, before.user_comments
            entry.flags |= before.flags & {"fuzzy"}
    preface = "".join(re.findall(r"\A(?:#(?: .*)?\n)+", old))
    preface = preface or _PREFACE.format(language=Locale.parse(code).english_name)
    header = preface + _HEADER.format(code=code, plurals=known.plural_forms)
    write_po(body := BytesIO(), catalogue, width=100, omit_header=True, include_lineno=False)
    return header.encode() + body.getvalue().rstrip() + b"\n"


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.catalogues", description=__doc__)
    parser.add_argument("code", nargs="?", help="a language to add, such as sw")
    new = parser.parse_args().code
    if new and (new == "en" or not re.fullmatch("[a-z]{2,3}", new)):
        parser.error("a new language's code is two or three small letters, such as sw")
    templates = extract()
    for path in sorted({*CATALOGUES.glob("*.po"), *([CATALOGUES / f"{new}.po"] if new else [])}):
        try:
            data = updated(
                path.read_text("utf-8-sig") if path.exists() else "", path.stem, templates
            )
        except (PoFileError, UnknownLocaleError, ValueError) as error:
            parser.error(f"{path.name}: {error}")
        path.write_bytes(data)
        entries = [entry for entry in read_po(BytesIO(data)) if entry.id]
        left = sum(entry.fuzzy or not all(forms_of(entry.string)) for entry in entries)
        print(f"{path.name}: {left} of {len(entries)} left to translate")
        for entry in filterfalse(keeps_its_fields, entries):
            print(f"  line {entry.lineno}: the translation must have the same {{fields}}")


if __name__ == "__main__":
    main()
