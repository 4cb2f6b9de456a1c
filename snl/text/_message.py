"""A message is a kind and its fields. Its words come from a catalogue, in a front's terms."""

import re
import string
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial, reduce
from typing import Any, Self

from snl.text._entries import entry_of, for_kind, has_count
from snl.text._language import ENGLISH, N_, Language
from snl.text._words import MILLIONS, UNNAMED, counted, listed, printable, rough
from snl.text.english import COMMAND_LINE_TEMPLATES, TEMPLATES


@dataclass(frozen=True)
class Terms:
    """How one front speaks.

    Attributes:
        option: Words an option from its keyword and, where a message gives one, its value.
        templates: By kind, those that it uses in place of the catalogue's.
        language: Into which those and the catalogue's are translated.
    """

    option: Callable[[str, str | None], str]
    templates: Mapping[str, str] = field(default_factory=dict)
    language: Language = ENGLISH


def _keyword(name: str, value: str | None) -> str:
    if value is None:
        return name
    return (
        f"{name}={value}" if re.fullmatch(r"True|False|[\d.e+-]+", value) else f'{name}="{value}"'
    )


def _flag(name: str, value: str | None) -> str:
    flag = ("--no-" if value == "False" else "--") + name.replace("_", "-")
    return flag if value in (None, "True", "False") else f"{flag} {value}"


PYTHON = Terms(_keyword)
COMMAND_LINE = Terms(_flag, COMMAND_LINE_TEMPLATES)


class Message(str):
    """As a string it is worded for Python's callers, so users can take it for plain text.

    A field is a number, a string, a message, or a list of those.
    """

    kind: str
    fields: dict[str, Any]

    def __new__(cls, kind: str, /, **fields: Any) -> Self:
        message = super().__new__(cls, _Wording(PYTHON).of(kind, fields))
        message.kind, message.fields = kind, fields
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        return (self.kind,), self.fields

    def worded(self, terms: Terms) -> str:
        wording = _Wording if terms.language == ENGLISH else _Translation
        return wording(terms).of(self.kind, self.fields)

    def to_dict(self) -> dict[str, Any]:
        """Its kind and fields as JSON, for another process to word."""

        def plain(value: Any) -> Any:
            if isinstance(value, list):
                return [plain(item) for item in value]
            return value.to_dict() if isinstance(value, Message) else value

        return {"kind": self.kind, "fields": {k: plain(v) for k, v in self.fields.items()}}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        def revived(value: Any) -> Any:
            if isinstance(value, list):
                return [revived(item) for item in value]
            return cls.from_dict(value) if isinstance(value, dict) else value

        return cls(data["kind"], **{k: revived(v) for k, v in data["fields"].items()})


@cache
def option(name: str) -> Message:
    """An option by its keyword, which each front calls by its own name for it."""
    return Message("option", name=name)


def worded(text: str, terms: Terms) -> str:
    """A message in these terms, or any other text as it is."""
    return text.worded(terms) if isinstance(text, Message) else text


def _in_language(figure: str, language: Language) -> str:
    """A figure such as 1,200.5 or 3.1 x 10^18, with the language's own separators."""
    return re.sub(
        r"\d+[,.][\d,.]+", lambda n: language.number(float(n[0].replace(",", ""))), figure
    )


_FORMATS: dict[str, Callable[[Any], str]] = {
    "and": listed,
    "or": lambda items: listed(items, "or"),
    "commas": lambda items: ", ".join(map(str, items)),
    "rough": rough,
    "name": str,
    "lower": str.lower,
    "sentence": lambda text: text[:1].upper() + text[1:],
    "upper": str.upper,
    "dashed": lambda name: name.replace("_", "-"),
    "printable": printable,
}


class _Wording(string.Formatter):
    """Fills in templates; the catalogue explains how they are written."""

    def __init__(self, terms: Terms) -> None:
        self._terms = terms

    def of(self, kind: str, fields: Mapping[str, Any]) -> str:
        return self.filled(self._terms.templates.get(kind, TEMPLATES[kind]), fields)

    def filled(self, template: str, fields: Mapping[str, Any]) -> str:
        # The template is split before it is filled, so a user's text is never taken for an option.
        words = [self.vformat(part, (), fields) for part in template.split("`")]
        for place in range(1, len(words), 2):
            name, has_value, value = words[place].partition("=")
            words[place] = self._terms.option(name, value if has_value else None)
        return "".join(words)

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, list):
            value = [worded(item, self._terms) for item in value]
        else:
            value = worded(value, self._terms)
        how, _, argument = format_spec.partition(" ")
        if how == "count":
            return counted(value, argument)
        if how == "join":
            return f"{argument} ".join(map(str, value))
        return _FORMATS[how](value) if how in _FORMATS else format(value, format_spec)


class _Translation(_Wording):
    """Fills each field as the English template says, and puts them into the translated sentence."""

    def filled(self, template: str, fields: Mapping[str, Any]) -> str:
        entry, language = entry_of(for_kind(template, fields.get("kind", ""))), self._terms.language
        plainly = super().filled
        texts = {
            name: (self.filled if has_count(piece) else plainly)(piece, fields)
            for name, piece in entry.pieces.items()
        }
        if entry.plural and entry.counted:
            return language.ngettext(entry.singular, entry.plural, fields[entry.counted], **texts)
        return language.gettext(entry.singular, **texts)

    def format_field(self, value: Any, format_spec: str) -> str:
        terms, language = self._terms, self._terms.language
        if format_spec == "rough" and MILLIONS <= value < UNNAMED:
            return language.rough(value)
        if isinstance(value, int | float):
            return _in_language(super().format_field(value, format_spec), language)
        if isinstance(value, list) and format_spec != "join":
            items = [self.format_field(item, "") for item in value]
            if format_spec.startswith("join"):
                pair = partial(language.gettext, N_("{first}; {second}"))
                return reduce(lambda first, second: pair(first=first, second=second), items)
            return language.listed(items, "or" if format_spec == "or" else "standard")
        if format_spec == "name" and not isinstance(value, Message):
            return terms.option(value, None)
        return super().format_field(value, "" if format_spec == "lower" else format_spec)
