"""Messages, and the catalogue that words them.

An error, a note, a piece of advice or a line of progress is a `Message`: a kind and its fields.
Code tests the kind, and a front words the message in its own `Terms`.
"""

from snl.text._language import ENGLISH, LANGUAGE_BY_CODE, N_, Language
from snl.text._message import COMMAND_LINE, PYTHON, Message, Terms, option, worded
from snl.text._words import counted, listed, printable, rough, shown, spelled

__all__ = [
    "COMMAND_LINE",
    "ENGLISH",
    "LANGUAGE_BY_CODE",
    "N_",
    "PYTHON",
    "Language",
    "Message",
    "Terms",
    "counted",
    "listed",
    "option",
    "printable",
    "rough",
    "shown",
    "spelled",
    "worded",
]
