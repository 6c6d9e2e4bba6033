"""A server in a thread of the test's own, and a visitor without a browser."""

import json
import socket
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from threading import Thread
from typing import NamedTuple

import uvicorn
from screens import workspace_of

from wordrack.web.door import Access, Door
from wordrack.web.notes import Notes
from wordrack.web.site import Site
from wordrack.web.warming import warm_up

KEY = "open-sesame"


class Reply(NamedTuple):
    status: int
    headers: dict
    text: str

    @property
    def error(self):
        return self.status, json.loads(self.text)["error"]


class Visitor:
    """It keeps its cookies, and the table that it opened last."""

    def __init__(self, port):
        self.port, self.cookies, self.table = port, SimpleCookie(), None

    def request(self, path, body=None, **headers):
        cookies = "; ".join(f"{name}={it.value}" for name, it in self.cookies.items())
        sent = {"Cookie": cookies, "Content-Type": "application/json"}
        sent |= {name.replace("_", "-").title(): value for name, value in headers.items()}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("GET" if body is None else "POST", path, body, sent)
            response = connection.getresponse()
            for cookie in response.headers.get_all("Set-Cookie", []):
                self.cookies.load(cookie)
            return Reply(response.status, response.headers, response.read().decode())

    def post(self, question, **asked):
        asked = {key.replace("_", "-"): value for key, value in asked.items()}
        return self.request(f"/api/{question}", json.dumps(asked))

    def ask(self, question, **asked):
        reply = self.post(question, **asked)
        assert reply.status == 200, reply.text
        answer = json.loads(reply.text)
        self.table = answer.get("table", self.table)
        return answer

    def play(self, game, **options):
        return self.ask("play", game=game, **options)["scene"]

    def step(self, *step):
        return self.ask("step", table=self.table, step=step)["scene"]


class Served(NamedTuple):
    port: int
    site: Site

    @property
    def address(self):
        return f"http://127.0.0.1:{self.port}"

    def guest(self):
        return Visitor(self.port)

    def owner(self):
        visitor = self.guest()
        visitor.request(f"/?key={KEY}")
        return visitor

    def game(self):
        """The one that was opened last, with its secrets."""
        return list(self.site.room._seats.values())[-1].table.playing


@contextmanager
def served(*plugins, access=None, **options):
    workspace = workspace_of(*plugins, **options)
    workspace.reporter = Notes(workspace.reporter)
    warm_up(workspace)
    site = Site(workspace)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        app = Door(site.app(), Access(port, **access or {}))
        config = uvicorn.Config(app, log_level="critical", lifespan="off", ws="none")
        server = uvicorn.Server(config)
        thread = Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            yield Served(port, site)
        finally:
            server.should_exit = server.force_exit = True
            thread.join()
            site.room.close()
