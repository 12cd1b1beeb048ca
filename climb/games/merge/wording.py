"""The text of every item, made from its effects so that the two cannot disagree."""

from collections.abc import Iterable
from typing import Literal

from climb.games.merge.rules.effects import UNLIMITED, Boost, Effect, Facts, Perk, Perks, Scale
from climb.games.merge.rules.ruleset import ANOMALIES, PHASES, Reward, Ruleset
from climb.locales import Catalogue

SHOWN_OUTPUT = 10
"""Players see all output multiplied by this."""


def output(raw: int) -> str:
    """Beyond nine digits in the form 1.23e9, so that it fits on screen however long a run lasts."""
    digits = str(raw * SHOWN_OUTPUT)
    return f"{raw * SHOWN_OUTPUT:,}" if len(digits) <= 9 else f"{digits[0]}.{digits[1:3]}e{len(digits) - 1}"


def factor(percent: float) -> str:
    return f"×{percent / 100:.{2 if percent < 1000 else 1}f}".rstrip("0").rstrip(".")


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


class Wording:
    def __init__(self, table: Ruleset, catalogue: Catalogue) -> None:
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
            return self.reward(table.infusions[item], "offer")
        if item in table.supplies:
            return self.reward(table.supplies[item].reward, "offer")
        if item in table.signals or item in ANOMALIES:
            numbers = {"tiles": table.cleaned_tiles, "period": table.collapse_period}
            return self.t(f"merge.about.{item}", factor=factor(100 * table.pulse_factor), **numbers)
        return self.t(f"merge.about.{item}")

    def titled(self, item: str) -> str:
        return self.t("merge.effect.titled", name=self.name(item), text=self.describe(item))

    def synergy(self, name: str, partner: str) -> str:
        return self.t(
            "merge.effect.synergy", name=self.name(name), partner=self.name(partner), text=self.describe(name)
        )

    def ascension(self, level: int) -> str:
        """The penalty that a level from 1 up adds."""
        return self._effect(self.table.ascension[level - 1])

    def numbers(self, perks: Perks) -> dict[str, object]:
        """What the help and the formula's page quote."""
        table = self.table
        return {
            "phases": PHASES,
            "scale": SHOWN_OUTPUT,
            "slots": perks.slots,
            "chain": " / ".join(map(factor, table.chain[1:])),
            "conditions": self.effects(table.conditions),
            "anomalies": "\n".join(map(self.titled, ANOMALIES)),
            "signal_slots": table.signal_slots,
            "high": table.high_percent,
            "jackpot": perks.jackpot,
            "jackpot_share": table.jackpot_percent,
            "jackpot_energy": table.jackpot_energy,
            "streak": table.streak_length,
            "streak_energy": table.streak_energy,
        }

    def effects(self, effects: Iterable[Effect]) -> str:
        return self.t("merge.effect.between").join(map(self._effect, effects))

    def reward(self, reward: Reward, form: Literal["reward", "offer"] = "reward") -> str:
        """An offer also says what the reward is good for."""
        parts = {
            "energy": reward.energy,
            "multiplier": reward.multiplier and f"{reward.multiplier / 100:.2f}",
            "steps": reward.steps,
        }
        texts = [self.t(f"merge.{form}.{kind}", amount=amount) for kind, amount in parts.items() if amount]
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
        if boost.least > 1 and boost.most != UNLIMITED:
            raise ValueError(f"{boost} has two bounds, but the texts under merge.boost state only one")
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
