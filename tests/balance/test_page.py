"""Test, Apply and Try in the page."""

import pytest

from climb.core.codes import to_code
from climb.saves.drafts import Drafts
from tests.designs.test_designer import new_design
from tests.headless import Player
from tests.ui.visits import reach


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_fix_is_applied_kept_and_undone(lang):
    player = new_design(f"game=climb&slope=2&lang={lang}", size=(360, 640))
    design = {"guardian": {"min_damage": 2}}
    player.app.screen.editing.put(("guardian", "min_damage"), 2)
    player.click("design:test")
    assert player.says(player.app.t("balance.verdict.too_strong"))
    player.check_layout()
    player.click("apply:guardian.min_damage")
    assert Drafts(player.app.profile).all()[0].design == {}
    player.click("undo")
    assert Drafts(player.app.profile).all()[0].design == design
    assert "apply:guardian.min_damage" in player.ids and "undo" not in player.ids


def test_a_friend_tries_each_new_item_and_goes_back_to_the_design():
    cards = {name: {"name": name.title()} for name in ("jab", "hook")}
    player = Player("game=deck", fragment=f"design={to_code({'cards': cards})}", reduced_motion=True)
    start = player.mirror["replay"]
    player.click("changes")
    for name, back in (("jab", ["design:back"]), ("hook", ["menu", "changes"])):
        player.check_layout()
        reach(player, f"try:cards.{name}")
        assert name in player.mirror["data"]["hand"]
        for step in back:
            player.click(step)
    player.click("design:play")
    assert player.mirror["screen"] == "play" and player.mirror["replay"] == start
