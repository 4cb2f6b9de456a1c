"""Taking a port, and serving on it until Ctrl-C."""

import asyncio
import errno
import ipaddress
import logging
import socket
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import uvicorn

from optimizer.web.server._guards import Guard, host_name
from optimizer.web.server._routes import make_app
from snl.inputs import InputError, defaults
from snl.text import Message, shown

_SPARE_PORTS = 20
_CLOSING_SECONDS = 1  # For requests under way. A search would hold the server open for a minute.


def serve(
    host: str, port: int | None, names: Iterable[str], on_ready: Callable[[str, int], None]
) -> None:
    """`on_ready` gets the page's address and the port, once the server answers.

    A browser keeps its boards by address. So without a `port`, the same one is tried first each
    time, and then those after it.
    """
    allowed = {_checked_name(name) for name in names}
    with _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        address = ipaddress.ip_address(bound)
        if address.is_unspecified:
            host = "127.0.0.1" if address.version == 4 else "::1"
        elif host.lower() not in (bound, "localhost"):
            allowed.add(host.lower())
        host = f"[{host}]" if ":" in host else host
        app = Guard(make_app(), allowed, any_address=not address.is_loopback)
        config = uvicorn.Config(
            app,
            log_level="error",
            ws="none",
            server_header=False,
            timeout_graceful_shutdown=_CLOSING_SECONDS,
        )
        server = _Server(config, lambda: on_ready(f"http://{host}:{port}/", port))
        with suppress(KeyboardInterrupt):
            asyncio.run(server.serve([listener]))


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, *args: Any, **kwargs: Any) -> None:
        await super().startup(*args, **kwargs)
        self._on_ready()

    async def shutdown(self, *args: Any, **kwargs: Any) -> None:
        logging.disable()  # Each search that Ctrl-C cuts short would print a traceback.
        await super().shutdown(*args, **kwargs)


def _checked_name(name: str) -> str:
    if not (found := host_name(name.strip())):
        raise InputError(Message("bad_host_name", value=shown(name)))
    return found


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    usual = range(defaults.PORT, defaults.PORT + _SPARE_PORTS)
    for number in usual if port is None else [port]:
        try:
            return socket.create_server((host, number), family=family)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
                raise InputError(
                    Message("cannot_listen", host=shown(host), reason=reason)
                ) from None
    raise InputError(Message("port_in_use", port=port or defaults.PORT))
