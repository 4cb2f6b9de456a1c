"""What the commands print: results, warnings, progress and the summaries that they share."""

from optimizer.cli.terminal._printing import (
    print_json,
    print_result,
    print_table,
    print_warning,
    working,
)
from optimizer.cli.terminal._summaries import finish, introduction, print_figures

__all__ = [
    "finish",
    "introduction",
    "print_figures",
    "print_json",
    "print_result",
    "print_table",
    "print_warning",
    "working",
]
