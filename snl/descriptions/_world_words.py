"""The words that differ from one world to another."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class WorldWords:
    """Templates for the catalogues. They are whole sentences, since a noun bends those around it.

    Attributes:
        title: Of a board without a name.
    """

    title: str
