"""Who gets in, as whom, and the headers that every answer carries."""

import secrets
from hmac import compare_digest
from http import HTTPStatus
from typing import NamedTuple

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .limits import MAX_TEXT, Refusal

LOOPBACK = "127.0.0.1"
_LOCAL_NAMES = LOOPBACK, "localhost"
_TOKEN_BYTES = 16
_COOKIE = "Path=/; HttpOnly; SameSite=Lax; Max-Age=2592000"  # thirty days
_POLICY = [
    "default-src 'none'",
    *(f"{kind}-src 'self'" for kind in ("script", "style", "img", "connect")),
    *(f"{directive} 'none'" for directive in ("base-uri", "form-action", "frame-ancestors")),
    "require-trusted-types-for 'script'",
]
_HEADERS = Headers(
    {
        "Content-Security-Policy": "; ".join(_POLICY),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Cache-Control": "private, no-cache",
    }
).raw


def new_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


class Visitor(NamedTuple):
    """One browser."""

    token: str
    is_owner: bool


class Access(NamedTuple):
    port: int
    is_local: bool = True  # so that only loopback's own names are answered
    key: str | None = None  # without one, whoever gets in is the owner
    admits_guests: bool = False


class Door:
    """Middleware that puts the `Visitor` into a request's scope."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._access = access
        # A browser sends a host's cookies to all its ports.
        self._key_cookie = f"wordrack-key-{access.port}"
        self._visitor_cookie = f"wordrack-visitor-{access.port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, cookies, app = Request(scope), dict[str, str](), self._app
        try:
            self._check_names(request)
            scope["visitor"] = self._admit(request, cookies)
        except Refusal as refusal:
            app = PlainTextResponse(f"wordrack: {refusal}\n", refusal.status)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
                for name, value in cookies.items():
                    MutableHeaders(scope=message).append("Set-Cookie", f"{name}={value}; {_COOKIE}")
            await send(message)

        await app(scope, receive, send_with_headers)

    def _check_names(self, request: Request) -> None:
        """Another site may point its own name at this machine, or send from its own page."""
        host, origin = request.headers.get("host", "").lower(), request.headers.get("origin")
        port = self._access.port
        if self._access.is_local and host.removesuffix(f":{port}") not in _LOCAL_NAMES:
            raise Refusal(HTTPStatus.FORBIDDEN, f"this server answers only as {LOOPBACK}:{port}")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise Refusal(HTTPStatus.FORBIDDEN, "another site may not use this server")

    def _admit(self, request: Request, cookies: dict[str, str]) -> Visitor:
        """Adds the cookies that are to be set."""
        key, given = self._access.key, request.query_params.get("key")
        shown = request.cookies.get(self._key_cookie, "") if given is None else given
        is_owner = key is None or compare_digest(shown.encode(errors="replace"), key.encode())
        if not is_owner and (given is not None or not self._access.admits_guests):
            way_in = "open the link that `wordrack serve` printed when it last started"
            raise Refusal(HTTPStatus.FORBIDDEN, f"this needs the key; {way_in}")
        if key and given:
            cookies[self._key_cookie] = key
        if not (token := request.cookies.get(self._visitor_cookie, "")[:MAX_TEXT]):
            token = cookies[self._visitor_cookie] = new_token()
        return Visitor(token, is_owner)
