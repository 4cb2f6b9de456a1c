"""Play many games on a board, and check them against its exact figures."""

from dataclasses import dataclass
from typing import Any

from optimizer.control import Monitor
from optimizer.jobs._job import Job, Outcome, unwinnable_notes
from snl.analysis import Analysis, analyze, to_json
from snl.game import Board
from snl.inputs import defaults, limits, whole
from snl.runtime import watching
from snl.simulation import Simulation, check_by_playing
from snl.text import Message, option


@dataclass(frozen=True, kw_only=True)
class SimulateOutcome(Outcome):
    """An unwinnable board is not played, and has no `simulation`."""

    exact: Analysis
    simulation: Simulation | None

    @property
    def answered(self) -> bool:
        return self.exact.winnable

    @property
    def warnings(self) -> list[Message]:
        return unwinnable_notes(self.exact)

    def to_dict(self) -> dict[str, Any]:
        exact = self.exact
        if self.simulation:
            data = self.simulation.to_dict()
        else:
            data = {"board": exact.board, "validation": None, "length": None, "game": None}
            data["exact"] = {"length": exact.length, "game": exact.game}
        return dict(to_json(data | {"winnable": exact.winnable, "notes": self.warnings}))


@dataclass(frozen=True)
class SimulateJob(Job):
    board: Board
    games: int = defaults.GAMES
    seed: int | None = None
    threads: int | None = None

    def __post_init__(self) -> None:
        whole(self.games, option("games"), 2, limits.GAMES)

    def run(self, monitor: Monitor) -> SimulateOutcome:
        monitor.progress(Message("analysing"), 0)
        exact, simulation = analyze(self.board), None
        with watching(monitor.progress):
            if exact.winnable:
                simulation = check_by_playing(exact, self.games, self.seed, self.threads)
        return SimulateOutcome(exact=exact, simulation=simulation)
