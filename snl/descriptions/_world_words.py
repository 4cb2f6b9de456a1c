"""The words that differ from one world to another."""

from dataclasses import dataclass

_KINDS = {"space": {"ladder": "rocket", "snake": "comet"}, "playground": {"snake": "slide"}}


@dataclass(frozen=True, kw_only=True)
class WorldWords:
    """Templates for the catalogues. They are whole sentences, since a noun bends those around it.

    No other printed sentence names a ladder or a snake.

    Attributes:
        title: Of a board without a name.
        up, down: The kit's rule for the jump that goes that way.
    """

    title: str
    up: str
    down: str


def kind_in_world(kind: str, world: str) -> str:
    """What a world has in place of a `ladder` or a `snake`."""
    return _KINDS.get(world, {}).get(kind, kind)
