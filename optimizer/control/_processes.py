"""Helper processes, and the frames that pass along the pipes to them.

Frames are pickles, which never come from the network: both ends of a pipe are this program.
"""

import os
import pickle
import struct
import subprocess
import sys
from pathlib import Path
from typing import IO, Any

FRAME_HEADER = struct.Struct("!Q")  # The length of the pickle that follows.


def module_command(name: str) -> tuple[list[str], dict[str, Any]]:
    """The arguments and settings that start one of this package's modules in a process of one
    thread, apart from Ctrl-C."""
    single = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    home = str(Path(__file__).parents[2])
    path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), home]))
    settings: dict[str, Any] = {"env": os.environ | single | {"PYTHONPATH": path}}
    if sys.platform == "win32":
        settings["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
    else:  # Not a session: Linux would share the processor by session, whatever its niceness.
        settings["process_group"] = 0
    return [sys.executable, "-P", "-m", name], settings


def run_module(
    name: str, *, stdin: int = subprocess.DEVNULL, stdout: int = subprocess.DEVNULL
) -> "subprocess.Popen[bytes]":
    command, settings = module_command(name)
    return subprocess.Popen(
        command, stdin=stdin, stdout=stdout, stderr=subprocess.DEVNULL, **settings
    )


def frame(value: object) -> bytes:
    data = pickle.dumps(value)
    return FRAME_HEADER.pack(len(data)) + data


def unframe(data: bytes) -> Any:
    """The value in what followed a header."""
    return pickle.loads(data)


class Pipes:
    """One end of the two pipes between a worker and its parent."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming, self._outgoing = incoming, outgoing

    @classmethod
    def to_parent(cls) -> "Pipes":
        """A worker's end. It takes over standard input and output, so no print breaks a frame.

        On Windows a read that waits on a pipe holds up every other call on it, and a native library
        asks what kind of file standard input is as it loads. So the pipe gets a handle of its own,
        and standard input becomes the null device: there `dup2` sets the standard handle too.
        """
        incoming = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
        outgoing = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        with open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), sys.stdin.fileno())
        return cls(incoming, outgoing)

    def send(self, value: object) -> None:
        """Raises `OSError` if the other end has gone."""
        self._outgoing.write(frame(value))
        self._outgoing.flush()

    def receive(self) -> Any:
        """Raises `EOFError` if the other end has gone."""
        (size,) = FRAME_HEADER.unpack(self._read(FRAME_HEADER.size))
        return unframe(self._read(size))

    def _read(self, size: int) -> bytes:
        if len(data := self._incoming.read(size)) < size:
            raise EOFError
        return data
