"""The `snl` command. Each subcommand parses, calls one function and prints.

Modules here import the heavy packages inside their commands, so that `--help` is instant.
"""

import os
import re
import sys

import click

from optimizer._cli._design import design
from optimizer._cli._explore import explore
from optimizer._cli._export import export
from optimizer._cli._figures import analyze, compare, simulate, survey
from optimizer._cli._terminal import tell
from optimizer._cli._tune import tune
from snl._errors import InputError

_BAD_INPUT, _PIPE_CLOSED = 2, 141


@click.group(
    commands=[design, analyze, simulate, compare, export, tune, explore, survey],
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Example: snl design --minutes 10 --players 3",
)
@click.version_option(package_name="snl-designer")
def snl() -> None:
    """Design Snakes and Ladders boards, work out their exact figures, and print them.

    A BOARD is a file, - for standard input, or one of classic, specific and trivial.
    """


def run(arguments: list[str]) -> int:
    """Run one command, and return its exit status."""
    try:
        with snl.make_context("snl", arguments) as context:
            return int(snl.invoke(context) or 0)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "snl"
        _complain(f"{error.format_message()} See '{path} --help'.")
    except InputError as error:
        _complain(str(error))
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
    tell("Error: " + re.sub(r"(://[^:/\s]*:)\S*@", r"\1***@", message))


def _drop_output() -> None:
    """Keep Python from trying the failed write again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
