from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from climb.core.session import Session
from climb.games.deck.content.v1 import RULESET
from climb.games.deck.content.v1.keywords import POISON
from climb.games.deck.game import DeckClimb
from climb.games.deck.rules.effects import Block, Damage
from climb.games.deck.rules.model import Effect, Hero, Phrase, card, shelf
from climb.games.deck.rules.statuses import STRENGTH, VULNERABLE
from tests.games.deck.scenes import DUMMY, GAME, act, cards, changes, expected, fight

# What each card, and then its upgrade, does in `scene`: the energy it spends and all else that it changes.
EFFECTS = {
    "strike": (1, "foe-6", 1, "foe-9"),
    "defend": (1, "block+5", 1, "block+8"),
    "scout": (1, "hand+2", 1, "hand+4"),
    "rockslide": (0, "foe-7", 0, "foe-11"),
    "trip": (0, "foe.vulnerable+2", 0, "foe.vulnerable+2 hand+1"),
    "echo": (1, "foe-6", 1, "foe-6 hand+2"),
    "bandage": (1, "hp+6 burnt+1", 1, "hp+9 burnt+1"),
    "charm": (1, "block+7 ward+1", 1, "block+10 ward+2"),
    "ice_axe": (1, "foe-9", 1, "foe-13"),
    "fresh_air": (-1, "hand+3 burnt+1", -2, "hand+4 burnt+1"),
    "dent": (2, "foe-9 foe.vulnerable+2", 2, "foe-12 foe.vulnerable+3"),
    "stoke": (1, "strength+1 block+3", 1, "strength+2 block+3"),
    "tap_tap": (1, "foe-10", 1, "foe-15"),
    "sparks": (1, "foe-7 other-7", 1, "foe-10 other-10"),
    "lid_bash": (1, "foe-7", 1, "foe-11"),
    "tongs": (1, "foe-5 block+5", 1, "foe-7 block+7"),
    "hot_iron": (1, "hp-1 foe-12", 1, "hp-1 foe-16"),
    "slag": (1, "foe-10 hand-1 burnt+1", 1, "foe-14 hand-1 burnt+1"),
    "quench": (1, "block+9 hand-1 burnt+1", 1, "block+12 hand-1 burnt+1"),
    "anvil": (2, "block+14", 2, "block+19"),
    "rivets": (1, "block+5 thorns+1", 1, "block+7 thorns+2"),
    "bellows": (0, "hand+1 burnt+2", 0, "hand+2 burnt+2"),
    "roar": (
        1, "foe.weak+2 other.weak+2 foe.vulnerable+2 other.vulnerable+2 burnt+1",
        1, "foe.weak+4 other.weak+4 foe.vulnerable+4 other.vulnerable+4 burnt+1",
    ),
    "sledge": (2, "foe-15", 2, "foe-17"),
    "drumroll": (2, "foe-16", 2, "foe-20"),
    "fault_line": (1, "foe-8", 1, "foe-12"),
    "ash_fall": (1, "foe-13", 1, "foe-17"),
    "last_stand": (1, "block+16", 1, "block+22"),
    "overheat": (-2, "hp-2 hand+1", -2, "hp-2 hand+2"),
    "white_heat": (1, "primed+1 hand+1", 1, "primed+2 hand+1"),
    "temper": (1, "strength+2", 1, "strength+3"),
    "iron_skin": (1, "plating+4", 1, "plating+6"),
    "cinders": (1, "cinders+5 hand-1 burnt+1 foe-5 other-5", 1, "cinders+8 hand-1 burnt+1 foe-8 other-8"),
    "ash_coat": (1, "ash_coat+4 hand-1 burnt+1 block+4", 1, "ash_coat+6 hand-1 burnt+1 block+6"),
    "grit": (0, "grit+1 hp-1 strength+1", 0, "grit+2 hp-1 strength+2"),
    "bonfire": (2, "foe-16 hand-2 burnt+3", 2, "foe-22 hand-2 burnt+3"),
    "meteor": (3, "foe-24 other-24", 3, "foe-32 other-32"),
    "reforge": (1, "strength+2 burnt+1", 1, "strength+4 burnt+1"),
    "furnace": (2, "fervour+2", 2, "fervour+3"),
    "rampart": (2, "bulwark+1 block+10", 1, "bulwark+1 block+10"),
    "great_bell": (1, "clang+4", 1, "clang+6"),
    "updraft": (0, "updraft+1 burnt+1", 0, "updraft+2 burnt+1 hand+1"),
    "nettle": (1, "foe.poison+4", 1, "foe.poison+6"),
    "sidestep": (1, "block+5 foe.weak+1", 1, "block+7 foe.weak+2"),
    "barb": (1, "foe-5 foe.poison+3", 1, "foe-7 foe.poison+4"),
    "flick": (0, "foe-6", 0, "foe-9"),
    "leaf_gale": (1, "foe-8 other-8", 1, "foe-12 other-12"),
    "ambush": (1, "foe-8 foe.vulnerable+2", 1, "foe-11 foe.vulnerable+3"),
    "prune": (1, "foe-8 hand+2", 1, "foe-12 hand+2"),
    "blowpipe": (1, "hand+3", 1, "hand+4"),
    "hedge": (1, "block+6 hand+1", 1, "block+7 hand+2"),
    "tumble": (1, "block+6 hand+2", 1, "block+9 hand+2"),
    "take_root": (1, "block+6 charged+1", 1, "block+9 charged+1"),
    "pollen": (
        1, "foe.poison+3 other.poison+3 foe.weak+1 other.weak+1",
        1, "foe.poison+4 other.poison+4 foe.weak+2 other.weak+2",
    ),
    "forage": (0, "hand+3 burnt+1", 0, "hand+4 burnt+1"),
    "flourish": (1, "foe-4", 1, "foe-6"),
    "wilt": (1, "foe-8", 1, "foe-11"),
    "vine_lash": (2, "foe-14 foe.weak+2", 2, "foe-18 foe.weak+3"),
    "antidote": (1, "block+8", 1, "block+12"),
    "dawn_fog": (0, "veil+1 burnt+1", 0, "veil+2 burnt+1"),
    "hemlock": (2, "foe.poison+10", 2, "foe.poison+14"),
    "green_tea": (-1, "hand+1 burnt+1", -2, "hand+1 burnt+1"),
    "miasma": (1, "miasma+2", 1, "miasma+3"),
    "quiver": (1, "quiver+1 hand+1", 1, "quiver+2 hand+1"),
    "bamboo": (1, "poise+2 block+4", 1, "poise+3 block+5"),
    "bramble": (1, "thorns+4", 1, "thorns+6"),
    "whetstone": (1, "strength+1 hand+2", 1, "strength+2 hand+2"),
    "full_bloom": (1, "foe.poison+7 burnt+1", 1, "foe.poison+12 burnt+1"),
    "monsoon": (2, "hand+5 block+6", 2, "hand+6 block+10"),
    "viper": (2, "venom+2", 1, "venom+2"),
    "river_step": (2, "flow+2 block+2", 1, "flow+2 block+2"),
    "cyclone": (2, "whirl+2 foe-2 other-2", 2, "whirl+3 foe-3 other-3"),
    "clear_mind": (0, "insight+1 hand+2", 0, "insight+2 hand+2"),
    "dart": (0, "foe-3 burnt+1", 0, "foe-5 burnt+1"),
}  # fmt: skip


def scene(key):
    """30 of 70 HP, 4 block, 2 other cards in hand, 7 discards, 2 burnt, and a foe with 3 poison."""
    run = fight(key, "defend", "strike", enemies=(DUMMY, DUMMY))
    run.player.hp, run.player.block = 30, 4
    run.fight.discard, run.fight.burnt = cards("defend") * 7, cards("defend") * 2
    run.fight.last = RULESET.card["strike"]
    run.fight.enemies[0].statuses[POISON] = 3
    return run


def play_first(run):
    """What the first card changes, apart from leaving the hand."""
    after = act(run, next(action for action in GAME.legal_actions(run) if action.startswith("play 0")))
    run.fight.hand.pop(0)
    return changes(run, after)


@pytest.mark.parametrize("name", [card.id for card in RULESET.cards if card.kind != "curse"])
@pytest.mark.parametrize("plus", ["", "+"])
def test_card(name, plus):
    spent, rest = EFFECTS[name][2:] if plus else EFFECTS[name][:2]
    assert play_first(scene(name + plus)) == expected(rest) | ({"energy": -spent} if spent else {})


@pytest.mark.parametrize(
    ("name", "arrange", "outcome"),
    [
        ("sledge", lambda run: run.player.statuses.update({STRENGTH: 2}), "energy-2 foe-23"),
        ("fault_line", lambda run: run.fight.enemies[0].statuses.update({VULNERABLE: 1}), "foe-12"),
        ("ice_axe", lambda run: setattr(run.fight.enemies[0], "hp", 9), "energy+1 foe-9"),
        ("last_stand", lambda run: setattr(run.player, "hp", 36), "energy-1 block+8"),
        ("ambush", lambda run: setattr(run.fight, "played", 1), "energy-1 foe-8"),
        ("flourish", lambda run: setattr(run.fight, "played", 4), "energy-1 foe-16"),
        ("prune", lambda run: run.fight.enemies[0].statuses.clear(), "energy-1 foe-8"),
        ("echo", lambda run: setattr(run.fight, "last", None), "energy-1"),
    ],
)
def test_the_other_side_of_a_condition(name, arrange, outcome):
    run = scene(name)
    arrange(run)
    assert play_first(run) == expected(outcome)


@pytest.mark.parametrize(
    ("name", "playable", "held"),
    [
        ("stone", False, ""),
        ("blister", False, "hp-2"),
        ("vertigo", False, "weak+1"),
        ("debt", True, "vulnerable+1"),
        ("goo", True, ""),
    ],
)
def test_curse(name, playable, held):
    run = fight(name, *["defend"] * 4)
    assert changes(run, act(run, "end")) == expected(held)
    assert ("play 0" in GAME.legal_actions(run)) == playable
    if playable:
        assert act(run, "play 0").fight.burnt == cards(name)


def test_echo_repeats_the_last_other_card_and_never_itself():
    run = act(fight("strike", "echo", "echo"), "play 0", "play 0", "play 0")
    assert run.fight.enemies[0].hp == 100 - 18


def test_echo_asks_for_a_target_only_when_the_last_card_did():
    run = fight("strike", "defend", "echo", enemies=(DUMMY, DUMMY))
    assert "play 1 1" in GAME.legal_actions(act(run, "play 0 0"))
    assert "play 1" in GAME.legal_actions(act(run, "play 1"))


def test_scrap_burns_the_leftmost_card():
    assert act(fight("stone", "strike", "slag"), "play 2").fight.burnt == cards("stone")


def test_a_kept_card_stays_and_a_power_leaves_play():
    run = act(fight("anvil", "temper", "strike"), "play 1", "end")
    assert run.fight.hand[0].id == "anvil"
    assert (run.fight.discard, run.fight.powers) == (cards("strike"), cards("temper"))


def test_the_content_table_is_full():
    playable = [card for card in RULESET.cards if card.rarity not in ("curse", "token")]
    assert len(playable) >= 60
    assert all(card.upgrade and 1 <= card.upgrade.cost <= card.cost <= 3 for card in playable)
    assert sum(card.colour == "colourless" for card in playable) >= 8
    assert len({card.id for card in RULESET.cards}) == len(RULESET.cards)
    assert len(RULESET.pool(None, "curse")) >= 4
    assert len(RULESET.relics) >= 20 and len(RULESET.enemy) >= 16 and len(RULESET.stories) >= 6
    assert len(RULESET.elites) >= 3 and len(RULESET.bosses) >= 2


def test_a_card_and_an_effect_from_outside_the_engine():
    @dataclass(frozen=True)
    class Halve(Effect):
        def apply(self, battle, actor, target):
            battle.drain(target, target.hp // 2)

        def phrase(self):
            return Phrase("effect.halve")

    (cleave,) = shelf("amber", "common", card("cleave", "attack", 1, [Halve(), Damage(1), Block(2)]))
    tester = Hero("amber", 70, "warm_coal", ("cleave",) * 5)
    table = replace(RULESET, cards=(*RULESET.cards, cleave), heroes=(tester,), fights={1: ((DUMMY,),)})
    session = Session(DeckClimb(1, table), "outside")
    session.apply("go 0")
    session.apply("play 0")
    assert session.data["enemies"][0]["hp"] == 49
    assert session.data["player"]["block"] == 2


def test_the_example_in_the_docs_runs():
    page = (Path(__file__).parents[3] / "docs" / "deck-cards.md").read_text(encoding="utf-8")
    names = {}
    exec(page.partition("\n```python\n")[2].partition("```")[0], names)
    assert names["session"].actions == ["go 0", "play 0"]
