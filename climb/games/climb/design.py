"""The Climb's constants as the keys of a design."""

from collections.abc import Callable

from climb.core.design import Design, Number, Table
from climb.core.documents import Json
from climb.core.errors import Refusal
from climb.games.climb.rules.ceilings import CEILINGS
from climb.games.climb.rules.ruleset import MILLI, Growth, Player, Ruleset, Suit

SUIT_NAMES = ("attack", "shield", "economy")
_RATE_STEP = 0.05
_SUIT = {
    "weight": Number(0, 1000),
    "base": Number(0, 99),
    "growth": Number(0, 10, _RATE_STEP),
    "spread": Number(0, 9),
}
KEYS = {
    "rounds": Number(1, 30),
    "player.hp": Number(1, 999),
    "player.max_hp": Number(1, 999),
    "player.atk": Number(1, 99),
    "player.def": Number(0, 99),
    "player.gold": Number(0, 999),
    "guardian.hp_base": Number(1, 999),
    "guardian.hp_growth": Number(0, 20, _RATE_STEP),
    "guardian.atk_base": Number(0, 99),
    "guardian.atk_growth": Number(0, 10, _RATE_STEP),
    "guardian.min_damage": Number(0, 99),
    **{f"{suit}.{name}": number for suit in SUIT_NAMES for name, number in _SUIT.items()},
    "camp.bounty": Number(0, 99),
    "camp.price": Number(1, 99),
    "camp.heal": Number(1, 99),
    "score.round": Number(0, 999),
    "score.victory": Number(0, 9999),
}
"""In the order of `constants`."""
_RATES = {key for key, number in KEYS.items() if number.step < 1}


def constants(ruleset: Ruleset) -> dict[str, int]:
    """A ruleset by dotted key, with rates in thousandths."""
    hp, *stats = ruleset.start
    numbers = [ruleset.rounds, hp, ruleset.max_hp, *stats, *ruleset.guardian_hp, *ruleset.guardian_atk]
    numbers += [ruleset.min_damage, *(number for suit in ruleset.suits for number in suit)]
    numbers += [ruleset.bounty, ruleset.lot_price, ruleset.lot_hp, ruleset.round_score, ruleset.victory_score]
    return dict(zip(KEYS, numbers, strict=True))


def _ruleset(of: dict[str, int]) -> Ruleset:
    return Ruleset(
        rounds=of["rounds"],
        start=Player(of["player.hp"], of["player.atk"], of["player.def"], of["player.gold"]),
        max_hp=of["player.max_hp"],
        guardian_hp=Growth(of["guardian.hp_base"], of["guardian.hp_growth"]),
        guardian_atk=Growth(of["guardian.atk_base"], of["guardian.atk_growth"]),
        min_damage=of["guardian.min_damage"],
        suits=tuple(Suit(*(of[f"{suit}.{name}"] for name in Suit._fields)) for suit in SUIT_NAMES),
        bounty=of["camp.bounty"],
        lot_price=of["camp.price"],
        lot_hp=of["camp.heal"],
        round_score=of["score.round"],
        victory_score=of["score.victory"],
    )


def _nested(by_key: dict[str, Json]) -> dict[str, Json]:
    tables: dict[str, Json] = {}
    for key, value in by_key.items():
        section, _, name = key.rpartition(".")
        (tables.setdefault(section, {}) if section else tables)[name] = value
    return tables


class ClimbDesign(Design):
    in_digest = False

    def __init__(self, version: int, ruleset: Ruleset) -> None:
        self._usual = constants(ruleset)
        keys = {key: Table(node) if isinstance(node, dict) else node for key, node in _nested(KEYS).items()}
        standard = {key: number / MILLI if key in _RATES else number for key, number in self._usual.items()}
        super().__init__("climb", version, Table(keys), _nested(standard))

    def build(self, design: Json) -> Ruleset:
        values, given = self.values(design), {}
        for key in KEYS:
            section, _, name = key.rpartition(".")
            value = values[section][name] if section else values[name]
            given[key] = round(value * MILLI) if key in _RATES else value
        ruleset = _ruleset(given)
        if ruleset.start.hp > ruleset.max_hp:
            raise Refusal("error.above", where="player.hp", other="player.max_hp")
        if not any(suit.weight for suit in ruleset.suits):
            raise Refusal("design.no_cards", where=", ".join(f"{suit}.weight" for suit in SUIT_NAMES))
        for message, measure, limit in CEILINGS:
            if (found := measure(ruleset)) > limit:
                raise Refusal(
                    f"design.{message}", where=self._culprit(given, measure), found=found, limit=limit
                )
        return ruleset

    def _culprit(self, given: dict[str, int], measure: Callable[[Ruleset], int]) -> str:
        """The changed key whose standard value would lower the measure most."""
        changed = [key for key in given if given[key] != self._usual[key]]
        return min(changed, key=lambda key: measure(_ruleset(given | {key: self._usual[key]})))
