"""The group of commands, and what becomes of their errors."""

import glob
import os
import re
import sys
from pathlib import Path
from typing import Any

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
from optimizer.cli._printing import print_warning
from optimizer.cli._tune import tune_command
from optimizer.cli._web import web_command
from snl.inputs import InputError, message_of
from snl.text import COMMAND_LINE, Message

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


def _expand(_: click.Context, parameter: click.Parameter, value: Any) -> Any:
    """Shells on Windows leave ~, * and ? to the program. click would expand them in a title too."""
    if sys.platform != "win32" or value is None:
        return value
    if isinstance(value, Path):  # A place to write, which is never a pattern.
        return Path(_from_home(str(value)))
    if parameter.nargs == -1:
        return tuple(path for pattern in value for path in _matches(pattern))
    if len(paths := _matches(value)) > 1:
        raise InputError(Message("many_matches", pattern=value, count=len(paths)))
    return paths[0]


def _from_home(path: str) -> str:
    """Only a ~ by itself: ~draft.json is a file."""
    return os.path.expanduser("~") + path[1:] if re.match(r"~($|[/\\])", path) else path


def _matches(pattern: str) -> list[str]:
    """Brackets stand for themselves, as they do in Windows' own patterns."""
    path = _from_home(pattern)
    return sorted(glob.glob(path.replace("[", "[[]"))) or [path]


for _command in command_line.commands.values():
    for _parameter in _command.params:
        if re.search("BOARD|FILE|DIR", _parameter.metavar or ""):
            _parameter.callback = _expand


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
