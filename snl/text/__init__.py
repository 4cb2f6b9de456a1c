"""Messages, and the catalogue that words them.

An error, a note, a piece of advice or a line of progress is a `Message`: a kind and its fields.
Code tests the kind, and a front words the message in its own `Terms`.
"""

from snl.text._catalogue import forms_of, keeps_its_fields, read_catalogue
from snl.text._entries import entries_of
from snl.text._language import CATALOGUES, ENGLISH, LANGUAGE_BY_CODE, N_, Language
from snl.text._message import COMMAND_LINE, PYTHON, Message, Terms, option, worded
from snl.text._words import MILLIONS, counted, listed, printable, rough, shown, spelled
from snl.text.english import TRANSLATED

__all__ = [
    "CATALOGUES",
    "COMMAND_LINE",
    "ENGLISH",
    "LANGUAGE_BY_CODE",
    "MILLIONS",
    "N_",
    "PYTHON",
    "TRANSLATED",
    "Language",
    "Message",
    "Terms",
    "counted",
    "entries_of",
    "forms_of",
    "keeps_its_fields",
    "listed",
    "option",
    "printable",
    "read_catalogue",
    "rough",
    "shown",
    "spelled",
    "worded",
]
