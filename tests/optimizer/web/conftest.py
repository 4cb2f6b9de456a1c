import pytest

from tests.optimizer.web.serving import Server


@pytest.fixture(scope="package")
def server():
    with Server("--allow-host", "Games.Example") as running:
        yield running.when_ready()
    assert "Traceback" not in running.log
