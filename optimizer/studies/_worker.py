"""A process that runs a study's searches, one JSON line in and one out for each.

Workers know nothing of Optuna or its storage, so losing one loses only the search in hand.
"""

import contextlib
import json
import subprocess
import sys
from typing import Any

from objectives.scores import Thrill
from objectives.targets import Target
from optimizer.control import Control, run_module
from optimizer.layouts import Layout
from optimizer.search import Request, search
from snl.files import board_from_dict
from snl.inputs import InputError

_EFFORT = 0.15


class WorkerLost(Exception):
    """The process ended in the middle of a search."""


class Worker:
    """The parent's handle on one such process, which starts again if it is lost."""

    def __init__(self) -> None:
        self._process = self._start()

    def search(self, job: dict[str, Any]) -> dict[str, Any]:
        """The answer to `run(job)`."""
        if self._process.poll() is not None:
            self.close()
            self._process = self._start()
        assert self._process.stdin and self._process.stdout
        try:
            print(json.dumps(job), file=self._process.stdin, flush=True)
            return dict(json.loads(self._process.stdout.readline()))
        except (OSError, ValueError):
            self.close()
            raise WorkerLost from None

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with contextlib.suppress(OSError), self._process:
            pass

    @staticmethod
    def _start() -> "subprocess.Popen[str]":
        return run_module(__name__, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def run(job: dict[str, Any]) -> dict[str, Any]:
    """The `board` found and its three `figures`, or a `refusal`."""
    try:
        request = Request(
            blank=board_from_dict(job["blank"]),
            layout=Layout.of(**job["layout"]),
            target=Target(minutes=job["minutes"]),
            objective=Thrill(max_tail=None, steadiness=job["steadiness"]),
            seed=job["seed"],
            effort=_EFFORT,
            like=job["like"] and board_from_dict(job["like"]),
        )
        found = search(request, Control(threads=1))
    except InputError as error:
        return {"refusal": str(error)}
    figures = [found.game.minutes, found.thrill, found.length.sd]
    if None in figures:
        return {"refusal": " ".join(found.notes)}
    return {"board": found.board.to_dict(), "figures": figures}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(run(json.loads(line))), flush=True)
