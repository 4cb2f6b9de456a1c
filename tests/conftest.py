import json
import signal
from typing import NamedTuple

import pytest

import snl
from optimizer.cli import run

# A shell starts a background job with Ctrl-C ignored, and some tests press it.
signal.signal(signal.SIGINT, signal.default_int_handler)


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out, parse_constant=pytest.fail)


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs a command line in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def invoke(line, *more):
        status = run([*line.split(), *map(str, more)])
        return Outcome(status, *capsys.readouterr())

    return invoke


@pytest.fixture
def classic():
    return snl.load("classic")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    sweeps = set()
    for item in items:
        if item.get_closest_marker("sweep"):
            if item.function in sweeps:
                item.add_marker(pytest.mark.slow)
            sweeps.add(item.function)
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
