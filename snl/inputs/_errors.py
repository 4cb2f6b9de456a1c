"""The one error that bad input raises."""

from typing import Any

from snl.text import Message


class InputError(ValueError):
    """An argument or a file that cannot be used. The message names the cause and the place.

    A program can tell the cause by its `kind`, and read the particulars in its `fields`.
    """

    @property
    def kind(self) -> str:
        return message_of(self).kind

    @property
    def fields(self) -> dict[str, Any]:
        return message_of(self).fields


def message_of(error: InputError) -> Message:
    """What to word. An objective of one's own may raise the error with plain text."""
    first = error.args[0] if error.args else None
    return first if isinstance(first, Message) else Message("text", text=str(error))
