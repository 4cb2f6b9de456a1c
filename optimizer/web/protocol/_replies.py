"""What a worker answers."""

import json
from typing import Any, Literal, NamedTuple

from optimizer.web.protocol._wording import option_named, sentence
from snl.text import Language, Message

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
