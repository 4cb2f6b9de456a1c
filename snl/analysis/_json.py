"""Figures as JSON's plain values."""

import math
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np

from snl.text import COMMAND_LINE, Message


def to_json(value: Any) -> Any:
    """`value` as plain lists, dicts and numbers, with None for a number that is not finite.

    It is what the commands print, so messages are worded as on the command line.
    """
    if isinstance(value, Message):
        return value.worded(COMMAND_LINE)
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if is_dataclass(value):
        return {field.name: to_json(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, dict):
        return {key: to_json(item) for key, item in value.items()}
    if isinstance(value, np.ndarray | np.generic):
        return to_json(value.tolist())
    if isinstance(value, list | tuple):
        return [to_json(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
