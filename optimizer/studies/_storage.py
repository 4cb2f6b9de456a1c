"""Where `snl explore` keeps a study: a journal file, or a database that machines share."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import optuna
from optuna.storages import BaseStorage, JournalStorage, RDBStorage
from optuna.storages.journal import JournalFileBackend, JournalFileOpenLock
from sqlalchemy import URL, make_url
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from optimizer.studies._optuna import causes, quiet_optuna, sampler_for
from optimizer.studies._record import DIRECTIONS
from snl.inputs import InputError
from snl.text import Message

_JOURNAL = "study.journal"
_HEARTBEAT, _GRACE, _CONNECT = 5, 20, 10  # Seconds.
_SILENCE = 30  # Longer than a sleeping machine can hold a row, which is the grace.


@contextmanager
def open_study(folder: Path, url: str | None, name: str, seed: int) -> Iterator[optuna.Study]:
    """The study, made if it is new. Meanwhile any failure of its storage is an `InputError`."""
    address = _parse(url) if url else None
    place = _public(address) if address else str(folder / _JOURNAL)
    hook, threading.excepthook = threading.excepthook, lambda _: None  # Heartbeats fail loudly.
    try:
        with quiet_optuna():
            storage = _database(address) if address else _journal(folder / _JOURNAL)
            study = optuna.create_study(
                storage=storage, study_name=name, directions=DIRECTIONS, load_if_exists=True
            )
            if not study.metric_names and not study.trials:
                study.set_metric_names(["minutes", "thrill", "sd"])
            study.sampler = sampler_for(seed, len(study.get_trials(deepcopy=False)))
            yield study
    except ImportError as error:
        raise InputError(Message("missing_driver", place=place, driver=error.name)) from None
    except Exception as error:
        if not (cause := _storage_fault(error)):
            raise
        for secret in _secrets(address) if address else ():
            cause = cause.replace(secret, "***")
        raise InputError(Message("storage_fault", place=place, reason=cause)) from None
    finally:
        threading.excepthook = hook


def connection_broke(error: BaseException) -> bool:
    """Whether an open connection was lost, so that a new one may well work."""
    faults = [cause for cause in causes(error) if isinstance(cause, DBAPIError)]
    return bool(faults) and faults[0].connection_invalidated


def _storage_fault(error: BaseException) -> str | None:
    """The first line of the database's or the disk's own complaint, if that is behind `error`."""
    for cause in causes(error):
        if isinstance(cause, SQLAlchemyError | OSError):
            return str(getattr(cause, "orig", None) or cause).strip().splitlines()[0]
    return None


def _journal(path: Path) -> BaseStorage:
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = JournalFileOpenLock(str(path), grace_period=_HEARTBEAT)
    try:
        if path.exists() and path.stat().st_size:
            _drop_torn_line(path, lock)
        return JournalStorage(JournalFileBackend(str(path), lock))
    except (ValueError, KeyError, TypeError, AssertionError):
        raise InputError(Message("bad_journal", path=str(path))) from None


def _drop_torn_line(path: Path, lock: JournalFileOpenLock) -> None:
    """A full disk or a crash can leave half a record, which would spoil the next one."""
    lock.acquire()
    try:
        with path.open("r+b") as file:
            data = file.read()
            if not data.startswith(b'{"op_code"'):
                raise ValueError
            file.truncate(data.rfind(b"\n") + 1)
    finally:
        lock.release()


def _database(address: URL) -> BaseStorage:
    options = _engine_options(address)

    def connect() -> BaseStorage:
        return RDBStorage(
            address.render_as_string(hide_password=False),
            engine_kwargs=options,
            heartbeat_interval=_HEARTBEAT,
            grace_period=_GRACE,
        )

    for _ in range(3):
        try:
            return connect()
        except (SQLAlchemyError, RuntimeError) as error:
            if isinstance(error, DBAPIError) and error.statement is None:  # It never connected.
                raise
            time.sleep(1)  # Another machine is making the tables at this very moment.
    return connect()


def _engine_options(address: URL) -> dict[str, Any]:
    if address.get_backend_name() not in ("postgresql", "mysql"):
        return {}
    # A connection from before a sleep may lead nowhere, so an old one is replaced and not tried.
    options = {"pool_pre_ping": True, "pool_recycle": _GRACE}
    if address.drivername != "postgresql+psycopg":
        return options | {"connect_args": {"connect_timeout": _CONNECT}}
    from optimizer.studies._postgres import connector

    creator = connector(address, connect=_CONNECT, silence=_SILENCE, idle=_GRACE)
    return options | {"creator": creator}


def _parse(url: str) -> URL:
    try:
        address = make_url(url)
    except (SQLAlchemyError, ValueError):
        address = None
    if address is None or url.count("@") > 1:
        raise InputError(Message("bad_storage"))
    plain = address.drivername in ("postgres", "postgresql")
    return address.set(drivername="postgresql+psycopg") if plain else address


def _public(address: URL) -> str:
    port = f":{address.port}" if address.port else ""
    return f"{address.get_backend_name()}://{address.host or ''}{port}/{address.database or ''}"


def _secrets(address: URL) -> list[str]:
    return [s for s in (address.password, *address.normalized_query.get("password", ())) if s]
