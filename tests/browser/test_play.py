"""Three-Card Climb in the real site, by mouse, touch and keyboard."""

import pytest

from climb.host.fit import Shape, fit_window
from climb.registry import specs
from climb.testing.driver import DESKTOP
from tests.headless import SIZES


def play_out(game, pick):
    """Pick to the end, looking at the mirror after both the pick and the timer."""
    mirror = game.mirror
    while mirror["state"] != "over":
        pick()
        mirror = game.settle()
    return mirror


def test_a_win_and_a_loss_by_clicks_replay_and_are_remembered(open_game):
    game = open_game("seed=a&slope=0.6", size=DESKTOP)
    won = play_out(game, lambda: game.click("pick 0", wait=False))
    player = won["data"]["player"]
    assert (won["won"], won["screen"], won["score"]) == (True, "end", 300 + player["gold"] + player["hp"])
    assert game.assert_replays() > 12
    game.goto("seed=a&slope=2")
    lost = play_out(game, lambda: game.click("pick 0", wait=False))
    assert (lost["won"], lost["record"]) == (False, {"win": 1, "lose": 1})
    assert game.assert_replays() > 4
    game.click("again")
    assert game.goto()["record"] == {"win": 1, "lose": 1}


def test_the_bare_address_and_one_pick_a_tap_at_pixel_ratio_3(open_game):
    game = open_game(ratio=3, touch=True)
    mirror = game.mirror
    assert (mirror["game"], mirror["screen"], mirror["state"]) == ("climb", "play", "ready")
    assert game.page.evaluate("canvas.width") == 3 * mirror["W"]
    for index in (2, 0, 1):
        game.tap(f"pick {index}")
    assert game.mirror["actions"] == ["pick 2", "next", "pick 0", "next", "pick 1", "next"]
    assert game.slide("dial:slope", 1, touch=True)["params"]["slope"] == 2.0


def test_keyboard(open_game):
    game = open_game("seed=a", size=DESKTOP)
    assert game.press("2")["actions"] == ["pick 1", "next"]
    assert game.press("4")["actions"] == ["pick 1", "next"]

    def tab_to(target):
        assert any(game.press("Tab")["focus"] == target for _ in range(2 * len(game.targets)))

    tab_to("pick 2")
    assert f"= {game.mirror['data']['enemy']['hp']} ÷ " in game.text
    assert game.press("Enter")["actions"][2:] == ["pick 2", "next"]
    tab_to("dial:slope")
    assert game.press("ArrowRight")["params"]["slope"] == 1.3
    assert game.press("Escape")["screen"] == "menu"
    assert game.press("Escape")["screen"] == "play"


def test_both_sliders_mid_run_then_a_reload(open_game):
    game = open_game("seed=a")
    before = game.click("pick 0")["data"]
    game.slide("dial:slope", 1)
    moved = game.slide("dial:cards", 1)
    assert moved["params"] == {"slope": 2.0, "cards": 4}
    assert (moved["data"]["enemy"], moved["data"]["cards"]) == (before["enemy"], before["cards"])
    assert moved["data"]["next"] == {"hp": 16, "atk": 6}
    after = game.click("pick 0")
    assert (after["data"]["enemy"], len(after["data"]["cards"])) == ({"hp": 16, "atk": 6}, 4)
    resumed = game.reload()
    assert (resumed["digest"], resumed["actions"]) == (after["digest"], after["actions"])
    assert game.slide("dial:slope", 0)["params"]["slope"] == 0.6
    assert game.assert_replays() >= 6


def test_a_restart_inside_the_550_ms_leaves_the_new_run_alone(open_game):
    game = open_game("seed=a")
    game.page.mouse.move(*game.point("new"))
    game.page.mouse.down()
    game.page.keyboard.press("1")
    game.page.mouse.up()
    game.wait_for(lambda mirror: mirror["seed"] != "a")
    game.page.wait_for_timeout(1100)
    mirror = game.mirror
    assert (mirror["state"], mirror["actions"], mirror["data"]["round"]) == ("ready", [], 1)


def test_the_mirror_cannot_be_written(open_game):
    game = open_game("seed=a")
    before = game.mirror
    frozen = game.page.evaluate(
        """() => {
            const attempts = [
                () => (window.__atomGame = {}),
                () => delete window.__atomGame,
                () => Object.defineProperty(window, "__atomGame", { value: 1 }),
                () => (window.__atomGame.score = 999),
                () => (window.__atomGame.data.player.hp = 999),
                () => window.__atomGame.legal.push("win"),
            ];
            for (const attempt of attempts) try { attempt(); } catch {}
            const deep = (value) => value !== Object(value) ||
                (typeof value === "object" && Object.isFrozen(value) && Object.values(value).every(deep));
            return deep(window.__atomGame);
        }"""
    )
    assert frozen
    assert game.mirror == before


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_layout_follows_the_window_and_has_no_fault(open_game, lang):
    game = open_game("seed=a&slope=2", lang=lang, motion=False)
    assert game.click("pick 0")["lang"] == lang
    for fraction, cards in ((0, 2), (0.5, 3), (1, 4)):
        game.click("dial:cards", across=0.02 + 0.96 * fraction)
        assert len(game.click("pick 0")["data"]["cards"]) == cards
        for width, height in SIZES:
            game.page.set_viewport_size({"width": width, "height": height})
            fit = fit_window(width, height, 1, Shape())[0]
            mirror = game.wait_for(lambda m, fit=fit: (m["W"], m["H"]) == fit.size and not m["busy"])
            assert 1.49 < mirror["H"] / mirror["W"] < 2.23
            assert width > 420 or mirror["W"] * mirror["H"] >= 0.95 * width * height
            assert mirror["faults"] == game.hover("pick 1")["faults"] == []


def test_a_bad_address_and_a_bad_code_are_explained(open_game):
    game = open_game("slope=9&cards=4", fragment="replay=eNqrVg")
    assert game.mirror["params"] == {"slope": 1.2, "cards": 4}
    assert "slope must be from 0.6 to 2.0" in game.text
    assert "cut off or damaged" in game.text


def test_every_game_opens_from_the_chooser_in_either_language(open_game):
    game = open_game(motion=False)
    for name in reversed(specs()):
        game.click("menu")
        assert game.click(f"game:{name}")["game"] == name
        assert game.click("lang")["faults"] == []
