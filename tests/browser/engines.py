"""The same runs in Chromium, Firefox and WebKit. Not collected with the rest: `make browsers` runs it."""

import json
import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.ui import WebDriverWait

from climb.core.replay import Replay
from climb.core.session import Session
from climb.registry import load_game
from climb.testing.driver import PATIENCE_SECONDS, climb

RECORDED = sorted((Path(__file__).parents[1] / "fixtures" / "format-1" / "replays").glob("*.json"))
PICTURES = Path("artifacts/browsers")

# Selenium would otherwise look for drivers, and report on itself, over the network.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}


def open_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def open_webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class SeleniumGame:
    """As much of `Driver` as these tests use."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url

    def goto(self, query="", fragment=""):
        self.browser.get("about:blank")
        self.browser.get(f"{self.url}?{query}#{fragment}")
        return self.wait_for(lambda mirror: True)

    def wait_for(self, predicate):
        def look(browser):
            mirror = json.loads(browser.execute_script("return JSON.stringify(window.__atomGame ?? null)"))
            return mirror and not mirror["busy"] and predicate(mirror) and mirror

        return WebDriverWait(self.browser, PATIENCE_SECONDS, 0.05).until(look)

    def click(self, target_id):
        [box] = [target for target in self.wait_for(bool)["targets"] if target["id"] == target_id]
        canvas = self.browser.execute_script("return canvas.getBoundingClientRect().toJSON()")
        actions = ActionBuilder(self.browser, duration=0)
        x, y = canvas["x"] + box["x"] + box["w"] / 2, canvas["y"] + box["y"] + box["h"] / 2
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def screenshot(self, path):
        self.browser.save_screenshot(path)


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def game(request, site_url):
    if request.param == "chromium":
        yield request.getfixturevalue("open_game")()
    else:
        with {"firefox": open_firefox, "webkit": open_webkit}[request.param]() as browser:
            print(request.param, browser.capabilities["browserVersion"])
            yield SeleniumGame(browser, site_url)


def test_every_game_gives_the_desktops_digest(game, request):
    PICTURES.mkdir(parents=True, exist_ok=True)
    assert len(RECORDED) >= 4
    for file in RECORDED:
        expected = json.loads(climb("replay", file, "--json"))
        # Without its digest, so that the one on show can only be the browser's own.
        code = Replay.from_file(file.read_bytes())._replace(digest=None).to_code()
        game.goto(f"lang=zh&run={file.stem}", f"replay={code}")
        mirror = game.wait_for(lambda mirror: mirror["screen"] == "replay")
        assert (mirror["state"], mirror["digest"], mirror["faults"]) == ("over", expected["digest"], [])
        game.screenshot(PICTURES / f"{request.node.callspec.id}-{file.stem}.png")

    desktop = Session(load_game("climb"), "engines", {"slope": 2})
    game.goto("game=climb&seed=engines&slope=2")
    while desktop.legal:
        game.click("pick 1")
        desktop.apply("pick 1")
        desktop.apply("next")
        assert game.wait_for(lambda mirror: mirror["actions"] == desktop.actions)["digest"] == desktop.digest
    assert game.goto("game=climb&seed=engines&slope=2")["digest"] == desktop.digest


@pytest.mark.parametrize("game", ["firefox", "webkit"], indirect=True)
def test_a_repeat_visit_starts_from_the_service_worker(game):
    game.goto("game=climb&seed=engines")
    game.click("pick 1")
    played = game.wait_for(lambda mirror: len(mirror["actions"]) == 2)
    is_controlled = "return navigator.serviceWorker.controller?.state === 'activated'"
    WebDriverWait(game.browser, PATIENCE_SECONDS).until(lambda browser: browser.execute_script(is_controlled))
    assert game.goto("game=climb")["digest"] == played["digest"]
    game.click("pick 0")
    game.wait_for(lambda mirror: len(mirror["actions"]) == 4)
    assert game.browser.execute_script(is_controlled)
