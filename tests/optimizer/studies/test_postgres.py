"""Studies in a real PostgreSQL, named by SNL_TEST_POSTGRES. `.ci/run` starts one."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
from pathlib import Path

import optuna
import pytest
import sqlalchemy
from optuna.trial import TrialState

from optimizer.studies import _storage, _trials
from tests.optimizer.studies.test_explore import SMALL, kill_a_worker_in_its_second_search

pytestmark = pytest.mark.skipif(
    not (os.environ.get("SNL_TEST_POSTGRES") or os.environ.get("CI")),
    reason="no PostgreSQL: set SNL_TEST_POSTGRES to a server's URL, and install the postgres extra",
)


def on_server(*statements):
    url = sqlalchemy.make_url(os.environ["SNL_TEST_POSTGRES"]).set(drivername="postgresql+psycopg")
    engine = sqlalchemy.create_engine(
        url, isolation_level="AUTOCOMMIT", poolclass=sqlalchemy.NullPool
    )
    with engine.connect() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


@pytest.fixture
def url():
    name = f"snl_{secrets.token_hex(4)}"
    on_server(f"CREATE DATABASE {name}")
    yield sqlalchemy.make_url(os.environ["SNL_TEST_POSTGRES"]).set(database=name)
    on_server(f"DROP DATABASE {name} WITH (FORCE)")


def text(url):
    return url.render_as_string(hide_password=False)


def states(url):
    storage = optuna.storages.RDBStorage(text(url.set(drivername="postgresql+psycopg")))
    try:
        return [
            trial.state for trial in optuna.load_study(study_name="snl", storage=storage).trials
        ]
    finally:
        storage.engine.dispose()


def start(url, *more):
    command = [sys.executable, "-m", "optimizer", *SMALL.split(), "--storage", text(url), *more]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.1)
    pytest.fail("waited in vain")


def test_two_machines_share_a_study_and_no_password_is_kept(url, tmp_path):
    machines = [start(url, "--trials", "12", "--out", tmp_path / name) for name in "ab"]
    outputs = [machine.communicate() for machine in machines]
    assert [machine.returncode for machine in machines] == [0, 0], outputs
    assert [json.loads(out)["trials"] for out, _ in outputs] == [12, 12]
    assert states(url).count(TrialState.COMPLETE) == 12
    written = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert url.password not in str(outputs) + written.decode("latin-1")


def test_a_killed_worker_loses_one_trial(url, cli, monkeypatch):
    kill_a_worker_in_its_second_search(monkeypatch)
    assert cli(f"{SMALL} --trials 3 --storage", text(url)).json["trials"] == 3
    assert states(url).count(TrialState.FAIL) == 1


def test_a_dead_machines_trial_is_failed_by_its_heartbeat(url, cli, monkeypatch):
    cli(f"{SMALL} --trials 1 --storage", text(url))
    machine = start(url, "--trials", "2", "--out", "other")
    wait_until(lambda: TrialState.RUNNING in states(url))
    time.sleep(0.2)
    machine.kill()
    machine.communicate()
    monkeypatch.setattr(_storage, "_HEARTBEAT", 1)
    monkeypatch.setattr(_storage, "_GRACE", 3)
    assert cli(f"{SMALL} --trials 2 --storage", text(url)).json["trials"] == 2
    assert states(url) == [TrialState.COMPLETE, TrialState.FAIL, TrialState.COMPLETE]


@pytest.mark.filterwarnings("ignore:Heartbeat")
def test_a_trial_that_never_got_a_heartbeat_does_not_hold_the_study_up(url, cli, monkeypatch):
    cli(f"{SMALL} --trials 1 --storage", text(url))
    with _storage.open_study(Path(), text(url), "snl", 0) as study:
        study.ask()
    monkeypatch.setattr(_trials, "_PATIENCE", 1)
    assert cli(f"{SMALL} --trials 2 --storage", text(url)).json["trials"] == 2


def test_a_database_that_goes_down_in_mid_study(url, cli):
    cli(f"{SMALL} --trials 1 --storage", text(url))
    machine = start(url, "--trials", "5000")
    wait_until(lambda: states(url).count(TrialState.COMPLETE) > 1)
    on_server(
        f"ALTER DATABASE {url.database} ALLOW_CONNECTIONS false",
        f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{url.database}'",
    )
    out, err = machine.communicate()
    assert (machine.returncode, out) == (2, "")
    assert err.splitlines()[-1].startswith("Error: cannot use the study in postgresql://")
    assert "Traceback" not in err


def test_a_server_that_is_down_and_a_wrong_password(url, cli):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        down = url.set(host="127.0.0.1", port=unused.getsockname()[1])
        for address, cause in ((down, "refused"), (url.set(password="hunter2"), "authentication")):
            outcome = cli(f"{SMALL} --storage", text(address))
            assert (outcome.status, outcome.out) == (2, "")
            assert cause in outcome.err
            assert address.password not in outcome.err
    assert not Path("snl-study").exists()
