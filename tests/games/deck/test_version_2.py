"""Every piece of version 2 acts, and plain numbers do what they say. Its corpus freezes the rest."""

from dataclasses import replace

import pytest

from climb import api
from climb.core.work import run_to_end
from climb.games.deck.content.v2 import RULESET
from climb.games.deck.rules import effects as do
from climb.games.deck.rules.model import Enemy, Move
from climb.games.deck.rules.rooms import begin_fight
from climb.games.deck.rules.state import Offer
from climb.games.deck.rules.visit import Visit
from climb.lab.agents.advisors import advisor_of
from tests.games.deck.scenes import CHANCE, changes, readings
from tests.headless import Player

GAME, CARD, STATUS = api.load_game("deck", 2), RULESET.card, RULESET.status
BRUTE = Enemy("brute", 400, (Move(10),))
PLAYABLE = [card for card in CARD.values() if card.cost is not None and card.effects]


def scene(kind, *relics):
    """`bare` has nothing going on, `rich` has some of everything, and in `kill` the enemy has 1 HP."""
    run = api.new_run(GAME, "scene").state.copy()
    run.relics, run.path, run.deck = (), (0,), (CARD["defend"],) * 30
    run.player.hp = 60 if kind == "bare" else 30
    for relic in relics:
        Visit(run, CHANCE, []).gain(relic)
    begin_fight(Visit(run, CHANCE, []), (BRUTE,) if kind == "bare" else (BRUTE, BRUTE))
    fight, foe = run.fight, run.fight.enemies[0]
    if kind == "untouched":
        return run
    fight.energy, fight.hand = fight.energy + 9, [] if kind == "bare" else [CARD["strike"]] * 3
    if kind != "bare":
        fight.discard, fight.burnt, fight.powers = ([CARD["strike"]] * 2 for _ in range(3))
        fight.played, fight.last, run.player.block, foe.block = 1, CARD["strike"], 5, 3
        run.player.statuses |= {
            STATUS[name]: 9 for name in ("strength", "starlight", "omen", "thorns", "weak")
        }
        foe.statuses |= {STATUS[name]: 2 for name in ("poison", "vulnerable", "weak", "strength")}
        foe.hp = 1 if kind == "kill" else foe.hp
    return run


def use(run, verb="play"):
    action = next(move for move in GAME.legal_actions(run) if move.startswith(f"{verb} 0"))
    return GAME.step(run, action, CHANCE)[0]


def after_playing(card, kind):
    run = scene(kind)
    run.fight.hand.insert(0, card)
    after = use(run)
    return readings(after), len(after.fight.discard), [enemy.block for enemy in after.fight.enemies]


@pytest.mark.parametrize("card", PLAYABLE, ids=lambda card: card.key)
def test_each_effect_of_a_card_acts(card):
    for index in range(len(card.effects)):
        lesser = replace(card, effects=card.effects[:index] + card.effects[index + 1 :])
        assert any(
            after_playing(card, kind) != after_playing(lesser, kind) for kind in ("bare", "rich", "kill")
        )


def promised(effects):
    """What plain effects should change in the bare scene, or None if one of them is not plain."""
    change = {}
    for effect in effects:
        match effect:
            case do.Damage(per=None):
                key, amount = "foe", -effect.amount * effect.hits
            case do.Sting() | do.Blast() | do.Wound():
                key, amount = "foe", -effect.amount
            case do.Block(per=None) | do.Shield() | do.Energy() | do.Draw() | do.Heal():
                names = {do.Energy: "energy", do.Draw: "hand", do.Heal: "hp"}
                key, amount = (
                    names.get(type(effect), "block"),
                    min(effect.amount, 10) if isinstance(effect, do.Heal) else effect.amount,
                )
            case do.Gain() | do.Inflict():
                key, amount = "foe." * isinstance(effect, do.Inflict) + effect.status.id, effect.amount
            case _:
                return None
        change[key] = change.get(key, 0) + amount
    return change


@pytest.mark.parametrize("potion", RULESET.potions, ids=lambda potion: potion.id)
def test_a_potion_does_what_it_says_and_is_used_up(potion):
    for kind in ("bare", "rich"):
        run = scene(kind)
        run.potions = (potion,)
        after = use(run, "drink")
        assert after.potions == () and changes(run, after)
        if kind == "bare" and promised(potion.effects):
            assert changes(run, after) == promised(potion.effects)


def story_of(*relics):
    """A fight in which every moment comes, and then what the relics' perks come to."""
    run, start = scene("kill", *relics), scene("untouched", *relics)
    seen = [readings(start), start.fight.discard, len(start.fight.draw)]
    run.fight.hand = [
        CARD[key] for key in ("strike", "defend", "temper", "dart", "overheat", "comet", "scout")
    ]
    run.fight.played, run.fight.draw, run.potions = 0, [], RULESET.potions[:1]
    run.player.statuses[STATUS["ruin"]] = 1
    for verb in ["drink", *["play"] * 7, "end", "end", "end"]:
        if verb == "end" or any(move.startswith(f"{verb} 0") for move in GAME.legal_actions(run)):
            run = GAME.step(run, "end", CHANCE)[0] if verb == "end" else use(run, verb)
        seen.append(run.fight and readings(run))
        run.player.hp = 30
    for enemy in run.fight.living:
        enemy.hp, enemy.block = 1, 0
    run.fight.hand = [replace(CARD["strike"], cost=0, effects=(do.Blast(9),))]
    run = use(run)
    perks = [run.perk(name) for name in ("discount", "rest_heal", "extra_reward", "upgraded_rewards")]
    return seen, perks, run.gold, run.player.hp, run.player.max_hp, run.deck, run.potions


@pytest.mark.parametrize("relic", RULESET.relics, ids=lambda relic: relic.id)
def test_a_relic_acts_and_so_does_its_drawback(relic):
    boon = replace(relic, drawback=None)
    assert story_of(boon) != story_of()
    assert relic.drawback is None or story_of(relic) != story_of(boon)


def test_the_coupon_works_in_the_shop_that_sells_it():
    run = api.new_run(GAME, "a").state.copy()
    run.path, run.phase, run.gold, run.removal = (0,), "shop", 500, 45
    run.offers = (Offer(RULESET.relic["coupon"], 100), Offer(CARD["meteor"], 85))
    assert GAME.step(run, "buy 0", CHANCE)[0].offers[1].price < 85


def test_a_card_played_before_a_saving_potion_costs_nothing():
    run = scene("bare")
    run.player.hp, run.fight.hand, run.fight.enemies[0].hp = 1, [CARD["strike"]], 26
    run.potions = (replace(RULESET.potions[0], effects=(do.Blast(20),)),)
    ratings = run_to_end(advisor_of(GAME).rate(run, GAME.legal_actions(run), CHANCE))
    chances = {rating.action: rating.chance for rating in ratings}
    assert chances["play 0"] == chances["drink 0"] > chances["end"] == 0


def test_the_amount_of_content():
    amounts = [
        len([card for card in RULESET.cards if card.upgrade]),
        *map(len, (RULESET.relics, RULESET.enemy, RULESET.stories, RULESET.potions)),
    ]
    assert all(have >= need for have, need in zip(amounts, (160, 60, 45, 20, 15), strict=True)), amounts


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_compendium_shows_everything(lang):
    player = Player(f"game=deck&lang={lang}", size=(480, 720), reduced_motion=True)
    player.click("compendium")
    for tab, last in (
        ("cards", "card.frost"),
        ("relics", f"relic.{RULESET.relics[-1].id}"),
        ("potions", f"potion.{RULESET.potions[-1].id}"),
        ("enemies", f"enemy.{list(RULESET.enemy)[-1]}.name"),
    ):
        player.click(f"tab:{tab}")
        for _ in range(40):
            player.check_layout()
            player.press("pagedown")
        assert player.says(player.app.t(f"deck.{last}")) and player.says("≈")


@pytest.mark.parametrize(("version", "profile", "hp"), [(2, "classic", 64), (2, "sly", 48), (1, "sly", 64)])
def test_a_drawn_starter_deck_costs_hp_in_version_2(version, profile, hp):
    player = api.Session(api.load_game("deck", version), "a", {"hero": "jade", "profile": profile}).data[
        "player"
    ]
    assert player["hp"] == player["max_hp"] == hp
