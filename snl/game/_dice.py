"""Dice, as they are written."""

import re

from snl.inputs import InputError, limits, whole
from snl.text import shown


def parse_dice(dice: object) -> tuple[int, int]:
    """The number of dice and the faces on each: (2, 6) for `2d6`."""
    pattern = r"\s*([0-9]{0,9})\s*[dD]\s*([0-9]{1,9})\s*"
    match = re.fullmatch(pattern, dice) if isinstance(dice, str) else None
    if not match:
        raise InputError(f"dice must be written like d6, d10 or 2d6, not {shown(dice)}")
    count = whole(int(match[1] or 1), "the number of dice", 1, limits.DICE)
    faces = whole(int(match[2]), "the number of faces on a die", 2, limits.HIGHEST_ROLL)
    if count * faces > limits.HIGHEST_ROLL:
        raise InputError(
            f"{count}d{faces} can roll {count * faces}; the limit is {limits.HIGHEST_ROLL}"
        )
    return count, faces
