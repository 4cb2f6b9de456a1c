"""What a user may give: the checks, their limits, the defaults, and the error for the rest."""

from snl.inputs import _limits as limits
from snl.inputs._checks import choice, positive, whole
from snl.inputs._errors import InputError

__all__ = ["InputError", "choice", "limits", "positive", "whole"]
