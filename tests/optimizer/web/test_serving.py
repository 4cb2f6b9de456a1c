"""Starting and stopping, the queue, and workers that are abandoned, too slow or lost."""

import asyncio
import json
import os
import re
import socket
import sys
from contextlib import ExitStack, closing

import psutil
import pytest

from optimizer.web.protocol import AnalyzeRequest, SearchRequest
from optimizer.web.server._queues import Queue
from optimizer.web.server._workers import Pool
from snl.inputs import limits
from snl.text import ENGLISH
from tests.optimizer.web.serving import Server, eventually

LONG = {"minutes": 25, "size": "15x15", "effort": 10}  # It would take its whole minute.
QUICK = {"size": "5x5", "objective": "target"}


@pytest.mark.slow
def test_it_answers_before_it_is_ready_stores_nothing_and_stops_cleanly(tmp_path):
    with Server(cwd=tmp_path) as server:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", server.address)
        listening = psutil.Process(server.process.pid).net_connections()
        assert {connection.laddr.ip for connection in listening} == {"127.0.0.1"}
        assert "Make my board" in server.client.get(server.address).text
        assert server.search("design", options=QUICK)[-1]["result"]
        search, workers = server.begin("design", options=LONG), server.workers()
    search.close()
    assert server.process.returncode == 0 and "Traceback" not in server.log
    assert workers and not any(worker.is_running() for worker in workers)
    assert list(tmp_path.iterdir()) == []


def test_a_port_in_use_and_a_bad_name_are_refused(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = cli("web --no-browser --port", taken.getsockname()[1])
    assert outcome.status == 2 and "is in use; give another --port" in outcome.err
    outcome = cli("web --no-browser --allow-host https://games.example/")
    assert outcome.status == 2 and "a name alone" in outcome.err


@pytest.mark.slow
def test_a_full_queue_refuses_searches_but_not_edits_and_empties_when_pages_go(server, classic):
    with ExitStack() as pages:

        def begin():
            return pages.enter_context(closing(server.begin("design", options=LONG)))

        for lines in [begin().iter_lines(), begin().iter_lines()]:
            assert any("doing" in json.loads(line) for line in lines)
            pages.callback(lines.close)  # Were it collected sooner, it would hang up.
        waiting = [begin() for _ in range(limits.WEB_WAITING_SEARCHES)]
        eventually(lambda: server.status["waiting"] == len(waiting))
        refused = server.post("design", options=QUICK)
        assert refused.status_code == 429 and "try again" in refused.json()["error"]
        assert server.ask("view", board=classic.to_dict())["picture"]
        assert json.loads(next(waiting[4].iter_lines())) == {"place": 5}
    eventually(lambda: server.status["waiting"] == 0)
    assert server.search("design", options=QUICK)[-1]["result"]


def test_a_search_whose_page_has_gone_is_cancelled(server):
    def seconds_worked():
        return sum(worker.cpu_times().user for worker in server.workers("search"))

    with closing(server.begin("design", options=LONG)) as search:
        assert any("draft" in json.loads(line) for line in search.iter_lines())
        workers, before = server.workers("search"), seconds_worked()
    eventually(lambda: not any(worker.cpu_percent(0.5) for worker in workers))
    assert seconds_worked() - before < limits.WEB_SEARCH_SECONDS / 2


@pytest.mark.slow
def test_a_worker_that_dies_is_reported_and_replaced(server):
    with closing(server.begin("design", options=LONG)) as search:
        lines = map(json.loads, search.iter_lines())
        assert any("draft" in line for line in lines)
        for worker in (workers := server.workers("search")):
            worker.kill()
        assert "went wrong" in list(lines)[-1]["error"]
    eventually(lambda: not any(worker.is_running() for worker in workers))  # An idle one too.
    assert server.search("design", options=QUICK)[-1]["result"]


@pytest.mark.slow
@pytest.mark.usefixtures("server")  # Which has compiled the kernels.
def test_work_past_its_time_is_ended_and_the_next_is_served(classic):
    async def answers():
        queue, found = Queue(Pool("desk", 1), 1, 1), []
        slow, quick = SearchRequest(options=LONG), AnalyzeRequest(board=classic.to_dict())
        for request, seconds in ((slow, 1), (quick, 60)):
            async with queue.errand(request, ENGLISH, seconds) as errand:
                while (reply := await errand.replies.get()).kind != "answer":
                    pass
                found.append(reply)
        await queue.pool.close()
        return found

    late, following = asyncio.run(answers())
    assert late.status == 422 and b"took over 1 second" in late.body
    assert following.status == 200 and json.loads(following.body)["winnable"]


@pytest.mark.slow
def test_searches_yield_the_processor_to_edits(server):
    """Linux weighs niceness only within a session."""
    desk, search = (server.when_ready().workers(role)[0] for role in ("desk", "search"))
    assert search.nice() > desk.nice()
    assert os.getsid(search.pid) == os.getsid(desk.pid) == os.getsid(server.process.pid)
    assert os.getpgid(search.pid) != os.getpgid(server.process.pid)  # Which Ctrl-C goes to.


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_no_worker_waits_on_its_standard_input(server):
    """On Windows that would hang the loading of a library."""
    assert server.search("design", options=QUICK)[-1]["result"]
    for role in ("desk", "search"):
        inputs = [os.readlink(f"/proc/{worker.pid}/fd/0") for worker in server.workers(role)]
        assert os.devnull in inputs  # One that is still starting has yet to move its pipe.
