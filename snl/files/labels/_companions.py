"""Columns that go with a text: its picture, and its second line in another language."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from snl.files.boards import ENDS
from snl.files.labels._columns import Table
from snl.files.labels._headings import role_of
from snl.files.labels._pictures import PICTURE_NAME
from snl.files.parsing import plain, words_in
from snl.text import ENGLISH

_SECOND_LINE = re.compile(r"(?i)\b(?:(?:second|2nd|other) ?(?:line|language)|line ?2)\b")
_OF_ANOTHER = re.compile(r"(?i)\(.+\)|(?<![a-z])(?:2|second|translat\w+|[a-z]{2})$")


def is_second_line(heading: str) -> bool:
    return bool(_SECOND_LINE.search(plain(heading)))


def extends(heading: str, other: str) -> bool:
    """Whether it has all the words of the `other` and more, as "Message (Swahili)" has."""
    own, others = ({*re.findall(r"[^\W_]+", plain(x).lower())} for x in (heading, other))
    return bool(others) and others < own


def names_a_language(heading: str) -> bool:
    return "language" in _roles_in(heading) or not _language_names().isdisjoint(words_in(heading))


@cache
def _language_names() -> frozenset[str]:
    return frozenset(name.lower() for name in ENGLISH.locale.languages.values())


def with_second_line(first: str, second: str) -> str:
    return "\n".join(filter(None, (first, second)))


def take_pictures(table: Table) -> list[int]:
    """The columns that name pictures' files."""

    def has_pictures(column: int) -> bool:
        cells = [*filter(None, table.columns[column])]
        said = "picture" in _roles_in(table.names[column]) and table.roles[column] != "note"
        return said or (bool(cells) and all(map(PICTURE_NAME.search, cells)))

    return table.take_all(filter(has_pictures, table.roles))


def take_extensions(table: Table) -> list[int]:
    """The columns that are headed as second lines, or as another column with a language added."""

    def is_second(column: int) -> bool:
        name = table.names[column]
        adds = any(extends(name, other) for other in table.names)
        in_language = names_a_language(name) or _OF_ANOTHER.search(plain(name))
        is_text = table.roles[column] not in ("note", "kind", "index", "square")
        return is_second_line(name) or bool(adds and in_language and is_text)

    return table.take_all(filter(is_second, table.roles))


def by_end(table: Table, columns: Sequence[int], ends: Sequence[int | None]) -> list[int | None]:
    """For each of the columns `ends`, the one of `columns` that goes with it: by its heading, or
    else in turn. Any that is left over is not used."""
    found: list[int | None] = [None] * len(ends)
    guesses = {column: next(_ends_meant(table, column, ends), None) for column in columns}
    for column in sorted(columns, key=lambda column: guesses[column] is None):
        meant = range(len(ends)) if (guess := guesses[column]) is None else [guess]
        if (end := next((end for end in meant if found[end] is None), None)) is None:
            table.roles[column] = "note"
        else:
            found[end] = column
    return found


def _ends_meant(table: Table, column: int, ends: Sequence[int | None]) -> Iterator[int]:
    name = table.names[column]
    headings = ["" if end is None else table.names[end] for end in ends]
    yield from (place for place, heading in enumerate(headings) if extends(name, heading))
    words = {ENDS.get(word) for word in words_in(name)} | _roles_in(name)
    if len(ends) == 2 and not words.isdisjoint(("effect", "end", "start")):
        yield int("start" not in words)


def _roles_in(heading: str) -> set[str]:
    return {*map(role_of, words_in(heading))}
