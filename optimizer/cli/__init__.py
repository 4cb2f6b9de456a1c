"""The `snl` command. Each subcommand parses its flags, runs one job, writes and prints.

Commands import the heavy packages when they run, so that `--help` is instant.
"""

from optimizer.cli._main import run

__all__ = ["run"]
