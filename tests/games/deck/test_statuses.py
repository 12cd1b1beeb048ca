import pytest

from climb.games.deck.content.v1 import keywords
from climb.games.deck.rules import statuses
from climb.games.deck.rules.model import Status
from tests.games.deck.scenes import BRUTE, DUMMY, act, changes, expected, fight

STATUSES = {
    s.id: s for module in (statuses, keywords) for s in vars(module).values() if isinstance(s, Status)
}

# With 2 stacks on the player or the foe: the card played (or `end`), and all that changes.
# The foe attacks for 10.
CASES = {
    "strength": ("player", "tap_tap", "foe-14"),
    "weak": ("foe", "end", "hp-7 foe.weak-1"),
    "vulnerable": ("player", "end", "hp-15 vulnerable-1"),
    "primed": ("player", "tap_tap", "foe-20 primed-1"),
    "mist": ("foe", "drumroll", "foe-12 foe.mist-2 energy-1"),
    "veil": ("player", "end", "hp-5 veil-1"),
    "poise": ("player", "defend", "block+7"),
    "bulwark": ("player", "end", "block+2"),
    "ward": ("foe", "nettle", "foe.ward-1"),
    "poison": ("foe", "end", "hp-10 foe-2 foe.poison-1"),
    "thorns": ("foe", "tap_tap", "foe-10 hp-4"),
    "plating": ("player", "end", "hp-8"),
    "charged": ("player", "end", "hp-10 energy+2 charged-2"),
    "fervour": ("foe", "end", "hp-10 foe.strength+2"),
    "grit": ("player", "hot_iron", "hp-1 strength+2 foe-14"),
    "cinders": ("player", "goo", "burnt+1 foe-2"),
    "ash_coat": ("player", "goo", "burnt+1 block+2"),
    "updraft": ("player", "goo", "burnt+1 hand+2"),
    "clang": ("player", "defend", "block+5 foe-2"),
    "miasma": ("player", "end", "hp-10 foe.poison+2"),
    "venom": ("player", "tap_tap", "foe-10 foe.poison+4"),
    "quiver": ("player", "end", "hp-10 hand+2"),
    "flow": ("player", "strike", "foe-6 block+2"),
    "whirl": ("player", "defend", "block+5 foe-2"),
    "insight": ("player", "end", "hp-10 hand+2"),
    "rage": ("foe", "tap_tap", "foe-10 foe.strength+4"),
    "spite": ("foe", "defend", "block+5 foe.strength+2"),
}


@pytest.mark.parametrize("name", sorted(STATUSES.keys() - {"grief"}))
def test_status(name):
    owner, key, outcome = CASES[name]
    run = fight(enemies=(BRUTE,)) if key == "end" else fight(key, enemies=(BRUTE,))
    (run.player if owner == "player" else run.fight.enemies[0]).statuses[STATUSES[name]] = 2
    run.player.block = 12 * (name == "bulwark")
    after = act(run, "end" if key == "end" else "play 0")
    run.player.block = 0
    if key != "end":
        run.fight.hand.pop()
        run.fight.energy -= 1
    assert changes(run, after) == expected(outcome)


def test_grief():
    run = fight("strike", enemies=(DUMMY, DUMMY))
    run.fight.enemies[0].hp = 1
    run.fight.enemies[1].statuses[keywords.GRIEF] = 2
    assert act(run, "play 0 0").fight.enemies[1].statuses[statuses.STRENGTH] == 2


def test_stacks_add_up():
    run = act(fight("trip", "trip", "nettle", "nettle"), *["play 0"] * 4)
    assert run.fight.enemies[0].statuses == {statuses.VULNERABLE: 4, keywords.POISON: 8}


def test_poison_ignores_block_and_kills_before_the_attack():
    run = fight(enemies=(BRUTE, DUMMY))
    foe = run.fight.enemies[0]
    foe.hp, foe.block, foe.statuses = 3, 9, {keywords.POISON: 3, statuses.BULWARK: 1}
    after = act(run, "end")
    assert (after.fight.enemies[0].hp, after.player.hp) == (0, 70)
