"""`snl web`: the page."""

import threading

import click

from optimizer.cli import _options as options
from optimizer.cli._printing import print_result, print_warning
from snl.inputs import defaults


@click.command(epilog="Example: snl web")
@click.option(
    "--port",
    type=click.IntRange(0, 65_535),
    metavar="N",
    help=options.with_default("0 takes any free one.", f"{defaults.PORT}, or the next free one"),
)
@click.option(
    "--host",
    default=defaults.HOST,
    metavar="ADDRESS",
    help=options.with_default("Listen here; 0.0.0.0 lets other computers in.", defaults.HOST),
)
@click.option(
    "--allow-host", multiple=True, metavar="NAME", help="Answer to this name too; repeatable."
)
@click.option("--no-browser", is_flag=True, help="Do not open the page.")
def web_command(port: int | None, host: str, allow_host: list[str], no_browser: bool) -> None:
    """Design, change and print boards in the browser."""
    import webbrowser

    from optimizer.web import serve

    def announce(address: str, taken: int) -> None:
        print_result(address)
        if port is None and taken != defaults.PORT:
            print_warning(
                f"Port {defaults.PORT} is in use, perhaps by another copy of this program. Boards "
                "that you made there are kept there, and will not show at this address."
            )
        print_warning("The page is at that address. Leave this window open; Ctrl-C stops it.")
        if not no_browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    serve(host, port, allow_host, announce)
