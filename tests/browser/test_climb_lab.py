"""The solver's screens in the real bundle."""

from pathlib import Path

from climb.core.work import run_to_end
from climb.games.climb.ai.solver.advice import pick_chances
from climb.locales.numbers import chance_text
from climb.testing.driver import build_site, serving
from tests.games.climb.runs import best_pick, start, throw_round

SPRINT = Path(__file__).parents[2] / "docs" / "examples" / "sprint.toml"


def fetched(game, word):
    return [url for url in game.requests if word in url.removeprefix(game.site_url)]


def test_a_run_lost_on_purpose_is_reviewed_and_its_round_retried(open_game):
    thrown = throw_round(4, "s46", slope=2.0)
    game = open_game("seed=s46&slope=2.0", motion=False)
    for action in thrown.actions[::2]:
        assert fetched(game, "lab.") + fetched(game, "data.") == []
        mirror = game.click(action)
    assert (mirror["won"], mirror["record"]) == (False, {"win": 0, "lose": 1})

    mirror = game.click("review")
    assert mirror["review"]["verdict"] in mirror["text"] and "round 4" in mirror["review"]["verdict"].lower()
    assert (mirror["screen"], mirror["faults"], len(fetched(game, "data."))) == ("review", [], 1)

    game.reveal("retry")
    mirror = game.click("retry")
    assert (mirror["screen"], mirror["actions"], mirror["marks"]) == ("play", thrown.actions[:6], ["retried"])
    assert {"44%", "79%", "13%"} <= {text.strip() for text in game.click("hint")["text"]}
    while mirror["state"] != "over":
        mirror = game.click(f"pick {best_pick(start('s46', mirror['actions'], slope=2.0).state)}")
    assert mirror["record"] == {"win": 0, "lose": 1}
    game.assert_replays()


def test_the_map_sets_the_dials_and_the_coach_solves_them(open_game):
    game = open_game("seed=b&slope=0.6", motion=False)
    game.click("pick 0")
    game.click("pick 0")
    game.click("map")
    assert game.click("cell:2.0:4")["params"] == {"slope": 0.6, "cards": 3}
    assert game.click("play")["params"] == {"slope": 2.0, "cards": 4}
    mirror = game.click("hint")
    for chance in run_to_end(pick_chances(start("b", mirror["actions"], slope=0.6).state)):
        assert chance_text(chance, True) in game.text


def test_a_site_built_with_designers_rules_plays_and_solves_them(open_game, tmp_path):
    with serving(build_site(tmp_path / "site", "--rules", SPRINT)) as server:
        game = open_game(url=server.url, motion=False)
        assert all(
            words in game.text for words in ("Round 1 of 8", "at least 2)", "buys 6 HP", "99.5%", "43%")
        )
        assert game.click("pick 0")["replay"]["params"]["design"]["rounds"] == 8
        game.assert_replays()
