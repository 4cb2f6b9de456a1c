"""Who may ask, and what the browser may do with the answers.

A page of another site can reach this server in two ways. It can point a name of its own at the
server's address, and then `Host` has that name. Or it can send a request across, and then the
browser says so in `Origin` and `Sec-Fetch-Site`.
"""

import base64
import hashlib
import ipaddress
import re
from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from optimizer.reports import REPORT_STYLE
from optimizer.web.protocol import Reply, refusal
from optimizer.web.server._languages import language_in
from snl.text import Message

_AUTHORITY = re.compile(r"(\[[0-9a-f:.]+\]|[a-z0-9_][a-z0-9._-]*?)\.?(?::[0-9]{1,5})?", re.ASCII)
_OWN_NAMES = ("localhost", "127.0.0.1", "[::1]")

# A report is shown in a frame, which takes the page's policy.
_REPORT_HASH = base64.b64encode(hashlib.sha256(REPORT_STYLE.encode()).digest()).decode()
_HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{_REPORT_HASH}'; "
        "img-src 'self' blob: data:; connect-src 'self'; frame-src blob:; base-uri 'none'; "
        "form-action 'none'"
    ),
    # Not the policy's `frame-ancestors`, by which WebKit would refuse to frame the report too.
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",  # After an upgrade, no old module may meet a new one.
}


def host_name(authority: str) -> str | None:
    """The name in `name:port`, in lower case. None if it is no such thing."""
    match = _AUTHORITY.fullmatch(authority.lower())
    return match[1] if match else None


def response_of(reply: Reply) -> Response:
    headers = {"Retry-After": "30"} if reply.status == 429 else {}
    return Response(reply.body, reply.status, headers, reply.media_type)


class Guard:
    """Answers to this computer's own names and to `names`. With `any_address` it answers to every
    address in numbers too, which no other site can take as its name."""

    def __init__(self, app: ASGIApp, names: Collection[str], any_address: bool) -> None:
        self._app, self._names, self._any_address = app, names, any_address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(event: Event) -> None:
            if event["type"] == "http.response.start":
                MutableHeaders(scope=event).update(_HEADERS)
            await send(event)

        app = self._app
        if scope["type"] == "http" and (reason := self._objection(scope)):
            app = response_of(refusal(reason, language_in(scope), 403))
        await app(scope, receive, send_guarded)

    def _objection(self, scope: Scope) -> Message | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not ((name := host_name(host)) and self._answers_to(name)):
            return Message("foreign_host", name=name or "NAME")
        if (origin := headers.get("origin")) is not None:
            site = origin.lower().partition("://")[2]
            # A proxy may have put its own idea of the host in place of the browser's.
            if site != host and host_name(site) not in self._names:
                return Message("foreign_site")
        followed_link = scope["method"] == "GET" and headers.get("sec-fetch-dest") == "document"
        if headers.get("sec-fetch-site") in ("cross-site", "same-site") and not followed_link:
            return Message("foreign_site")
        return None

    def _answers_to(self, name: str) -> bool:
        if name in _OWN_NAMES or name in self._names:
            return True
        try:
            address = ipaddress.ip_address(name.strip("[]"))
        except ValueError:
            return False
        return self._any_address or address.is_loopback
