import pytest

from climb.games.deck.content.v1 import RULESET
from tests.games.deck.scenes import BRUTE, DUMMY, act, cards, changes, expected, fight, new_run

# The hand, the actions, and how the result differs from the same fight without the relic.
IN_FIGHTS = {
    "thorn_pouch": ("", "", "hand+2"),
    "kettlebell": ("", "", "strength+1"),
    "river_stone": ("", "", "poise+1"),
    "pot_lid": ("", "", "block+10"),
    "cactus": ("", "", "thorns+3"),
    "lantern": ("", "", "foe.vulnerable+2 other.vulnerable+2"),
    "pepper": ("", "", "foe.weak+2 other.weak+2"),
    "compass": ("", "", "hand+2 energy+1"),
    "umbrella": ("", "", "ward+2"),
    "firecracker": ("", "", "primed+1"),
    "hourglass": ("", "end, end", "energy+2"),
    "black_coffee": ("", "end", "energy+1 hp-2"),
    "red_ribbon": ("", "end, end, end, end", "strength+1"),
    "tortoise": ("defend", "play 0, end, end", "hp+6"),
    "metronome": ("dart dart dart dart", "play 0 0, play 0 0, play 0 0, play 0 0", "foe-4 other-4"),
    "gauntlet": ("strike defend", "play 0 0, play 0", "block+1"),
    "scroll": ("temper", "play 0", "energy+1 hand+1"),
    "pinwheel": ("", "end, end, end, end, end", "block+6"),
    "trophy": ("meteor", "play 0", "energy+1 hand+2"),
    "candle": ("goo", "play 0", "foe-2 other-2"),
    "bloodstone": ("hot_iron", "play 0 0", "block+4"),
    "toadstool": ("", "", "miasma+1 foe.poison+1 other.poison+1"),
    "wasp_nest": ("", "play 0, play 0, play 0", "foe.poison+2 other.poison+2"),
}


@pytest.mark.parametrize("name", [relic.id for relic in RULESET.relics if relic.effects])
def test_relic_in_a_fight(name):
    hand, actions, outcome = IN_FIGHTS[name]

    def played(*relics):
        run = fight(*hand.split(), enemies=(BRUTE, DUMMY), relics=relics)
        run.fight.enemies[1].hp = min(run.fight.enemies[1].hp, 20)
        return act(run, *filter(None, actions.split(", ")))

    assert changes(played(), played(name)) == expected(outcome)


def won(*relics):
    run = fight("strike", relics=relics)
    run.player.hp = 30
    run.fight.enemies[0].hp = 1
    return act(run, "play 0")


def found(name):
    run = act(new_run(room="treasure"), "go 0")
    run.offers = (run.offers[0]._replace(item=RULESET.relic[name]),)
    return act(run, "take 0")


def rested(*relics):
    run = new_run(*relics, room="rest")
    run.player.hp = 10
    return act(run, "go 0", "rest")


def prices(*relics):
    run = act(new_run(*relics, room="shop"), "go 0")
    return [offer.price for offer in run.offers] + [run.removal]


BETWEEN_FIGHTS = {
    "warm_coal": lambda: (won().player.hp, won("warm_coal").player.hp) == (30, 34),
    "piggy_bank": lambda: won("piggy_bank").gold == won().gold + 20,
    "spyglass": lambda: (len(won().offers), len(won("spyglass").offers)) == (3, 4),
    "gold_leaf": lambda: [o.item for o in won("gold_leaf").offers] == [o.item.upgrade for o in won().offers],
    "apple": lambda: (found("apple").player.hp, found("apple").player.max_hp) == (82, 82),
    "toolbox": lambda: sum(card.upgraded for card in found("toolbox").deck) == 3,
    "bedroll": lambda: (rested().player.hp, rested("bedroll").player.hp) == (31, 46),
    "coupon": lambda: prices("coupon") == [price * 60 // 100 for price in prices()],
}


@pytest.mark.parametrize("name", [relic.id for relic in RULESET.relics if not relic.effects])
def test_relic_between_fights(name):
    assert BETWEEN_FIGHTS[name]()


def test_the_pouch_holds_darts():
    assert fight(relics=["thorn_pouch"]).fight.hand[-2:] == cards("dart", "dart")
