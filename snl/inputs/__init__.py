"""What a user may give: the checks, their limits, the defaults, and the error for the rest."""

from snl.inputs import _defaults as defaults
from snl.inputs import _limits as limits
from snl.inputs._checks import choice, positive, refuse_others, take, whole
from snl.inputs._errors import InputError, message_of

__all__ = [
    "InputError",
    "choice",
    "defaults",
    "limits",
    "message_of",
    "positive",
    "refuse_others",
    "take",
    "whole",
]
