"""What a worker answers, and how that and its requests are framed on the pipes between them.

Frames are pickles, which never come from the network: both ends of a pipe are this program.
"""

import json
import pickle
import struct
from typing import Any, Literal, NamedTuple

from optimizer.web.protocol._wording import option_named, sentence
from snl.text import Language, Message

HEADER = struct.Struct("!Q")  # The length of the pickle that follows.
CANCEL = "cancel"

_Kind = Literal["answer", "news", "compiling"]


class Reply(NamedTuple):
    """A request gets one `answer`. Before it may come `news`, and word of `compiling`."""

    body: bytes = b""
    media_type: str = "application/json"
    status: int = 200
    kind: _Kind = "answer"


def json_reply(data: dict[str, Any], status: int = 200, kind: _Kind = "answer") -> Reply:
    return Reply(json.dumps(data, allow_nan=False).encode(), status=status, kind=kind)


def refusal(reason: Message, language: Language, status: int = 400) -> Reply:
    """`option` is the choice to mend, where the reason names one."""
    option = option_named(reason)
    data = {"error": sentence(reason, language)} | ({"option": option} if option else {})
    return json_reply(data, status)


def frame(value: object) -> bytes:
    data = pickle.dumps(value)
    return HEADER.pack(len(data)) + data


def unframe(data: bytes) -> Any:
    """The value in what followed a header."""
    return pickle.loads(data)
