"""The half of smoke_test.py that runs inside Pyodide, in a folder that holds the site's files."""

import json
import sys
from contextlib import suppress
from typing import Any

_LEAST_COLOURS = 50
"""Text and art have smooth edges, so a frame with fewer has lost them."""


class _Page:
    """Stands in for web/bridge.js. What is not listed here does nothing."""

    def __init__(self, game: str) -> None:
        self.answers = {
            "launch": json.dumps({"query": [["game", game]]}),
            "screen": json.dumps([390, 844, 1, False, True]),
            "address": "",
            "storageKeys": "[]",
            "measureGlyph": 0,
            "open": True,
        }
        self.called: set[str] = set()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)

        def call(*_: object) -> object:
            self.called.add(name)
            return self.answers.get(name)

        return call


def check(request: dict[str, Any]) -> None:
    sys.path += ["/job/assets", "/job/lib/python{}.{}/site-packages".format(*sys.version_info)]
    page = sys.modules["climb_bridge"] = _Page(request["game"])  # type: ignore[assignment]

    from climb.core.session import Session
    from climb.host.browser import BrowserHost
    from climb.registry import load_game
    from climb.shell.loop import Loop

    host = BrowserHost()
    loop = Loop(host)
    loop.frame = loop.step  # type: ignore[method-assign]  # raises, instead of showing the crash screen
    with suppress(StopIteration):
        loop.start().send(None)  # every pack is in place, so it never waits
    colours = set(memoryview(host.surface.get_buffer().raw).cast("I"))
    if "paint" not in page.called or len(colours) < _LEAST_COLOURS:
        raise RuntimeError("the first frame is blank")

    session = Session(load_game(request["game"]), request["seed"])
    for action in request["actions"]:
        session.apply(action)
    if session.digest != request["digest"]:
        raise RuntimeError(
            f"a run ends on the digest {session.digest}, not the desktop's {request['digest']}"
        )
