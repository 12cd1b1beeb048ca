from dataclasses import replace
from itertools import pairwise

import pytest

from climb.core.chance import Chance
from climb.core.errors import Refusal
from climb.core.session import Session
from climb.games.deck.content.v1 import RULESET
from climb.games.deck.game import VERSIONS, DeckClimb
from climb.games.deck.rules.route import draw_route
from climb.games.deck.rules.state import Offer
from climb.games.deck.rules.visit import rarity_odds
from tests.games.deck.scenes import CHANCE, GAME, act, cards, expected, fight, new_run

# What each choice changes, from 30 HP and 50 gold, and the phase that it leads to.
CHOICES = {
    "spring.soak": ("hp+18", "map"),
    "spring.drink": ("hp+6 max_hp+6", "map"),
    "spring.wash": ("", "remove"),
    "bridge.cross": ("relics+1 vertigo+1", "map"),
    "bridge.climb": ("hp-7 gold+70", "map"),
    "bridge.leave": ("", "map"),
    "hermit.study": ("hp-9 rare+3", "reward"),
    "hermit.listen": ("uncommon+3", "reward"),
    "tinker.pay": ("gold-40 upgraded+3", "map"),
    "tinker.borrow": ("", "upgrade"),
    "tinker.leave": ("", "map"),
    "lender.sign": ("gold+150 debt+1", "map"),
    "lender.sweep": ("gold+30", "map"),
    "cairn.carry": ("hp+14 max_hp+14 stone+1", "map"),
    "cairn.add": ("hp-4", "remove"),
    "cairn.leave": ("", "map"),
    "star.grab": ("blister+1 upgraded+4", "map"),
    "star.warm": ("hp+10", "map"),
    "goat.trade": ("max_hp-8 relics+1", "map"),
    "goat.feed": ("gold-25 hp+25", "map"),
    "goat.leave": ("", "map"),
}


def at_story(story):
    run = act(new_run(room="event"), "go 0")
    run.story, run.player.hp = story, 30
    return run


@pytest.mark.parametrize(
    ("story", "choice"), [(story, choice) for story in RULESET.stories for choice in story.choices]
)
def test_event(story, choice):
    run = act(at_story(story), f"choose {list(story.choices).index(choice)}")
    found = {"hp": run.player.hp - 30, "max_hp": run.player.max_hp - 70, "gold": run.gold - 50}
    found |= {"relics": len(run.relics), "upgraded": sum(card.upgraded for card in run.deck)}
    found |= {card.id: 1 for card in run.deck[10:]} | {o.item.rarity: len(run.offers) for o in run.offers}
    outcome, phase = CHOICES[f"{story.id}.{choice}"]
    assert ({key: n for key, n in found.items() if n}, run.phase) == (expected(outcome), phase)


@pytest.mark.parametrize("story", RULESET.stories, ids=lambda story: story.id)
def test_an_event_never_kills_overdraws_or_traps(story):
    run = at_story(story)
    run.player.hp, run.gold, run.deck = 1, 0, tuple(cards("strike+"))
    assert GAME.legal_actions(run)
    for action in GAME.legal_actions(run):
        after = act(run, action)
        assert after.player.hp > 0 and after.gold >= 0 and GAME.legal_actions(after)


def test_every_room_is_reachable_and_no_paths_cross():
    for seed in range(200):
        route = draw_route(RULESET, Chance(seed).stream("map"))
        assert len(route) == 12 and [room.kind for room in route[-1]] == ["boss"]
        for floor, above in pairwise(route):
            exits = [index for room in floor for index in room.exits]
            assert all(room.exits for room in floor)
            assert exits == sorted(exits) and set(exits) == set(range(len(above)))


def victory(room="fight", floor=1):
    run = fight("strike", room=room, floor=floor)
    run.fight.enemies[0].hp = 1
    return act(run, "play 0")


def test_a_reward_is_taken_or_skipped():
    run = victory()
    assert GAME.legal_actions(run) == ["take 0", "take 1", "take 2", "skip"]
    assert act(run, "take 1").deck == (*run.deck, run.offers[1].item)
    assert act(run, "skip").deck == run.deck


def test_an_elite_leaves_a_relic():
    assert (len(victory().relics), len(victory("elite").relics)) == (0, 1)


def test_rarity_rises_with_floor_slope_and_elites():
    steep = GAME.set_dial(victory(floor=10), "slope", 2.0, CHANCE)
    odds = [rarity_odds(run) for run in (victory(), victory(floor=10), steep, victory("elite", 10))]
    assert odds == [(62, 32, 6), (46, 40, 14), (34, 46, 20), (22, 52, 26)]


def test_a_rest_site_heals_or_upgrades():
    run = act(new_run(room="rest"), "go 0")
    run.player.hp = 60
    assert act(run, "rest").player.hp == 70
    upgraded = act(run, "upgrade 0")
    assert (upgraded.deck[0].key, upgraded.player.hp, upgraded.phase) == ("strike+", 60, "map")


def test_a_shop_sells_each_thing_once_and_only_for_gold():
    run = act(new_run(room="shop"), "go 0")
    assert [action for action in GAME.legal_actions(run) if action.startswith("buy")] == ["buy 0"]
    run.gold = 300
    after = act(run, "buy 0", "buy 4", "remove 0")
    assert after.gold == 300 - 35 - 100 - 45
    assert [card.id for card in after.deck] == [card.id for card in (*run.deck[1:], run.offers[0].item)]
    assert after.relics == (run.offers[4].item,)
    assert GAME.legal_actions(after) == ["buy 1", "buy 2", "buy 3", "buy 5", "leave"]


def test_dials_change_the_next_fight_and_reward_but_nothing_shown():
    run = fight("strike", floor=6)
    run.fight.enemies[0].hp = 1
    turned = GAME.set_dial(GAME.set_dial(run, "slope", 2.0, CHANCE), "cards", 2, CHANCE)
    assert GAME.data(turned) == GAME.data(run)
    assert len(act(turned, "play 0").offers) == 2
    assert act(turned, "play 0", "skip", "go 0").fight.growth == 148


def test_a_rare_card_is_unlocked_by_taking_it():
    run = victory()
    run.offers = tuple(map(Offer, cards("meteor+", "slag")))
    progress = GAME.read_progress({})
    assert GAME.progress_after_step(progress, GAME.step(run, "take 1", CHANCE)[1]) == {"unlocked": []}
    progress = GAME.progress_after_step(progress, GAME.step(run, "take 0", CHANCE)[1])
    assert Session(GAME, "s", GAME.progress_params(progress)).replay().params["unlocked"] == ["meteor"]
    with pytest.raises(Refusal, match="meteor"):
        GAME.read_progress({"unlocked": ["meteorr"]})


def test_a_run_on_old_rules_keeps_an_unlock_of_newer_ones(monkeypatch):
    comet = replace(RULESET.card["meteor"], id="comet")
    monkeypatch.setitem(VERSIONS, 2, DeckClimb(2, replace(RULESET, cards=(*RULESET.cards, comet))))
    progress = GAME.read_progress({"unlocked": ["comet"]})
    assert GAME.progress_after_step(progress, []) == {"unlocked": ["comet"]}
    assert GAME.progress_params(progress) == {"unlocked": []}
