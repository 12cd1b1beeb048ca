"""Each kind of key in a design of Deck Climb, changed in turn, changes what a player sees."""

from itertools import zip_longest

import pytest

from climb import api
from climb.core.chance import Chance
from climb.core.design import changed
from climb.core.keys import Family, Kinds, Number, Pick, Rows, Table
from climb.games.deck.design.vocabulary import SWITCHES

GAME = api.load_game("deck")
KEYS = GAME.design.keys
SWIFT = {
    "heroes": {"amber": {"hp": 999, "classic": ["strike"] * 5 + ["defend"]}},
    "cards": {"strike": {"effects": [{"damage": 60, "everyone": True}]}},
}
"""Under which random play sees every kind of room and a second act."""
SETUP = [{"gain": "strength", "amount": 9}, {"inflict": "poison", "amount": 3}, {"bleed": 20}]
BUSY = {
    "heroes": {"amber": {"hp": 999, "classic": ["strike", "stoke", "defend", "scout", "dent"] * 3}},
    "cards": {"stoke": {"effects": SETUP}},
    "enemies": {
        "ram": {
            "hp": 300,
            "moves": [{"damage": 2, "block": 5, "effects": [{"inflict": "weak", "amount": 2}]}],
        }
    },
    "start": {"enemies": ["ram", "ram"], "relics": ["gauntlet"], "potions": ["elixir"]},
}
"""A long first fight, in which both sides have wounds, Block and statuses."""


def seen(design, steps=400):
    """Not the digest, which covers the design whether it acts or not."""
    run = api.new_run(GAME, "keys", {"design": design, "slope": 0.6})
    yield run.state.ruleset.names
    luck = Chance("keys").stream("moves")
    for _ in range(steps):
        yield run.data, run.legal, run.score
        if not run.legal:
            return
        run.apply(luck.choice([move for move in run.legal if move != "end"] or ["end"]))


def differ(one, other, steps=400):
    return any(a != b for a, b in zip_longest(seen(one, steps), seen(other, steps)))


def at(path, value):
    for key in reversed(path.split(".")):
        value = {key: value}
    return value


def kinds_of_key(node, path=""):
    """With `*` for a family's member. The rows of a list are tested apart."""
    if isinstance(node, Family):
        yield from kinds_of_key(node.table_for(True), f"{path}.*")
    elif isinstance(node, Table):
        for key, field in node.fields.items():
            yield from kinds_of_key(field, f"{path}.{key}")
    else:
        yield path[1:]


NEW_ENEMY = changed(SWIFT, {"enemies": {"x": {"name": "X", "tier": "boss"}}})
MIXED = changed(SWIFT, at("floors.2", {"fight": 1, "event": 1}))
RICH = changed(SWIFT, {"start_gold": 999})
# fmt: off
CHANGES = {
    key: (SWIFT, value) for key, value in {
        "energy": 4, "hand": 4, "hand_limit": 4, "play_limit": 1, "growth": 9, "start_gold": 1,
        "uncommon_odds": 0, "rare_odds": 25, "odds_step": 3, "shop_relics": 0, "floor_points": 1,
        "boss_relics": 1, "potion_slots": 0, "potion_odds": 100, "shop_potions": 0, "elite_odds": 0,
        "cards.tongs.name": "X", "cards.tongs.colour": "jade", "cards.tongs.rarity": "rare",
        "cards.tongs.remove": True, "relics.apple.name": "X", "relics.apple.colour": "jade",
        "relics.apple.remove": True, "relics.warm_coal.when": "pickup",
        "relics.warm_coal.changes": [{"gold": 5}],
        "potions.acid.name": "X", "potions.acid.remove": True, "enemies.lout.name": "X",
        "enemies.warden.remove": True, "heroes.amber.hp": 50, "heroes.amber.relic": "cactus",
        "heroes.amber.classic": ["dent"], "start.relics": ["cactus"], "start.enemies": ["owl"],
        "start.potions": ["acid"], "events.spring.remove": True, "rooms_a_floor.least": 2,
        "rooms_a_floor.most": 3,
        **{f"prices.{name}": 7 for name in ("common", "uncommon", "rare", "relic", "potion")},
        **{f"gold.{room}.least": 0 for room in ("fight", "elite", "boss")},
        **{f"gold.{room}.most": 500 for room in ("fight", "elite", "boss")},
    }.items()
} | {
    key: (BUSY, value) for key, value in {
        "overtime": 3, "most_stacks": 9, "cards.strike.kind": "power", "cards.strike.cost": 2,
        "cards.strike.effects": [{"heal": 1}], "cards.strike.burns": True, "cards.strike.quick": True,
        "cards.strike.keeps": True, "relics.gauntlet.effects": [{"blast": 1}], "enemies.ram.hp": 9,
        "potions.elixir.effects": [{"blast": 1}], "enemies.ram.moves": [{"damage": 1}],
        "enemies.ram.statuses": [], "pipeline.weak.percent": 10,
    }.items()
} | {f"floors.2.{room}": (MIXED, 20) for room in ("fight", "elite", "event", "rest", "shop", "treasure")} | {
    "rest_heal": (changed(SWIFT, {"heroes": {"amber": {"classic": ["hot_iron"]}}}), 0),
    "act_heal": (SWIFT, 0),
    "win_points": (changed(SWIFT, {"growth": 0}), 1),
    "smallest_deck": (RICH, 30),
    "prices.removal": (SWIFT, 999),
    "cards.strike.upgraded_cost": (changed(BUSY, at("start.relics", ["toolbox"])), 3),
    "cards.strike.upgraded_effects": (changed(BUSY, at("start.relics", ["toolbox"])), [{"heal": 1}]),
    "relics.coupon.amount": (changed(SWIFT, at("start.relics", ["coupon"])), 5),
    "enemies.owl.loop_from": (changed(BUSY, at("start.enemies", ["owl", "ram"])), 2),
    "enemies.x.act": (NEW_ENEMY, 2),
    "enemies.x.tier": (NEW_ENEMY, "early"),
}
# fmt: on


def test_no_kind_of_key_is_left_out():
    families = [key for key, node in KEYS.fields.items() if isinstance(node, Family)]
    paths = (path.split(".") for path in CHANGES)
    tested = {".".join([p[0], "*", *p[2:]] if p[0] in families else p) for p in paths}
    assert tested == set(kinds_of_key(KEYS))


@pytest.mark.parametrize("path", CHANGES)
def test_a_key_changes_the_game(path):
    base, value = CHANGES[path]
    assert differ(base, changed(base, at(path, value)), 1000)


def item(family, key):
    return KEYS.fields[family].item.fields[key].item


MOVE = item("enemies", "moves")
LISTS = {
    "card": (item("cards", "effects"), lambda row: at("cards.strike.effects", [row])),
    "potion": (
        item("potions", "effects"),
        lambda row: at("potions.elixir.effects", [{"gain": "strength"}, row]),
    ),
    "relic": (item("relics", "effects"), lambda row: at("relics.gauntlet.effects", [row])),
    "change": (item("relics", "changes"), lambda row: at("relics.warm_coal.changes", [row])),
    "enemy": (
        MOVE.fields["effects"].item,
        lambda row: at("enemies.ram.moves", [{"block": 5, "effects": [row]}, {"damage": 1}]),
    ),
    "move": (MOVE, lambda row: at("enemies.ram.moves", [row, {"block": 1}])),
    "status": (item("enemies", "statuses"), lambda row: at("enemies.ram.statuses", [row])),
}
PARTNERS = {"base": {"per": "hand"}, "price": {"spend": "strength"}}
HEADS = {"multiply": "strength", "dispel": "strength", "lose": "strength"}
WRAPPERS = ("only_if", "spend", "price", "burn_hand")


def row_keys():
    """Every key of every effect. Those that wrap any effect alike are tried on the first one."""
    for name, (node, _) in LISTS.items():
        tables = node.kinds if isinstance(node, Kinds) else {"": node}
        for place, (kind, table) in enumerate(tables.items()):
            if name != "potion" or kind in ("damage", "block"):
                keys = [
                    key for key in table.fields if not (place and key in WRAPPERS) and key not in SWITCHES
                ]
                yield from ((name, kind, key) for key in keys if not isinstance(table.fields[key], Rows))


@pytest.mark.parametrize(("name", "kind", "key"), list(row_keys()))
def test_a_key_of_a_row_changes_the_game(name, kind, key):
    node, put = LISTS[name]
    table = node.kinds[kind] if kind else node
    row = {kind: HEADS.get(kind, table.blank[kind])} if kind else {"damage": 3} if name == "move" else {}
    row |= PARTNERS.get(key, {}) | ({"amount": 2} if kind == "multiply" else {})
    now, field = (table.blank | row)[key], table.fields[key]
    others = (
        [now + 1] if isinstance(field, Number) else field.values if isinstance(field, Pick) else [not now]
    )
    base = (
        changed(BUSY, {"start": {"enemies": ["mite"], "potions": []}, "potion_odds": 0})
        if name == "change"
        else BUSY
    )
    before = changed(base, put(row))
    assert any(differ(before, changed(base, put(row | {key: new})), 80) for new in others if new != now)


@pytest.mark.parametrize("name", ["shatter", "cleanse"])
def test_an_effect_without_a_number_changes_the_game(name):
    plain = [{"damage": 1}]
    before, after = (
        changed(BUSY, at("cards.strike.effects", rows)) for rows in (plain, [*plain, {name: True}])
    )
    assert differ(before, after, 80)


@pytest.mark.parametrize(
    ("version", "design", "path", "offered"),
    [
        (2, {}, ["win_points"], False),
        (3, {}, ["win_points"], True),
        (2, {}, ["relics", "apple", "effects"], False),
        (3, {}, ["relics", "apple", "effects"], True),
        (2, {}, ["enemies", "lout", "loop_from"], False),
        (3, {}, ["relics", "apple", "amount"], False),
        (3, {}, ["relics", "coupon", "when"], False),
        (3, at("relics.cactus.when", "victory"), ["relics", "cactus", "effects"], False),
        (3, {}, ["cards", "stone", "upgraded_cost"], False),
        (3, {}, ["cards", "strike", "effects", 0, "base"], False),
        (3, {}, ["cards", "atlas", "effects", 0, "base"], True),
        (
            3,
            at("cards.strike.effects", [{"heal": 1, "price": 2}]),
            ["cards", "strike", "effects", 0, "price"],
            True,
        ),
    ],
)
def test_the_form_leaves_out_keys_that_would_do_nothing(version, design, path, offered):
    option = api.load_game("deck", version).design
    assert option.acts(option.values(design), path) == offered
