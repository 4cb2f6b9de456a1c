"""Messages, and the catalogue that words them.

An error, a note, a piece of advice or a line of progress is a `Message`: a kind and its fields.
Code tests the kind, and a front words the message in its own `Terms`.
"""

from snl.text._words import counted, counted_jumps, listed, printable, rough, shown, spelled

__all__ = ["counted", "counted_jumps", "listed", "printable", "rough", "shown", "spelled"]
