"""The lock on matplotlib. Its settings are global, so every drawing and every plot takes it."""

import logging
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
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
            import matplotlib

            usual = matplotlib.rcParamsDefault
            with matplotlib.rc_context({k: usual[k] for k in usual if k != "backend"}):
                matplotlib.rcParams.update(settings)
                yield
        finally:
            for logger, level in zip(loggers, levels, strict=True):
                logger.setLevel(level)
