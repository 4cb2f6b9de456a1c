"""The one error that bad input raises."""

from typing import Any

from snl.text import Message


class InputError(ValueError):
    """An argument or a file that cannot be used. The message names the cause and the place.

    A program can tell the cause by its `kind`, and read the particulars in its `fields`. Those
    of a fault in a file include its `source` and its `line`, where it has them.
    """

    @property
    def kind(self) -> str:
        return self._causes[-1].kind

    @property
    def fields(self) -> dict[str, Any]:
        fields = {name: value for cause in self._causes for name, value in cause.fields.items()}
        return {name: value for name, value in fields.items() if name != "cause"}

    @property
    def _causes(self) -> list[Message]:
        """A message that only says where something went wrong has what did as its `cause`."""
        causes = [message_of(self)]
        while "cause" in causes[-1].fields:
            causes.append(causes[-1].fields["cause"])
        return causes


def message_of(error: InputError) -> Message:
    """What to word. An objective of one's own may raise the error with plain text."""
    first = error.args[0] if error.args else None
    return first if isinstance(first, Message) else Message("text", text=str(error))
