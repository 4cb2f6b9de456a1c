"""What a user may give: the checks, their limits, the defaults, and the error for the rest."""

from snl.inputs import _defaults as defaults
from snl.inputs import _limits as limits
from snl.inputs._checks import (
    checked_text,
    choice,
    items_of,
    positive,
    refuse_others,
    switch,
    take,
    whole,
)
from snl.inputs._errors import InputError, message_of
from snl.inputs._places import OpenFile, PathLike, name_of_file

__all__ = [
    "InputError",
    "OpenFile",
    "PathLike",
    "checked_text",
    "choice",
    "defaults",
    "items_of",
    "limits",
    "message_of",
    "name_of_file",
    "positive",
    "refuse_others",
    "switch",
    "take",
    "whole",
]
