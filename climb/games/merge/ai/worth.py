"""What effects are worth, as measured by `racks`. Any catalyst is valued through its effects.

Worth is the logarithm of how much higher the targets are that can be met, so worths add up.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from climb.games.merge.rules.effects import Effect, Multiplier, Perk, Scale
from climb.games.merge.rules.state import Setup, State, assemble
from climb.lab.agents.model import Model, log

BETWEEN_PHASES = frozenset(
    ("steps", "price", "phase_energy", "interest", "energy_loss", "reserve", "overflow", "phase_multiplier")
)
"""The perks that do nothing for a phase once it has begun."""
_NO_OUTPUT = frozenset(("targets", "slots", "start_energy", "start_tiles"))


def factor(effect: Multiplier, amount: float) -> float:
    if isinstance(effect, Scale):
        return 1 + effect.percent * min(amount, effect.most) / 100
    return effect.percent / 100 if effect.least <= amount <= effect.most else 1.0


def setup_effects(setup: Setup) -> tuple[Effect, ...]:
    ruleset = setup.ruleset
    return (
        *ruleset.protocols[setup.protocol].effects,
        *ruleset.challenges[setup.challenge],
        *ruleset.ascension[: setup.ascension],
    )


def rack_effects(setup: Setup, catalysts: tuple[str, ...]) -> Iterator[Effect]:
    ruleset = setup.ruleset
    for name in catalysts:
        yield from ruleset.catalysts[name].effects
    for name in assemble(setup, catalysts).synergies:
        yield from ruleset.synergies[name].effects


class Worth:
    """Under one set-up. The model says how output is shared among the values of each fact of a move."""

    def __init__(self, model: Model, setup: Setup) -> None:
        self.setup, self._perks = setup, assemble(setup, ()).perks
        self._weights = model.parts.get("worth", {})
        self._shares: dict[str, dict[int, float]] = {}
        shares = model.parts.get(f"shares {setup.protocol}") or model.parts.get("shares", {})
        for key, share in shares.items():
            fact, amount = key.split()
            if fact != "merges" or int(amount) >= self._perks.least_merges:
                self._shares.setdefault(fact, {})[int(amount)] = share
        if self._perks.no_corners:
            self._shares |= {"corner": {0: 1.0}, "frozen": {0: 1.0}}
        self._effects: dict[Effect, float] = {}
        self.plain = self._weights.get("one", 0.0) + self._weights.get(f"protocol {setup.protocol}", 0.0)
        """The logarithm of a step's output, before any effect."""

    def measure(self, effect: Effect) -> tuple[str, float]:
        """The weight that an effect falls under, and how much of it there is."""
        if not isinstance(effect, Perk):
            total = mean = 0.0
            for amount, share in self._shares.get(effect.fact, {1: 1.0}).items():
                total, mean = total + share, mean + share * factor(effect, amount)
            return effect.fact, log(max(mean / total, 0.01)) if total else 0.0
        name, amount = effect
        if name == "steps":
            usual = max(4, self.setup.ruleset.templates[0].steps[0] + self._perks.steps)
            return "perk steps", log(max(1, usual + amount) / usual)
        if name == "free_step":
            shares = self._shares.get("merges", {})
            return "perk free_step", max((shares[count] for count in shares if count >= amount), default=0.0)
        if name == "reserve":  # a fixed amount, which counts for less where output is high
            return "perk reserve", amount / self.setup.ruleset.protocols[self.setup.protocol].target_percent
        return f"perk {name}", 0.0 if name in _NO_OUTPUT else float(amount)

    def of(self, effects: Iterable[Effect]) -> float:
        total = 0.0
        for effect in effects:
            if effect not in self._effects:
                name, amount = self.measure(effect)
                self._effects[effect] = amount * self._weights.get(name, expected_weight(name))
            total += self._effects[effect]
        return total

    def rack(self, catalysts: tuple[str, ...]) -> float:
        return self.of(rack_effects(self.setup, catalysts))

    def gain(self, run: State, name: str) -> tuple[float, int | None]:
        """What one more catalyst would add, and the slot that it should take if none is free."""
        return _gain(self, run.build.catalysts, run.build.perks.slots, name)

    def losses(self, catalysts: tuple[str, ...]) -> list[float]:
        """What giving up each catalyst would cost."""
        return _losses(self, catalysts)


def expected_weight(name: str) -> float:
    """Before any measurement: a factor on output or on steps is worth itself, and nothing else is known."""
    return float(name == "perk steps" or not name.startswith(("perk ", "protocol ", "one")))


@lru_cache(maxsize=256)
def _losses(worth: Worth, held: tuple[str, ...]) -> list[float]:
    whole = worth.rack(held)
    return [whole - worth.rack(held[:slot] + held[slot + 1 :]) for slot in range(len(held))]


@lru_cache(maxsize=512)
def _gain(worth: Worth, held: tuple[str, ...], slots: int, name: str) -> tuple[float, int | None]:
    ruleset = worth.setup.ruleset
    gain, allies = worth.of(ruleset.catalysts[name].effects), {}
    for synergy, ally in ruleset.partners[name]:
        if ally in held:
            allies[ally] = worth.of(ruleset.synergies[synergy].effects)
            gain += allies[ally]
    if len(held) < slots or not held:
        return gain, None
    costs = [loss + allies.get(item, 0.0) for item, loss in zip(held, worth.losses(held), strict=True)]
    return gain - min(costs), costs.index(min(costs))


class Worths(dict[Setup, Worth]):
    """One model's `Worth` for each set-up."""

    def __init__(self, model: Model) -> None:
        self.model = model

    def __missing__(self, setup: Setup) -> Worth:
        self[setup] = Worth(self.model, setup)
        return self[setup]
