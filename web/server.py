"""Listening, the links that lead in, and running until it is stopped."""

import gc
import socket
from contextlib import suppress
from ipaddress import ip_address

import uvicorn

from ..app.workspace import Workspace
from ..base.errors import InputError, option, options_named
from .door import LOOPBACK, Access, Door, new_token
from .notes import Notes, collecting
from .priorities import share_one_core
from .site import Site
from .warming import warm_up

_ANYWHERE = "192.0.2.1", 9  # an address that is kept for examples; nothing is sent to it
_KEEP_ALIVE_SECONDS = 30
_OF_THE_SERVER = "language", "source", "encoding"  # options that no page has
_IN_PAGES = {"new": "number of new cards a day", "game": "the menu of games"}


class Server:
    """It listens from the moment that it is made."""

    def __init__(self, workspace: Workspace, host: str | None, port: int, *, guests: bool) -> None:
        workspace.check_options()
        self._socket = _listening(LOOPBACK if host is None else host, port)
        address, port, *_ = self._socket.getsockname()
        key = new_token() if guests or host is not None else None
        self._access = Access(port, host is None, key, guests)
        self.plain_link = f"http://{_name_of(address)}:{port}/"
        self.link = f"{self.plain_link}?key={key}" if key else self.plain_link
        self._workspace = workspace
        console, workspace.reporter = workspace.reporter, Notes(workspace.reporter)
        with collecting() as notes:
            warm_up(workspace)
        for note in notes:
            console.note(note)

    def run(self) -> None:
        site, flags = Site(self._workspace), {name: option(name) for name in _OF_THE_SERVER}
        config = uvicorn.Config(
            Door(site.app(), self._access),
            log_level="critical",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=1,
        )
        gc.freeze()  # all that is loaded stays, so no collection need pause for it
        share_one_core()
        names = flags | _IN_PAGES
        try:
            with options_named(lambda name: names.get(name, name.replace("_", "-"))):
                uvicorn.Server(config).run([self._socket])
        finally:
            site.room.close()


def _listening(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=socket.SOMAXCONN)
    except (OSError, UnicodeError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        way_out = f"{option('port')} and {option('host')} pick another"
        raise InputError(f"cannot listen on {host}, port {port}: {cause}; {way_out}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _name_of(address: str) -> str:
    """As it stands in a link. For all of the machine's addresses, the one that leads out."""
    if not ip_address(address).is_unspecified:
        return f"[{address}]" if ":" in address else address
    if ":" not in address:
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect(_ANYWHERE)
            return str(probe.getsockname()[0])
    return socket.gethostname()
