"""Firefox and WebKit as the system has them, behind the same few WebDriver commands.

Playwright drives only its own builds of these two. WebKit's driver speaks WebDriver over HTTP, and
Firefox takes the same commands by name on a socket, which it calls Marionette.
"""

import base64
import io
import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx
import psutil
from PIL import Image

from tests.optimizer.web.serving import PATIENCE, eventually

ENTER = "\ue007"
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_PATHS = {
    "Navigate": "url",
    "Refresh": "refresh",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
    "ElementClick": "element/{id}/click",
    "ElementClear": "element/{id}/clear",
    "ElementSendKeys": "element/{id}/value",
    "TakeScreenshot": "screenshot",
}
# Marionette itself turns off updates, telemetry and the like. With no names, the rest is off too.
_FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "browser.download.open_pdf_attachments_inline": False,
    "pdfjs.disabled": True,  # It would open a downloaded PDF in a tab, over the page.
    "intl.accept_languages": "en-GB",
}


class Browser:
    """`send` takes a command's name in Marionette, and its parameters."""

    def __init__(self, send, downloads):
        self.send, self._downloads = send, downloads
        send("SetWindowRect", width=1440, height=1150)  # WebKit's list of downloads takes some.

    def run(self, script, *args):
        return self.send("ExecuteScript", script=script, args=args)

    def read(self, selector, name):
        return self.run(f"return document.querySelector(arguments[0])?.{name}", selector)

    def _find(self, selector):
        """Once it is shown and can be used."""
        script = """const found = document.querySelector(arguments[0]);
            const shown = found?.checkVisibility({visibilityProperty: true});
            return shown && !found.disabled ? found : null"""
        return eventually(lambda: self.run(script, selector))[_ELEMENT]

    def click(self, selector):
        self.send("ElementClick", id=self._find(selector))

    def type(self, selector, text):
        self.send("ElementClear", id=(field := self._find(selector)))
        self.send("ElementSendKeys", id=field, text=text)

    def box(self, selector):
        """Left, top, right and bottom."""
        self._find(selector)
        box = self.read(selector, "getBoundingClientRect().toJSON()")
        return [round(box[edge]) for edge in ("left", "top", "right", "bottom")]

    def press(self, first, *later):
        """Holds the mouse down on the first, and lets go on the last."""

        def move(selector):
            left, top, right, bottom = self.box(selector)
            place = {"x": (left + right) // 2, "y": (top + bottom) // 2}
            return {"type": "pointerMove", "duration": 100, **place}

        self.read(first, "scrollIntoView({block: 'nearest'})")
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        steps = [move(first), down, *map(move, later), up]
        self.send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def download(self, selector, suffix):
        def whole():
            """A browser may give a file its name before it has written all of it."""
            for file in self._downloads.glob(f"*{suffix}"):
                with suppress(FileNotFoundError):
                    if (content := file.read_bytes()).rstrip().endswith((b"%%EOF", b"\n}")):
                        file.unlink()
                        return content
            return None

        self.click(selector)
        return eventually(whole)

    def screenshot(self):
        png = base64.b64decode(self.send("TakeScreenshot", full=False))
        return Image.open(io.BytesIO(png)).convert("RGB")


@contextmanager
def _running(command, home):
    """With a home of its own, whose downloads go to `Downloads`."""
    for folder in ("Downloads", ".config"):
        (home / folder).mkdir()
    (home / ".config/user-dirs.dirs").write_text('XDG_DOWNLOAD_DIR="$HOME/Downloads"\n')
    settings = {"PATH": os.environ["PATH"], "HOME": str(home)}
    with subprocess.Popen(command, env=settings, cwd=home, process_group=0) as process:
        try:
            yield process
        finally:
            family = psutil.Process(process.pid).children(recursive=True)
            os.killpg(process.pid, signal.SIGTERM)
            for stubborn in psutil.wait_procs(family, timeout=5)[1]:
                with suppress(psutil.NoSuchProcess):
                    stubborn.kill()


@contextmanager
def firefox(home):
    (profile := home / "profile").mkdir()
    preferences = _FIREFOX_PREFERENCES | {"browser.download.dir": str(home / "Downloads")}
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile]
    with _running(command, home):
        told = profile / "MarionetteActivePort"
        port = int(eventually(lambda: told.exists() and told.read_text()))
        with socket.create_connection(("127.0.0.1", port), PATIENCE) as connection:
            stream = connection.makefile("rb")

            def receive():
                size = b""
                while (digit := stream.read(1)).isdigit():
                    size += digit
                return json.loads(stream.read(int(size)))

            def send(name, **parameters):
                packet = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
                connection.sendall(b"%d:%b" % (len(packet), packet))
                *_, error, result = receive()
                assert not error, error
                return (result or {}).get("value")

            receive()  # Its greeting.
            send("NewSession")
            yield Browser(send, home / "Downloads")


@contextmanager
def webkit(home):
    """Its MiniBrowser asks nothing of the network by itself."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24"]
    with (
        _running([*screen, "WebKitWebDriver", f"--port={port}"], home) as process,
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}/", timeout=PATIENCE, trust_env=False
        ) as client,
    ):

        def listening():
            with suppress(psutil.NoSuchProcess):
                family = psutil.Process(process.pid).children(recursive=True)
                return any(c.laddr.port == port for p in family for c in p.net_connections())

        def ask(method, path, body):
            response = client.request(method, path, json=body)
            assert response.is_success, response.text
            return response.json()["value"]

        def send(name, **parameters):
            path = f"session/{session}/{_PATHS[name].format(**parameters)}"
            if name == "TakeScreenshot":
                return ask("GET", path, None)
            return ask("POST", path, parameters)

        eventually(listening)
        session = ask("POST", "session", {"capabilities": {}})["sessionId"]
        yield Browser(send, home / "Downloads")
