"""The accessible layer, and the browser's own keys."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from climb.registry import specs
from climb.testing.driver import DESKTOP


def serious_violations(game):
    violations = Axe().run(game.page).response["violations"]
    return [(v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")]


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_axe_finds_no_serious_violation(open_game, lang):
    game = open_game("seed=a", lang=lang, motion=False, dark=lang == "zh")
    assert game.page.locator("html").get_attribute("lang").startswith(lang)
    for name in reversed(specs()):
        game.click("menu")
        game.click(f"game:{name}")
        assert serious_violations(game) == []
        assert game.page.locator("#controls > *").count() >= len(game.targets)
    for target in ("menu", "stats"):
        game.click(target)
        assert serious_violations(game) == []


def test_a_run_is_finished_through_roles_and_names_alone(open_game):
    page = open_game("seed=a", motion=False).page
    slope = page.get_by_role("slider", name="Slope")
    slope.fill("0")
    page.wait_for_function("(slider) => slider.ariaValueText === '0.6'", arg=slope.element_handle())
    news = page.get_by_role("log")
    for round_ in range(1, 13):
        page.get_by_text(f"Round {round_} of 12").wait_for(state="attached")
        page.wait_for_function("!__atomGame.busy")  # a listener is slower than a double tap
        # As a screen reader does it: the element is told that it was clicked, and no pointer is involved.
        page.get_by_role("button", name=re.compile("then take")).first.dispatch_event("click")
    page.get_by_role("button", name="Play again").wait_for(state="attached")
    assert "You lost" in news.text_content()
    assert news.text_content().endswith("Victory")


def test_the_focus_shows_and_can_leave_the_game(open_game):
    game = open_game("seed=a", size=DESKTOP, motion=False)
    unfocused = game.page.locator("#canvas").screenshot()
    order = [game.press("Tab")["focus"] for _ in game.targets]
    assert order == list(game.targets)
    assert game.page.locator("#canvas").screenshot() != unfocused
    assert game.press("Tab")["focus"] is None


def test_the_browsers_keys_are_left_alone(open_game):
    game = open_game("seed=a", size=DESKTOP)
    left_alone = game.page.evaluate(
        """(keys) => keys.map(([key, ctrlKey]) => document.body.dispatchEvent(
            new KeyboardEvent("keydown", { key, ctrlKey, bubbles: true, cancelable: true })))""",
        [
            ("F5", False),
            ("F12", False),
            ("Tab", False),
            *((key, True) for key in "r+-01"),
            ("ArrowDown", False),
        ],
    )
    assert left_alone == [True] * 8 + [False]
    game.frames()
    assert game.mirror["actions"] == []
