"""The addresses: pages, their files, and the questions that the pages ask."""

import asyncio
import json
import mimetypes
from collections.abc import Awaitable, Callable
from functools import partial
from html import escape
from http import HTTPStatus
from pathlib import Path
from string import Template

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ..app.workspace import SourceError, Workspace
from ..base.errors import InputError
from ..lexicon.graph import cache
from ..plugins.guard import PluginError, describe
from .asked import Asked
from .door import Visitor
from .limits import MAX_BODY_BYTES, TURN_SECONDS, Refusal
from .notes import collecting
from .pages import board, find, home, play, study
from .pages.visit import DISCARD, STEP, Question, Visit
from .tables.room import Room
from .tables.table import Scene
from .workers import Workers

_HERE = Path(__file__).parent
_QUESTIONS = {
    "home": home.HOME,
    "play": play.OPEN,
    "step": STEP,
    "discard": DISCARD,
    "choices": find.CHOICES,
    "find": find.FIND,
    "board": board.OPEN,
    "decks": study.DECKS,
    "study": study.OPEN,
}
_FOR_THE_OWNER = "that is for the owner of this server; guests can play and find words"


class Site:
    def __init__(self, workspace: Workspace) -> None:
        self.room = Room()
        self._workspace, self._for_guests = workspace, workspace.without_records()
        self._workers = Workers()
        self._page = Template((_HERE / "page.html").read_text("utf-8"))
        self._colours = workspace.settings.colours
        mimetypes.add_type("text/javascript", ".js")  # which Windows may have as plain text

    def app(self) -> Starlette:
        routes = [
            Route("/", self._serving("home", "wordrack")),
            Route("/play/{game:path}", self._game),
            Route("/find", self._serving("find", "Find words")),
            Route("/board", self._serving("board", "Board", is_for_guests=False)),
            Route("/study", self._serving("study", "Study", is_for_guests=False)),
            *(
                Route(f"/api/{name}", self._asking(it), methods=["POST"])
                for name, it in _QUESTIONS.items()
            ),
            Mount("/static", StaticFiles(directory=_HERE / "static")),
        ]
        return Starlette(routes=routes, exception_handlers={HTTPStatus.NOT_FOUND: self._not_found})

    def _serving(
        self, script: str, title: str, *, is_for_guests: bool = True
    ) -> Callable[[Request], Awaitable[Response]]:
        async def serve(request: Request) -> Response:
            if is_for_guests or request["visitor"].is_owner:
                return self._html(request, script, title)
            return self._refusing(request, Refusal(HTTPStatus.FORBIDDEN, _FOR_THE_OWNER))

        return serve

    async def _game(self, request: Request) -> Response:
        try:
            name = play.game_named(request.path_params["game"], self._workspace)
        except InputError as error:
            return self._refusing(request, Refusal(HTTPStatus.NOT_FOUND, str(error)))
        return self._html(request, "play", play.title_of(name))

    async def _not_found(self, request: Request, error: Exception) -> Response:
        return self._refusing(request, Refusal(HTTPStatus.NOT_FOUND, "there is no such page"))

    def _refusing(self, request: Request, refusal: Refusal) -> Response:
        response = self._html(request, "refusal", "wordrack", str(refusal))
        response.status_code = refusal.status
        return response

    def _html(self, request: Request, script: str, title: str, text: str = "") -> Response:
        role = "owner" if request["visitor"].is_owner else "guest"
        values = {"script": script, "title": title, "text": text, "role": role}
        values["colours"] = self._colours
        return HTMLResponse(self._page.substitute({key: escape(values[key]) for key in values}))

    def _asking(self, question: Question) -> Callable[[Request], Awaitable[Response]]:
        guests_line = None if question is STEP else asyncio.Lock()

        async def ask(request: Request) -> Response:
            visitor: Visitor = request["visitor"]
            line = None if visitor.is_owner else guests_line
            try:
                if not (question.is_for_guests or visitor.is_owner):
                    raise Refusal(HTTPStatus.FORBIDDEN, _FOR_THE_OWNER)
                asked = Asked(await _body_of(request), question.keys)
                work = partial(self._answer, question, visitor, asked)
                return _json(await self._workers.run(visitor, work, question.seconds, line))
            except Exception as error:
                status, message = self._fault(error, visitor)
                return _json({"error": message}, status)

        return ask

    def _answer(self, question: Question, visitor: Visitor, asked: Asked) -> Scene:
        """Notes may name the owner's files and commands, so a guest gets none."""
        cache.is_read_only.set(not visitor.is_owner)
        workspace = self._workspace if visitor.is_owner else self._for_guests
        with collecting() as notes:
            answer = question.answer(Visit(visitor, workspace, self.room), asked)
        return answer | {"notes": list(notes) if visitor.is_owner else []}

    def _fault(self, error: Exception, visitor: Visitor) -> tuple[HTTPStatus, str]:
        if isinstance(error, Refusal):
            return error.status, str(error)
        if isinstance(error, PluginError):
            fault, brief = str(error), "a plugin failed"
        elif isinstance(error, SourceError):
            fault, brief = str(error), "a word list or a score table cannot be loaded"
        elif isinstance(error, InputError):
            return HTTPStatus.BAD_REQUEST, str(error)
        else:
            fault, brief = f"wordrack failed: {describe(error)}", "wordrack failed"
        self._workspace.reporter.note(fault)
        told = fault if visitor.is_owner else f"{brief}; the server's owner can see why"
        return HTTPStatus.INTERNAL_SERVER_ERROR, told


async def _body_of(request: Request) -> bytes:
    """A form on another site cannot send JSON's type."""
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise Refusal(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "a request is application/json")
    limit = f"the limit of {MAX_BODY_BYTES >> 10} KiB"
    too_large = Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"that is larger than {limit}")
    if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
        raise too_large
    body = b""
    try:
        async with asyncio.timeout(TURN_SECONDS):
            async for chunk in request.stream():
                if len(body := body + chunk) > MAX_BODY_BYTES:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise Refusal(HTTPStatus.REQUEST_TIMEOUT, "the request did not all arrive") from None
    return body


def _json(value: Scene, status: HTTPStatus = HTTPStatus.OK) -> Response:
    """In ASCII, which can hold whatever text a plugin gives."""
    text = json.dumps(value, separators=(",", ":"), default=str)
    return Response(text, status, media_type="application/json")
