"""The command that starts the browser's front end from the terminal's."""

import os
import sys
from threading import Thread

import click

from .app.workspace import Workspace
from .terminal.commands import options
from .terminal.messages import note

_PORT = 7225  # RACK, on a phone's keys
_EVERYWHERE = "0.0.0.0"


@click.command()
@click.option(
    "--host",
    metavar="[ADDRESS]",
    is_flag=False,
    flag_value=_EVERYWHERE,
    help="Let a phone in, by a link with a key: on every address, or on this one.",
)
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    default=_PORT,
    help=f"By default, {_PORT}; 0 is any free one.",
)
@click.option("--guests", is_flag=True, help="Let anyone who reaches it play and find words.")
@options.together(options.sources, options.with_workspace)
def serve(workspace: Workspace, host: str | None, port: int, guests: bool) -> int:
    """Every game, the finder, the board and your decks, in a browser or on a phone.

    It prints its address, and runs until Ctrl-C.

    \b
    Examples:
      wordrack serve
      wordrack serve --host
      wordrack serve --host --guests --plugin unscramble.py
    """
    from .web.server import Server

    server = Server(workspace, host, port, guests=guests)
    print(server.link, flush=True)
    if guests:
        note(f"that link is yours alone; guests open {server.plain_link}")
    if host is None:
        note("only this computer can open it; --host lets a phone in. Ctrl-C stops it")
    else:
        who = "guests scan" if guests else "scan"
        note(f"{who} this on a device that can reach it. Ctrl-C stops it")
        _draw_code(server.plain_link if guests else server.link)
    _open_a_browser(server.link)
    server.run()
    return 0


def _draw_code(link: str) -> None:
    import segno

    segno.make_qr(link).terminal(sys.stderr, compact=True, border=2)


def _open_a_browser(link: str) -> None:
    """Without a desktop, Python would start one that takes the terminal over."""
    import webbrowser

    is_named = any(map(os.environ.get, ["BROWSER", "DISPLAY", "WAYLAND_DISPLAY"]))
    if is_named or sys.platform in ("win32", "darwin"):
        Thread(target=webbrowser.open, args=[link], daemon=True).start()
