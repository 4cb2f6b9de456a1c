"""The lock on matplotlib. Its settings are global, so every drawing and every plot takes it."""

import logging
import os
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any

_LOCK = threading.Lock()


@contextmanager
def using_matplotlib(settings: Mapping[Any, object]) -> Iterator[None]:
    """matplotlib for one thread at a time, quiet, and with only these settings changed."""
    loggers = [logging.getLogger(name) for name in ("matplotlib", "fontTools")]
    with _LOCK:
        levels = [logger.level for logger in loggers]
        try:
            for logger in loggers:
                logger.setLevel(logging.ERROR)
            _import_whatever_the_backend()
            import matplotlib

            usual = matplotlib.rcParamsDefault
            with matplotlib.rc_context({k: usual[k] for k in usual if k != "backend"}):
                matplotlib.rcParams.update(settings)
                yield
        finally:
            for logger, level in zip(loggers, levels, strict=True):
                logger.setLevel(level)


def painting() -> AbstractContextManager[None]:
    """matplotlib, which sets all type and paints PDFs and PNGs, as a drawing needs it."""
    # Hinting would make a PNG's letters wider than their outlines and halos.
    return using_matplotlib({"path.simplify": False, "text.hinting": "no_hinting"})


def _import_whatever_the_backend() -> None:
    """matplotlib will not load if `MPLBACKEND` names one that it lacks, as a notebook's may.

    We use no backend, so the variable is hidden for the import, and then applied if it can be.
    """
    if "matplotlib" in sys.modules or not os.environ.get("MPLBACKEND"):
        return
    backend = os.environ.pop("MPLBACKEND")
    try:
        import matplotlib
    finally:
        os.environ["MPLBACKEND"] = backend
    with suppress(ValueError):
        matplotlib.rcParams["backend"] = backend
