"""What several commands say about a board or a result."""

from typing import TYPE_CHECKING

from optimizer.cli._terminal import print_result, print_table, print_warning
from snl.descriptions import describe_board, describe_rules
from snl.game import Board

if TYPE_CHECKING:
    from optimizer.results import Result
    from snl.analysis import Analysis


def introduction(name: str, board: Board) -> str:
    return f"{name}: {describe_board(board)}. Rules: {describe_rules(board.rules)}."


def status(*analyses: "Analysis") -> int:
    """1 if any board is unwinnable, which is then explained."""
    stuck = [analysis.notes[0] for analysis in analyses if not analysis.winnable]
    print_warning(*stuck)
    return int(bool(stuck))


def show_result(result: "Result", columns: list[tuple[str, "Analysis"]]) -> None:
    from optimizer.reports import comparison, headline, verdict, words_met
    from optimizer.results import baseline_notes

    print_result(headline(result.analysis), *words_met(result.analysis))
    print_table(comparison([*columns, *result.baselines.items()]))
    print_result(*baseline_notes(result.baselines))
    print_result(verdict(result._simulation) if result._simulation else "It cannot be simulated.")
