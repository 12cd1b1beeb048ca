from collections import Counter
from itertools import permutations

import pytest

from climb.core.chance import Chance
from climb.games.deck.content.v1 import RULESET
from climb.games.deck.rules.damage import attack_damage
from climb.games.deck.rules.effects import Inflict
from climb.games.deck.rules.model import Enemy, Move
from climb.games.deck.rules.statuses import STRENGTH, VULNERABLE, WEAK
from tests.games.deck.scenes import BRUTE, CHANCE, DUMMY, GAME, act, cards, fight


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "damage"),
    [
        (6, {}, {}, 6),
        (6, {STRENGTH: 3}, {}, 9),
        (6, {WEAK: 1}, {}, 4),
        (7, {}, {VULNERABLE: 2}, 10),
        (6, {STRENGTH: 3, WEAK: 1}, {VULNERABLE: 1}, 10),  # flooring after each step would give 9
        (6, {STRENGTH: -9}, {VULNERABLE: 1}, 0),
    ],
)
def test_the_pipeline(base, mine, theirs, damage):
    run = fight()
    run.player.statuses, run.fight.enemies[0].statuses = mine, theirs
    assert attack_damage(RULESET, base, run.player, run.fight.enemies[0]) == damage


def test_the_stages_of_a_turn():
    run, events = GAME.step(fight(), "end", CHANCE)
    assert [e.subject for e in events if e.kind == "stage"] == ["enemy", "discard", "check", "draw"]
    assert (run.fight.stage, run.fight.energy, len(run.fight.hand)) == ("action", 3, 5)


def test_block_absorbs_and_then_expires():
    run = act(fight(enemies=(BRUTE,)), "play 0", "play 0", "play 0", "end")
    assert (run.player.hp, run.player.block) == (70, 0)
    assert act(run, "play 0", "end").player.hp == 65


def test_an_enemy_s_block_lasts_through_the_player_s_turn():
    run = act(fight(enemies=(Enemy("wall", 100, (Move(block=4), Move())),)), "end")
    run.fight.hand = cards("strike")
    assert act(run, "play 0").fight.enemies[0].hp == 98
    assert act(run, "end").fight.enemies[0].block == 0


def test_drawing_reshuffles_and_stops_when_both_piles_are_empty():
    run = fight("scout+")
    run.fight.draw, run.fight.discard = cards("strike"), cards("dent")
    assert act(run, "play 0").fight.hand == cards("strike", "dent")


def test_a_full_hand_draws_nothing_and_spills_new_cards():
    run = act(fight("scout+", "blowpipe", *["defend"] * 8), "play 0", "play 0")
    assert len(run.fight.hand) == 10
    assert run.fight.discard == cards("scout+", "dart", "dart", "blowpipe")


def test_a_fight_ends_as_soon_as_a_side_is_dead():
    run = fight("hot_iron")
    run.player.hp = run.fight.enemies[0].hp = 1
    after = act(run, "play 0")
    assert not GAME.outcome(after).won and after.fight.enemies[0].hp == 1


def test_a_debuff_does_not_change_an_intent_already_shown():
    hexer = Enemy("hexer", 100, (Move(effects=(Inflict(VULNERABLE, 1),)),))
    run = act(fight(enemies=(hexer, BRUTE)), "end")
    assert (run.player.hp, GAME.data(run)["enemies"][1]["intent"]["damage"]) == (60, 15)


def test_targets_keep_their_numbers_when_an_enemy_falls():
    run = fight("strike", "strike", enemies=(DUMMY,) * 3)
    run.fight.enemies[0].hp = 1
    assert GAME.legal_actions(act(run, "play 0 0")) == ["play 0 1", "play 0 2", "end"]


def test_stalling_and_looping_both_end():
    run = fight()
    while run.phase == "fight":
        run = act(run, "end")
    assert run.fight.turn == 32
    run = fight("trip+")
    run.fight.draw = cards("trip+")
    assert GAME.legal_actions(act(run, *["play 0"] * 30)) == ["end"]


def test_the_magpie_leaves_with_gold_and_the_queen_calls_mites():
    run = act(fight(enemies=(RULESET.enemy["magpie"], DUMMY)), "end", "end", "end")
    assert (run.gold, run.fight.enemies[0].hp) == (0, 0)
    run = act(fight(enemies=(RULESET.enemy["queen"],)), "end")
    assert [enemy["id"] for enemy in GAME.data(run)["enemies"]] == ["queen", "mite"]


def test_the_plainest_enemy_keeps_its_odds():
    run = fight(enemies=(RULESET.enemy["lout"],))
    run.fight.enemies[0].move = 1
    shown = (
        GAME.data(GAME.step(run, "end", Chance(seed))[0])["enemies"][0]["intent"] for seed in range(3000)
    )
    counts = Counter((intent["kind"], intent["damage"], intent["block"]) for intent in shown)
    odds = {("attack", 12, 0): 0.6, ("defend", 0, 8): 0.25, ("buff", 0, 0): 0.15}
    assert {key: n / 3000 for key, n in counts.items()} == pytest.approx(odds, abs=0.025)
    run.fight.enemies[0].move = 2
    assert act(run, "end").fight.enemies[0].statuses == {STRENGTH: 3}


def test_every_order_of_a_reshuffle_is_as_likely():
    run = fight("strike", "defend", "scout", "dent")
    run.fight.draw = []
    counts = Counter(tuple(GAME.step(run, "end", Chance(str(n)))[0].fight.hand) for n in range(4800))
    chi_squared = sum((counts[order] - 200) ** 2 / 200 for order in permutations(run.fight.hand))
    assert chi_squared < 49.7  # 23 degrees of freedom, p = 0.001


def test_concealing_hides_the_draw_order():
    run, twin = fight(), fight()
    run.fight.draw = cards("strike", "dent", "scout", "slag", "anvil", "roar")
    twin.fight.draw = run.fight.draw[::-1]
    assert GAME.conceal(run) == GAME.conceal(twin) and GAME.data(run) == GAME.data(twin)
    hands = {tuple(GAME.step(GAME.conceal(run), "end", Chance(seed))[0].fight.hand) for seed in range(9)}
    assert len(hands) > 1
