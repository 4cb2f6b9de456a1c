"""A process that answers the server's requests one at a time, and ends when the server does.

A `desk` answers everything but searches. A `search` process yields the processor to the desks.
"""

import gc
import logging
import os
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from optimizer.control import Cancelled, Monitor, Pipes
from optimizer.web import protocol
from optimizer.web.protocol import CANCEL, Reply, json_reply, refusal
from optimizer.web.tasks import _adopting, _files, _games, _lessons, _searches, _views
from snl.inputs import InputError, message_of
from snl.runtime import on_compile
from snl.text import LANGUAGE_BY_CODE, Language, Message

_Work = tuple[protocol.Request, Language, int, Monitor]  # With the number that wait behind it.

_TASKS: dict[type, Callable[[Any, Language], Reply | dict[str, Any]]] = {
    protocol.AdoptRequest: _adopting.adopt,
    protocol.AnalyzeRequest: _files.analyze,
    protocol.CheckRequest: _searches.check,
    protocol.DealRequest: _lessons.deal,
    protocol.DownloadRequest: _files.download,
    protocol.DropsRequest: _views.drop_map,
    protocol.GameRequest: _games.game,
    protocol.OpenRequest: _files.open_board,
    protocol.PictureRequest: _files.picture,
    protocol.ReportRequest: _files.report,
    protocol.SaveRequest: _files.save,
    protocol.VerdictRequest: _views.verdict,
    protocol.ViewRequest: _views.view,
    protocol.WordsRequest: _lessons.read_words,
}
_SEARCH_NICENESS = 10


def main(role: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.getLogger("matplotlib").setLevel(logging.ERROR)
    pipes = Pipes.to_parent()
    inbox: queue.SimpleQueue[_Work] = queue.SimpleQueue()

    def send(reply: Reply) -> None:
        try:
            pipes.send(reply)
        except OSError:
            os._exit(0)

    gc.disable()
    if role == "search" and hasattr(os, "nice"):
        os.nice(_SEARCH_NICENESS)
    with on_compile(gc.enable):  # Compiling leaves much garbage, which must not be frozen.
        (_searches if role == "search" else _views).prepare()
    gc.freeze()  # What was imported stays, and a look through it would hold up an edit.
    gc.enable()
    threading.Thread(target=_listen, args=(pipes, inbox), daemon=True).start()
    send(Reply())
    while True:
        with on_compile(lambda: send(Reply(kind="compiling"))):
            answer = _answer(*inbox.get(), send)
        send(answer)


def _listen(pipes: Pipes, inbox: queue.SimpleQueue[_Work]) -> None:
    monitor = Monitor()
    with suppress(EOFError):
        while True:
            if (value := pipes.receive()) == CANCEL:
                monitor.cancel()
            else:
                (request, code, waiting), monitor = value, Monitor()
                inbox.put((request, LANGUAGE_BY_CODE[code], waiting, monitor))
    os._exit(0)


def _answer(
    request: protocol.Request,
    language: Language,
    waiting: int,
    monitor: Monitor,
    send: Callable[[Reply], None],
) -> Reply:
    def tell(news: dict[str, Any]) -> None:
        send(json_reply(news, kind="news"))

    try:
        if isinstance(request, protocol.SearchRequest):
            return json_reply(_searches.design(request, language, waiting, monitor, tell))
        if isinstance(request, protocol.TuningRequest):
            return json_reply(_searches.tune(request, language, monitor, tell))
        answer = _TASKS[type(request)](request, language)
        return answer if isinstance(answer, Reply) else json_reply(answer)
    except InputError as error:
        return refusal(message_of(error), language)
    except Cancelled:
        return Reply()
    except Exception:
        traceback.print_exc()
        return refusal(Message("server_fault"), language, 500)


if __name__ == "__main__":
    main(sys.argv[1])
