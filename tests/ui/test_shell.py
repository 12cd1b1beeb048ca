"""Links, saves, the menu and its tools, through the real screens."""

import json

import pygame
import pytest

from climb.core.replay import Replay
from climb.host.inputs import Changed, FileOpened, Key, LinkOpened, Pointer, Wheel
from climb.saves.storage import MemoryStorage
from climb.shell.runs import today
from tests.headless import Player


def finish(player):
    while player.mirror["state"] != "over":
        player.click("pick 0")
    return player


def test_the_bare_address_opens_on_the_first_hand():
    mirror = Player().mirror
    assert (mirror["game"], mirror["screen"], mirror["state"], mirror["won"]) == (
        "climb",
        "play",
        "ready",
        None,
    )
    assert {"pick 0", "pick 1", "pick 2", "dial:slope", "dial:cards"} <= {t["id"] for t in mirror["targets"]}
    assert json.loads(json.dumps(mirror)) == mirror


def test_the_round_advances_after_550_ms_and_picks_meanwhile_are_dropped():
    player = Player("seed=a")
    player.frame(Key("1"), Key("2"))
    player.frame(ms=500)
    player.frame(Key("3"))
    assert player.mirror["actions"] == ["pick 0"]
    player.frame(ms=40)
    assert player.mirror["actions"] == ["pick 0", "next"]


def test_a_stale_timer_does_not_advance_a_fresh_run():
    player = Player("seed=a")
    player.click("pick 0", wait=False)
    player.frame(ms=400)
    player.click("new", wait=False)
    player.press("1", wait=False)
    player.frame(ms=300)
    assert player.mirror["actions"] == ["pick 0"]


def test_a_press_that_slides_off_a_card_picks_nothing():
    player = Player("seed=a")
    player.drag("pick 0", (195, 100))
    assert player.mirror["actions"] == []


def test_dials_are_kept_for_the_next_run_but_stay_out_of_links():
    player = Player()
    player.click("dial:slope", along=0.99)
    player.click("new")
    assert player.mirror["params"]["slope"] == 2.0
    assert Player(storage=player.host.storage).mirror["params"]["slope"] == 2.0
    assert Player("seed=a", storage=player.host.storage).mirror["params"]["slope"] == 1.2


@pytest.mark.parametrize("query", ["", "seed=a", "slope=1,6", "daily"])
def test_a_reload_resumes_even_between_pick_and_next(query):
    player = Player(query)
    player.click("dial:cards", along=0.99) if query != "daily" else None
    player.click("pick 1", wait=False)
    before = player.mirror
    after = player.reloaded().mirror
    assert (after["seed"], after["actions"]) == (before["seed"], [*before["actions"], "next"])


def test_a_reload_brings_a_designers_new_rules_and_keeps_the_old_run():
    def built_with(rounds):
        return {"climb": {"design": {"rounds": rounds}}}

    player = Player(documents=built_with(3))
    player.click("pick 0")
    assert player.reloaded(documents=built_with(4)).says("Round 1 of 4")
    assert player.reloaded(documents=built_with(3)).says("Round 2 of 3")


def test_a_finished_run_counts_once_across_reloads():
    player = finish(Player("seed=a&slope=0.6")).reloaded().reloaded()
    assert (player.mirror["screen"], player.mirror["record"]) == ("end", {"win": 1, "lose": 0})
    fresh_tab = Player(storage=player.host.storage).mirror
    assert (fresh_tab["state"], fresh_tab["record"]) == ("ready", {"win": 1, "lose": 0})


def test_a_link_keeps_the_run_in_progress_and_says_so():
    player = Player("seed=mine")
    player.click("pick 0")
    linked = player.reloaded("seed=theirs")
    assert linked.mirror["seed"] == "theirs"
    assert linked.says("Saved runs")
    for target in ("menu", "runs", "run:0"):
        linked.click(target)
    assert (linked.mirror["seed"], linked.mirror["actions"]) == ("mine", ["pick 0", "next"])
    assert linked.reloaded().mirror["seed"] == "mine"


def test_a_notice_leaves_soon_after_a_press_but_a_warning_stays():
    player = Player("seed=mine")
    player.click("pick 0")
    linked = player.reloaded("seed=theirs")
    linked.wait(1500, step=500)
    assert linked.says("Saved runs")
    linked.click("help")
    assert not linked.says("Saved runs")
    warned = player.reloaded("seed=mine&slope=9")
    warned.wait(1500, step=500)
    warned.click("help")
    assert warned.says("slope must be")


def test_a_dialog_dims_the_page_around_the_canvas_too():
    player = Player("game=merge&seed=a")
    player.press("left", "up", "right")
    player.click("new")
    corner = player.host.surface.get_at((0, 0))
    assert all(abs(a - b) <= 2 for a, b in zip(corner, pygame.Color(player.host.page.surround), strict=True))
    assert player.host.page.surround != player.host.page.background
    player.click("cancel")
    assert player.host.page.surround == player.host.page.background


def test_the_end_screen_leads_to_the_other_games():
    player = finish(Player("seed=a"))
    player.click("games")
    player.click("game:deck")
    assert player.mirror["game"] == "deck"


def test_a_saved_run_can_be_given_up():
    player = Player("seed=mine")
    player.click("pick 0")
    linked = player.reloaded("seed=theirs")
    for target in ("menu", "runs", "delete:0", "confirm"):
        linked.click(target)
    assert linked.reloaded("seed=mine").mirror["actions"] == []


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("slope=9", "slope"),
        ("cards=x", "cards"),
        ("game=chess", "chess"),
        ("lang=tlh", "tlh"),
        ("seed=" + "x" * 65, "seed"),
    ],
)
def test_a_bad_value_is_named_and_falls_back(query, named):
    player = Player(query + "&utm_source=feed")
    assert player.says("In the link") and player.says(named)
    assert (player.mirror["params"], player.mirror["lang"]) == ({"slope": 1.2, "cards": 3}, "en")
    player.check_layout()
    player.click("dismiss")
    assert not player.says("In the link")


def test_language_comes_from_the_url_then_the_saved_choice_then_the_system():
    assert Player(languages=["fr", "zh-CN"]).mirror["lang"] == "zh"
    player = Player("lang=zh")
    player.click("lang")
    assert player.reloaded(languages=["zh"]).mirror["lang"] == "en"
    assert player.reloaded("", languages=["zh"]).mirror["lang"] == "en"
    assert player.reloaded("lang=ZH").mirror["lang"] == "zh"


def test_a_run_that_no_longer_replays_is_set_aside():
    player = Player("seed=a")
    player.click("pick 0")
    storage, key = player.host.storage, "climb." + player.table.run.name
    broken = storage.items[key] = storage.items[key].replace("pick 0", "pick 9")
    again = player.reloaded()
    assert again.says("damaged") and again.mirror["state"] == "ready"
    assert broken in storage.items.values()


def test_the_daily_run_is_the_same_for_everyone_locks_the_dials_and_counts_once():
    player = Player("daily&slope=0.6&seed=x")
    other = Player("slope=2")
    other.click("menu")
    other.click("daily")
    assert player.mirror["seed"] == today()
    assert player.mirror["digest"] == other.mirror["digest"]
    assert "dial:slope" not in player.ids
    assert finish(player).says("Counted · next daily in")
    player.click("again")
    assert (player.mirror["daily"], player.mirror["state"]) == (True, "ready")
    player.click("menu")
    player.click("stats")
    assert player.says(today())


def test_mute_and_theme_are_remembered():
    player = Player("seed=a")
    for target in ("menu", "sound:off", "theme:dark"):
        player.click(target)
    again = player.reloaded()
    again.click("pick 0")
    assert (again.host.sounds, again.mirror["theme"]) == ([], "dark")
    loud = Player("seed=a")
    loud.click("pick 0")
    assert loud.host.sounds


def test_a_shared_run_opens_in_the_viewer_steps_both_ways_and_plays_on():
    sharer = finish(Player("seed=a&slope=2"))
    sharer.click("share")
    viewer = Player("seed=mine", fragment=sharer.host.clipboard.partition("#")[2])
    assert (viewer.mirror["screen"], viewer.mirror["digest"]) == ("replay", sharer.mirror["digest"])
    viewer.press("home", "right", "right", "right", "left")
    assert viewer.mirror["actions"] == ["pick 0", "next"]
    assert "pick 0" not in viewer.ids
    viewer.click("pause")
    viewer.wait(20_000, step=200)
    assert viewer.mirror["digest"] == sharer.mirror["digest"]
    viewer.press("home", "right", "right")
    viewer.click("takeover")
    assert finish(viewer).mirror["marks"] == ["retried"]
    assert viewer.mirror["record"] == {"win": 0, "lose": 0}


@pytest.mark.parametrize(
    "arrival",
    [
        LinkOpened("replay=eNqr"),
        LinkOpened("replay=<script>alert(1)</script>"),
        LinkOpened("replay=" + Replay("climb", "a", {}, ("pick 9",)).to_code()),
        LinkOpened("replay=" + Replay("../../etc", "a", {}, ()).to_code()),
        FileOpened("a.json", b'{"format": 1, "settings": {}, "records": {"climb": {"win": -3}}, "runs": []}'),
        FileOpened("a.json", b'{"format": 1, "settings": {}, "rec'),
        FileOpened("a.json", b" " * 5_000_001),
    ],
    ids=lambda arrival: type(arrival).__name__,
)
def test_a_bad_code_or_file_gets_a_message_and_changes_nothing(arrival):
    player = Player("seed=a")
    player.click("pick 0")
    stored, digest = dict(player.host.storage.items), player.mirror["digest"]
    player.frame(arrival)
    player.settle()
    assert player.says("cannot be")
    assert (player.host.storage.items, player.mirror["digest"], player.mirror["screen"]) == (
        stored,
        digest,
        "play",
    )


def test_a_profile_is_exported_and_imported_after_asking():
    source = finish(Player("seed=a&slope=0.6"))
    source.click("menu")
    source.click("export")
    [(name, text)] = source.host.files.items()
    target = Player()
    for answer, wins in (("cancel", 0), ("confirm", 1)):
        target.frame(FileOpened(name, text.encode()))
        target.settle()
        target.click(answer)
        assert target.mirror["record"]["win"] == wins


def test_autoplay_can_be_sped_up_paused_and_taken_over():
    player = Player("seed=a")
    for target in ("menu", "autoplay"):
        player.click(target)
    player.click("agent:greedy", wait=False)
    player.click("speed", wait=False)
    player.wait(2000, step=50)
    player.click("pause")
    made = player.mirror["actions"]
    player.wait(2000, step=200)
    assert len(made) > 4 and player.mirror["actions"] == made
    player.click("takeover")
    mirror = finish(player).mirror
    assert (mirror["marks"], mirror["record"]) == (["autoplay"], {"win": 0, "lose": 0})


def test_the_coach_names_a_legal_move_and_follows_the_run_until_it_is_turned_off():
    player = Player("game=deck&seed=a")
    player.click("hint")
    first = player.mirror["advice"]["moves"][0]
    assert first["action"] in player.mirror["legal"] and player.says(first["why"])
    player.table.act(first["action"])
    player.settle()
    assert {move["action"] for move in player.mirror["advice"]["moves"]} == set(player.mirror["legal"])
    player.click("hint")
    assert (player.mirror["advice"], player.mirror["marks"]) == (None, ["coached"])


def test_another_tabs_result_shows_up():
    storage = MemoryStorage()
    idle = Player(storage=storage)
    finish(Player("seed=a&slope=0.6", storage=storage))
    idle.frame(Changed())
    assert idle.mirror["record"]["win"] == 1


def test_a_game_that_cannot_be_fetched_leaves_the_present_one_in_play():
    player = Player("seed=a")
    player.host.unreachable.add("game.deck")
    player.click("menu")
    player.click("game:deck")
    assert player.says("could not be loaded") and player.mirror["game"] == "climb"


def test_a_bug_shows_a_message_keeps_the_save_and_offers_the_replay():
    player = Player("seed=a")
    player.click("pick 0")
    player.expect_crash = True
    player.table.view.draw = lambda ui, box: 1 / 0
    player.frame(Pointer("down", 0.5, 0.5))
    player.settle()
    assert player.says("ZeroDivisionError")
    player.check_layout()
    player.click("download")
    assert json.loads(*player.host.files.values())["actions"] == ["pick 0", "next"]
    player.click("resume")
    assert (player.mirror["screen"], player.mirror["actions"]) == ("play", ["pick 0", "next"])


def test_tab_reaches_every_control_and_arrows_move_a_slider():
    player, reached = Player("seed=a"), []
    for _ in player.ids:
        player.press("tab")
        reached.append(player.mirror["focus"])
        if reached[-1] == "dial:slope":
            player.press("right", "right", "left")
    assert reached == player.ids
    assert player.mirror["params"]["slope"] == 1.3


@pytest.mark.parametrize(
    "scroll",
    [lambda p: p.frame(Wheel(300)), lambda p: p.press("pagedown"), lambda p: p.drag((195, 500), (195, 200))],
    ids=["wheel", "key", "finger"],
)
def test_a_long_page_scrolls(scroll):
    player = Player()
    player.click("help")
    scroll(player)
    player.settle()
    assert next(label for label in player.app.ui.labels if label.text == "The goal").box is None
