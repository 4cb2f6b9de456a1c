"""The words that people write around their numbers, and what each means."""

import re
from dataclasses import fields
from typing import NamedTuple, TypeVar

from snl.files.parsing import plain, words_in
from snl.game import Rules
from snl.inputs import InputError
from snl.text import Message

_End = TypeVar("_End")

RULES = tuple(field.name for field in fields(Rules))


class Vocabulary(dict[str, str]):
    """What each word means, from the words that have each meaning."""

    def __init__(self, **synonyms: str) -> None:
        super().__init__((w, meaning) for meaning, words in synonyms.items() for w in words.split())

    def found_in(self, text: str) -> list[str]:
        return [self[word] for word in words_in(text) if word in self]


KINDS = Vocabulary(
    ladder="ladder ladders l up leiter leitern escalera escaleras échelle échelles",
    snake="snake snakes s down chute chutes schlange schlangen serpiente serpientes "
    "serpent serpents",
)
# Which end of a jump a number is. `low` and `high` need the kind to say which one is the start.
ENDS = Vocabulary(
    start="from start starts starting begin begins beginning source src origin entry head heads "
    "mouth foot base von desde inicio origen départ début",
    end="to end ends ending finish destination dest dst target exit tail tails "
    "nach bis ziel ende hasta fin destino arrivée",
    low="bottom bottoms low lower",
    high="top tops high upper",
)
IMPLIED_KINDS = Vocabulary(ladder="foot base", snake="head heads mouth tail tails")
COLUMNS = Vocabulary(
    label="label labels text texts word words caption message",
    kind="type kind typ tipo",
    note="note notes comment comments remark remarks colour color index idx id no nr number row",
    square="square squares cell position pos tile space field box land feld casilla case",
    move="move shift offset delta change steps length distance difference",
)
# A title with one of these could be a rule.
RULE_WORDS = Vocabulary(
    rule="again back bounce bounces chain dice exact exactly finish forward goal lose loses player "
    "players roll rolls rule rules skip spinner square squares start starts throw throws turn "
    "turns win wins two three four five six sixes seven eight nine ten eleven twelve twenty "
    "bonus bouncing doubles penalty special specials trap traps twice "
    "aussetzen feld felder sechs spieler würfel würfeln ziel casilla dado dados jugadores seis "
    "turno cases dé dés joueurs rejoue casas jogadores vez dadu giliran kotak pemain"
).keys()
TURN_ORDER = re.compile(r"(?i)\b(?:miss|skip|lose|extra|another)\b.{0,9}\b(?:turn|go|roll)|\bagain")

SETTINGS = Vocabulary(
    name="name title",
    squares="squares size boardsize sizeofboard cells numsquares numberofsquares totalsquares "
    "lastsquare grid gridsize felder größe casillas tamaño cases taille",
    rows="rows height zeilen reihen filas lignes",
    columns="columns cols width spalten columnas colonnes",
    dice="die",
    seconds_per_turn="secondsperturn",
    seconds_per_question="secondsperquestion",
) | {
    key.replace("_", ""): key for key in ("format", "goal", "players", "language", "world", *RULES)
}
REMARKS = (
    "comment",
    "comments",
    "note",
    "notes",
    "remarks",
    "description",
    "author",
    "date",
    "$schema",
)


class Order(NamedTuple):
    """Which end of a jump comes first and which second, and the kind that their names imply."""

    first: str = "start"
    second: str = "end"
    kind: str | None = None

    def jump(self, a: _End, b: _End, kind: str | None) -> tuple[_End, _End, str | None]:
        """The start, the end and the kind of the jump that is written as `a`, `b`."""
        kind = kind or self.kind
        starts = ("start", "high" if kind == "snake" else "low")
        if kind is None and {self.first, self.second} & {"low", "high"}:
            raise InputError(Message("ladder_or_snake", a=a, b=b))
        if (self.first in starts) == (self.second in starts):
            raise InputError(Message("which_is_start", a=a, b=b))
        return (a, b, kind) if self.first in starts else (b, a, kind)


def order_in(heading: str) -> Order | None:
    """The order that words such as "(tail, head)" announce."""
    ends = ENDS.found_in(heading)
    if len(ends) > 2:  # In "from top to bottom", "from" and "to" only join the words.
        ends = [ENDS[word] for word in words_in(heading) if word in ENDS.keys() - {"from", "to"}]
    return Order(ends[0], ends[1], only_kind(heading)) if len(ends) == 2 else None


def squeezed(key: str) -> str:
    """A key without its case, spaces and underscores."""
    return re.sub(r"[\s_-]+", "", plain(key).lower())


def only_kind(text: str) -> str | None:
    """`ladder` or `snake`, if `text` speaks of just one of them."""
    kinds = set(KINDS.found_in(text) or IMPLIED_KINDS.found_in(text))
    return kinds.pop() if len(kinds) == 1 else None
