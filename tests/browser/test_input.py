"""Real touches, keys and history in Chromium: one gesture is one intended action."""

from climb.testing.driver import DESKTOP
from tests.gestures import changes

SWIPES = {"left": (-90, 0), "up": (0, -90), "right": (90, 0), "down": (0, 90)}


def middle(game, down=0.5):
    return game.mirror["W"] / 2, game.mirror["H"] * down


def test_swipes_across_a_phases_end_choose_nothing(open_game):
    seed, params, actions = changes("merge")["merge-play-slide-infusion"]
    link = {name: ",".join(value) if isinstance(value, list) else value for name, value in params.items()}
    game = open_game({"game": "merge", "seed": seed, **link}, touch=True)
    for action in actions:
        game.swipe(middle(game), *SWIPES[action.split()[1]], wait=False)
    # On through the last slide's show, and then over each control of the choice that follows.
    while game.mirror["busy"] and "take 0" not in game.targets:
        game.swipe(middle(game), 0, -40, wait=False)
    game.settle()
    for target_id in game.targets:
        for dx, dy in ((30, 0), (0, 16)):
            game.swipe(target_id, dx, dy, wait=False)
    mirror = game.settle()
    assert (mirror["actions"], mirror["screen"], mirror["marks"]) == (actions, "play", [])
    assert game.tap("take 0")["actions"] == [*actions, "take 0"]


def test_a_pinch_spends_no_step_and_a_swipe_may_start_beside_the_canvas(open_game):
    game = open_game("game=merge&seed=abc", touch=True, size=(500, 600))
    assert game.swipe((-30, 300), 0, -90)["actions"] == ["slide up"]
    for spread in (-15, 80):
        assert game.pinch(middle(game), spread)["actions"] == ["slide up"]


def test_a_vertical_swipe_leaves_a_slider_alone_and_a_double_tap_ends_one_turn(open_game):
    game = open_game("seed=a&slope=1.0", touch=True, motion=False)
    box = game.targets["dial:slope"]
    assert game.swipe((box["x"] + box["w"] * 0.9, box["y"] + box["h"] / 2), 4, -90)["params"]["slope"] == 1.0
    game.goto("game=deck&seed=abc")
    while not game.mirror["actions"]:
        game.tap("go 0")
    place = game.point("end")
    game.hold_clock()
    for _ in range(2):
        game.page.touchscreen.tap(*place)
        game.pass_time(50, frames=2)
    game.release_clock()
    assert game.settle()["actions"] == ["go 0", "end"]


def test_keys_of_another_layout_and_the_focus_after_start(open_game):
    game = open_game("game=merge", size=DESKTOP, motion=False)
    game.page.locator("#controls [data-id=start]").focus()
    game.press("Enter")
    assert game.press("Enter")["marks"] == []
    game.goto("game=merge&seed=abc")
    for kind in ("keyDown", "keyUp"):
        game.devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": "ц", "code": "KeyW"})
    game.frames()
    assert game.settle()["actions"] == ["slide up"]


def test_back_closes_screens_and_stacks_no_viewers(open_game):
    game = open_game("seed=a", motion=False, permissions=["clipboard-read", "clipboard-write"])

    def travel(steps, screen):
        game.page.evaluate("(steps) => history.go(steps)", steps)
        game.wait_for(lambda mirror: mirror["screen"] == screen and not mirror["busy"])

    game.click("pick 0")
    game.click("menu")
    game.click("share")
    link = game.page.evaluate("navigator.clipboard.readText()")
    game.click("stats")
    travel(-1, "menu")
    travel(-1, "play")
    game.page.evaluate("(hash) => (location.hash = hash)", link.partition("#")[2].split()[0])
    game.wait_for(lambda mirror: mirror["screen"] == "replay")
    for _ in range(2):
        travel(-1, "play")
        travel(1, "replay")
    assert game.click("back")["screen"] == "play"
    # A screen that was closed by its own button leaves no entry behind, so Back now leaves the site.
    game.page.wait_for_function("history.state.depth === 0")
    assert game.mirror["actions"] == ["pick 0", "next"]
