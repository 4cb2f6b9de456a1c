"""A way to the tests' own database that can go silent, as a stuck tunnel or server does."""

import select
import socket
import threading
from contextlib import suppress


class Proxy:
    """Forwards from `url` until a client sends `last_words`. From then on it forwards nothing,
    but keeps its connections open and takes new ones."""

    def __init__(self, url, last_words=None):
        self.last_words, self.silent = last_words, threading.Event()
        self._server = (url.host, url.port or 5432)
        self._sockets = [socket.create_server(("127.0.0.1", 0))]
        port = self._sockets[0].getsockname()[1]
        self.url = url.set(host="127.0.0.1", port=port, query={"sslmode": "disable"})
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._sockets[0].accept()
                server = socket.create_connection(self._server)
                self._sockets += [client, server]
                threading.Thread(target=self._forward, args=(client, server), daemon=True).start()

    def _forward(self, client, server):
        with suppress(OSError, ValueError):
            while True:
                source = select.select([client, server], [], [])[0][0]
                data = source.recv(65_536)
                if source is client and self.last_words and self.last_words in data:
                    self.silent.set()
                if self.silent.is_set() or not data:
                    return
                (server if source is client else client).sendall(data)
