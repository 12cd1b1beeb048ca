"""What agents need to play Bank or Bust."""

from collections.abc import Mapping, Sequence

from climb.core.agent import Agent, Thought
from climb.core.chance import Chance
from climb.core.strategy import Budget, Strategy
from climb.games.risk.ai import habits
from climb.games.risk.ai.policy.best import best_action
from climb.games.risk.ai.policy.outings import Outing, last_useful_tick
from climb.games.risk.game import State
from climb.games.risk.rules.expedition import SECOND, Expedition
from climb.games.risk.rules.workshop import Workshop


class OptimalAgent(Agent[State]):
    def think(self, state: State, legal: Sequence[str], chance: Chance) -> Thought:
        return best_action(state)


class SafeAgent(Agent[State]):
    def choose(self, state: State, legal: Sequence[str], chance: Chance) -> str:
        return habits.safe(state)


class PushAgent(Agent[State]):
    def choose(self, state: State, legal: Sequence[str], chance: Chance) -> str:
        return habits.push(state)


class RiskStrategy(Strategy[State]):
    """Every feature is a share of the scenario's target, so one scale serves both."""

    weights: Mapping[str, float] = {"secured": 1.0, "expected": 1.0, "time": 0.9, "peril": -1.0}
    stakes = 1.0
    agents = {"optimal": OptimalAgent, "safe": SafeAgent, "push": PushAgent}
    best_agent = "optimal"

    def features(self, state: State) -> Mapping[str, float]:
        return _expedition_features(state) if isinstance(state, Expedition) else _workshop_features(state)

    def gain(self, state: State) -> float:
        features = self.features(state)
        return features["secured"] + features["expected"]

    def rule_of_thumb(self, state: State, legal: Sequence[str], chance: Chance) -> str | None:
        """On the trail, only the moment to turn is left to search."""
        if isinstance(state, Workshop) or (state.heading == "out" and state.depth and _onward(state)):
            return None
        return habits.bank_after(state, state.caches[0].depth if state.caches else SECOND)

    def candidates(self, state: State, legal: Sequence[str]) -> Sequence[str]:
        if isinstance(state, Workshop) or state.heading != "out":
            return legal
        ticks = _onward(state)
        return ("home", state.rules.alert_wait(ticks)) if ticks else ("home",)

    def at_horizon(self, root: State, state: State) -> bool:
        return isinstance(state, Expedition) and state.heading != "out"

    def budget(self, state: State) -> Budget:
        if isinstance(state, Expedition):
            return Budget(
                futures=16, beam_width=2, beam_depth=2, beam_futures=12, simulations=60, playouts=False
            )
        return Budget(futures=8, beam_futures=4, simulations=200, tree_depth=5, playouts=False)


def _onward(state: Expedition) -> int:
    """The ticks to the next cache, or 0 if going on has no point."""
    return max(0, min(state.caches[0].depth - state.depth, last_useful_tick(state))) if state.caches else 0


def _expedition_features(state: Expedition) -> dict[str, float]:
    rules = state.rules
    home = Outing(state).go_home() if state.depth else Outing(state)
    useful = min(state.unbanked, rules.target - state.banked) if home.state.ticks_left > 0 else 0
    return {
        "secured": state.banked / rules.target,
        "expected": home.survival * max(0, useful) / rules.target,
        "time": (home.state.ticks_left - state.recovering) / rules.ticks,
    }


def _workshop_features(state: Workshop) -> dict[str, float]:
    rules = state.rules
    ruin = state.worst_case()[1] if state.karma < 0 and state.cycles_left else None
    expected, unpaid = 0.0, 1.0
    for slot, build in enumerate(state.builds):
        if state.timers[slot] and state.cycles_left:
            expected += build.payoff * (1 - state.unpaid_by(slot, rules.cycles))
            unpaid *= state.unpaid_by(slot, ruin or 0)
    return {
        "secured": state.score / rules.target,
        "expected": expected / rules.target,
        "peril": 0.0 if ruin is None else unpaid,
    }


STRATEGY = RiskStrategy
