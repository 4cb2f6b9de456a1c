"""Expecting an error in the command line's words, which Python's callers must never be given."""

import re
from contextlib import contextmanager

import pytest

from snl import InputError
from snl.inputs import message_of
from snl.text import COMMAND_LINE


@contextmanager
def refused(match):
    with pytest.raises(InputError) as caught:
        yield
    assert re.search(match, message_of(caught.value).worded(COMMAND_LINE))
    assert not re.search(r"--[a-z]", str(caught.value))
