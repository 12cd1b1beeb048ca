"""The control ids, mirror fields and URL parameters that release 1's docs offer. Scripts rely on them."""

import re
from functools import cache
from urllib.parse import urlencode

import pytest

from climb.api import Session, load_game
from tests.corpus import runs
from tests.headless import Player

TOP_BAR = "hint, new, lang, help, menu"
END = "again, share, games"
MENU = (
    "back, game:climb, game:deck, game:merge, game:risk, daily, autoplay, stats, share, runs, theme:system, "
    "theme:light, theme:dark, motion:system, motion:full, motion:reduced, sound:on, sound:off, export, import"
)
MIRROR = (
    "game seed lang theme screen W H state won score params data legal actions digest replay daily marks "
    "record progress busy targets focus text faults painted"
)
DATA = {
    "climb": "round phase player.hp player.maxHp player.atk player.def player.gold enemy.hp enemy.atk "
    "next.hp next.atk cards.type cards.value picked log.round log.card log.enemy log.hits log.hitsTaken "
    "log.damage log.recovered log.spent log.hp",
    "deck": "floor phase hero gold deck relics hp_by_floor player.hp player.max_hp player.block "
    "player.statuses turn energy hand powers draw_pile discard_pile burnt_pile enemies.id enemies.hp "
    "enemies.max_hp enemies.block enemies.statuses enemies.intent.kind enemies.intent.kinds "
    "enemies.intent.damage enemies.intent.hits enemies.intent.block offers event map path boss",
    "merge": "board stage round phase template anomaly output target steps energy global streak total "
    "phases_cleared anomalies_survived catalysts synergies signals queued pool offers.id offers.price "
    "taxed_cell frozen_cell last.base last.chain last.condition last.catalyst last.global last.output",
    "risk": "scenario zone heading riskLevel ambushChance unbankedXP bankedXP target ticksLeft depth "
    "ticksHome coverTicks recoveryTicks caches.depth caches.xp cycle cycles karma debt bankrupt offers.id "
    "offers.cost offers.payoff offers.cycles offers.percent builds.offer builds.dueIn",
}


@cache
def corpus(game):
    return runs.read(load_game(game, 1))


def reach(game, wanted):
    """The program at the first recorded position that is wanted."""
    for run in (run for run in corpus(game) if "design" not in run.params):  # which no link of then held
        for session in runs.positions(load_game(game, 1), run.seed, run.params, run.actions):
            if wanted(session) and not any(action.startswith("set ") for action in session.actions):
                options = {
                    name: ",".join(value) if isinstance(value, list) else value
                    for name, value in run.params.items()
                }
                player = Player(urlencode({"game": game, "seed": run.seed, **options}), reduced_motion=True)
                for action in session.actions:
                    assert player.table.act(action)
                player.frame()
                if session.data.get("zone") != "danger":
                    player.settle()
                return player
    raise AssertionError("the corpus has no such position")


def offers(player, ids):
    names = ids.split(", ") if isinstance(ids, str) else ids
    assert [name for name in names if name not in player.ids] == [], f"among {player.ids}"


def can(pattern):
    return lambda session: any(re.fullmatch(pattern, action) for action in session.legal)


def over(session):
    return session.outcome is not None


@pytest.mark.parametrize(
    ("game", "pattern", "others"),
    [
        ("climb", r"pick \d", "dial:slope, dial:cards, map"),
        ("deck", r"go \d", "dial:slope, dial:cards"),
        ("deck", r"play \d|end", ""),
        ("deck", r"take \d|skip", ""),
        ("deck", r"rest", "upgrade 0"),
        ("deck", r"buy \d", "leave"),
        ("deck", r"choose \d", ""),
        ("merge", r"slide \w+", "dial:growth"),
        ("merge", r"signal \d", ""),
        ("merge", r"next", ""),
        ("merge", r"take \d", ""),
        ("merge", r"buy \d|reroll", "leave"),
        ("merge", r"replace \d|cancel", ""),
        ("risk", r"out", "bank, stepwise, dial:rate, scenario:expedition, scenario:workshop"),
        ("risk", r"home", "bank, pause, stepwise"),
        ("risk", r"work", "dial:interest, scenario:expedition, scenario:workshop"),
        ("risk", r"build \d", ""),
        ("risk", r"repay", ""),
    ],
)
def test_a_move_is_the_id_of_its_control(game, pattern, others):
    player = reach(game, can(pattern))
    offers(player, [action for action in player.mirror["legal"] if re.fullmatch(pattern, action)])
    offers(player, f"{TOP_BAR}, {others}".rstrip(", "))


@pytest.mark.parametrize(
    ("game", "action", "opener"),
    [
        ("deck", r"play (\d) \d", "card:{}"),
        ("deck", r"remove (0)", "removal"),
        ("risk", r"borrow (\d)", "offer:{}"),
    ],
)
def test_a_move_in_two_steps(game, action, opener):
    player = reach(game, lambda session: can(action)(session) and session.data.get("phase") != "remove")
    move = next(filter(None, (re.fullmatch(action, each) for each in player.mirror["legal"])))
    player.click(opener.format(move[1]))
    offers(player, [move[0], *(("work", "cancel") if game == "risk" else ())])
    player.click(move[0])
    assert player.mirror["actions"][-1] == move[0]


def test_a_touch_on_a_reward_brings_up_confirm():
    player = reach("deck", can(r"take \d"))
    player.tap("take 0")
    player.tap("confirm")
    assert player.mirror["actions"][-1] == "take 0"


def test_decks_start_screen():
    player = Player("game=deck")
    assert player.mirror["screen"] == "start"
    offers(player, "hero:amber, hero:jade, all_colours, start")
    offers(player, [f"profile:{name}" for name in ("classic", "balanced", "brute", "sly", "glutton")])
    player.click("profile:sly")
    offers(player, "reroll")


@pytest.mark.parametrize("game", DATA)
def test_the_end_screen(game):
    player = reach(game, over)
    assert player.mirror["screen"] == "end"
    offers(player, END)


def first_cards(dials):
    player = Player(f"game=climb&seed=abc&{dials}", reduced_motion=True)
    while player.mirror["legal"]:
        player.click("pick 0")
    return player


def test_the_climbs_report_review_and_map():
    offers(reach("climb", lambda session: session.data["round"] == 2), "log")
    player = first_cards("slope=2.0")
    offers(player, "review, log, map")
    player.click("review")
    assert player.mirror["screen"] == "review"
    offers(player, "round, retry, back")
    player.click("round", along=0.5)
    offers(player, "round:earlier, round:later")
    player.click("back")
    player.click("map")
    assert player.mirror["screen"] == "map"
    offers(player, "tab:gap, tab:best, tab:random, tab:curves, cell:1.6:3")
    player.click("cell:1.6:3")
    offers(player, "play")


def test_harder_follows_an_easy_win():
    offers(first_cards("slope=0.6"), "harder")


def test_the_menu_autoplay_and_pages():
    player = Player("game=climb&seed=abc")
    player.click("pick 0")
    player.click("help")
    assert player.mirror["screen"] == "help"
    player.click("back")
    player.click("menu")
    assert player.mirror["screen"] == "menu"
    offers(player, f"{MENU}, watch")
    player.click("autoplay")
    offers(player, "agent:random, agent:greedy, agent:optimal")
    player.click("agent:greedy", wait=False)
    player.wait(100)
    if "confirm" in player.ids:
        player.wait(600)
        player.click("confirm", wait=False)
        player.wait(100)
    offers(player, "pause, speed, takeover")


def test_a_question_and_a_warning():
    player = reach("merge", lambda session: len(session.actions) == 3)
    player.click("new")
    assert player.mirror["screen"] == "confirm"
    offers(player, "confirm, cancel")
    offers(Player(fragment="replay=damaged"), "dismiss")


def test_a_shared_code_opens_the_viewer_at_its_last_move():
    session = Session(load_game("climb", 1), "abc")
    for action in ("pick 0", "next", "pick 1", "next"):
        session.apply(action)
    player = Player(fragment=f"replay={session.replay().to_code()}")
    assert (player.mirror["screen"], player.mirror["digest"]) == ("replay", session.digest)
    player.click("step:back")
    offers(player, "seek, step:back, pause, step:forward, takeover")


def test_the_mirrors_fields():
    mirror = Player("game=climb&seed=abc").mirror
    assert set(MIRROR.split()) <= set(mirror)
    assert (mirror["screen"], mirror["state"], mirror["won"]) == ("play", "ready", None)
    assert set(mirror["record"]) >= {"win", "lose"}
    assert set(mirror["targets"][0]) >= {"id", "label", "x", "y", "w", "h"}
    assert set(mirror["replay"]) >= {"format", "game", "rules", "seed", "params", "actions", "digest"}


def keys_in(value, prefix=""):
    if isinstance(value, list):
        return {key for item in value for key in keys_in(item, prefix)}
    named = value.items() if isinstance(value, dict) else ()
    return {key for name, item in named for key in (prefix + name, *keys_in(item, f"{prefix}{name}."))}


@pytest.mark.parametrize("game", DATA)
def test_each_games_data(game):
    missing = set(DATA[game].split())
    for run in corpus(game):
        for session in runs.positions(load_game(game, 1), run.seed, run.params, run.actions):
            missing -= keys_in(session.data)
            if not missing:
                return
    raise AssertionError(f"no position has {missing}")


@pytest.mark.parametrize(
    ("query", "params"),
    [
        ("game=climb&slope=1,6&cards=4&unknown=1", {"slope": 1.6, "cards": 4}),
        (
            "game=deck&slope=2.0&cards=2&hero=jade&profile=glutton&all_colours",
            {"slope": 2.0, "cards": 2, "hero": "jade", "profile": "glutton", "all_colours": True},
        ),
        ("game=deck&unlocked=fresh_air&own_profile=tank", {"unlocked": ["fresh_air"], "own_profile": "tank"}),
        (
            "game=merge&growth=24&protocol=flood&ascension=3&challenge=no_corners&unlocked=zigzag",
            {
                "growth": 24,
                "protocol": "flood",
                "ascension": 3,
                "challenge": "no_corners",
                "unlocked": ["zigzag"],
            },
        ),
        (
            "game=risk&scenario=workshop&interest=2&rate=0.03",
            {"scenario": "workshop", "interest": 2, "rate": 0.03},
        ),
    ],
)
def test_a_link_sets_the_seed_and_the_options_of_a_version_1_run(query, params):
    mirror = Player(f"{query}&seed=class").mirror
    assert query.startswith(f"game={mirror['game']}&")
    assert (mirror["seed"], mirror["screen"], mirror["replay"]["rules"]) == ("class", "play", 1)
    assert {name: mirror["params"][name] for name in params} == params


@pytest.mark.parametrize("tag", ["zh", "zh-CN", "zh_cn", "ZH", "zh-Hans"])
def test_a_link_sets_the_language(tag):
    assert Player(f"game=climb&lang={tag}").mirror["lang"] == "zh"


def test_a_link_opens_the_daily_run():
    mirror = Player("game=climb&daily").mirror
    assert mirror["daily"] is True
    assert re.fullmatch(r"\d{4}-\d\d-\d\d", mirror["seed"])
