"""The designer's screens."""

import json

import pytest

from climb.core.codes import to_code
from climb.host.inputs import FileOpened
from climb.registry import specs
from climb.saves.drafts import Drafts
from tests.headless import Player
from tests.ui.visits import open_link, play_out, reach


def new_design(query, **options):
    player = Player(query, reduced_motion=True, **options)
    player.click("menu")
    player.click("design")
    assert player.mirror["screen"] == "design"
    player.check_layout()
    player.click("design:new")
    return player


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("game", specs())
def test_every_group_of_keys_has_a_form(game, lang):
    player = new_design(f"game={game}&lang={lang}", size=(480, 720))
    editing = player.app.screen.editing
    for key, value in editing.values.items():
        if isinstance(value, dict):
            reach(player, f"open:{key}")
            player.check_layout()
            if inner := [name for name in player.ids if name.startswith("open:")]:
                player.click(inner[0])
                player.check_layout()
                player.click("back")
            player.click("back")
    keys = {str(path[-1]) for path in editing.paths() if not editing.item(path)}
    assert [key for key in keys if f"{game}.key.{key}" not in player.app.t] == []


def test_a_number_is_typed_checked_marked_kept_and_reset():
    player = new_design("game=climb")
    player.type_into("search", "rounds")
    player.type_into("number:rounds", "99")
    assert player.app.screen.editing.design == {}
    player.type_into("number:rounds", "8")
    player.click("number:rounds:less")
    assert player.says("1 change")
    again = player.reloaded()
    assert [draft.design for draft in Drafts(again.app.profile).all()] == [{"rounds": 7}]
    player.click("design:save")
    assert "rounds = 7" in player.host.files["climb.toml"]
    player.click("reset:rounds")
    assert player.app.screen.editing.design == {}


def test_a_card_is_made_tried_shared_and_played_by_someone_else():
    player = new_design("game=deck&lang=zh")
    player.click("open:cards")
    player.click("add")
    player.type_into("text:cards.new_1.name", "霰雹")
    reach(player, "add:cards.new_1.effects")
    player.click("choice:draw")
    player.check_layout()
    player.click("done")
    player.click("try")
    assert player.mirror["data"]["hand"].count("new_1") == 2 and player.says("霰雹")
    assert all(run.status == "ready" for run in player.app.profile.saved_runs("deck").values())
    player.click("design:back")
    player.click("back")
    player.click("back")
    player.click("design:share")

    friend = open_link(player.host.clipboard)
    design = friend.mirror["replay"]["params"]["design"]
    assert design == {"cards": {"new_1": {"name": "霰雹", "effects": [{"damage": 8}, {"draw": 2}]}}}
    friend.click("changes")
    assert friend.says("Cards · 霰雹")
    friend.check_layout()
    friend.click("back")
    assert friend.reloaded("").mirror["replay"]["params"]["design"] == design
    play_out(friend)
    assert friend.mirror["record"] == {"win": 0, "lose": 1} and friend.table.record.lose == 0
    friend.click("again")
    assert friend.mirror["replay"]["params"]["design"] == design
    for step in ("menu", "changes", "standard"):
        friend.click(step)
    assert "design" not in friend.mirror["params"]


def test_a_design_earns_no_unlocks():
    player = Player("game=merge", fragment=f"design={to_code({'offers': 2})}", reduced_motion=True)
    play_out(player)
    assert player.mirror["progress"]["shards"] == 0 and player.says("A design earns no unlocks")


def test_a_bad_design_link_says_why_and_the_game_still_opens():
    player = Player("game=climb", fragment=f"design={to_code({'ronds': 8})}")
    assert 'did you mean "rounds"' in player.host.announced[0] and player.mirror["state"] == "ready"


def test_a_dropped_rules_file_plays_and_drafts_go_into_the_export():
    player = Player("game=risk")
    player.frame(FileOpened("sprint.toml", b'game = "climb"\r\nRounds = 6'))
    player.settle()
    assert (player.mirror["game"], player.mirror["params"]["design"]) == ("climb", {"rounds": 6})
    for step in ("menu", "design", "design:copy"):
        player.click(step)
    player.type_into("title", "Mine")
    for step in ("back", "back", "export"):
        player.click(step)
    drafts = json.loads(player.host.files["climb-lab-profile.json"])["settings"]["drafts"]
    kept = {draft["title"]: draft["design"] for draft in drafts.values()}
    assert kept == {"sprint": {"rounds": 6}, "Mine": {"rounds": 6}}


def test_the_test_gives_a_verdict_and_can_be_cancelled_and_dials_are_found():
    player = new_design("game=climb&slope=2&cards=2")
    player.type_into("search", "rounds")
    player.type_into("number:rounds", "2")
    player.click("design:test", wait=False)
    player.wait(200)
    assert player.says("Easier than")
    player.check_layout()
    player.click("cancel")
    assert player.app.screen.balance.schedule.left and "resume" in player.ids
    for step in ("done", "design:tune", "player:random", "find"):
        player.click(step)
    assert player.says("No setting comes near")
    player.check_layout()


def test_an_example_names_its_card_in_the_players_language_and_each_effect_once():
    player = Player("game=deck&lang=zh", reduced_motion=True)
    for step in ("menu", "design", "example:hail", "open:cards", "open:cards.hail"):
        player.click(step)
    assert player.says("冰雹") and not player.says("Hail")
    first = next(target for target in player.app.ui.targets if target.id == "open:cards.hail.effects.0")
    assert "5" in first.label
