"""A shared study, when this machine sleeps or its database goes silent."""

import signal
import sys
import threading
from contextlib import closing, contextmanager
from subprocess import PIPE, Popen

import optuna
import pytest
import sqlalchemy
from optuna.trial import TrialState

from optimizer.studies import _storage
from optimizer.studies._worker import Worker
from tests.optimizer.studies import test_postgres
from tests.optimizer.studies.proxy import Proxy
from tests.optimizer.studies.test_explore import SMALL
from tests.optimizer.studies.test_postgres import on_server, states, text

pytestmark, url = test_postgres.pytestmark, test_postgres.url

BACKSTOP = 120  # Seconds, after which a command counts as hung.
# What the client sends last, at each moment.
MOMENTS = {
    "connecting": b"pg_catalog.version",
    "in a trial": b"INSERT INTO trial_params",
    "heartbeat": b"INSERT INTO trial_heartbeats",
    "last result": b"INSERT INTO trial_values",
}


def once_before(monkeypatch, owner, name, event):
    function, pending = getattr(owner, name), [event]

    def call(*arguments, **keywords):
        if pending:
            pending.pop()()
        return function(*arguments, **keywords)

    monkeypatch.setattr(owner, name, call)


@pytest.mark.parametrize(
    "moment", [(Worker, "search"), (optuna.samplers.TPESampler, "after_trial")]
)
def test_a_trial_that_others_failed_during_a_sleep_is_made_up(url, cli, monkeypatch, moment):
    def fail_it():
        engine = sqlalchemy.create_engine(url.set(drivername="postgresql+psycopg"))
        with engine.begin() as connection:
            connection.exec_driver_sql("UPDATE trials SET state = 'FAIL'")
        engine.dispose()

    once_before(monkeypatch, *moment, fail_it)
    assert cli(f"{SMALL} --trials 1 --storage", text(url)).json["trials"] == 1
    assert states(url) == [TrialState.FAIL, TrialState.COMPLETE]


def test_a_connection_that_broke_in_mid_transaction_is_replaced(url, cli, monkeypatch):
    def drop_all():
        on_server(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            f"WHERE datname = '{url.database}'"
        )

    once_before(monkeypatch, optuna.storages.RDBStorage, "check_trial_is_updatable", drop_all)
    assert cli(f"{SMALL} --trials 1 --storage", text(url)).json["trials"] == 1


@pytest.mark.filterwarnings("ignore::optuna.exceptions.ExperimentalWarning")
def test_a_machine_asleep_in_a_transaction_does_not_hold_up_the_others(url, cli, monkeypatch):
    cli(f"{SMALL} --trials 1 --storage", text(url))
    with monkeypatch.context() as patch:
        patch.setattr(_storage, "_GRACE", 1)
        sleeper = _storage._database(_storage._parse(text(url))).engine.connect()
    sleeper.exec_driver_sql("SELECT * FROM studies FOR UPDATE")
    assert cli(f"{SMALL} --trials 2 --storage", text(url)).json["trials"] == 2
    sleeper.invalidate()


@contextmanager
def behind_a_proxy(url, moment, folder, patience):
    """The command in a process of its own, since that must end too, once the proxy is silent."""
    script = f"""if True:
        import sys, optimizer.__main__ as command
        from optimizer.cli import _printing
        from optimizer.studies import _storage
        _storage._SILENCE, _storage._CONNECT, _printing._LOG_EVERY = {patience}, {patience}, 0
        sys.exit(command.main())"""
    with closing(Proxy(url, MOMENTS[moment])) as proxy:
        flags = ["--trials", "1", "--storage", text(proxy.url), "--out", folder]
        command = [sys.executable, "-c", script, *SMALL.split(), *flags]
        with Popen(command, stdout=PIPE, stderr=PIPE, text=True) as machine:
            (backstop := threading.Timer(BACKSTOP, machine.kill)).start()
            try:
                assert proxy.silent.wait(BACKSTOP)
                yield machine
            finally:
                backstop.cancel()
                machine.kill()


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_silent_database_is_an_error(url, tmp_path, moment):
    with behind_a_proxy(url, moment, tmp_path, patience=2) as machine:
        out, err = machine.communicate()
    assert (machine.returncode, out, "Traceback" in err) == (2, "", False)
    assert err.endswith("the database has not answered for 2 seconds\n")


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_second_ctrl_c_does_not_wait_for_a_silent_database(url, tmp_path):
    with behind_a_proxy(url, "heartbeat", tmp_path, patience=10 * BACKSTOP) as machine:
        machine.send_signal(signal.SIGINT)
        assert any("Ctrl-C again" in line for line in machine.stderr)
        machine.send_signal(signal.SIGINT)
        out, err = machine.communicate()
    assert (machine.returncode, out, "Traceback" in err) == (130, "", False)
    assert err.endswith("Stopped.\n")
