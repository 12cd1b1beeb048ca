"""The coach, the review and the map, played through the real screens without a browser."""

import pytest

from climb.core.work import run_to_end
from climb.games.climb.ai.solver import bulk, sweep
from climb.games.climb.ai.solver.advice import pick_chances
from climb.locales import LANGUAGES
from climb.locales.numbers import chance_text
from tests.games.climb.runs import best_pick, play, ruleset_of, start, throw_round
from tests.headless import SIZES, Player

SHORT = {"rounds": 5, "guardian": {"hp_growth": 3.6, "atk_growth": 1.4, "min_damage": 2}, "camp": {"heal": 6}}
LONGEST = {
    "rounds": 30,
    "player": {"hp": 9, "max_hp": 9},
    "guardian": {"hp_growth": 0.3, "atk_growth": 0.1},
    "attack": {"growth": 0, "spread": 0, "base": 1},
    "shield": {"weight": 0},
    "economy": {"growth": 0, "spread": 0, "base": 2},
    "camp": {"price": 2, "heal": 1, "bounty": 0},
}
_LARGEST_SUIT = {"base": 99, "growth": 10, "spread": 0}
LARGEST = {
    "rounds": 2,
    "player": {"hp": 999, "max_hp": 999, "atk": 1, "def": 99, "gold": 999},
    "guardian": {"hp_base": 900, "hp_growth": 20, "atk_base": 99, "atk_growth": 10, "min_damage": 99},
    **dict.fromkeys(("attack", "shield", "economy"), _LARGEST_SUIT),
    "camp": {"price": 99, "heal": 99, "bounty": 99},
    "score": {"round": 999, "victory": 9999},
}


def opened(query="", design=None, **options):
    return Player(query, documents={"climb": {"design": design}}, reduced_motion=True, **options)


def follow(player, session):
    """Make a session's moves on the player's table, faster than the timer would."""
    for action in session.actions:
        player.table.act(action)
    player.frame()
    player.settle()
    return player


def percentages(player):
    """Without the coach, the play screen shows two. The coach adds three cards and its bar."""
    return sum(text.endswith("%") for text in player.mirror["text"])


def lost_in_round_four():
    return follow(opened("seed=s46&slope=2.0"), throw_round(4, "s46", slope=2.0))


def test_the_coach_is_off_until_asked_and_then_prices_every_card():
    player = opened("seed=s46&slope=2.0")
    assert percentages(player) == 2 and player.mirror["marks"] == []
    player.click("hint")
    for _ in range(2):
        chances = run_to_end(pick_chances(player.table.state))
        assert all(player.says(chance_text(each, True)) for each in chances)
        player.click(f"pick {best_pick(player.table.state)}")
    assert player.mirror["marks"] == ["coached"]
    assert percentages(player.reloaded()) == 6
    player.click("hint")
    assert percentages(player) == 2


def test_a_coached_run_is_not_counted_and_the_next_starts_without_the_coach():
    player = opened("seed=b")
    player.click("hint")
    assert player.mirror["advice"]["chance"] > 0.999
    follow(player, play(start("b"), best_pick))
    assert (player.mirror["won"], player.mirror["record"]) == (True, {"win": 0, "lose": 0})
    player.click("again")
    assert player.mirror["marks"] == [] and player.mirror["advice"] is None


def test_after_a_dial_change_the_coach_shows_progress_and_then_the_new_odds():
    player = follow(opened("seed=b&slope=0.6"), play(start("b", slope=0.6), best_pick, until_round=6))
    player.click("hint")
    player.click("dial:slope", along=0.9, wait=False)
    assert player.says("thinking") and player.mirror["advice"] is None
    player.settle()
    assert all(
        player.says(chance_text(each, True)) for each in (run_to_end(pick_chances(player.table.state)))
    )


def test_a_pick_made_while_the_coach_thinks_is_not_lost():
    player = opened("seed=b&slope=2.0")
    player.click("hint", wait=False)
    player.click("pick 1")
    assert player.mirror["actions"] == ["pick 1", "next"] and percentages(player) == 6


def test_without_the_lab_the_coach_says_so_and_the_run_still_counts():
    player = opened()
    player.host.unreachable.add("lab")
    player.click("hint")
    assert player.says(player.app.t("error.load_failed")[:20])
    assert (player.table.view.hinting, player.mirror["marks"]) == (False, [])


def test_without_its_table_the_coach_still_answers():
    player = opened("slope=0.6")
    player.host.unreachable.add("data.climb.slope06")
    player.click("hint")
    assert len(player.mirror["advice"]["moves"]) == 3


def test_a_cell_of_the_map_sets_the_dials_and_the_odds_follow():
    player = opened()
    assert player.says(">99.9%") and player.says("91%")
    player.click("map")
    assert sum(target.startswith("cell:") for target in player.ids) == 45
    player.click("cell:2.0:2")
    player.click("tab:curves")
    assert player.says("slope 1.7") and player.says("never")
    assert player.mirror["params"] == {"slope": 1.2, "cards": 3}
    player.click("play")
    assert player.mirror["params"] == {"slope": 2.0, "cards": 2}
    assert player.says("72%") and player.says("14%")


def test_after_a_run_a_cell_starts_a_new_one_and_a_daily_run_keeps_its_dials():
    player = lost_in_round_four()
    player.click("map")
    player.click("tab:curves")
    player.click("dial:slope", along=0)
    assert player.says("At slope 0.6") and player.mirror["params"]["slope"] == 2.0
    player.click("tab:gap")
    player.click("cell:1.5:4")
    assert player.mirror["state"] == "over"
    player.click("play")
    assert (player.mirror["state"], player.mirror["params"]) == ("ready", {"slope": 1.5, "cards": 4})
    player = opened("daily")
    player.click("map")
    player.click("cell:0.6:4")
    assert player.mirror["actions"] == [] and player.says("locked")


@pytest.mark.parametrize(("slope", "suggests"), [(1.2, True), (1.6, False)])
def test_only_an_easy_win_suggests_a_steeper_slope(slope, suggests):
    player = follow(opened(f"seed=b&slope={slope}"), play(start("b", slope=slope), best_pick))
    assert player.mirror["won"] and ("harder" in player.ids) == suggests
    if suggests:
        player.click("harder")
        assert (player.mirror["state"], player.mirror["params"]["slope"]) == ("ready", 1.6)


def test_the_lab_and_the_formula_follow_a_designers_rules():
    odds = {slope: bulk.start_odds(ruleset_of(SHORT), slope)[3] for slope in range(6, 21)}
    player = opened("seed=b&slope=0.8", SHORT)
    assert (
        player.says("at least 2)")
        and player.says("buys 6 HP")
        and player.says(chance_text(odds[8].random, fine=True))
    )
    player.click("map")
    player.click("cell:1.7:3")
    best, random = (chance_text(each, fine=True) for each in odds[17][:2])
    assert player.says(f"Best play {best} · random {random}")
    player.click("back")
    follow(player, play(start("b", slope=0.8, design=SHORT), best_pick))
    assert player.says(f"Try slope {min(slope for slope in odds if odds[slope].gap >= 0.4) / 10}")


def test_rules_too_large_for_the_page_stay_playable(monkeypatch):
    monkeypatch.setattr(sweep, "MAX_POSITIONS", 50)
    player = opened("slope=2.0", {"rounds": 6})
    assert player.says("Not solved")
    player.click("map")
    assert player.says("use climb solve")
    player.check_layout()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_daily_runs_locks_leave_room_for_the_dials_names(language):
    opened(f"daily&lang={language}").check_layout()


def test_a_held_card_fills_the_formula_in_and_sliding_off_leaves_it():
    player = opened("seed=b")
    player.hover("pick 0")
    assert player.says("6 ÷ 5, rounded up = 2") and player.says("no healing → 23 HP left")
    player.drag("pick 0", (195, 330))
    assert player.mirror["actions"] == [] and player.says("its HP ÷ your ATK, rounded up")


def test_a_focused_card_fills_the_formula_in_and_stays_inside_its_ring():
    player = opened("seed=b")

    def heights():
        return [label.box.y for label in player.app.ui.labels if label.text == "Economy"]

    at_rest = heights()
    while player.app.controls.focused != "pick 2":
        player.press("tab")
    assert player.says("6 ÷ 5") and heights() == at_rest
    player.click("dial:cards")  # which takes the focus away
    player.hover("pick 2")
    assert heights() < at_rest


def _check_every_lab_screen(player, rounds):
    player.click("review")
    for _ in range(rounds):
        player.check_layout()
        player.press("left")
    player.click("back")
    player.click("map")
    for tab in ("gap", "best", "random", "curves"):
        player.click(f"tab:{tab}")
        player.check_layout()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("size", "cards", "slope"),
    list(zip(SIZES, (4, 2, 3, 4, 4, 3, 2), (2.0, 1.9, 1.2, 1.3, 0.6, 2.0, 1.2), strict=True)),
)
def test_layout(language, size, cards, slope):
    player = opened(f"seed=layout&slope={slope}&cards={cards}&lang={language}", size=size)
    player.click("hint")
    while player.table.session.legal:
        player.check_layout()
        player.click("pick 0")
    player.check_layout()
    _check_every_lab_screen(player, rounds=6)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("design", [LONGEST, LARGEST])
def test_layout_under_extreme_rules(language, design):
    player = opened(f"seed=a&slope=2.0&cards=4&lang={language}", design)
    player.click("hint")
    player.hover("pick 0")
    player.check_layout()
    player.click("pick 1", wait=False)
    player.check_layout()
    while player.table.session.legal:
        player.table.act(player.table.session.legal[0])
    player.settle()
    player.check_layout()
    player.click("log")
    player.check_layout()
    player.click("back")
    _check_every_lab_screen(player, rounds=2)
