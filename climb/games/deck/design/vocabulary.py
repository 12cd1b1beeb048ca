"""Effects as the rows of a design, such as `{ damage = 2, everyone = true }`, and back."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

from climb.core.design import Kinds, Number, Pick, Switch, Table
from climb.core.documents import Json
from climb.core.keys import Node
from climb.games.deck.rules import changes
from climb.games.deck.rules import effects as do
from climb.games.deck.rules.model import Card, Change, Effect, Measure, Status
from climb.games.deck.rules.ruleset import Ruleset

# fmt: off
_EFFECTS: dict[str, Any] = {
    kind.__name__.lower(): kind
    for kind in (
        do.Damage, do.Block, do.Draw, do.Energy, do.Gain, do.Inflict, do.Heal, do.Bleed, do.Shield, do.Sting,
        do.Blast, do.Wound, do.Create, do.Multiply, do.Lose, do.Dispel, do.Scrap, do.Repeat, do.Shatter,
        do.Cleanse, do.Rally, do.Steal, do.Summon, do.Leave,
    )
}
_CHANGES: dict[str, Any] = {
    "hp": changes.Hp, "max_hp": changes.MaxHp, "gold": changes.Gold, "polish": changes.Polish,
    "potions": changes.FindPotions,
}
_MOST = {"draw": 10, "energy": 9, "scrap": 10, "repeat": 3, "gold": 500, "polish": 9, "potions": 3}
_COUNTS = (
    "discards", "burnt", "played", "block", "strength", "poison", "starlight", "omen", "thorns", "hand",
    "powers",
)
_TESTS = (
    "unguarded", "first", "wounded", "poison", "vulnerable", "slain", "weak", "attacking", "last", "alone",
    "omen",
)
_ENEMIES_OWN = ("rally", "steal", "summon", "leave")
_OF_ENEMIES = (*_ENEMIES_OWN, "inflict", "gain", "heal", "wound", "create", "dispel", "shatter", "cleanse")
_OF_RELICS = (
    "shield", "blast", "draw", "energy", "gain", "inflict", "heal", "bleed", "create", "scrap", "cleanse",
)
# fmt: on
_IN_POTIONS = {"damage": do.PotionDamage, "block": do.PotionBlock}
SWITCHES = ("shatter", "cleanse", "leave")
_BLANKS = {"hits": 1, "everyone": False, "per": "none", "base": 0, "amount": 1, "in_hand": True}
_WRAPPERS = {"only_if": "none", "spend": "none", "price": 1, "burn_hand": False}


class Vocabulary:
    def __init__(self, ruleset: Ruleset) -> None:
        self._rules = ruleset
        self._measure = {measure.id: measure for measure in ruleset.measures}
        self.of_cards = self._kinds(name for name in _EFFECTS if name not in _ENEMIES_OWN)
        self.of_relics = self._kinds(_OF_RELICS)
        if ruleset.strict_designs:
            inflict = self.of_relics.kinds["inflict"]
            to_all = inflict._replace(blank={**inflict.blank, "everyone": True})
            self.of_relics = Kinds({**self.of_relics.kinds, "inflict": to_all})
        self.of_enemies = self._kinds(_OF_ENEMIES, by_enemy=True)
        self.changes = Kinds({key: Table({key: Number(1, _MOST.get(key, 99))}, {key: 1}) for key in _CHANGES})

    def statuses(self, harmful: bool | None = None) -> Pick:
        chosen = [status.id for status in self._rules.statuses if harmful in (None, status.harmful)]
        return Pick(chosen, "deck.status.{}.name")

    def _kinds(self, names: Iterable[str], by_enemy: bool = False) -> Kinds:
        rules, helpful = self._rules, self.statuses(False)
        # What reacts to the player's play is for enemies, and what draws cards is not.
        unfit = [
            status.id
            for status in rules.statuses
            if (
                isinstance(status.react, do.Draw | do.Energy | do.Create)
                if by_enemy
                else "foe_" in str(status.when)
            )
        ]
        heads: dict[str, Node] = {
            "gain": helpful._replace(values=[name for name in helpful.values if name not in unfit]),
            "inflict": self.statuses(True),
            **dict.fromkeys(("multiply", "lose", "dispel"), self.statuses()),
            "create": Pick([c.id for c in rules.cards if c.rarity in ("token", "curse")], "deck.card.{}"),
            "summon": Pick(list(rules.enemy), "deck.enemy.{}.name"),
            **dict.fromkeys(SWITCHES, Switch()),
        }
        others: dict[str, Node] = {
            "hits": Number(1, 10),
            "per": Pick(["none", *filter(self._measure.get, _COUNTS)], "deck.per.{}"),
            "base": Number(0, 99),
            **dict.fromkeys(("everyone", "in_hand"), Switch()),
        }
        wrappers: Mapping[str, Node] = {
            "only_if": Pick(["none", *filter(self._measure.get, _TESTS)], "deck.if.{}"),
            "spend": helpful._replace(values=["none", *helpful.values]),
            "price": Number(1, 20),
            "burn_hand": Switch(),
        }
        kinds = {}
        for name in names:
            head = heads.get(name, Number(1, _MOST.get(name, 99)))
            others["amount"] = Number(1, 5 if name in ("create", "multiply") else 99)
            # The hero is one fighter, so `everyone` would say nothing about her.
            on_hero = name == "inflict" and rules.strict_designs if by_enemy else name == "gain"
            keys = [key for key in _arguments(_EFFECTS[name])[1:] if not (on_hero and key == "everyone")]
            first = (
                head.values[0]
                if isinstance(head, Pick)
                else isinstance(head, Switch) or min(5, _MOST.get(name, 99) // 5 or 1)
            )
            table = {name: head, **{key: others[key] for key in keys}, **({} if by_enemy else wrappers)}
            kinds[name] = Table(table, {key: {**_BLANKS, **_WRAPPERS, name: first}[key] for key in table})
        return Kinds(kinds)

    def rows(self, commands: Iterable[Effect | Change]) -> list[Json]:
        return [self._row(command) for command in commands]

    def _row(self, command: Any) -> dict[str, Json]:
        if isinstance(command, Change):
            return {key: command.amount for key, kind in _CHANGES.items() if type(command) is kind}  # type: ignore[attr-defined]
        if isinstance(command, do.If):
            return self._row(command.effect) | {"only_if": command.condition.id}
        if isinstance(command, do.Spend):
            price = {"price": command.price} if command.price != 1 else {}
            return self._row(command.effect) | {"spend": command.status.id, **price}
        if isinstance(command, do.BurnHand):
            return self._row(command.effect) | {"burn_hand": True}
        values = {key: getattr(command, key) for key in _arguments(type(command))}
        plain = {
            k: v.id if isinstance(v, Status | Card | Measure) else v
            for k, v in values.items()
            if v is not None
        }
        head = plain.pop(next(iter(plain)), True) if plain else True
        return {type(command).__name__.lower(): head, **{k: v for k, v in plain.items() if v != _BLANKS[k]}}

    def effects(self, rows: Iterable[Json], family: str = "cards") -> tuple[Effect, ...]:
        return tuple(self._effect(row, family) for row in rows)

    def _effect(self, given: Json, family: str) -> Effect:
        name, rules = next(key for key in given if key in _EFFECTS), self._rules
        kind = _EFFECTS[name]
        if family == "potions" and rules.strict_designs:
            kind = _IN_POTIONS.get(name, kind)
        # At most of a relic's moments there is no one enemy to aim at.
        row = {**_BLANKS, **_WRAPPERS, "everyone": (family, name) == ("relics", "inflict"), **given}
        values = {key: row[key if at else name] for at, key in enumerate(_arguments(kind))}
        lookups: dict[str, Mapping[str, object]] = {
            "status": rules.status,
            "card": rules.card,
            "per": self._measure,
        }
        effect: Effect = kind(**{k: lookups[k].get(v) if k in lookups else v for k, v in values.items()})
        if row["burn_hand"]:
            effect = do.BurnHand(effect)
        if row["spend"] != "none":
            effect = do.Spend(rules.status[row["spend"]], row["price"], effect)
        return effect if row["only_if"] == "none" else do.If(self._measure[row["only_if"]], effect)


def changes_of(rows: Iterable[Json]) -> tuple[Change, ...]:
    return tuple(_CHANGES[key](amount) for row in rows for key, amount in row.items())


def _arguments(kind: Any) -> list[str]:
    """The first is the value of the row's own key."""
    return [field.name for field in fields(kind)] if hasattr(kind, "__dataclass_fields__") else []
