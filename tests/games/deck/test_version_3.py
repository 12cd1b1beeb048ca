"""Version 3's starter decks and designs. Its corpus freezes the rest."""

import tomllib
from itertools import islice
from pathlib import Path

import pytest

from climb import api
from climb.core.chance import Chance
from climb.core.errors import Refusal
from climb.games.deck.content.starter_file import complete
from climb.games.deck.content.v3 import RULESET
from climb.games.deck.game import VERSIONS
from climb.games.deck.rules.starter import Dealer
from climb.games.deck.wording import Wording
from climb.locales import Catalogue
from climb.testing.contract import finished

CONFIG = complete(RULESET)
every_hero = pytest.mark.parametrize("hero", RULESET.hero)


def drawn(hero, profile, count, config=CONFIG, **options):
    decks = Dealer(RULESET, config, hero, **options).decks(profile, Chance("version 3"))
    return [[slot.card for slot in deck] for deck in islice(decks, count)]


def case(name):
    return tomllib.loads((Path(__file__).parent / "cases" / f"{name}.toml").read_text(encoding="utf-8"))


def designed(design, *actions, version=3):
    run = api.new_run(VERSIONS[version], "a", {"design": design})
    for action in actions:
        run.apply(action)
    return run


@every_hero
@pytest.mark.parametrize("profile", CONFIG["profiles"])
def test_drawn_decks_are_varied_and_mostly_the_heros_own(hero, profile):
    decks = drawn(hero, profile, 100)
    better = [[card for card in deck if card.rarity != "basic"] for deck in decks]
    assert all(2 * len(cards) >= len(deck) for cards, deck in zip(better, decks, strict=True))
    colours = [card.colour for cards in better for card in cards]
    assert set(colours) == {hero, "colourless"} and colours.count("colourless") < 0.15 * len(colours)
    assert len({frozenset(deck) for deck in decks}) > 95


@every_hero
@pytest.mark.parametrize("options", [{}, {"all_colours": True, "unlocked": VERSIONS[3].rares}])
def test_every_drawn_deck_is_within_its_band(hero, options):
    limits = RULESET.starter_limits
    for profile in CONFIG["profiles"]:
        low, high = limits.bands[hero, profile]
        for deck in drawn(hero, profile, 20, **options):
            assert low <= sum(limits.worths[card.id] for card in deck) // len(deck) <= high


def test_a_designers_own_weights_and_profiles_are_not_redrawn():
    basics = complete(RULESET, {"rarity": {"basic": 1_000_000}})
    assert {card.rarity for deck in drawn("jade", "sly", 5, basics) for card in deck} == {"basic"}
    one = {"offense": 1, "defense": 0, "special": 0, "curse": 0}
    config = complete(RULESET, {"profiles": {"sly": one}})
    assert any(deck[0].rarity == "basic" for deck in drawn("jade", "sly", 20, config))
    assert drawn("jade", "brute", 5, config) == drawn("jade", "brute", 5)


def test_a_design_that_leaves_no_deck_in_the_band_still_starts():
    cards = {card.id: {"rarity": "basic"} for card in RULESET.cards if card.rarity in ("common", "uncommon")}
    assert (
        len(api.new_run(VERSIONS[3], "a", {"profile": "sly", "design": {"cards": cards}}).data["deck"]) == 10
    )


@every_hero
def test_a_classic_run_is_the_same_as_in_version_2(hero):
    old, new = (api.new_run(VERSIONS[n], "same", {"hero": hero, "slope": 0.6}) for n in (2, 3))
    for action in api.play(api.new_run(VERSIONS[2], "same", old.params), "heuristic").actions:
        old.apply(action)
        new.apply(action)
        assert (new.game.fingerprint(new.state), new.score) == (old.game.fingerprint(old.state), old.score)
    assert new.data["floor"] >= 12


@pytest.mark.parametrize(("version", "damage"), [(2, 20), (3, 10)])
def test_a_designed_potion_leaves_primed_alone(version, damage):
    data = designed(case("primed_potion"), "go 0", "drink 0", "drink 0", "drink 0", version=version).data
    assert (99 - data["enemies"][0]["hp"], data["player"]["statuses"]) == (2 * damage, {"primed": 2})


@pytest.mark.parametrize(("version", "block"), [(2, 7), (3, 5)])
def test_a_designed_potion_leaves_poise_alone(version, block):
    design = {"potions": {"elixir": {"effects": [{"block": 5}]}}, "start": {"potions": ["cat_tea", "elixir"]}}
    assert designed(design, "go 0", "drink 0", "drink 0", version=version).data["player"]["block"] == block


@pytest.mark.parametrize(("version", "floor_points", "win_points"), [(2, 10, 100), (3, 7, 500)])
def test_the_score_follows_the_design(version, floor_points, win_points):
    design = {"floor_points": 7, "win_points": 500, "heroes": {"amber": {"hp": 999}}}
    run = api.play(api.new_run(VERSIONS[version], "a", {"design": design, "acts": 1}), "greedy")
    assert run.outcome == (True, 12 * floor_points + win_points + run.data["player"]["hp"])


@pytest.mark.parametrize(("version", "hp", "block"), [(2, 82, 4), (3, 91, 54)])
def test_a_relic_acts_both_in_and_out_of_a_fight(version, hp, block):
    design = case("ignored_keys") | {"start": {"relics": ["apple", "kettlebell"]}}
    design["relics"]["kettlebell"]["changes"] = [{"max_hp": 9}]
    run = designed(design, "go 0", version=version)
    assert (run.data["player"]["max_hp"], run.data["player"]["block"]) == (hp, block)
    assert run.data["relics"] == ["warm_coal", "apple", "kettlebell"]
    ruleset = run.state.ruleset
    assert ("50 Block" in Wording(Catalogue(), ruleset).text(ruleset.relic["apple"])) == (version == 3)


def test_an_enemy_with_odds_opens_in_order_and_then_loops():
    run, moves = designed(case("ignored_keys") | {"start": {"enemies": ["lout"]}}, "go 0"), []
    for _ in range(6):
        moves.append(run.data["enemies"][0]["intent"]["kind"])
        run.apply("end")
    assert moves == ["attack", "defend", *["buff"] * 4]


@pytest.mark.parametrize(("version", "hp"), [(2, 70), (3, 82)])
def test_a_heros_own_relic_is_picked_up(version, hp):
    assert designed({"heroes": {"amber": {"relic": "apple"}}}, version=version).data["player"]["hp"] == hp


@pytest.mark.parametrize("version", VERSIONS)
def test_burning_stops_when_the_hand_is_empty(version):
    greedy = {"relics": {"candle": {"effects": [{"scrap": 2}]}}, "start": {"relics": ["candle"]}}
    for design in (case("scrap"), greedy | {"cards": {"strike": {"effects": [{"scrap": 3}]}}}):
        run = designed(design, "go 0", version=version)
        run.apply(f"play {run.data['hand'].index('strike')}")
        assert (run.data["hand"], run.data["burnt_pile"]) == ([], 4)


@pytest.mark.parametrize(
    ("design", "words"),
    [
        ({"cards": {"strike": {"effects": [{"damage": 1, "base": 4}]}}}, r"base does nothing without .*per"),
        (
            {"potions": {"acid": {"effects": [{"heal": 1, "price": 4}]}}},
            r"price does nothing without .*spend",
        ),
        ({"cards": {"stone": {"effects": [{"heal": 1}]}}}, "without cards.stone.cost"),
        ({"cards": {"strike": {"effects": [{"shatter": False}]}}}, "delete the effect"),
        ({"cards": {"dart": {"upgraded_cost": 0}}}, "never upgraded"),
        ({"enemies": {"lout": {"loop_from": 3}}}, "at most 2"),
        ({"enemies": {"lout": {"moves": [{"hits": 3}]}}}, r"hits does nothing without .*damage"),
        ({"potion_slots": 0, "start": {"potions": ["acid"]}}, "potion_slots"),
        ({"floors": {"1": {"fight": 0, "rest": 1}}, "start": {"enemies": ["ram"]}}, "floors.1.fight"),
    ],
)
def test_a_key_that_cannot_act_is_refused_but_a_stored_design_still_plays(design, words):
    with pytest.raises(Refusal, match=words):
        designed(design)
    assert finished(VERSIONS[2], "a", {"design": design}).status == "over"
