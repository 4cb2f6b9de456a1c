"""A message's English template as translators get it: whole sentences with plain `{fields}`.

Formats and options stay behind, so a translation cannot break them:

    {jump} leans over {most:count column}     {jump} leans over {count} column, and its plural
    give `size={size}`, not {got:,.2f}        give {option_size}, not {got}
    the {kind} from {start}                   the ladder from {start}, and one for the snake
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

_JUMP_KINDS = ("ladder", "snake")
_COUNT = re.compile(r"\{(\w+):count ([^{}]+)\}")
_PIECE = re.compile(r"\{\{|\}\}|`\{?(\w+)\}?(=\w+)?[^`]*`|\{(\w+)(?:[^{}]|\{\w+\})*\}")


class Entry(NamedTuple):
    """One entry of a gettext catalogue.

    Attributes:
        counted: The message's field that chooses between `singular` and `plural`.
        pieces: By each of the entry's fields, the piece of the template that fills it.
    """

    singular: str
    plural: str | None
    counted: str | None
    pieces: dict[str, str]


def for_kind(template: str, kind: str) -> str:
    """A ladder and a snake each get their own sentence, since its other words may have to agree."""
    return template.replace("{kind}", kind)


@cache
def entry_of(template: str) -> Entry:
    """Only one count can choose a sentence's form. Where there are more, each is an entry too."""
    counts, pieces = _COUNT.findall(template), {}
    counted, noun = counts[0] if len(counts) == 1 else (None, "")

    def field(piece: re.Match[str], ending: str = "") -> str:
        option, value, name = piece.groups("")
        if name == counted:
            return f"{{count}} {noun}{ending}"
        if option:
            name = f"option_{option}{value.replace('=', '_').lower()}"
        elif name == "count" and counted:
            name = "number"
        elif not name:
            return piece[0]
        pieces[name] = piece[0]
        return f"{{{name}}}"

    singular = _PIECE.sub(field, template)
    plural = _PIECE.sub(lambda piece: field(piece, "s"), template) if counted else None
    return Entry(singular, plural, counted, pieces)


def has_count(piece: str) -> bool:
    return bool(_COUNT.fullmatch(piece))


def entries_of(template: str) -> Iterator[Entry]:
    """All that a catalogue needs for one template."""
    for each in dict.fromkeys(for_kind(template, kind) for kind in _JUMP_KINDS):
        entry = entry_of(each)
        if not re.fullmatch(r"\{\w+\}", entry.singular):
            yield entry
        yield from map(entry_of, filter(has_count, entry.pieces.values()))
