"""A process that runs a study's searches, one at a time.

Workers know nothing of Optuna or its storage, so losing one loses only the search in hand.
"""

import contextlib
import subprocess
from typing import Any

from objectives import Target, Thrill
from optimizer.control import Control, Monitor, Pipes, run_module
from optimizer.layouts import Layout
from optimizer.search import DesignRequest, describe_broken_style, find_board
from snl.files import board_from_dict
from snl.inputs import InputError, message_of
from snl.text import Message

_EFFORT = 0.15  # A trial is a short search: a study gains more from many than from long ones.


class WorkerLost(Exception):
    """The process ended in the middle of a search."""


class Worker:
    """The parent's handle on one such process, which starts again if it is lost."""

    def __init__(self) -> None:
        self._process = self._start()

    def search(self, settings: dict[str, Any]) -> dict[str, Any]:
        """The answer to `run(settings)`."""
        if self._process.poll() is not None:
            self.close()
            self._process = self._start()
        assert self._process.stdin and self._process.stdout
        pipes = Pipes(self._process.stdout, self._process.stdin)
        try:
            pipes.send(settings)
            return dict(pipes.receive())
        except (OSError, EOFError, ValueError):
            self.close()
            raise WorkerLost from None

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with contextlib.suppress(OSError), self._process:
            pass

    @staticmethod
    def _start() -> "subprocess.Popen[bytes]":
        return run_module(__name__, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def run(settings: dict[str, Any]) -> dict[str, Any]:
    """The `board` found and its three `figures`, or a `refusal`."""
    try:
        request = DesignRequest(
            blank=board_from_dict(settings["blank"]),
            layout=Layout.of(**settings["layout"]),
            target=Target(minutes=settings["minutes"]),
            objective=Thrill(max_tail=None, steadiness=settings["steadiness"]),
            seed=settings["seed"],
            effort=_EFFORT,
            style_first=True,
            like=settings["like"] and board_from_dict(settings["like"]),
        )
        found = find_board(request, Control(request.resources, Monitor()))
    except InputError as error:
        return {"refusal": message_of(error).to_dict()}
    if broken := request.style_judge.broken_parts(found):
        return {"refusal": describe_broken_style(request.layout.style, broken).to_dict()}
    figures = [found.game.minutes, found.thrill, found.length.sd]
    if None in figures:
        return {"refusal": Message("sentences", parts=list(found.notes)).to_dict()}
    return {"board": found.board.to_dict(), "figures": figures}


if __name__ == "__main__":
    parent = Pipes.to_parent()
    with contextlib.suppress(EOFError):
        while True:
            parent.send(run(parent.receive()))
