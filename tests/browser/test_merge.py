"""Merge Catalyst in the built site."""

import json
from itertools import groupby

from climb.core.session import Session
from climb.games.merge.view.tiles import THEMES
from climb.lab.agents import decide, make_agent
from climb.registry import load_game

SEED = "a"
LINK = f"game=merge&seed={SEED}"
SWIPES = {"left": (-90, 8), "right": (90, -8), "up": (8, -90), "down": (-8, 90)}
LETTERS = {"left": "a", "right": "d", "up": "w", "down": "s"}


def planned(phases):
    """The actions with which an agent clears this many phases."""
    game = load_game("merge", 1)
    session, agent = Session(game, SEED), make_agent("heuristic", game)
    while session.state.cleared < phases:
        session.apply(decide(agent, session))
    return session.actions


def key_for(action, index=0):
    verb, _, argument = action.partition(" ")
    if verb == "slide":
        return LETTERS[argument] if index % 2 else f"Arrow{argument.title()}"
    return str(int(argument) + 1) if argument else {"reroll": "r"}.get(verb, "Enter")


def test_a_whole_round_by_keys(open_game):
    game, actions = open_game(LINK, size=(1280, 800), motion=False), planned(6)
    for index, action in enumerate(actions):
        mirror = game.press(key_for(action, index))
        assert mirror["faults"] == []
    assert mirror["actions"] == actions and "Round 1 complete" in game.text
    assert game.assert_replays() == len(actions) + 1

    mirror = game.reload()
    assert (mirror["actions"], mirror["progress"]["shards"]) == (actions, 0)
    game.click("new")
    paid = game.click("confirm")["progress"]["shards"]
    assert paid == 10 + 5 * 6 + 10 * 2 + (mirror["score"] - 200) // 100
    assert game.reload()["progress"]["shards"] == paid


def test_a_phase_by_swipes_that_never_scroll_the_page(open_game):
    game, actions = open_game(LINK, touch=True, ratio=2, lang="zh"), planned(1)
    centre = (game.mirror["W"] / 2, game.mirror["H"] / 2)
    place = "[scrollX, scrollY, visualViewport.pageTop, canvas.getBoundingClientRect().top]"
    resting = game.page.evaluate(place)
    for action in actions:
        game.swipe(centre, *SWIPES[action.split()[1]], wait=False)
        assert game.page.evaluate(place) == resting
    mirror = game.settle()
    assert (mirror["actions"], mirror["data"]["stage"]) == (actions, "infusion")
    game.tap("take 0")
    mirror = game.tap("leave")
    assert (mirror["data"]["phase"], len(mirror["data"]["catalysts"])) == (2, 1)
    assert game.assert_replays() == len(actions) + 3
    mirror = game.tap("formula")
    assert (mirror["screen"], mirror["faults"]) == ("formula", [])


def test_fast_keys_are_never_dropped_and_an_unlock_outlasts_a_reload(open_game):
    game, actions = open_game(LINK), planned(3)
    for sliding, burst in groupby(actions, lambda action: action.startswith("slide")):
        keys = list(map(key_for, burst))
        for each in [keys] if sliding else [[key] for key in keys]:
            mirror = game.press(*each)
    assert mirror["actions"] == actions
    name = mirror["data"]["offers"][0]["id"]
    assert name not in mirror["progress"]["unlocked"]
    game.press("c")
    assert "8 of 50 catalysts unlocked" in game.text
    game.click("back")
    game.click("take 0")

    assert name in game.reload()["progress"]["unlocked"]
    mirror = game.press("c")
    assert mirror["screen"] == "collection" and "9 of 50 catalysts unlocked" in game.text


def test_damaged_storage_is_set_aside_and_every_theme_fits(open_game):
    damaged = {
        "climb.record.merge": json.dumps({"format": 1, "progress": {"shards": "lots", "unlocked": 7}}),
        "climb.run.merge.x": '{"format": 1, "replay": {"game": "mer',
    }
    init = f"""if (!sessionStorage.planted) {{
        sessionStorage.planted = true;
        Object.entries({json.dumps(damaged)}).forEach(([key, text]) => localStorage.setItem(key, text));
    }}"""
    game = open_game("game=merge", init=init, size=(360, 640), motion=False)
    assert (game.mirror["screen"], game.mirror["progress"]["shards"]) == ("start", 0)
    stored = game.page.evaluate("Object.values(localStorage)")
    assert all(text in stored for text in damaged.values())
    game.click("dismiss")
    game.click("start")
    for _ in ("en", "zh"):
        digest = game.press("ArrowLeft", "ArrowRight")["digest"]
        game.click("themes")
        for theme in THEMES:
            mirror = game.click(f"tiles:{theme}")
            assert (mirror["faults"], mirror["digest"]) == ([], digest)
        assert game.click("back")["faults"] == []
        game.click("lang")
