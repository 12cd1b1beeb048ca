"""The text of every item, made from its effects so that the two cannot disagree."""

from collections.abc import Iterable
from typing import Literal

from climb.games.merge.rules.effects import UNLIMITED, Boost, Effect, Facts, Perk, Perks, Scale
from climb.games.merge.rules.ruleset import ANOMALIES, Reward, Ruleset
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
    def __init__(self, ruleset: Ruleset, catalogue: Catalogue) -> None:
        self.ruleset = ruleset
        self.t = catalogue

    def name(self, item: str) -> str:
        return self.t(f"merge.name.{item}")

    def describe(self, item: str) -> str:
        """What anything with a name does."""
        ruleset = self.ruleset
        for group in (ruleset.catalysts, ruleset.synergies, ruleset.protocols):
            if item in group:
                return self.effects(group[item].effects)
        if ruleset.challenges.get(item):
            return self.effects(ruleset.challenges[item])
        if item in ruleset.infusions:
            return self.reward(ruleset.infusions[item], "offer")
        if item in ruleset.supplies:
            return self.reward(ruleset.supplies[item].reward, "offer")
        if item in ruleset.signals or item in ANOMALIES:
            numbers = {"tiles": ruleset.cleaned_tiles, "period": ruleset.collapse_period}
            return self.t(f"merge.about.{item}", factor=factor(100 * ruleset.pulse_factor), **numbers)
        return self.t(f"merge.about.{item}")

    def titled(self, item: str) -> str:
        return self.t("merge.effect.titled", name=self.name(item), text=self.describe(item))

    def synergy(self, name: str, partner: str) -> str:
        return self.t(
            "merge.effect.synergy", name=self.name(name), partner=self.name(partner), text=self.describe(name)
        )

    def ascension(self, level: int) -> str:
        """The penalty that a level from 1 up adds."""
        return self._effect(self.ruleset.ascension[level - 1])

    def numbers(self, perks: Perks) -> dict[str, object]:
        """What the help and the formula's page quote."""
        ruleset = self.ruleset
        return {
            "phases": ruleset.phases,
            "scale": SHOWN_OUTPUT,
            "slots": perks.slots,
            "chain": " / ".join(map(factor, ruleset.chain[1:])),
            "conditions": self.effects(ruleset.conditions),
            "anomalies": "\n".join(map(self.titled, ANOMALIES)),
            "signal_slots": ruleset.signal_slots,
            "high": ruleset.high_percent,
            "jackpot": perks.jackpot,
            "jackpot_share": ruleset.jackpot_percent,
            "jackpot_energy": ruleset.jackpot_energy,
            "streak": ruleset.streak_length,
            "streak_energy": ruleset.streak_energy,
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
        plain: int = getattr(self.ruleset.perks, name)
        return self.t(
            f"merge.perk.{name}",
            count=abs(amount),
            change=signed(amount),
            plain=plain,
            total=plain + amount,
            rest=100 - plain - amount,
            period=1 + amount,
            output=output(amount),
            savings=self.ruleset.savings_per_interest,
        )
