"""What the designer keeps, and the files that it opens."""

import json

import pytest

from climb.cli import main
from climb.host.inputs import FileOpened
from climb.registry import load_game, versions
from climb.saves.drafts import Drafts
from climb.saves.records import Draft
from tests.designs.test_designer import new_design
from tests.designs.test_punctuation import CURLY
from tests.headless import Player
from tests.ui.visits import reach

LOANS = b'game = "risk"\n[workshop]\nfee_percent = 10'


def drafts_of(player):
    return Drafts(player.reloaded().app.profile).all()


def open_file(player, name, content):
    player.frame(FileOpened(name, content))
    player.settle()


def designer(query=""):
    player = Player(query, reduced_motion=True)
    for step in ("menu", "design"):
        player.click(step)
    return player


def test_an_opened_file_is_kept_once_and_replaces_no_draft():
    player = designer()
    for content in (b"rounds = 6", b"rounds = 7", b"rounds = 6"):
        open_file(player, "mine.toml", content)
        assert player.mirror["screen"] == "draft"
        player.click("back")
    kept = sorted((draft.title, draft.design["rounds"]) for draft in drafts_of(player))
    assert kept == [("mine", 6), ("mine", 7)]


def test_a_dropped_file_is_played_where_its_changes_act_and_kept():
    player = Player(reduced_motion=True)
    open_file(player, "loans.toml", LOANS)
    assert player.mirror["data"]["scenario"] == "workshop"
    open_file(player, "curly_quotes.toml", CURLY)
    assert player.mirror["params"]["design"]["cards"]["hail"]["name"] == "Hail"
    assert {draft.title for draft in drafts_of(player)} == {"loans", "curly_quotes"}


def test_the_commands_play_a_design_where_its_changes_act(tmp_path, capsys):
    (tmp_path / "loans.toml").write_bytes(LOANS)
    run = ["run", "--agent", "random", "--rules", str(tmp_path / "loans.toml")]
    for more, scenario in (([], "workshop"), (["--set", "scenario=expedition"], "expedition")):
        assert main([*run, *more]) == 0
        assert json.loads(capsys.readouterr().out)["params"]["scenario"] == scenario


@pytest.mark.parametrize("name", ["mine.toml", "mine.txt"])
@pytest.mark.parametrize("opened", [Player, designer])
def test_a_broken_file_is_called_toml_and_its_line_is_quoted(opened, name):
    player = opened()
    open_file(player, name, b"rounds = 6\n[camp]\nheal = 3,6\n")
    said = player.host.announced[-1]
    assert "not valid TOML" in said and "heal = 3,6" in said and "JSON" not in said
    assert drafts_of(player) == []


def test_edits_are_kept_after_a_card_in_a_heros_deck_is_deleted():
    player = new_design("game=deck")
    for step in ("open:cards", "add"):
        player.click(step)
    player.app.screen.editing.put(("heroes", "amber", "classic", 0), "new_1")
    for step in ("delete", "confirm", "back"):
        player.click(step)
    assert player.says("uses something that was deleted")
    player.check_layout()
    player.type_into("search", "energy")
    player.click("number:energy:more")

    again = player.reloaded(reduced_motion=True)
    for step in ("menu", "design", "draft:0"):
        again.click(step)
    editing = again.app.screen.editing
    assert editing.design["energy"] == 4 and again.says("uses something that was deleted")
    for step in ("open:heroes", "open:heroes.amber", "drop:heroes.amber.classic.0", "back", "back"):
        reach(again, step)
    again.click("design:play")
    assert again.mirror["params"]["design"]["energy"] == 4


def test_edits_are_kept_while_a_new_card_has_no_name():
    player = new_design("game=deck")
    for step in ("open:cards", "add"):
        player.click(step)
    player.type_into("text:cards.new_1.name", "")
    player.click("number:cards.new_1.cost:more")
    assert [draft.design for draft in drafts_of(player)] == [{"cards": {"new_1": {"name": "", "cost": 2}}}]


def test_the_setting_is_kept_with_its_draft():
    player = new_design("game=deck")
    for step in ("setting", "setting:acts", "choice:2"):
        player.click(step)
    again = player.reloaded(reduced_motion=True)
    for step in ("menu", "design", "draft:0", "design:play"):
        again.click(step)
    assert again.mirror["params"]["acts"] == 2


@pytest.mark.parametrize("rules", versions("deck"))
def test_a_draft_is_edited_played_and_taught_under_the_rules_that_it_was_made_for(rules):
    player = Player("game=deck", reduced_motion=True)
    Drafts(player.app.profile).save(Draft("deck", rules, "Old", {"energy": 5}, {"slope": 1.5}))
    for step in ("menu", "design", "draft:0", "open:prices", "back", "design:play"):
        player.click(step)
    assert (player.table.game, player.mirror["params"]["design"]) == (load_game("deck", rules), {"energy": 5})
    for step in ("menu", "lesson", "lesson:design", "choice:1", "lesson:make"):
        player.click(step)
    link = player.app.controls.find("link").typing.text
    assert f"rules={rules}#design=" in link and "slope=1.5" in link
