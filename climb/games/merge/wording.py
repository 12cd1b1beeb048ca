"""The text of every item, made from its effects so that the two cannot disagree."""

from collections.abc import Iterable
from typing import Literal

from climb.games.merge.rules.effects import UNLIMITED, Boost, Effect, Facts, Perk, Perks, Scale
from climb.games.merge.rules.market import price
from climb.games.merge.rules.rewards import pay
from climb.games.merge.rules.ruleset import ANOMALIES, Reward, Ruleset
from climb.games.merge.rules.state import State
from climb.locales import Catalogue
from climb.locales.numbers import signed

SHOWN_OUTPUT = 10
"""Players see all output multiplied by this."""


def output(raw: int) -> str:
    """Beyond nine digits in the form 1.23e9, so that it fits on screen however long a run lasts."""
    digits = str(raw * SHOWN_OUTPUT)
    return f"{raw * SHOWN_OUTPUT:,}" if len(digits) <= 9 else f"{digits[0]}.{digits[1:3]}e{len(digits) - 1}"


def factor(percent: float) -> str:
    """With every digit that a product of four whole percents can have."""
    return f"×{percent / 100:.8f}".rstrip("0").rstrip(".")


def is_void(effect: Effect, perks: Perks) -> bool:
    """Whether a challenge keeps an effect from ever raising output."""
    if not isinstance(effect, Boost):
        return False
    if effect.fact in ("corner", "frozen"):
        return bool(perks.no_corners)
    return effect.fact == "merges" and effect.most < perks.least_merges


class Wording:
    def __init__(self, ruleset: Ruleset, catalogue: Catalogue, perks: Perks | None = None) -> None:
        """With a run's `perks`, each text says what the thing does in that run."""
        self.ruleset = ruleset
        self.t = catalogue
        self.perks = perks or ruleset.perks

    @staticmethod
    def of(run: State, catalogue: Catalogue) -> "Wording":
        return Wording(run.ruleset, catalogue, run.build.perks)

    def energy(self, amount: int) -> str:
        """What a gain of energy is worth. A challenge can leave fractions, which add up."""
        return f"{amount * (100 - self.perks.energy_loss) / 100:g}"

    def offer(self, run: State, item: str) -> str:
        """What an item does, with the whole energy that would arrive if it were taken now."""
        supply = self.ruleset.supplies.get(item)
        reward = supply.reward if supply else self.ruleset.infusions.get(item)
        return self.describe(item) if reward is None else self.reward(pay(run.copy(), reward), "offer")

    def action(self, run: State, action: str) -> str:
        verb, _, argument = action.partition(" ")
        if verb == "slide":
            return self.t(f"merge.action.{argument}")
        if not argument:
            return self.t(f"merge.action.{verb}", price=run.ruleset.reroll_price)
        items = {"signal": run.signals, "replace": run.build.catalysts}.get(verb, run.offers)
        item = str(items[int(argument)])
        return self.t(f"merge.action.{verb}", name=self.name(item), price=verb == "buy" and price(run, item))

    def name(self, item: str) -> str:
        return self.ruleset.names.get(item) or self.t(f"merge.name.{item}")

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

    def numbers(self) -> dict[str, object]:
        """What the help and the formula's page quote."""
        ruleset, perks = self.ruleset, self.perks
        chain = (percent * (merges >= perks.least_merges) for merges, percent in enumerate(ruleset.chain))
        return {
            "phases": ruleset.phases,
            "rounds": ruleset.winning_rounds,
            "scale": SHOWN_OUTPUT,
            "slots": perks.slots,
            "chain": " / ".join(map(factor, [*chain][1:])),
            "conditions": self.effects(ruleset.conditions),
            "anomalies": "\n".join(map(self.titled, ANOMALIES)),
            "signal_slots": ruleset.signal_slots,
            "high": ruleset.high_percent,
            "jackpot": perks.jackpot,
            "jackpot_share": ruleset.jackpot_percent,
            "jackpot_energy": self.energy(ruleset.jackpot_energy),
            "streak": ruleset.streak_length,
            "streak_energy": self.energy(ruleset.streak_energy),
        }

    def effects(self, effects: Iterable[Effect]) -> str:
        return self.t("merge.effect.between").join(map(self._effect, effects))

    def promise(self, reward: Reward) -> str:
        """A reward that is yet to be paid."""
        return self._gains(reward.energy and self.energy(reward.energy), reward, "reward")

    def reward(self, reward: Reward, form: Literal["reward", "offer"] = "reward") -> str:
        """A reward as it is paid. An offer also says what it is good for."""
        return self._gains(reward.energy, reward, form)

    def _gains(self, energy: int | str, reward: Reward, form: str) -> str:
        parts = {
            "energy": energy,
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
        gain = self.t("merge.effect.void") if is_void(boost, self.perks) else factor(boost.percent)
        return self.t(f"merge.boost.{key}", count=bound, factor=gain)

    def _perk(self, perk: Perk) -> str:
        name, amount = perk
        plain: int = getattr(self.ruleset.perks, name)
        return self.t(
            f"merge.perk.{name}",
            count=abs(amount),
            change=signed(amount, "+"),
            plain=plain,
            total=plain + amount,
            rest=100 - plain - amount,
            period=1 + amount,
            output=output(amount),
            energy=self.energy(amount),
            one_energy=self.energy(1),
            savings=self.ruleset.savings_per_interest,
            hundredths=f"{amount / 100:.2f}",
            ripening=self.ruleset.ripening_period,
            gift=self.ruleset.gift_tile,
        )
