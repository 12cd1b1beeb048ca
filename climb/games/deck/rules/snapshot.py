"""A run as JSON: what the player sees, and the fingerprint behind the digest."""

from collections.abc import Iterable

from climb.core.documents import Json
from climb.games.deck.rules.effects import Create, Dispel, Inflict, Leave, Shatter, Steal, Summon, Wound
from climb.games.deck.rules.model import Card, Effect, Item, Relic
from climb.games.deck.rules.rooms import group_id
from climb.games.deck.rules.state import Fight, Fighter, Offer, State
from climb.games.deck.rules.turn import Intent, intent


def effect_kind(effect: Effect) -> str:
    """How an intent announces an effect."""
    if isinstance(effect, Inflict | Create | Steal | Wound | Shatter | Dispel):
        return "debuff"
    return "summon" if isinstance(effect, Summon) else "leave" if isinstance(effect, Leave) else "buff"


def intent_kinds(plan: Intent) -> list[str]:
    kinds = ["attack"] * bool(plan.hits) + ["defend"] * bool(plan.block) + [*map(effect_kind, plan.effects)]
    return list(dict.fromkeys(kinds)) or ["wait"]


def _keys(cards: Iterable[Card]) -> list[str]:
    return [card.key for card in cards]


def _fighter(fighter: Fighter) -> dict[str, Json]:
    statuses = {status.id: stacks for status, stacks in fighter.statuses.items()}
    return {"hp": fighter.hp, "max_hp": fighter.max_hp, "block": fighter.block, "statuses": statuses}


def _enemy(run: State, fighter: Fighter) -> dict[str, Json]:
    shown = None
    if fighter.hp > 0 and run.phase == "fight":
        plan = intent(run, fighter)
        kinds = intent_kinds(plan)
        shown = {
            "kind": kinds[0],
            "kinds": kinds,
            "damage": plan.damage,
            "hits": plan.hits,
            "block": plan.block,
        }
    return {"id": fighter.species.id, **_fighter(fighter), "intent": shown}


def item_kind(item: Item) -> str:
    return "card" if isinstance(item, Card) else "relic" if isinstance(item, Relic) else "potion"


def _offer(offer: Offer) -> dict[str, Json]:
    kind, name = item_kind(offer.item), offer.item.key if isinstance(offer.item, Card) else offer.item.id
    return {"kind": kind, "id": name, "price": offer.price, "sold": offer.sold}


def visible(run: State) -> dict[str, Json]:
    fight = run.fight or Fight([], 0, [], [], [], [], [])
    added = {"act": run.act + 1, "acts": run.acts, "potions": [potion.id for potion in run.potions]}
    return (added if run.ruleset.later_acts else {}) | {
        "floor": run.depth,
        "phase": run.phase,
        "hero": run.hero.id,
        "player": _fighter(run.player),
        "gold": run.gold,
        "deck": _keys(run.deck),
        "relics": [relic.id for relic in run.shown_relics],
        "turn": fight.turn,
        "energy": fight.energy,
        "hand": _keys(fight.hand),
        "draw_pile": len(fight.draw),
        "discard_pile": len(fight.discard),
        "burnt_pile": len(fight.burnt),
        "powers": _keys(fight.powers),
        "enemies": [_enemy(run, enemy) for enemy in fight.enemies],
        "offers": [_offer(offer) for offer in run.offers],
        "event": run.story.id if run.story else None,
        "map": [[{"kind": room.kind, "exits": list(room.exits)} for room in rooms] for rooms in run.route],
        "path": list(run.path),
        "boss": group_id(run.boss),
        "hp_by_floor": list(run.hp_by_floor),
    }


def _fighter_print(fighter: Fighter) -> Json:
    statuses = [[status.id, stacks] for status, stacks in fighter.statuses.items()]
    name = fighter.enemy.id if fighter.enemy else ""
    return [name, fighter.hp, fighter.max_hp, fighter.block, fighter.move, statuses]


def _offer_print(offer: Offer) -> Json:
    item = offer.item
    kind, name = (
        ("card", item.key)
        if isinstance(item, Card)
        else ("relic" if isinstance(item, Relic) else "potion", item.id)
    )
    return [kind, name, offer.price, offer.sold]


def _fight_print(fight: Fight) -> Json:
    return [
        [_fighter_print(enemy) for enemy in fight.enemies],
        [_keys(pile) for pile in (fight.draw, fight.hand, fight.discard, fight.burnt, fight.powers)],
        [fight.growth, fight.shuffled, fight.shuffles, fight.turn, fight.energy, fight.played],
        fight.last.key if fight.last else None,
    ]


def fingerprint(run: State) -> Json:
    """Spelt out apart from `visible`, which may gain fields while digests must stay."""
    since_version_2 = [[run.acts, list(run.walked), [potion.id for potion in run.potions]]]
    return [
        [run.hero.id, run.all_colours, run.slope, run.rewards, run.phase, run.gold, run.removal],
        [[[room.kind, *room.exits] for room in rooms] for rooms in run.route],
        [group_id(run.boss), list(run.path), list(run.hp_by_floor), list(run.met)],
        _fighter_print(run.player),
        _keys(run.deck),
        [relic.id for relic in run.relics],
        [_offer_print(offer) for offer in run.offers],
        run.story.id if run.story else None,
        _fight_print(run.fight) if run.fight else None,
        *(since_version_2 if run.ruleset.later_acts else ()),
    ]
