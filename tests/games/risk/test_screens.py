import re
from functools import partial
from itertools import pairwise

import pytest

from climb.games.risk.ai import habits
from climb.games.risk.view import end, sounds
from climb.host.inputs import Key, Visibility
from climb.locales import LANGUAGES
from tests.games.risk.runs import best, play
from tests.headless import SIZES, HeadlessHost, Player

SMALL = (200, 300)


def expedition(query="seed=a", **options):
    return Player(f"game=risk&{query}", **{"size": SMALL} | options)


def workshop(query="seed=a", **options):
    return expedition(f"scenario=workshop&{query}", **options)


def data(player):
    return player.mirror["data"]


def walk_into_an_ambush(player):
    player.press("up", wait=False)
    while not data(player)["recoveryTicks"]:
        player.frame(ms=200)


def play_out(player, policy):
    while player.table.session.legal:
        player.table.act(policy(player.table.state))
    for _ in range(2):  # the last move's effects, then the review
        player.frame()
        player.settle()


def test_the_same_inputs_give_the_same_digest_at_any_frame_rate(monkeypatch):
    monkeypatch.setattr(HeadlessHost, "now", lambda host: host.time)
    inputs = {0: "up", 3: "down", 5: "b", 6: "right"}
    replays = []
    for rate in 30, 60, 144:
        player = expedition(size=(100, 150))
        for second in range(11):
            player.frame(*([Key(inputs[second])] if second in inputs else []), ms=0)
            player.wait(1000, step=1000 / rate)
        replays.append(player.mirror["replay"])
    assert replays[0] == replays[1] == replays[2]
    assert replays[0]["actions"] == [
        "out",
        "wait 180",
        "home",
        "wait 120",
        "bank",
        "wait 60",
        "out",
        "wait 300",
    ]
    assert data(player)["recoveryTicks"] and data(player)["bankedXP"]


def test_the_clock_waits_for_the_first_step():
    player = expedition()
    player.wait(2000, step=200)
    assert (player.mirror["state"], data(player)["ticksLeft"]) == ("ready", 5400)


@pytest.mark.parametrize(
    ("stop", "go"),
    [
        (Visibility(False), Visibility(True)),
        (Key("escape"), Key("escape")),
        (Key("?"), Key("escape")),
        (Key("p"), Key("p")),
    ],
)
def test_a_hidden_tab_a_menu_or_a_pause_costs_no_game_time(stop, go):
    player = expedition()
    player.press("up", wait=False)
    player.wait(500, step=100)
    player.frame(stop)
    digest = player.mirror["digest"]
    player.wait(60_000, step=10_000)
    player.frame(go, ms=60_000)
    player.look()
    assert player.mirror["digest"] == digest
    player.wait(500, step=100)
    assert data(player)["ticksLeft"] == pytest.approx(5400 - 60, abs=1)


def test_a_reload_can_neither_undo_an_ambush_nor_dodge_one():
    player = expedition()
    player.press("up", wait=False)
    player.wait(1000, step=200)
    digest = player.mirror["digest"]
    player = player.reloaded(size=SMALL)
    player.wait(1000, step=200)
    assert player.says("Paused") and player.mirror["digest"] == digest
    walk_into_an_ambush(player)
    after = data(player.reloaded(size=SMALL))
    assert after == data(player) and after["unbankedXP"] == 0
    assert play("out", f"wait {5400 - after['ticksLeft']}").data == after


@pytest.mark.parametrize("bank", [lambda p: p.press("b", wait=False), lambda p: p.tap("bank", wait=False)])
def test_a_refused_bank_says_why(bank):
    player = expedition()
    bank(player)
    assert player.says("Nothing to bank") and player.mirror["state"] == "ready"
    player.tap("out", wait=False)
    player.wait(600, step=200)
    bank(player)
    assert player.says("only bank in Camp") and "only bank in Camp" in player.host.announced[-1]
    assert data(player)["bankedXP"] == 0 < data(player)["unbankedXP"]
    player.tap("home", wait=False)
    player.wait(600, step=200)
    assert player.says("or risk it on another trip")
    bank(player)
    assert data(player)["bankedXP"] > 0 and sounds.RELIEF in player.host.sounds


def test_the_heart_beats_faster_and_louder_until_the_ambush_lands():
    player = expedition("seed=b")
    player.press("up", wait=False)
    beats = []
    while not data(player)["recoveryTicks"]:
        player.host.sounds.clear()
        player.frame(ms=50)
        heard = [sound for sound in player.host.sounds if sound[0].hertz == sounds.heartbeat(0)[0].hertz]
        beats += [(player.table.state.tick, sound[0].volume) for sound in heard]
    (first, quiet), (second, _), *_, (last_but_one, _), (last, loud) = beats
    assert last - last_but_one < 0.8 * (second - first) and loud > 1.5 * quiet
    assert sounds.ROAR in player.host.sounds and player.says("Ambushed!")


@pytest.mark.parametrize("frame_ms", [17, 240])
def test_the_running_numbers_keep_up_on_fast_and_slow_displays(frame_ms):
    player = expedition()
    player.press("up", wait=False)
    player.wait(2400, step=frame_ms)
    shown = {float(risk) for text in player.mirror["text"] for risk in re.findall(r"risk (\d+\.\d+)", text)}
    assert shown and all(0 <= data(player)["riskLevel"] - risk <= 0.1 + frame_ms / 400 for risk in shown)


def test_step_by_step_moves_time_only_on_request_and_is_remembered():
    player = expedition()
    player.click("stepwise")
    player.click("out")
    player.wait(2000, step=200)
    player.click("wait 30")
    player.press("up", "space", "left", "left")
    assert player.mirror["actions"] == ["out", "wait 90", "home", "wait 30"]
    assert "wait 30" in player.reloaded(size=SMALL).ids


def test_following_the_hint_plays_the_best_policy():
    player = expedition()
    player.press("s", "h")
    assert player.table.suggestion == "out" and player.mirror["marks"] == ["coached"]
    player.click("out")
    assert player.mirror["advice"]["moves"][0]["action"].startswith("wait")
    player.table.act(player.table.suggestion)
    player.frame()
    player.settle()
    assert player.table.suggestion.split()[0] == best(player.table.state).split()[0]


@pytest.mark.parametrize(("scenario", "move"), [("expedition", "out"), ("workshop", "work")])
def test_the_hint_outlasts_a_reload_but_not_the_run(scenario, move):
    player = Player(f"game=risk&scenario={scenario}&seed=a")
    player.click(move, wait=False)
    player.press("p", "h")
    advice = player.mirror["advice"]
    player = player.reloaded()
    assert player.table.view.hinting and player.mirror["advice"] == advice is not None
    player.table.restart()
    assert not player.table.view.hinting


def test_the_scenario_can_be_chosen_until_the_first_move():
    player = expedition("")
    player.click("scenario:workshop")
    assert data(player)["scenario"] == "workshop"
    player.click("work")
    assert "scenario:expedition" not in player.ids


@pytest.mark.parametrize(("day", "scenario", "move"), [(29, "Expedition", "out"), (30, "Workshop", "work")])
def test_the_daily_run_names_its_scenario_and_offers_no_other(monkeypatch, day, scenario, move):
    monkeypatch.setattr("time.gmtime", lambda: (2026, 12, day, 12, 0, 0, 0, 1, 0))
    daily = expedition("daily")
    assert move in daily.ids and not any(name.startswith(("scenario:", "dial:")) for name in daily.ids)
    assert daily.says(f"Today's run: {scenario}")


def test_the_walk_home_does_not_claim_to_earn():
    player = expedition()
    player.press("s", "up", "up", "up")
    assert player.says("+60 × risk")
    player.press("down")
    assert player.says("Walking home earns none") and not player.says("+60 × risk")


def test_the_plot_follows_the_haul_between_two_moves():
    session = play("out", "wait 400", seed="b")
    course = end.course_of(session).points
    assert (3, play("out", "wait 180", seed="b").data["unbankedXP"]) in course


def test_the_plot_marks_an_ambush_where_the_haul_drops():
    session = play(seed="b")
    while not session.outcome:
        session.apply("out" if "out" in session.legal else "wait 600")
    course = end.course_of(session)
    drops = [low for high, low in pairwise(course.points) if high[0] == low[0] < 90 and high[1] > low[1]]
    assert course.disasters == drops != []


def test_the_workshop_warns_in_words():
    player = workshop()
    assert player.says("Ruinous loan")
    player.press("1", "b")
    assert player.says("debt grows by 1 a cycle")
    player = workshop("seed=a&interest=2")
    player.press("2", "b")
    assert data(player)["debt"] == 47 and player.says("2 more cycles in the red")
    player.press("w")
    assert player.says("One more cycle in the red")


def test_a_loan_goes_through_its_prompt():
    player = workshop()
    assert "borrow 1" not in player.ids
    player.click("offer:1")
    assert all(map(player.says, ["Borrow, or wait?", "90 short", "280 karma", "Worst case", "by cycle 6"]))
    player.press("escape")
    assert player.mirror["actions"] == [] and player.mirror["screen"] == "play"
    player.tap("offer:1")
    player.tap("work")
    player.press("2", "b")
    assert player.mirror["actions"] == ["work", "borrow 1"]


def test_bankruptcy_loses_one_run_and_leaves_the_records():
    climber = Player("game=climb&seed=a", size=SMALL)
    play_out(climber, lambda _: climber.table.session.legal[0])
    player = climber.reloaded("game=risk&scenario=workshop&seed=c", size=SMALL)
    play_out(player, best)
    assert player.mirror["record"] == {"win": 1, "lose": 0}
    player.click("again")
    player.press("3", "enter")
    assert data(player)["bankrupt"] and player.mirror["record"] == {"win": 1, "lose": 1}
    assert player.reloaded("game=climb", size=SMALL).mirror["record"] == climber.mirror["record"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_scenario_keeps_its_own_scores(language):
    player = expedition(f"seed=a&lang={language}", size=SIZES[0], reduced_motion=True)
    play_out(player, partial(habits.bank_after, ticks=200))
    scores = {"expedition": player.mirror["score"]}
    player = player.reloaded(f"game=risk&scenario=workshop&seed=a&lang={language}")
    play_out(player, habits.safe)
    scores["workshop"] = player.mirror["score"]
    assert scores["expedition"] > scores["workshop"] and player.mirror["record"]["lose"] == 2
    for scenario, score in scores.items():
        player = player.reloaded(f"game=risk&scenario={scenario}&seed=b&lang={language}")
        player.click("menu")
        player.click("stats")
        player.check_layout()
        assert {each for each in scores.values() if player.says(f"{each:,}")} == {score}
        assert player.says(player.app.t(f"risk.scenario.{scenario}"))


def test_the_viewer_plays_a_shared_expedition_to_its_digest():
    session = play("out", "wait 201", "home", "wait 130", "bank")
    player = Player(fragment=f"replay={session.replay().to_code()}", size=SMALL)
    player.click("pause", wait=False)
    player.wait(7000, step=200)
    assert player.mirror["replay"] == session.replay().to_json()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_expedition_fits(language):
    for size, rate in zip(SIZES[:2], (0.01, 0.002), strict=True):
        player = expedition(f"seed=a&rate={rate}&lang={language}", size=size, reduced_motion=True)
        player.check_layout()
        for key in "b", "s", "up", "b", "s", "p", "s":
            player.press(key, wait=False)
            player.check_layout()
        stream = iter(["wait 200", "home", "wait 300", "out", "wait 30"])
        while player.table.session.legal:
            state = player.table.state
            player.table.act(next(stream, None) or habits.bank_after(state, 900 if state.trail % 2 else 500))
            player.frame()
            player.check_layout()
    player = expedition(f"seed=a&lang={language}", reduced_motion=True)
    player.press("s", "h")
    player.check_layout()
    play_out(player, partial(habits.bank_after, ticks=480))
    assert player.mirror["screen"] == "end" and "review" in player.ids
    player.check_layout()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seed", "acd")
def test_the_workshop_fits(language, seed):
    player = workshop(f"seed={seed}&lang={language}", size=SIZES["acd".index(seed)], reduced_motion=True)
    player.press("h")
    while player.table.session.legal:
        player.check_layout()
        for offer in [target for target in player.ids if target.startswith("offer:")]:
            player.click(offer)
            player.check_layout()
            player.click("cancel")
        player.table.act(best(player.table.state))
        player.frame()
        player.settle()
    assert player.mirror["screen"] == "end" and "review" in player.ids
    player.check_layout()


@pytest.mark.parametrize(("start", "rule"), [(expedition, "Ambushes"), (workshop, "Loans and bankruptcy")])
def test_a_wide_window_shows_the_scenarios_rules(start, rule):
    player = start(size=(1440, 800))
    assert rule in player.mirror["side"]
    player.check_layout()
