"""Typing in the designer's form, its messages, and a draft's one setting."""

import pytest

from climb import api
from climb.core.errors import Refusal
from climb.core.work import run_to_end
from climb.host.inputs import Focus, Typed
from climb.lab.balance.series import frozen, trials_of
from climb.lab.designs.editing import Editing
from climb.locales import Catalogue
from climb.registry import load_game
from tests.designs.test_designer import new_design
from tests.headless import Player
from tests.ui.visits import open_link, reach


def type_keys(player, field, text):
    """One character at a time over the selected text, as a browser reports it, and then Enter."""
    player.point(field)
    player.frame(Focus(field))
    for end in range(len(text)):
        player.frame(Typed(field, text[: end + 1]))
    player.frame(Focus(None))
    player.settle()


def can_play(player):
    target = player.app.controls.find("design:play")
    return bool(target and target.on_use)


def test_a_number_out_of_range_is_never_played_in_part():
    player = new_design("game=climb")
    player.type_into("search", "rounds")
    type_keys(player, "number:rounds", "8")
    type_keys(player, "number:rounds", "45")
    assert player.app.screen.editing.design == {"rounds": 8} and not can_play(player)
    assert player.says('Rounds must be a whole number from 1 to 30, not "45"')
    player.check_layout()
    type_keys(player, "number:rounds", "９")
    player.click("design:play")
    assert player.mirror["params"]["design"] == {"rounds": 9}


def test_a_mistake_on_an_inner_page_still_stops_play_until_it_is_mended():
    player = new_design("game=climb")
    player.click("open:guardian")
    type_keys(player, "number:guardian.hp_growth", "3。6")
    type_keys(player, "number:guardian.min_damage", "3。6")
    player.click("back")
    assert player.app.screen.editing.design == {"guardian": {"hp_growth": 3.6}} and not can_play(player)
    assert player.says('not "3。6"') and not player.says("min_damage")
    for step in ("open:guardian", "number:guardian.min_damage:more", "back", "design:play"):
        player.click(step)
    assert player.mirror["params"]["design"] == {"guardian": {"hp_growth": 3.6, "min_damage": 2}}


def test_an_emptied_number_keeps_its_value():
    editing = Editing(load_game("climb"), {"rounds": 15})
    for text in ("1", ""):
        editing.type(("rounds",), text)
    editing.end_typing()
    assert (editing.design, editing.typed, editing.problem) == ({"rounds": 15}, {}, None)


def test_a_range_below_zero_gets_a_keypad_with_a_minus():
    player = new_design("game=merge")
    for step in ("open:catalysts", "open:catalysts.glass_cannon", "open:catalysts.glass_cannon.effects.1"):
        reach(player, step)
    field = "number:catalysts.glass_cannon.effects.1.steps"
    assert player.app.controls.find(field).typing.keypad == "text"
    type_keys(player, field, "－2")
    assert player.app.screen.editing.design["catalysts"]["glass_cannon"]["effects"][1] == {"steps": -2}
    for step in ("back", "open:catalysts.glass_cannon.effects.0"):
        player.click(step)
    assert (
        player.app.controls.find("number:catalysts.glass_cannon.effects.0.percent").typing.keypad == "decimal"
    )
    assert "number:catalysts.glass_cannon.effects.0.count" not in player.ids  # `always` has no threshold


def test_a_field_stays_in_view_when_the_keyboard_shrinks_the_page():
    player = new_design("game=risk")
    player.click("open:expedition")
    lowest = [target for target in player.app.ui.targets if target.typing and target.shown == target.box][-1]
    player.frame(Focus(lowest.id))
    player.resize((390, 500))
    field = player.app.controls.find(lowest.id)
    assert field.shown == field.box != lowest.box


@pytest.mark.parametrize("card", ["strike", "mine"])
def test_an_upgrade_follows_its_card_until_it_is_set_even_to_the_standard_value(card):
    editing = Editing(load_game("deck"), {"cards": {card: {"name": "X"}}})
    cost = ("cards", card, "upgraded_cost")

    def costs():
        upgrade = api.new_run("deck", "a", editing.params).state.ruleset.card[card].upgrade
        return editing.at(cost)[1], upgrade.cost

    editing.put(("cards", card, "cost"), 2)
    assert costs() == (2, 2)
    editing.type(cost, "1")
    assert costs() == (1, 1)
    editing.put(cost, None)
    assert costs() == (2, 2)
    editing.put(("cards", card, "effects", 0, "damage"), 30)
    assert editing.at(("cards", card, "upgraded_effects"))[1] == [{"damage": 40}]


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(
    ("game", "design", "paths"),
    [
        ("climb", {"player": {"hp": 31}}, [("player", "hp"), ("player", "max_hp")]),
        ("climb", {"rounds": 30}, [("rounds",)]),
        ("climb", {suit: {"weight": 0} for suit in ("attack", "shield", "economy")}, [("shield", "weight")]),
        (
            "risk",
            {"workshop": {"karma": 300, "target": 100}},
            [("workshop", "karma"), ("workshop", "target")],
        ),
        ("merge", {"start": {"slots": 1, "catalysts": ["reserve", "zigzag"]}}, [("start", "slots")]),
        (
            "deck",
            {"cards": {"strike": {"remove": True}}},
            [("cards", "strike"), ("heroes", "amber", "classic")],
        ),
        ("deck", {"heroes": {"amber": {"classic": ["gone"]}}}, [("heroes", "amber", "classic", 0)]),
        ("deck", {"relics": {"mine": {"name": "X", "when": "victory"}}}, [("relics", "mine", "changes")]),
        (
            "deck",
            {"cards": {"strike": {"effects": [{"damage": 1, "hits": 2, "per": "block"}]}}},
            [("cards", "strike", "effects", 0, "per")],
        ),
        ("deck", {"cards": {"mine": {"name": ""}}}, [("cards", "mine")]),
    ],
)
def test_a_problem_names_keys_by_their_labels(game, design, paths, lang):
    editing, t = Editing(load_game(game), design), Catalogue(lang)
    said = editing.explain(t, editing.problem)
    assert all(editing.full_label(t, path) in said for path in paths), said
    assert "." not in said.replace("2.0", "") and "_" not in said
    with pytest.raises(Refusal):
        api.new_run(game, "a", {"design": design})


def settings_used(player):
    """The params of the draft on screen as Test, Dials, Share and Play each take them."""
    player.click("design:test", wait=False)
    player.wait(100)
    test = player.app.screen.balance
    runs = [api.new_run(test.game.id, "a", test.params).params]
    for step in ("back", "design:tune"):
        player.click(step)
    runs.append(api.new_run(test.game.id, "a", player.app.screen.editing.params).params)
    for step in ("back", "design:share"):
        player.click(step)
    runs.append(open_link(player.host.clipboard).table.session.params)
    player.click("design:play")
    return [*runs, player.table.session.params]


@pytest.mark.parametrize(
    ("query", "path", "value", "option", "wanted", "shown"),
    [
        ("game=risk", ("workshop", "wage"), 40, "scenario", "workshop", "Workshop"),
        ("game=risk&scenario=workshop", ("expedition", "caches"), 1, "scenario", "expedition", "Expedition"),
        ("game=climb", ("rounds",), 3, "slope", 1.2, "Slope: 1.2"),
        ("game=climb&slope=1.7", ("rounds",), 3, "slope", 1.7, "Slope: 1.7"),
        ("game=deck", ("energy",), 4, "acts", 3, "Acts: 3"),
        ("game=deck&acts=1", ("enemies", "lout", "hp"), 99, "acts", 3, "Acts: 3"),
        ("game=merge", ("protocols", "flood", "target_percent"), 99, "protocol", "flood", "Flood"),
    ],
)
def test_play_test_dials_and_share_use_the_one_setting_on_show(query, path, value, option, wanted, shown):
    player = new_design(query)
    player.app.screen.editing.put(path, value)
    player.app.redraw()
    player.settle()
    assert player.says(shown)
    player.check_layout()
    first, *others = settings_used(player)
    assert first[option] == wanted and others == [first] * 3


def test_a_chosen_setting_holds_through_later_edits():
    player = Player("game=risk", reduced_motion=True)
    for step in ("menu", "design", "example:cheap_loans", "setting"):
        player.click(step)
    assert "setting:interest" in player.ids and "setting:rate" not in player.ids
    for step in ("setting:scenario", "choice:expedition"):
        player.click(step)
    player.click("setting:rate", along=0.999)
    player.check_layout()
    for step in ("done", "open:workshop", "number:workshop.wage:more", "back", "design:play"):
        player.click(step)
    assert (player.mirror["params"]["scenario"], player.mirror["params"]["rate"]) == ("expedition", 0.03)


def test_a_test_meets_an_unbeatable_enemy_of_act_two():
    game = load_game("deck")
    bosses = {enemy.id for group in game.ruleset.acts[1].bosses for enemy in group}
    editing = Editing(
        game, {"heroes": {"amber": {"hp": 999}}, "cards": {"strike": {"effects": [{"damage": 99}]}}}
    )

    def wins():
        return run_to_end(trials_of(game, frozen(editing.params)).run("a"))[:1]

    assert wins() == [True]
    for name in bosses:
        editing.put(("enemies", name), {"hp": 999, "moves": [{"damage": 99, "hits": 10}]})
    assert wins() == [False]
