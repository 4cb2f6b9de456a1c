"""The process that runs the `snl` command, which is also `python -m optimizer`."""

import gc
import logging
import os
import sys
from typing import Any

_INTERRUPTED = 130


def main() -> int:
    logging.getLogger("matplotlib").setLevel(logging.ERROR)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Idle BLAS threads spin against ours.
    sys.unraisablehook = _stop_if_interrupted
    gc.set_threshold(300_000)  # Collecting during the heavy imports, or at exit, costs 0.5 s.
    try:
        from optimizer.cli import run

        return run(sys.argv[1:])
    except KeyboardInterrupt:
        print("Stopped.", file=sys.stderr)
        return _INTERRUPTED
    finally:
        gc.freeze()


def _stop_if_interrupted(unraisable: Any) -> None:
    """Ctrl-C inside the compiler's callbacks cannot be raised, and would be lost."""
    if issubclass(unraisable.exc_type, KeyboardInterrupt):
        print("Stopped.", file=sys.stderr, flush=True)
        os._exit(_INTERRUPTED)
    sys.__unraisablehook__(unraisable)


if __name__ == "__main__":
    sys.exit(main())
