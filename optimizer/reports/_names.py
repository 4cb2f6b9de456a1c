"""What a report calls the boards that it compares, and a world's jumps."""

from typing import NamedTuple

from snl.descriptions import kind_in_world
from snl.text import ENGLISH, N_, Language

_BOARDS = {
    "this board": N_("This board"),
    "classic": N_("Classic"),
    "specific": N_("Specific"),
    "trivial": N_("Trivial"),
}


class JumpNames(NamedTuple):
    """Templates: the name of a kind of jump, and of one such jump with its ends."""

    noun: str
    with_ends: str


_JUMPS = {
    "ladder": JumpNames(N_("ladder"), N_("ladder {start} to {end}")),
    "snake": JumpNames(N_("snake"), N_("snake {start} to {end}")),
    "rocket": JumpNames(N_("rocket"), N_("rocket {start} to {end}")),
    "comet": JumpNames(N_("comet"), N_("comet {start} to {end}")),
    # Translators: A playground's slide.
    "slide": JumpNames(N_("slide"), N_("slide {start} to {end}")),
}
_MOVES = {
    # Translators: A special square that moves a token.
    "forward": N_("forward {start} to {end}"),
    # Translators: A special square that moves a token.
    "back": N_("back {start} to {end}"),
}


def board_name(name: str, language: Language) -> str:
    """In English a built-in board goes by the name that a command takes."""
    return name if language == ENGLISH else language.gettext(_BOARDS[name])


def jump_noun(kind: str, world: str, language: Language) -> str:
    return language.gettext(_names_of(kind, world).noun)


def jump_name(kind: str, start: int, end: int, world: str, language: Language) -> str:
    template = _MOVES.get(kind) or _names_of(kind, world).with_ends
    return language.gettext(template, start=str(start), end=str(end))


def _names_of(kind: str, world: str) -> JumpNames:
    return _JUMPS[kind_in_world(kind, world)]
