"""Dice, as they are written."""

import re

from snl.inputs import InputError, limits, whole
from snl.text import Message, shown


def parse_dice(dice: object) -> tuple[int, int]:
    """The number of dice and the faces on each: (2, 6) for `2d6`."""
    pattern = r"\s*([0-9]{0,9})\s*[dD]\s*([0-9]{1,9})\s*"
    match = re.fullmatch(pattern, dice) if isinstance(dice, str) else None
    if not match:
        raise InputError(Message("bad_dice", value=shown(dice)))
    count = whole(int(match[1] or 1), Message("number_of_dice"), 1, limits.DICE)
    faces = whole(int(match[2]), Message("number_of_faces"), 2, limits.HIGHEST_ROLL)
    if count * faces > limits.HIGHEST_ROLL:
        raise InputError(
            Message(
                "dice_too_high",
                count=count,
                faces=faces,
                highest=count * faces,
                limit=limits.HIGHEST_ROLL,
            )
        )
    return count, faces
