"""What several commands say about a board or a result."""

from typing import TYPE_CHECKING

from optimizer.cli._printing import print_result, print_table, print_warning
from snl.descriptions import describe_board, describe_rules
from snl.game import Board, Rules
from snl.text import Message

if TYPE_CHECKING:
    from optimizer.jobs import Outcome
    from optimizer.search import Result
    from snl.analysis import Analysis


def introduction(name: str, board: Board) -> str:
    said = f"{name}: {describe_board(board)}. Rules: {describe_rules(board.rules)}."
    if board.rules.questions is None and (board.answers or board.cards or board.sets_questions):
        said += " No questions are counted without --questions."
    return said


def print_new_rule(given: Rules, board: Board) -> None:
    """Say so if a lesson has brought its own rule."""
    if board.rules.questions != given.questions:
        print_result(Message("quiz_rule"))


def finish(outcome: "Outcome") -> int:
    """Print the warnings, and return the exit status."""
    print_warning(*outcome.warnings)
    return int(not outcome.answered)


def print_figures(result: "Result", columns: list[tuple[str, "Analysis"]]) -> None:
    from optimizer.reports import (
        ABOUT_THRILL,
        about_baselines,
        about_lesson,
        comparison,
        headline,
        verdict,
    )

    print_result(headline(result.analysis), *about_lesson(result.analysis))
    print_table(comparison([*columns, *result.baselines.items()]))
    print_result(*about_baselines(result.baselines), ABOUT_THRILL)
    simulation = result.simulation
    print_result(verdict(simulation) if simulation else "It cannot be simulated.")
