"""The group of commands, and what becomes of their errors."""

import os
import re
import sys

import click

from optimizer.cli._design import design_command
from optimizer.cli._explore import explore_command
from optimizer.cli._export import export_command
from optimizer.cli._figures import (
    analyze_command,
    compare_command,
    simulate_command,
    survey_command,
)
from optimizer.cli._tune import tune_command
from optimizer.cli._web import web_command
from optimizer.cli.terminal import print_warning
from snl.inputs import InputError, message_of
from snl.text import COMMAND_LINE

_BAD_INPUT, _PIPE_CLOSED = 2, 141


@click.group(
    "snl",
    commands=[
        web_command,
        design_command,
        analyze_command,
        simulate_command,
        compare_command,
        export_command,
        tune_command,
        explore_command,
        survey_command,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Example: snl design --minutes 10 --players 3",
)
@click.version_option(package_name="snl-designer")
def command_line() -> None:
    """Design Snakes and Ladders boards, work out their exact figures, and print them.

    A BOARD is a file, - for standard input, or one of classic, specific and trivial.
    """


def run(arguments: list[str]) -> int:
    """Run one command, and return its exit status."""
    try:
        with command_line.make_context("snl", arguments) as context:
            return int(command_line.invoke(context) or 0)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "snl"
        _complain(f"{error.format_message()} See '{path} --help'.")
    except InputError as error:
        _complain(message_of(error).worded(COMMAND_LINE))
    except BrokenPipeError:
        _drop_output()
        return _PIPE_CLOSED
    except OSError as error:
        _complain(f"cannot write {error.filename or 'the output'}: {error.strerror or error}")
        _drop_output()
    except MemoryError:
        _complain("there is not enough memory for this")
    return _BAD_INPUT


def _complain(message: str) -> None:
    print_warning("Error: " + re.sub(r"(://[^:/\s]*:)\S*@", r"\1***@", message))


def _drop_output() -> None:
    """Keep Python from trying the failed write again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
