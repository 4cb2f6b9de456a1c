"""Dice, as they are written: `d6`, `2d6`, `1,1,2,2,3,3` or `1:3,2:1,5:0.5`."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from snl.inputs import InputError, limits, whole
from snl.text import Message, shown

_NUMBERED = re.compile(r"([0-9]{0,9})\s*[dD]\s*([0-9]{1,9})")
_FACE = re.compile(r"\s*([0-9]{1,9})\s*(?::\s*([0-9]{1,20}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})\s*)?")


@dataclass(frozen=True)
class Dice:
    """`count` dice alike, whose numbers are added up.

    Attributes:
        faces: The number on each face of one die. They may repeat.
        weights: How likely each face is, beside the others.
        by_faces: Whether it was written by its faces, and not as `dN`.
    """

    count: int
    faces: tuple[int, ...]
    weights: tuple[float, ...]
    by_faces: bool

    def __str__(self) -> str:
        if not self.by_faces:
            return f"{self.count if self.count > 1 else ''}d{len(self.faces)}"
        if set(self.weights) == {1}:
            return ",".join(map(str, self.faces))
        weights = (format(Decimal(repr(weight)).normalize(), "f") for weight in self.weights)
        return ",".join(f"{f}:{weight}" for f, weight in zip(self.faces, weights, strict=True))

    @property
    def shares(self) -> dict[int, Fraction]:
        """The chance of each number on one die, from the lowest up, exactly as it was written."""
        weights = dict.fromkeys(sorted(self.faces), Fraction())
        for face, weight in zip(self.faces, self.weights, strict=True):
            weights[face] += Fraction(repr(weight))
        total = sum(weights.values())
        return {face: weight / total for face, weight in weights.items()}

    @property
    def totals(self) -> tuple[int, ...]:
        """Every total that can be rolled, from the lowest up."""
        if self.by_faces:
            return tuple(sorted(set(self.faces)))
        return tuple(range(self.count, self.count * len(self.faces) + 1))

    @property
    def fair_faces(self) -> int:
        """N for a single die that rolls 1 to N with equal chances, as `1,1,2,2` does; else 0."""
        shares = self.shares
        fair = len(set(shares.values())) == 1 and list(shares) == [*range(1, len(shares) + 1)]
        return len(shares) if fair and self.count == 1 else 0


def parse_dice(dice: object) -> Dice:
    if not isinstance(dice, str):
        raise InputError(Message("bad_dice", value=shown(dice)))
    return _parsed(dice)


@lru_cache(maxsize=32)
def _parsed(written: str) -> Dice:
    text = unicodedata.normalize("NFKC", written).strip()
    if match := _NUMBERED.fullmatch(text):
        return _numbered(int(match[1] or 1), int(match[2]))
    parts = text.split(",")
    sides = [side for part in parts if (side := _FACE.fullmatch(part))]
    if len(parts) < 2 or len(sides) < len(parts):
        raise InputError(Message("bad_dice", value=shown(written)))
    whole(len(sides), Message("number_of_faces"), 2, limits.HIGHEST_ROLL)
    faces = tuple(whole(int(s[1]), Message("a_face"), 0, limits.HIGHEST_ROLL) for s in sides)
    weights = tuple(float(side[2] or 1) for side in sides)
    for weight in weights:
        if not 1 / limits.WEIGHT <= weight <= limits.WEIGHT:
            bounds = {"least": 1 / limits.WEIGHT, "most": limits.WEIGHT}
            raise InputError(Message("bad_weight", value=weight, **bounds))
    if len(set(faces)) < 2:
        raise InputError(Message("faces_alike", value=shown(written)))
    return Dice(1, faces, weights, by_faces=True)


def _numbered(count: int, faces: int) -> Dice:
    whole(count, Message("number_of_dice"), 1, limits.DICE)
    whole(faces, Message("number_of_faces"), 2, limits.HIGHEST_ROLL)
    if (highest := count * faces) > limits.HIGHEST_ROLL:
        dice = {"count": count, "faces": faces, "highest": highest}
        raise InputError(Message("dice_too_high", limit=limits.HIGHEST_ROLL, **dice))
    return Dice(count, tuple(range(1, faces + 1)), (1.0,) * faces, by_faces=False)
