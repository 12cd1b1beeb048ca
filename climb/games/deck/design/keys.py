"""What a design may say about Deck Climb, and the standard rules in those words."""

from typing import get_args

from climb.core.design import Family, Number, Pick, Rows, Switch, Table, Text
from climb.core.documents import Json
from climb.core.keys import Node
from climb.games.deck.design.vocabulary import Vocabulary
from climb.games.deck.rules.model import COLOURLESS, KINDS, Card, Enemy, Moment, Relic
from climb.games.deck.rules.ruleset import REWARD_RARITIES, Ruleset

# fmt: off
_NUMBERS = {
    "energy": (1, 9), "hand": (1, 10), "hand_limit": (1, 10), "play_limit": (1, 30), "overtime": (3, 30),
    "growth": (0, 20), "start_gold": (0, 999), "rest_heal": (0, 100), "uncommon_odds": (0, 50),
    "rare_odds": (0, 25), "odds_step": (3, 50), "elite_odds": (0, 12), "shop_relics": (0, 2),
    "smallest_deck": (1, 30), "most_stacks": (9, 999), "floor_points": (0, 999), "win_points": (0, 9999),
}
_SINCE_VERSION_2 = {
    "act_heal": (0, 100), "boss_relics": (1, 4), "potion_slots": (0, 3), "potion_odds": (0, 100),
    "shop_potions": (0, 2),
}
# fmt: on
ROOMS = ("fight", "elite", "event", "rest", "shop", "treasure")
TIERS = ("early", "middle", "late", "elite", "boss")
MOVE = {"damage": 0, "hits": 1, "block": 0, "effects": [], "odds": 0}
_TRAITS = ("burns", "quick", "keeps")
_NAMED = {"name": "", "remove": False}
NEW_RELIC: Json = {
    "when": "fight_start",
    "effects": [{"shield": 5}],
    "changes": [],
    "amount": 0,
    "colour": COLOURLESS,
}


def numbers(rules: Ruleset) -> dict[str, tuple[int, int]]:
    return _NUMBERS | (_SINCE_VERSION_2 if rules.later_acts else {})


def _member(**fields: Node) -> Table:
    return Table({"name": Text(), **fields, "remove": Switch()})


def keys(rules: Ruleset, words: Vocabulary) -> Table:
    colour = Pick((COLOURLESS, *rules.hero), "deck.hero.{}.name")
    effects, cost = Rows(words.of_cards, 1, 4), Number(0, 9)
    card = _member(
        kind=Pick([kind for kind in KINDS if kind != "curse"], "deck.kind.{}"),
        cost=cost,
        effects=effects,
        colour=colour,
        rarity=Pick(("basic", *REWARD_RARITIES), "deck.rarity.{}"),
        **dict.fromkeys(_TRAITS, Switch()),
        upgraded_cost=cost,
        upgraded_effects=effects._replace(least=0),
    )._replace(follows={"upgraded_cost": "cost", "upgraded_effects": "effects"})
    moments = [moment for moment in get_args(Moment) if not moment.startswith("foe_")]
    relic = _member(
        when=Pick(moments, "deck.when.{}"),
        effects=Rows(words.of_relics, 0, 3),
        changes=Rows(words.changes, 0, 3),
        amount=Number(0, 90),
        colour=colour,
    )
    sizes = {"damage": Number(0, 99), "hits": Number(1, 10), "block": Number(0, 99)}
    move = Table({**sizes, "effects": Rows(words.of_enemies, 0, 4), "odds": Number(0, 100)}, MOVE)
    gain = words.of_enemies.kinds["gain"].fields["gain"]
    stacks = Table({"status": gain, "amount": Number(1, 99)}, {"status": "strength", "amount": 1})
    enemy = _member(
        hp=Number(1, 999), moves=Rows(move, 1, 6), loop_from=Number(0, 5), statuses=Rows(stacks, 0, 3)
    )
    home: dict[str, Node] = {"act": Number(1, len(rules.acts)), "tier": Pick(TIERS)}
    cards = Pick([card.id for card in rules.cards], "deck.card.{}", "cards")
    relics = Pick(list(rules.relic), "deck.relic.{}", "relics")
    gifts = {
        "relics": Rows(relics, 0, 5),
        "enemies": Rows(Pick(list(rules.enemy), "deck.enemy.{}.name", "enemies"), 0, 3),
        "potions": Rows(Pick(list(rules.potion), "deck.potion.{}", "potions"), 0, rules.potion_slots),
    }
    a_card = Card("", "attack", 1, words.effects([{"damage": 8}]))
    an_enemy = {"hp": 30, "moves": [{"damage": 7}], "loop_from": 0, "statuses": [], "act": 1, "tier": "early"}
    potions = Family(
        _member(effects=effects._replace(most=3)), "deck.potion.{}", {**_NAMED, "effects": [{"heal": 5}]}
    )
    span = Table(dict.fromkeys(("least", "most"), Number(0, 500)))
    return Table(
        {
            **{key: Number(*limits) for key, limits in numbers(rules).items()},
            "cards": Family(card, "deck.card.{}", _card(a_card, words)),
            "relics": Family(relic, "deck.relic.{}", _NAMED | NEW_RELIC),
            **({"potions": potions} if rules.potions else {}),
            "enemies": Family(enemy, "deck.enemy.{}.name", _NAMED | an_enemy, home),
            "heroes": Family(
                Table({"hp": Number(1, 999), "relic": relics, "classic": Rows(cards, 1, 40)}),
                "deck.hero.{}.name",
            ),
            "start": Table({key: node for key, node in gifts.items() if node.most}),
            "events": Family(Table({"remove": Switch()}), "deck.event.{}.name"),
            "prices": Table(dict.fromkeys(rules.prices, Number(1, 999))),
            "gold": Table(dict.fromkeys(rules.gold, span)),
            "pipeline": Family(Table({"percent": Number(0, 400)}), "deck.status.{}.name"),
            "rooms_a_floor": Table(dict.fromkeys(("least", "most"), Number(2, 4))),
            "floors": Family(Table(dict.fromkeys(ROOMS, Number(0, 20))), "deck.key.floors_{}"),
        }
    )


def _card(card: Card, words: Vocabulary) -> dict[str, Json]:
    better = card.upgrade or card
    return _NAMED | {
        **{key: getattr(card, key) for key in ("kind", "colour", "rarity", *_TRAITS)},
        "cost": card.cost or 0,
        "effects": words.rows(card.effects),
        "upgraded_cost": better.cost or 0,
        "upgraded_effects": words.rows(better.effects) if card.upgrade else [],
    }


def _relic(relic: Relic, words: Vocabulary) -> dict[str, Json]:
    return _NAMED | {
        "when": relic.when or "pickup",
        "effects": words.rows(relic.effects),
        "changes": words.rows(relic.changes),
        "amount": relic.amount,
        "colour": relic.colour,
    }


def _enemy(enemy: Enemy, words: Vocabulary) -> dict[str, Json]:
    odds = enemy.odds or [0] * len(enemy.moves)
    moves = (
        [*move[:3], words.rows(move.effects), share] for move, share in zip(enemy.moves, odds, strict=True)
    )
    return _NAMED | {
        "hp": enemy.hp,
        "moves": [
            {key: new for key, new in zip(MOVE, move, strict=True) if new != MOVE[key]} for move in moves
        ],
        "loop_from": enemy.loop_from,
        "statuses": [
            {"status": status.id, **({"amount": n} if n != 1 else {})} for status, n in enemy.statuses.items()
        ],
    }


def standard(rules: Ruleset, words: Vocabulary) -> dict[str, Json]:
    def span(both: tuple[int, int]) -> Json:
        return dict(zip(("least", "most"), both, strict=True))

    potions = {potion.id: _NAMED | {"effects": words.rows(potion.effects)} for potion in rules.potions}
    return {
        **{key: getattr(rules, key) for key in numbers(rules)},
        "cards": {card.id: _card(card, words) for card in rules.cards},
        "relics": {relic.id: _relic(relic, words) for relic in rules.relics},
        **({"potions": potions} if potions else {}),
        "enemies": {name: _enemy(enemy, words) for name, enemy in rules.enemy.items()},
        "heroes": {h.id: {"hp": h.hp, "relic": h.relic, "classic": list(h.classic)} for h in rules.heroes},
        "start": {"relics": [], "enemies": [], **({"potions": []} if potions else {})},
        "events": {story.id: {"remove": False} for story in rules.stories},
        "prices": dict(rules.prices),
        "gold": {kind: span(both) for kind, both in rules.gold.items()},
        "pipeline": {step.status.id: {"percent": step.percent} for step in rules.pipeline if step.percent},
        "rooms_a_floor": span(rules.rooms_a_floor),
        "floors": {
            str(floor): {kind: weights.get(kind, 0) for kind in ROOMS}
            for floor, weights in enumerate(rules.floors[:-1], start=1)
        },
    }
