"""What a run pays and unlocks, through the screens."""

import pytest

from climb.games.merge.rules.progress import payout
from tests.games.merge.helpers import (
    GAME,
    RULESET,
)
from tests.games.merge.screens import advance, lose, opened, with_progress


def test_locked_options_lead_to_the_collection_and_work_once_bought():
    player = with_progress(shards=80)
    player.click("protocol:flood")
    for control in ("unlock:flood", "tab:ascension", "unlock:ascension", "tab:catalysts", "unlock:zigzag"):
        assert player.mirror["screen"] == "collection"
        player.click(control)
    assert player.mirror["progress"]["shards"] == 5
    assert not [name for name in player.ids if name.startswith("unlock:")]
    for control in ("back", "protocol:flood", "ascension:next", "start"):
        player.click(control)
    mirror = player.mirror
    assert (mirror["params"]["protocol"], mirror["params"]["ascension"]) == ("flood", 1)
    assert "zigzag" in mirror["data"]["pool"]


def test_a_link_does_not_unlock_its_options():
    player = opened("protocol=flood&ascension=8")
    player.click("new")
    player.click("start")
    assert (player.mirror["params"]["protocol"], player.mirror["params"]["ascension"]) == ("corner", 0)


def test_the_daily_run_ignores_the_profile_and_keeps_the_best_output_and_round():
    player = with_progress("daily", unlocked=list(RULESET.catalysts))
    assert player.mirror["digest"] == opened("daily").mirror["digest"]
    lose(player)
    (best,) = player.table.record.daily.values()
    assert (best.score, best.stage) == (player.mirror["score"], player.mirror["data"]["round"])


def test_shards_are_paid_exactly_once_across_reloads():
    player = opened()
    advance(player, lambda run: run.cleared == 1)
    player = player.reloaded(reduced_motion=True)
    assert player.mirror["progress"]["shards"] == 0
    lose(player)
    paid = sum(payout(player.table.state))
    assert player.mirror["progress"]["shards"] == paid >= 15
    player = player.reloaded().reloaded()
    player.click("new")
    assert player.reloaded().mirror["progress"]["shards"] == paid


@pytest.mark.parametrize(
    ("until", "shards"), [(lambda run: run.moves == 1, 0), (lambda run: run.cleared, 15)]
)
def test_a_run_given_up_pays_only_after_its_first_phase(until, shards):
    player = opened()
    advance(player, until)
    player.click("new")
    player.click("confirm")
    assert player.mirror["progress"]["shards"] == shards


def test_autoplay_pays_and_unlocks_nothing():
    player = opened()
    player.table.mark("autoplay")
    advance(player, lambda run: run.cleared == 4)
    lose(player)
    assert player.mirror["progress"] == GAME.read_progress({})
    assert player.says("A run with a retry or autoplay pays nothing")


def test_a_catalyst_taken_after_an_anomaly_is_saved_at_once():
    player = opened()
    advance(player, lambda run: run.anomalies)
    name = player.mirror["data"]["offers"][0]["id"]
    assert name not in player.mirror["progress"]["unlocked"] and player.says("New")
    player.click("take 0")
    assert player.says("unlocked for good")
    assert name in player.reloaded().mirror["progress"]["unlocked"]


def test_the_collection_starts_with_what_can_be_bought_and_a_purchase_moves_nothing():
    player = with_progress(shards=80)
    player.click("collection")
    second = player.app.controls.find("unlock:lone_wolf")
    player.click("unlock:edge_runner")
    assert second.shown and player.app.controls.find("unlock:lone_wolf").box == second.box
