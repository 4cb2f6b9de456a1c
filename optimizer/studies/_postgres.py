"""Connections to PostgreSQL that never wait for ever, and never make other machines do so.

No setting of libpq limits the wait for an answer: keepalives are satisfied by any tunnel or pooler
in between, and `statement_timeout` needs a server that still works.
"""

import threading
from collections.abc import Callable
from typing import Any

import psycopg
from psycopg import waiting
from psycopg.abc import RV, PQGen
from sqlalchemy import URL

from snl.text import Message

_TICK = 0.1  # Seconds. Silence is counted in these, so that a sleep of this machine is not silence.


def connector(address: URL, *, connect: int, silence: int, idle: int) -> Callable[[], Any]:
    """What makes each connection of one run. The limits are in seconds.

    Args:
        connect: For connecting.
        silence: For any answer. Once one connection has waited so long, all of them give up.
        idle: For a transaction that this machine leaves open, as by going to sleep in it. The
            server then ends the connection, and so frees the rows that others are waiting for.
    """
    silent = threading.Event()

    def check() -> None:
        if silent.is_set():
            raise psycopg.OperationalError(Message("database_silent", seconds=silence))

    def watched(exchange: PQGen[RV]) -> PQGen[RV]:
        try:
            wanted, ticks = next(exchange), 0
            while True:
                ready = yield wanted
                ticks = 0 if ready else ticks + 1
                if ticks * _TICK > silence:
                    silent.set()
                check()
                wanted = exchange.send(ready)
        except StopIteration as end:
            answer: RV = end.value
            return answer

    class Connection(psycopg.Connection[Any]):
        def wait(self, gen: PQGen[RV], *_: Any, **__: Any) -> RV:
            """On Ctrl-C, psycopg's own would ask the server to cancel, and wait for that too."""
            try:
                return waiting.wait(watched(gen), self.pgconn.socket, _TICK)
            except BaseException:
                if self.pgconn.transaction_status == psycopg.pq.TransactionStatus.ACTIVE:
                    self.pgconn.finish()
                raise

    def new() -> Connection:
        check()
        _, settings = address.get_dialect()().create_connect_args(address)
        connection = Connection.connect(**{**settings, "connect_timeout": connect})
        connection.execute(f"SET idle_in_transaction_session_timeout = {idle * 1000}")
        connection.commit()
        return connection

    return new
