"""The real server, started as a user starts it, on loopback."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time

import httpx
import psutil

PATIENCE = 180  # In seconds. The first start compiles.
INSTALLED = os.environ.get("SNL_TEST_COMMAND")  # Another installation's `snl`, such as a wheel's.
SNL = [INSTALLED] if INSTALLED else [sys.executable, "-m", "optimizer"]


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.05)
    return found


class Server:
    def __init__(self, *flags, port=0, **settings):
        command = [*SNL, "web", "--no-browser", f"--port={port}"]
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*command, *flags], stdout=subprocess.PIPE, stderr=self._log, text=True, **settings
        )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.log
        self.port = httpx.URL(self.address).port
        self.client = httpx.Client(
            base_url=self.address + "api/v1/", timeout=PATIENCE, trust_env=False
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    @property
    def status(self):
        return self.client.get("status").json()

    def when_ready(self):
        eventually(lambda: self.status["ready"])
        return self

    def workers(self, role=None):
        children = psutil.Process(self.process.pid).children()
        return [child for child in children if role is None or child.cmdline()[-1:] == [role]]

    def stop(self):
        """As Ctrl-C does."""
        self.process.send_signal(signal.SIGINT)
        self.process.communicate(timeout=PATIENCE)
        self.client.close()

    def post(self, route, **body):
        return self.client.post(route, json=body)

    def ask(self, route, **body):
        response = self.post(route, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def search(self, route, **body):
        """Every line of its answer."""
        response = self.post(route, **body)
        assert response.status_code == 200, response.text
        return [json.loads(line) for line in response.text.splitlines()]

    def begin(self, route, **body):
        """A response that is still open."""
        return self.client.send(self.client.build_request("POST", route, json=body), stream=True)
