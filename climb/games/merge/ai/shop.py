"""How agents shop. Everything is valued in one unit: percent more output for the rest of the run."""

from collections.abc import Sequence

from climb.games.merge.rules.market import partners, price
from climb.games.merge.rules.ruleset import PULSE_BOOST, Reward
from climb.games.merge.rules.schedule import upcoming
from climb.games.merge.rules.state import INFUSION, REPLACE, State

# Rough figures, after `python -m tests.benchmarks.merge_catalysts`. Changing one changes how agents play.
CATALYST_WORTH = {
    "corner_crown": 90, "flywheel": 44, "alchemist": 42, "glass_cannon": 44,
    "triple_helix": 38, "time_crystal": 33, "heirloom": 33, "heavy_press": 40,
    "pressure_cooker": 35, "clean_room": 29, "reserve": 28, "core_reactor": 27,
    "edge_runner": 26, "lone_wolf": 26, "small_change": 25, "zigzag": 25,
    "second_wind": 24, "capacitor": 23, "last_stand": 22, "crosswind": 21,
    "loaded_dice": 21, "twin_burst": 20, "gravity_well": 19, "coiled_spring": 19,
    "overflow_valve": 28, "haggler": 18, "quick_start": 14, "combo_wire": 14,
    "mirror_pair": 20, "storm_rider": 20, "lucky_seed": 11, "frozen_cell": 10,
    "nest_egg": 9, "bankers_edge": 8, "high_tribute": 6,
}  # fmt: skip
USUAL_WORTH = 20
"""For a catalyst that has not been measured yet."""
SYNERGY_WORTH = 15
ENERGY_WORTH = 0.3
STEP_WORTH = 0.5
PULSE_WORTH = 4.0
SIGNAL_WORTH = 1.0


def catalyst_worth(run: State, name: str) -> float:
    if run.build.perks.no_corners and name in ("corner_crown", "frozen_cell"):
        return 0
    worth = CATALYST_WORTH.get(name, USUAL_WORTH)
    return worth + SYNERGY_WORTH * len(partners(run, name))


def weakest_slot(run: State, newcomer: str) -> tuple[int, float]:
    """The slot that it costs least to give to `newcomer`, and that cost."""
    allies = partners(run, newcomer).values()
    costs = [catalyst_worth(run, held) + SYNERGY_WORTH * (held in allies) for held in run.build.catalysts]
    return costs.index(min(costs)), min(costs)


def _reward_worth(run: State, reward: Reward) -> float:
    # Steps help in one phase only, so they are worth having when it is a hard one.
    step_worth = STEP_WORTH * (2 if upcoming(run).anomaly else 1)
    energy = reward.energy * (100 - run.build.perks.energy_loss) / 100
    return 100 * reward.multiplier / run.multiplier + step_worth * reward.steps + ENERGY_WORTH * energy


def worth(run: State, item: str) -> float:
    ruleset = run.ruleset
    if item in ruleset.catalysts:
        is_full = len(run.build.catalysts) >= run.build.perks.slots
        return catalyst_worth(run, item) - (weakest_slot(run, item)[1] if is_full else 0)
    if item in ruleset.signals:
        return PULSE_WORTH if item == PULSE_BOOST else SIGNAL_WORTH
    return _reward_worth(run, ruleset.infusions.get(item) or ruleset.supplies[item].reward)


def _savings_goal(run: State) -> int:
    """The energy to keep in hand, for catalysts that pay for it."""
    pays = run.build.perks.interest or any(effect.fact == "energy" for effect in run.build.catalyst_effects)
    return 20 if pays else 0


def shop(run: State, legal: Sequence[str]) -> str:
    """The action at an Infusion, at the Forge, or when a catalyst needs a slot."""
    if run.stage == REPLACE:
        assert run.pending is not None
        return f"replace {weakest_slot(run, str(run.offers[run.pending[1]]))[0]}"
    offers = {index: item for index, item in enumerate(run.offers) if item}
    if run.stage == INFUSION:
        return f"take {max(offers, key=lambda index: worth(run, offers[index]))}"

    spare = run.energy - _savings_goal(run)
    energy_worth = ENERGY_WORTH if spare < 10 else ENERGY_WORTH / 3
    profits = {}
    for index, item in offers.items():
        if f"buy {index}" in legal:
            cost = price(run, item)
            profits[f"buy {index}"] = worth(run, item) - cost * (energy_worth if cost <= spare else 2)
    best = max(profits, key=profits.__getitem__, default="leave")
    if profits.get(best, 0) > 0:
        return best
    hopes = (item for item in run.pool if worth(run, item) > 10 and price(run, item) < run.energy)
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
