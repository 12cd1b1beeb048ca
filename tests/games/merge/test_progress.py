from dataclasses import replace

import pytest

from climb.core.errors import Refusal
from climb.games.merge.content.v1 import STARTERS
from climb.games.merge.game import VERSIONS, MergeCatalyst
from climb.games.merge.rules.progress import payout, purchase, unlock_price
from tests.games.merge.helpers import GAME, RULESET, forge, position, start, step

FRESH = GAME.read_progress({})
RICH = GAME.read_progress({"shards": 1000})


def test_a_fresh_profile():
    assert set(FRESH["unlocked"]) == {*STARTERS, "pulse_boost", "corner", "sparse", "overload"}
    assert (FRESH["shards"], FRESH["ascension"]) == (0, 0)
    assert start(**GAME.progress_params(FRESH)) == start()


@pytest.mark.parametrize(
    ("phases", "anomalies", "total", "shards"),
    [(0, 0, 0, 10), (0, 0, 299, 10), (1, 0, 300, 16), (7, 3, 4567, 10 + 35 + 30 + 43)],
)
def test_the_shard_formula(phases, anomalies, total, shards):
    run = position(stage="over", cleared=phases, anomalies=anomalies, total=total)
    assert GAME.progress_after_run(RICH, run)["shards"] == 1000 + shards


def test_a_run_given_up_pays_only_after_its_first_phase():
    assert sum(payout(position(total=900))) == 0
    assert sum(payout(position(total=0, cleared=1))) == 15


@pytest.mark.parametrize(
    ("item", "cost"), [("haggler", 15), ("zigzag", 25), ("flywheel", 40), ("flood", 30), ("grid_clean", 20)]
)
def test_an_unlock_is_paid_for_once(item, cost):
    bought = purchase(RULESET, RICH, item)
    assert bought["shards"] == 1000 - cost and item in bought["unlocked"]
    assert purchase(RULESET, bought, item) == bought == GAME.read_progress(bought)
    with pytest.raises(Refusal, match=f"costs {cost} shards"):
        purchase(RULESET, {**FRESH, "shards": cost - 1}, item)


def test_ascension_levels_are_bought_in_order():
    progress, prices = RICH, []
    while cost := unlock_price(RULESET, progress, "ascension"):
        prices.append(cost)
        progress = purchase(RULESET, progress, "ascension")
    assert prices == [20 * level for level in range(1, 9)]
    assert (progress["ascension"], progress["shards"]) == (8, 1000 - sum(prices))


def test_unlocks_reach_the_next_run_but_not_the_daily_one():
    progress = purchase(RULESET, purchase(RULESET, RICH, "zigzag"), "grid_clean")
    run = start(**GAME.progress_params(progress))
    assert "zigzag" in run.pool and "grid_clean" in run.signal_stock
    assert "zigzag" not in start(**GAME.daily_params()).pool


def test_acquiring_a_catalyst_unlocks_it_once():
    events = step(forge("flywheel"), "buy 0")[1]
    once = GAME.progress_after_step(FRESH, events)
    assert set(once["unlocked"]) - set(FRESH["unlocked"]) == {"flywheel"}
    assert GAME.progress_after_step(once, events) == once


def test_a_catalyst_that_waits_for_a_slot_or_a_signal_unlocks_nothing():
    for run in (forge("flywheel", catalysts=list(STARTERS)[:6]), forge("grid_clean")):
        assert GAME.progress_after_step(FRESH, step(run, "buy 0")[1]) == FRESH


def test_a_run_under_old_rules_keeps_what_a_later_version_unlocked(monkeypatch):
    later = replace(RULESET, catalysts={**RULESET.catalysts, "newcomer": RULESET.catalysts["zigzag"]})
    monkeypatch.setitem(VERSIONS, GAME.rules + 1, MergeCatalyst(GAME.rules + 1, later))
    progress = GAME.read_progress({"unlocked": ["newcomer"]})
    after = GAME.progress_after_step(progress, step(forge("flywheel"), "buy 0")[1])
    assert {"newcomer", "flywheel"} <= set(after["unlocked"])


def test_a_survived_anomaly_is_noted():
    run, events = step(position(target=60, anomaly="collapse_field"))
    assert (run.anomalies, GAME.progress_after_step(FRESH, events)["survived"]) == (1, ["collapse_field"])


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ([], "must be a table"),
        ({"shards": -1}, "shards must be a whole number"),
        ({"shard": 5}, 'did you mean "shards"'),
        ({"ascension": 9}, "from 0 to 8"),
        ({"unlocked": ["flywhel"]}, 'did you mean "flywheel"'),
        ({"unlocked": 7}, "must be a list"),
    ],
)
def test_damaged_progress_is_refused_with_its_cause(stored, cause):
    with pytest.raises(Refusal, match=cause):
        GAME.read_progress(stored)
