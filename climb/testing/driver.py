"""Plays the built site in Chromium as a player would: real pointer and key events in, the mirror out."""

import json
import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from playwright.sync_api import Browser, BrowserContext, CDPSession, Page, Playwright

from climb.bundle.server import SiteHandler, SiteServer
from climb.core.documents import Json

Place = str | tuple[float, float]

PHONE = (390, 844)
DESKTOP = (1280, 800)
SUB_PATH = "some/sub-path"
PATIENCE_SECONDS = 120
RUNTIME = os.environ.get("CLIMB_RUNTIME", "auto")
QUIET_FLAGS = ("--disable-background-networking", "--disable-component-update", "--disable-quic")

# The page keeps Pyodide to itself. Run before the page's script, this catches it for `Driver.python`.
CATCH_PYODIDE = """{
    let load;
    Object.defineProperty(window, "loadPyodide", {
        get: () => async (options) => (window.pyodide = await load(options)),
        set: (value) => (load = value),
    });
}"""
_HOLD_CLOCK = """() => {
    const real = performance.now.bind(performance);
    window.__clock = { now: real(), release() {
        const lead = this.now - real();
        performance.now = () => real() + lead;
    } };
    performance.now = () => __clock.now;
}"""
_PASS_TIME = """async ([steps, ms]) => {
    while (steps--) {
        __clock.now += ms;
        await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve));
    }
}"""


def climb(*arguments: object, stdin: str | None = None) -> str:
    """The output of the `climb` command."""
    command = [sys.executable, "-m", "climb", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"climb {arguments[0]} failed:\n{done.stderr}"
    return done.stdout


def build_site(out: Path, *options: Any) -> Path:
    """Build into `out`, on the runtime that CLIMB_RUNTIME names."""
    climb("build", "--out", out, "--runtime", RUNTIME, *options)
    return out


@contextmanager
def serving(folder: Path, handler: type[SiteHandler] = SiteHandler) -> Iterator[SiteServer]:
    """A server for `folder` on a free loopback port. Its address is `.url`."""
    with SiteServer(folder, handler=handler) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    """The Chromium on PATH, or else Playwright's own."""
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    return playwright.chromium.launch(executable_path=found, args=[*QUIET_FLAGS, *flags])


def new_context(
    browser: Browser,
    size: tuple[int, int] = PHONE,
    ratio: float = 1,
    touch: bool = False,
    dark: bool = False,
    motion: bool = True,
    **options: Any,
) -> BrowserContext:
    """A clean profile. `motion=False` asks for reduced motion, which makes long runs much quicker."""
    defaults: dict[str, Any] = {
        "viewport": {"width": size[0], "height": size[1]},
        "device_scale_factor": ratio,
        "has_touch": touch,
        "is_mobile": touch,
        "color_scheme": "dark" if dark else "light",
        "reduced_motion": "no-preference" if motion else "reduce",
        "locale": "en-US",
        "service_workers": "block",
    }
    context = browser.new_context(**defaults | options)
    context.set_default_timeout(PATIENCE_SECONDS * 1000)
    return context


class Driver:
    """One tab. `page` is Playwright's, for whatever is not here.

    A place on the canvas is a target's id, or `(x, y)` in CSS pixels from the canvas's top left.
    """

    def __init__(self, context: BrowserContext, site_url: str, page: Page | None = None) -> None:
        self.context = context
        self.site_url = site_url
        self.page = page or context.new_page()
        self.errors: list[str] = []
        """Console errors and uncaught exceptions. A test that expects some checks and clears them."""
        self.warnings: list[str] = []
        """They include Python's standard error, and so the traceback behind the game's crash screen."""
        self.requests: list[str] = []
        self._seen_digests: dict[object, str] = {}
        self._devtools: CDPSession | None = None
        logs = {"error": self.errors, "warning": self.warnings}
        self.page.on("console", lambda message: logs.get(message.type, []).append(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))

    # Loading

    def goto(self, query: str | Mapping[str, object] = "", fragment: str = "", wait: bool = True) -> Json:
        """Load the site afresh. `query` is a dict, or text such as `game=deck&seed=1`."""
        search = query.lstrip("?") if isinstance(query, str) else urlencode(query)
        self.page.goto(
            self.site_url + (f"?{search}" if search else "") + (f"#{fragment}" if fragment else "")
        )
        return self.settle() if wait else None

    def reload(self) -> Json:
        self.page.reload()
        return self.settle()

    def another_tab(self) -> "Driver":
        """A blank tab that shares this one's storage."""
        return Driver(self.context, self.site_url)

    # Reading

    @property
    def mirror(self) -> Json:
        """`window.__atomGame`, or None before the first frame."""
        return self._note(self.page.evaluate("JSON.stringify(window.__atomGame ?? null)"))

    def _note(self, text: str) -> Json:
        mirror = json.loads(text)
        if mirror and mirror.get("replay"):
            replay = mirror["replay"]
            self._seen_digests[_run_key(replay, len(replay["actions"]))] = mirror["digest"]
        return mirror

    @property
    def targets(self) -> Json:
        return {target["id"]: target for target in self.mirror["targets"]}

    @property
    def text(self) -> str:
        """Everything drawn, a string a line."""
        return "\n".join(self.mirror["text"])

    @property
    def failure(self) -> tuple[str, ...] | None:
        """The page's own error screen, as `(its catalogue key, its details)`, or None."""
        found = self.page.evaluate(
            """() => {
                const [panel, details] = ["failure", "details"].map((id) => document.getElementById(id));
                return panel && !panel.hidden && [panel.dataset.problem, details.textContent];
            }"""
        )
        return tuple(found) if found else None

    def wait_for(self, predicate: Callable[[Json], object], timeout: float = PATIENCE_SECONDS) -> Json:
        """Wait until `predicate(mirror)` is true, and return that mirror. The error screen fails at once."""
        deadline = time.monotonic() + timeout
        while True:
            mirror = self.mirror
            if mirror and predicate(mirror):
                return mirror
            assert not (failure := self.failure), "the page shows an error: " + "\n".join(failure)
            crashed = mirror and mirror["screen"] == "crash" and not mirror["busy"]
            assert not crashed, "the game crashed:\n" + "\n".join(self.warnings)
            assert time.monotonic() < deadline, f"gave up waiting; {_outline(mirror)}; errors {self.errors}"
            self.page.wait_for_timeout(25 if mirror else 100)

    def settle(self) -> Json:
        """Wait until the game is not busy, and return the mirror."""
        return self.wait_for(lambda mirror: not mirror["busy"])

    def frames(self, count: int = 2) -> None:
        """Wait for some display frames. After two, the game has answered any earlier input."""
        self.page.evaluate(
            """async (count) => {
                while (count--) await new Promise(requestAnimationFrame);
                await new Promise((resolve) => setTimeout(resolve));
            }""",
            count,
        )

    def hold_clock(self) -> None:
        """Stop the game's clock, so that what happens next does not depend on the machine's speed.

        Until `release_clock`, only `pass_time` moves it, so act with `wait=False`.
        """
        self.page.evaluate(_HOLD_CLOCK)

    def pass_time(self, ms: float, frames: int = 1) -> None:
        """Move the held clock on by `ms` in each of some frames."""
        self.page.evaluate(_PASS_TIME, [frames, ms])

    def release_clock(self) -> None:
        self.page.evaluate("__clock.release()")

    def python(self, code: str) -> Json:
        """Run Python, which may `await`, in a page opened with `init=CATCH_PYODIDE`. Returns plain values."""
        return self.page.evaluate("(code) => pyodide.runPythonAsync(code)", code)

    def screenshot(self, path: str | Path) -> None:
        self.page.screenshot(path=path)

    # Acting. Each action returns the mirror: once the game is not busy, or with `wait=False` as soon as
    # the game has answered. A real-time game that is always busy needs the latter.

    def point(self, place: Place, across: float = 0.5, down: float = 0.5) -> tuple[float, float]:
        """A place in the page's coordinates. Waits for a target that is not there yet."""
        if isinstance(place, str):
            try:
                mirror = self.wait_for(lambda m: any(t["id"] == place for t in m["targets"]))
            except AssertionError as error:
                raise AssertionError(f"no target {place!r}: {error}") from None
            box = next(target for target in mirror["targets"] if target["id"] == place)
            place = (box["x"] + box["w"] * across, box["y"] + box["h"] * down)
        left, top = self.page.evaluate("(({x, y}) => [x, y])(canvas.getBoundingClientRect())")
        return left + place[0], top + place[1]

    def _answered(self, wait: bool) -> Json:
        self.frames()
        return self.settle() if wait else self.mirror

    def click(self, place: Place, across: float = 0.5, down: float = 0.5, wait: bool = True) -> Json:
        self.page.mouse.click(*self.point(place, across, down))
        return self._answered(wait)

    def tap(self, place: Place, across: float = 0.5, down: float = 0.5, wait: bool = True) -> Json:
        self.page.touchscreen.tap(*self.point(place, across, down))
        return self._answered(wait)

    def reveal(self, target: str) -> None:
        """Scroll to a control, as Tab would."""
        if target not in self.targets:
            self.page.locator(f'#controls > [data-id="{target}"]').focus()
            self._answered(True)
            self.page.evaluate("document.activeElement.blur()")
            self._answered(True)

    def type_into(self, target: str, text: str) -> Json:
        """Tap a text field, and put this in place of its text."""
        self.reveal(target)
        field = self.page.locator(f'#controls > [data-id="{target}"]')
        field.click()
        field.fill(text)
        return self._answered(True)

    def hover(self, place: Place, wait: bool = True) -> Json:
        self.page.mouse.move(*self.point(place))
        return self._answered(wait)

    def press(self, *keys: str, wait: bool = True) -> Json:
        """Keys by Playwright's names (`1`, `Enter`, `ArrowLeft`, `Shift+Tab`), with no pause between them."""
        for key in keys:
            self.page.keyboard.press(key)
        return self._answered(wait)

    def drag(self, start: Place, end: Place, touch: bool = False, hold: float = 0, wait: bool = True) -> Json:
        """Press, hold for some milliseconds, move and let go. With `start == end` this is a long press."""
        return self._stroke(self.point(start), self.point(end), touch, hold, wait)

    def slide(self, slider: str, fraction: float, touch: bool = False, wait: bool = True) -> Json:
        """Drag a slider from its middle to a fraction of its width."""
        return self._stroke(self.point(slider), self.point(slider, across=fraction), touch, 0, wait)

    def swipe(self, place: Place, dx: float, dy: float, touch: bool = True, wait: bool = True) -> Json:
        x, y = self.point(place)
        return self._stroke((x, y), (x + dx, y + dy), touch, 0, wait)

    def pinch(self, place: Place, spread: float, wait: bool = True) -> Json:
        """Two fingers come down beside a place, one by one, and each moves `spread` pixels outwards."""
        x, y = self.point(place)
        self._touch("touchStart", (x - 20, y))
        self._touch("touchStart", (x - 20, y), (x + 20, y))
        for step in range(1, 6):
            reach = 20 + spread * step / 5
            self._touch("touchMove", (x - reach, y), (x + reach, y))
        self._touch("touchEnd")
        return self._answered(wait)

    def _stroke(
        self,
        start: Sequence[float],
        end: Sequence[float],
        touch: bool,
        hold: float,
        wait: bool,
        steps: int = 5,
    ) -> Json:
        path = [
            [a + (b - a) * step / steps for a, b in zip(start, end, strict=True)] for step in range(steps + 1)
        ]
        if touch:
            self._touch("touchStart", start)
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
        self.page.wait_for_timeout(hold)
        for point in path[1:]:
            self._touch("touchMove", point) if touch else self.page.mouse.move(*point)
        self._touch("touchEnd") if touch else self.page.mouse.up()
        return self._answered(wait)

    def _touch(self, kind: str, *points: Sequence[float]) -> None:
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    @property
    def devtools(self) -> CDPSession:
        self._devtools = self._devtools or self.context.new_cdp_session(self.page)
        return self._devtools

    # Checking

    def assert_replays(self) -> int:
        """`climb replay --trace` must give each digest that the mirror showed during this run.

        Returns the number of steps compared: every one at which the driver looked.
        """
        replay = self.mirror["replay"]
        steps = [
            json.loads(line)
            for line in climb("replay", "-", "--trace", stdin=json.dumps(replay)).splitlines()
        ]
        assert len(steps) == len(replay["actions"]) + 1
        seen = {count: self._seen_digests.get(_run_key(replay, count)) for count in range(len(steps))}
        seen = {count: digest for count, digest in seen.items() if digest}
        differing = [count for count, digest in seen.items() if digest != steps[count]["digest"]]
        assert not differing, f"the digests differ after {differing[0]} actions of {replay}"
        return len(seen)

    def assert_clean(self) -> None:
        """No crash, no console error, and no request outside the site's folder."""
        crashed = any(text.startswith("Traceback") for text in self.warnings)
        assert not crashed, "the game crashed:\n" + "\n".join(self.warnings)
        assert not self.errors, f"console errors: {self.errors}"
        allowed = (self.site_url, "data:", "blob:")
        outside = [url for url in self.requests if not url.startswith(allowed)]
        assert not outside, f"requests outside the site: {outside}"


def _run_key(replay: Json, count: int) -> tuple[object, ...]:
    return (
        replay["game"],
        replay["seed"],
        json.dumps(replay["params"]),
        hash(tuple(replay["actions"][:count])),
    )


def _outline(mirror: Json) -> str:
    if not mirror:
        return "there is no mirror"
    facts = {key: mirror.get(key) for key in ("game", "screen", "state", "busy")}
    return f"{facts}, targets {[target['id'] for target in mirror['targets']]}"
