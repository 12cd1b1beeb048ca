"""The text of every item, made from its effects so that the two cannot disagree."""

from collections.abc import Iterable

from climb.games.merge.content import ANOMALIES, Reward, Table
from climb.games.merge.effects import UNLIMITED, Boost, Effect, Facts, Perk, Scale
from climb.locales import Catalogue

SHOWN_OUTPUT = 10
"""Players see all output multiplied by this."""


def output(raw: int) -> str:
    return f"{raw * SHOWN_OUTPUT:,}"


def factor(percent: float) -> str:
    return f"×{percent / 100:.2f}".rstrip("0").rstrip(".")


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


class Wording:
    def __init__(self, table: Table, catalogue: Catalogue) -> None:
        self.table = table
        self.t = catalogue

    def name(self, item: str) -> str:
        return self.t(f"merge.name.{item}")

    def describe(self, item: str) -> str:
        """What anything with a name does."""
        table = self.table
        for group in (table.catalysts, table.synergies, table.protocols):
            if item in group:
                return self.effects(group[item].effects)
        if table.challenges.get(item):
            return self.effects(table.challenges[item])
        if item in table.infusions:
            return self.reward(table.infusions[item])
        if item in table.supplies:
            return self.reward(table.supplies[item].reward)
        if item in table.signals or item in ANOMALIES:
            numbers = {"tiles": table.cleaned_tiles, "period": table.collapse_period}
            return self.t(f"merge.about.{item}", factor=factor(100 * table.pulse_factor), **numbers)
        return self.t(f"merge.about.{item}")

    def effects(self, effects: Iterable[Effect]) -> str:
        return self.t("merge.effect.between").join(map(self._effect, effects))

    def reward(self, reward: Reward) -> str:
        parts = {
            "energy": reward.energy,
            "multiplier": reward.multiplier and f"{reward.multiplier / 100:.2f}",
            "steps": reward.steps,
        }
        texts = [self.t(f"merge.reward.{kind}", amount=amount) for kind, amount in parts.items() if amount]
        return self.t("merge.reward.between").join(texts)

    def _effect(self, effect: Effect) -> str:
        if isinstance(effect, Perk):
            return self._perk(effect)
        if isinstance(effect, Scale):
            cap = effect.percent * effect.most
            return self.t(f"merge.scale.{effect.fact}", percent=effect.percent, cap=cap)
        return self._boost(effect)

    def _boost(self, boost: Boost) -> str:
        key, bound = boost.fact, boost.least
        if Facts.__annotations__[key] is not bool:
            key, bound = (f"{key}_least", bound) if boost.most == UNLIMITED else (f"{key}_most", boost.most)
        return self.t(f"merge.boost.{key}", count=bound, factor=factor(boost.percent))

    def _perk(self, perk: Perk) -> str:
        name, amount = perk
        plain: int = getattr(self.table.perks, name)
        return self.t(
            f"merge.perk.{name}",
            count=abs(amount),
            change=signed(amount),
            plain=plain,
            total=plain + amount,
            rest=100 - plain - amount,
            period=1 + amount,
            output=output(amount),
            savings=self.table.savings_per_interest,
        )
