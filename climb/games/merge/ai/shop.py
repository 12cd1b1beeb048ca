"""How agents shop. Everything is valued in one unit: percent more output for the rest of the run."""

from collections.abc import Sequence

from climb.games.merge.ai.worth import Worth
from climb.games.merge.rules.market import price
from climb.games.merge.rules.ruleset import PULSE_BOOST, Reward
from climb.games.merge.rules.schedule import upcoming
from climb.games.merge.rules.state import INFUSION, REPLACE, State

ENERGY_WORTH = 0.3
STEP_WORTH = 0.5
PULSE_WORTH = 4.0
SIGNAL_WORTH = 1.0


def _reward_worth(run: State, reward: Reward) -> float:
    # Steps help in one phase only, so they are worth having when it is a hard one.
    step_worth = STEP_WORTH * (2 if upcoming(run).anomaly else 1)
    energy = reward.energy * (100 - run.build.perks.energy_loss) / 100
    return 100 * reward.multiplier / run.multiplier + step_worth * reward.steps + ENERGY_WORTH * energy


def _worth(measured: Worth, run: State, item: str) -> float:
    ruleset = run.ruleset
    if item in ruleset.catalysts:
        return 100 * measured.gain(run, item)[0]
    if item in ruleset.signals:
        return PULSE_WORTH if item == PULSE_BOOST else SIGNAL_WORTH
    return _reward_worth(run, ruleset.infusions.get(item) or ruleset.supplies[item].reward)


def _savings_goal(run: State) -> int:
    """The energy to keep in hand, for catalysts that pay for it."""
    pays = run.build.perks.interest or any(effect.fact == "energy" for effect in run.build.catalyst_effects)
    return 20 if pays else 0


def shop(measured: Worth, run: State, legal: Sequence[str]) -> str:
    """The action at an Infusion, at the Forge, or when a catalyst needs a slot."""
    if run.stage == REPLACE:
        assert run.pending is not None
        return f"replace {measured.gain(run, str(run.offers[run.pending[1]]))[1]}"
    offers = {index: item for index, item in enumerate(run.offers) if item}
    if run.stage == INFUSION:
        return f"take {max(offers, key=lambda index: _worth(measured, run, offers[index]))}"

    spare = run.energy - _savings_goal(run)
    energy_worth = ENERGY_WORTH if spare < 10 else ENERGY_WORTH / 3
    profits = {}
    for index, item in offers.items():
        if f"buy {index}" in legal:
            cost = price(run, item)
            profits[f"buy {index}"] = _worth(measured, run, item) - cost * (
                energy_worth if cost <= spare else 2
            )
    best = max(profits, key=profits.__getitem__, default="leave")
    if profits.get(best, 0) > 0:
        return best
    hopes = (item for item in run.pool if _worth(measured, run, item) > 10 and price(run, item) < run.energy)
    return "reroll" if "reroll" in legal and run.rerolls < 3 and (spare > 10 or any(hopes)) else "leave"


def shop_greedily(run: State, legal: Sequence[str]) -> str:
    """Fills the rack with whatever comes, then takes multiplier. Never saves, rerolls or replaces."""
    has_room = len(run.build.catalysts) < run.build.perks.slots
    if run.stage == REPLACE:
        return legal[0]
    wanted = (*(run.ruleset.catalysts if has_room else ()), "multiplier", "amplifier")
    for action in legal:
        verb, _, index = action.partition(" ")
        if verb in ("take", "buy") and run.offers[int(index)] in wanted:
            return action
    return legal[-1]
