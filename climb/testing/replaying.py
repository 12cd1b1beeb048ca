"""Plays a replay in the built site with real clicks or taps, knowing nothing of any game."""

from urllib.parse import urlencode

from playwright.sync_api import Page

from climb.core.codes import to_code
from climb.core.documents import Json
from climb.core.replay import Replay
from climb.testing.driver import Driver

_MOST_CLICKS = 6
_KNOB_UNITS = 10


def play_replay(page: Page | Driver, replay: Replay | Json, *, touch: bool = False) -> Json:
    """Play all of a replay on a page that shows the site, and return the last mirror.

    Unless the page shows the replay's run already, it is first sent to a link that starts it.
    """
    run = replay if isinstance(replay, Replay) else Replay.from_json(replay)
    address = page.site_url if isinstance(page, Driver) else page.url.partition("#")[0].partition("?")[0]
    driver = page if isinstance(page, Driver) else Driver(page.context, address, page)
    _open(driver, run)
    player = _Player(driver, touch)
    try:
        for index, action in enumerate(run.actions):
            player.make(index, action, run.actions)
        mirror = driver.mirror
    finally:
        player.release_clock()
    mirror = driver.settle() if mirror["state"] == "over" else mirror
    assert run.digest in (None, mirror["digest"]), f"the page ends on {mirror['digest']}, not {run.digest}"
    return mirror


def _open(driver: Driver, run: Replay) -> None:
    shown = Replay.from_json(driver.wait_for(bool)["replay"])
    is_there = (shown.game, shown.rules, shown.seed) == (run.game, run.rules, run.seed)
    if is_there and not shown.actions and all(shown.params.get(k) == v for k, v in run.params.items()):
        return
    query: dict[str, object] = {"game": run.game, "rules": run.rules, "lang": driver.mirror["lang"]}
    for name, value in run.params.items():
        if not isinstance(value, dict):
            query[name] = ",".join(value) if isinstance(value, list) else value
    design = run.params.get("design")
    driver.page.goto("about:blank")
    driver.goto(urlencode(query | {"seed": run.seed}), f"design={to_code(design)}" if design else "")


class _Player:
    def __init__(self, driver: Driver, touch: bool) -> None:
        self._driver, self._touch = driver, touch
        self._tick_ms = 0.0
        self._holds_clock = bool(driver.settle()["paces"])
        if self._holds_clock:
            driver.hold_clock()  # a move in real time must fall on its very tick

    def release_clock(self) -> None:
        if self._holds_clock:
            self._driver.release_clock()

    def make(self, index: int, action: str, actions: tuple[str, ...]) -> None:
        driver = self._driver
        for _ in range(_MOST_CLICKS):
            mirror = driver.mirror if self._holds_clock else driver.settle()
            verb = action.partition(" ")[0]
            if len(mirror["actions"]) > index:
                made = mirror["actions"][index]
                # A last wait may be longer than the time that was left.
                is_last = mirror["state"] == "over" and index + 1 == len(actions)
                is_cut_short = self._holds_clock and is_last and made.partition(" ")[0] == verb
                assert made == action or is_cut_short, f"action {index + 1} was {made!r}, not {action!r}"
                return
            listed = next((move for move in mirror["ways"] if move.partition(" ")[0] == verb), None)
            way = mirror["ways"].get(action, mirror["ways"].get(listed))
            if verb == "set":
                self._move_dial(mirror, *action.split()[1:])
            elif way is not None:
                self._press(way)
            elif self._holds_clock and listed:
                self._wait(int(action.split()[1]), mirror["paces"], listed)
            else:
                driver.wait_for(lambda now: len(now["actions"]) > index)
        raise AssertionError(
            f"action {index + 1} of {len(actions)}, {action!r}, cannot be made on this screen"
        )

    def _press(self, target: str, across: float = 0.5, down: float = 0.5) -> None:
        driver = self._driver
        if self._holds_clock:
            driver.page.mouse.move(0, 0)  # a click that was aimed afresh is no double click
        else:
            driver.reveal(target)
        press = driver.tap if self._touch and not self._holds_clock else driver.click
        press(target, across, down, wait=not self._holds_clock)

    def _move_dial(self, mirror: Json, name: str, value: str) -> None:
        values, slider = mirror["dials"][name], f"dial:{name}"
        self._driver.reveal(slider)
        knob = _KNOB_UNITS * mirror["W"] / 390 / self._driver.targets[slider]["w"]
        self._press(slider, knob + (1 - 2 * knob) * values.index(float(value)) / (len(values) - 1), 0.7)

    def _wait(self, ticks: int, paces: Json, listed: str) -> None:
        """`paces` tells how long the wait that is listed as legal lasts."""
        # The largest, since a wait near the end of a run is cut short.
        tick_ms = self._tick_ms = max(paces[listed] / int(listed.split()[1]), self._tick_ms)
        stride = max(1, int(200 // tick_ms))
        for steps, size in ((ticks // stride, stride), (ticks % stride > 0, ticks % stride)):
            self._driver.pass_time(size * tick_ms + 1e-3, int(steps))
        self._driver.frames()
