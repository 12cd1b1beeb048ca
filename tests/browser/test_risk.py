"""Bank or Bust in Chromium, in real time where the game is."""

from climb.core.replay import Replay
from climb.core.session import restore
from climb.core.work import run_to_end
from climb.games.risk.ai.policy.best import best_action
from climb.registry import load_game
from climb.testing.driver import DESKTOP

HIDE = """(hidden) => {
    for (const [name, value] of [["hidden", hidden], ["visibilityState", hidden ? "hidden" : "visible"]])
        Object.defineProperty(document, name, {value, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def until(game, holds):
    """Let time pass on the held clock."""
    mirror = game.wait_for(lambda mirror: holds(mirror["data"]) or game.pass_time(200))
    assert mirror["faults"] == []
    return mirror["data"]


def replays(game):
    """The run so far gives the digest on screen, through the real command."""
    game.settle()
    assert game.assert_replays() >= 1


def test_an_expedition_in_real_time_by_keys(open_game):
    game = open_game("game=risk&seed=a&rate=0.03", size=DESKTOP)
    game.press("b")
    assert "Nothing to bank" in game.text

    game.hold_clock()
    banked = 0
    for key in "b", "Shift+B":
        game.press("ArrowUp", wait=False)
        until(game, lambda data: data["unbankedXP"] > 0)
        game.press(key, "p", wait=False)
        assert "You can only bank in Camp" in game.text
        assert (game.mirror["data"]["zone"], game.mirror["data"]["bankedXP"]) == ("danger", banked)
        game.press("ArrowDown", wait=False)
        carried = until(game, lambda data: data["zone"] == "camp")["unbankedXP"]
        banked += carried
        data = game.press(key, wait=False)["data"]
        assert carried and (data["bankedXP"], data["unbankedXP"], data["riskLevel"]) == (banked, 0, 1)

    game.page.evaluate(HIDE, True)
    game.frames()
    ticks = game.mirror["data"]["ticksLeft"]
    game.pass_time(100, frames=5)
    assert game.mirror["data"]["ticksLeft"] == ticks
    game.page.evaluate(HIDE, False)

    game.press("ArrowRight", wait=False)
    until(game, lambda data: data["recoveryTicks"] > 0)
    game.press("p", wait=False)
    game.release_clock()
    digest = game.settle()["digest"]
    assert "Ambushed!" in game.text
    mirror = game.reload()
    assert (mirror["digest"], mirror["data"]["unbankedXP"], mirror["data"]["bankedXP"]) == (digest, 0, banked)
    replays(game)


def test_an_expedition_step_by_step_by_touch_with_hint_and_review(open_game):
    game = open_game("game=risk&seed=a", size=(360, 640), ratio=2, touch=True, lang="zh", motion=False)
    for target in "stepwise", "out", "wait 30", "bank":
        assert game.tap(target)["faults"] == []
    assert "只能在营地存入" in game.text
    for target in "home", "wait 30", "bank", "hint":
        assert game.tap(target)["faults"] == []
    assert game.mirror["actions"] == ["out", "wait 30", "home", "wait 30", "bank"]
    assert game.mirror["advice"]["moves"][0]["why"] in game.text
    game.tap("hint")
    mirror = game.press(*["Space"] * 178)
    mirror = game.wait_for(lambda mirror: mirror["screen"] == "end")
    assert (mirror["screen"], mirror["won"], mirror["faults"]) == ("end", False, [])
    replays(game)


def test_the_workshop_goes_bankrupt_and_is_won_by_clicks(open_game):
    game = open_game("game=risk&seed=a&scenario=workshop&interest=2", motion=False)
    assert game.click("offer:1")["faults"] == []
    assert "Borrow, or wait?" in game.text and "Worst case" in game.text
    data = game.click("borrow 1")["data"]
    assert (data["karma"], data["debt"]) == (-90, 47)
    assert game.click("work")["data"]["debt"] == 49
    mirror = game.click("work")
    assert (mirror["data"]["bankrupt"], mirror["data"]["karma"], mirror["data"]["debt"]) == (True, 0, 0)
    assert (mirror["won"], mirror["record"], mirror["faults"]) == (False, {"win": 0, "lose": 1}, [])
    replays(game)

    mirror = game.goto("game=risk&seed=c&scenario=workshop")
    while mirror["state"] != "over":
        action = run_to_end(best_action(restore(load_game("risk"), Replay.from_json(mirror["replay"])).state))
        if action.startswith("borrow"):
            game.click(action.replace("borrow ", "offer:"))
        mirror = game.click(action)
        assert mirror["faults"] == []
    mirror = game.wait_for(lambda mirror: mirror["screen"] == "end")
    assert (mirror["won"], mirror["record"]) == (True, {"win": 1, "lose": 1})
    game.settle()
    assert game.click("review")["review"]["accuracy"] == 100
    game.click("back")
    replays(game)
