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
from typing import Any, BinaryIO

from optimizer.control import Cancelled, Monitor
from optimizer.web import protocol
from optimizer.web.protocol import CANCEL, HEADER, Reply, frame, json_reply, refusal, unframe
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
    pipe = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A stray print must not break a frame.
    # On Windows a read that waits on a pipe holds up every other call on it, and a native library
    # asks what kind of file standard input is as it loads. So `_listen` waits on a handle of its
    # own, and standard input becomes the null device: there `dup2` sets the standard handle too.
    requests = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    inbox: queue.SimpleQueue[_Work] = queue.SimpleQueue()

    def send(reply: Reply) -> None:
        try:
            pipe.write(frame(reply))
            pipe.flush()
        except OSError:
            os._exit(0)

    gc.disable()
    if role == "search" and hasattr(os, "nice"):
        os.nice(_SEARCH_NICENESS)
    with on_compile(gc.enable):  # Compiling leaves much garbage, which must not be frozen.
        (_searches if role == "search" else _views).prepare()
    gc.freeze()  # What was imported stays, and a look through it would hold up an edit.
    gc.enable()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    send(Reply())
    while True:
        with on_compile(lambda: send(Reply(kind="compiling"))):
            answer = _answer(*inbox.get(), send)
        send(answer)


def _listen(pipe: BinaryIO, inbox: queue.SimpleQueue[_Work]) -> None:
    monitor = Monitor()
    while len(header := pipe.read(HEADER.size)) == HEADER.size:
        value = unframe(pipe.read(*HEADER.unpack(header)))
        if value == CANCEL:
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
