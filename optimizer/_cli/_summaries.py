"""What several commands say about a board or a result."""

from typing import TYPE_CHECKING

from optimizer._cli._terminal import say, say_table, tell
from snl._board import Board
from snl._words import describe_board, describe_rules

if TYPE_CHECKING:
    from optimizer._result import Result
    from snl._analysis import Analysis


def introduction(name: str, board: Board) -> str:
    return f"{name}: {describe_board(board)}. Rules: {describe_rules(board.rules)}."


def status(*analyses: "Analysis") -> int:
    """1 if any board is unwinnable, which is then explained."""
    stuck = [analysis.notes[0] for analysis in analyses if not analysis.winnable]
    tell(*stuck)
    return int(bool(stuck))


def show_result(result: "Result", columns: list[tuple[str, "Analysis"]]) -> None:
    from optimizer import _tables as tables
    from optimizer._result import baseline_notes

    say(tables.headline(result.analysis), *tables.words_met(result.analysis))
    say_table(tables.comparison([*columns, *result.baselines.items()]))
    say(*baseline_notes(result.baselines))
    say(tables.verdict(result._simulation) if result._simulation else "It cannot be simulated.")
