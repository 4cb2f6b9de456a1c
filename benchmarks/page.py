"""The page, in Chromium against the real server, once warm. It needs the tests' packages."""

import json
import statistics
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, ViewportSize

import optimizer
import snl
from snl.drawing import Drawing, preview
from tests.optimizer.web.page.maker import Maker, chromium
from tests.optimizer.web.serving import Server
from tests.structure.source import HOME

HEADER = ("work", "median", "worst", "peer", "peer's median", "ratio")
FAMILY = {"minutes": 10, "size": "auto"}  # What the first screen asks for.
# From the event until a frame with the new picture has been drawn. The figures come with it.
STOPWATCH = """(event) => {
  const frame = () => new Promise(requestAnimationFrame);
  const next = (target, type) =>
    new Promise((done) => target.addEventListener(type, done, { once: true, capture: true }));
  window.timed = next(window, event).then(async ({ timeStamp }) => {
    await next(document.getElementById("picture"), "load").then(frame).then(frame);
    return (performance.now() - timeStamp) / 1000;
  });
}"""
RELEASE = "fa65146"
VIEWPORT: ViewportSize = {"width": 1440, "height": 900}
CLASSIC = snl.load("classic")
TAILS = sorted(set(range(2, 87)) - set(CLASSIC.jumps) - set(CLASSIC.jumps.values()))
NOWHERE, REST_SECONDS = 87, 0.25  # The snake's own head; a hand's pause before it lets go.


def row(work: str, times: list[float], peer: str, peer_times: list[float]) -> list[str]:
    ours, theirs = statistics.median(times), statistics.median(peer_times)
    shown = [f"{s:.2f} s" if s >= 1 else f"{1000 * s:.0f} ms" for s in (ours, max(times), theirs)]
    return [work, *shown[:2], peer, shown[2], f"{ours / theirs:.1f}"]


def in_the_page(maker: Maker, event: str, action: Callable[[], object]) -> float:
    maker.page.evaluate(STOPWATCH, event)
    action()
    return float(maker.page.evaluate("window.timed"))


def in_python(make: Callable[[int], snl.Board], numbers: list[int]) -> list[float]:
    """Each board made, analysed and drawn. The first warms up."""
    times = []
    for number in [1, *numbers]:
        began = time.perf_counter()
        analysis = snl.analyze(make(number))
        assert analysis.thrill and preview(analysis.board, Drawing())
        times.append(time.perf_counter() - began)
    return times[1:]


def first_boards(maker: Maker, count: int) -> Iterator[float]:
    for _ in range(count):
        yield in_the_page(maker, "click", lambda: maker.press("Make my board"))
        maker.settle()
        maker.press("New board")


def drops(maker: Maker, tails: list[int], rest: float) -> list[float]:
    """Of the classic board's longest snake, each on a square that it has not been on."""

    def move_and_drop(point: tuple[float, float]) -> None:
        maker.page.mouse.move(*point)
        time.sleep(rest)
        maker.page.mouse.up()

    maker.start_from_classic()
    times = []
    for origin, tail in zip([24, *tails], tails, strict=False):
        maker.hold(origin, NOWHERE)
        maker.says(f"It cannot go on {NOWHERE}")
        times.append(in_the_page(maker, "pointerup", partial(move_and_drop, maker.point(tail))))
    maker.press("New board")
    return times


def beside_the_release(server: Server, browser: Browser, tails: list[int]) -> Iterator[list[str]]:
    """The two take turns, each with its own server."""
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=HOME)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        with Server(cwd=folder) as release:
            both = [server, release.when_ready()]
            makers = [Maker(browser.new_page(viewport=VIEWPORT), each.address) for each in both]
            for maker in makers:
                drops(maker, tails[:2], 0)
            for work, rest, own in [
                ("A drop", REST_SECONDS, tails[2::2]),
                ("A drop with no rest", 0, tails[3::2]),
            ]:
                times: list[list[float]] = [[], []]
                for first in range(0, len(own), 4):
                    for maker, found in zip(makers, times, strict=True):
                        found += drops(maker, own[first : first + 4], rest)
                yield row(work, times[0], f"the same in {RELEASE}", times[1])
            for maker in makers:
                maker.page.close()


def client(server: Server, seed: int) -> tuple[float, float]:
    """Seconds to a first board or a place in the queue, and to a board that meets the request."""
    began = time.perf_counter()
    with closing(server.begin("design", options=FAMILY | {"seed": seed})) as response:
        lines = [(time.perf_counter() - began, json.loads(line)) for line in response.iter_lines()]
    assert lines[-1][1]["result"]["met"]
    return next(at for at, line in lines if line.keys() & {"draft", "place"}), lines[-1][0]


def megabytes(server: Server) -> float:
    """Resident, so that libraries count once for each process."""
    processes = server.workers()
    return sum(each.memory_info().rss for each in [processes[0].parent(), *processes]) / 1e6


def crowd(server: Server, clients: int) -> Iterator[list[str]]:
    """All at once, while one more downloads a class set."""
    alone, sizes, done = [client(server, seed) for seed in range(3)], [], threading.Event()
    idle, classic = megabytes(server), CLASSIC.to_dict()

    def all_at_once(pool: ThreadPoolExecutor, count: int) -> list[tuple[float, float]]:
        pool.submit(server.post, "download", boards=[classic] * 10, format="pdf")
        return list(pool.map(lambda seed: client(server, seed), range(count)))

    def watch() -> None:
        while not done.wait(0.2):
            sizes.append(megabytes(server))

    with ThreadPoolExecutor(clients + 2) as pool:
        all_at_once(pool, 3)  # Which starts the second process of each kind.
        pool.submit(watch)
        try:
            together = all_at_once(pool, clients)
        finally:
            done.set()
    for number, what in enumerate(["a first board or a place in the queue", "a finished board"]):
        times = [[each[number] for each in group] for group in (together, alone)]
        yield row(f"{clients} clients at once, to {what}", times[0], "one alone", times[1])
    ours, peak, usual = (f"{size:.0f} MB" for size in (statistics.median(sizes), max(sizes), idle))
    ratio = f"{statistics.median(sizes) / idle:.1f}"
    yield ["Memory of the server's processes meanwhile", ours, peak, "one alone", usual, ratio]


def rows(quick: bool) -> Iterator[list[str]]:
    tails, boards = TAILS[: 6 if quick else 45], 2 if quick else 10
    with Server() as server:
        yield from crowd(server.when_ready(), 3 if quick else 30)
        with chromium() as browser, ExitStack() as searches:
            page = browser.new_page(viewport=VIEWPORT)
            maker = Maker(page, server.address)
            ours = list(first_boards(maker, boards))
            peer = in_python(
                lambda seed: optimizer.design(**FAMILY, objective="target", seed=seed).board,
                list(range(2, 2 + boards)),
            )
            yield row("From the click to a first board", ours, "the same in Python", peer)

            peer = in_python(
                lambda tail: replace(CLASSIC, snakes=CLASSIC.snakes | {87: tail}), tails
            )
            ours = drops(maker, tails[::3], REST_SECONDS)
            yield row("From a drop to figures and picture", ours, "the same in Python", peer)
            hasty = drops(maker, tails[1::3], 0)
            yield row("The same with no rest on the square", hasty, "the same in Python", peer)

            if not quick:
                yield from beside_the_release(server, browser, TAILS[::-1][:50])

            for _ in range(2):
                long = server.begin("design", options=FAMILY | {"effort": 10})
                searches.enter_context(closing(long))
            busy = drops(maker, tails[2::3], REST_SECONDS)
            yield row("A drop while two searches run", busy, "none run", ours)
