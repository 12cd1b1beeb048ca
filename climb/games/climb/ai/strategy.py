"""How agents judge the Climb, and the agent that needs no judgement."""

from collections.abc import Mapping, Sequence

from climb.core.agent import Agent, Thought
from climb.core.chance import Chance
from climb.core.strategy import Budget, Strategy
from climb.games.climb.ai.solver.advice import pick_chances
from climb.games.climb.ai.solver.reserves import wealth
from climb.games.climb.content.stored import packs_for
from climb.games.climb.rules.engine import State


def _forecast(state: State) -> float:
    """The damage still to come, if each later round raised ATK and DEF by its average share of a card."""
    ruleset = state.ruleset
    attack, shield, _ = ruleset.suits
    total_weight = sum(suit.weight for suit in ruleset.suits)
    atk, defence, damage = float(state.player.atk), float(state.player.defence), 0.0
    for round_ in range(state.round + (state.phase != "choose"), ruleset.rounds + 1):
        atk += (attack.least(round_) + attack.spread / 2) * attack.weight / total_weight
        defence += (shield.least(round_) + shield.spread / 2) * shield.weight / total_weight
        enemy = ruleset.guardian(round_, state.slope)
        damage += max(0.0, enemy.hp / atk - 0.5) * max(ruleset.min_damage, enemy.atk - defence)
    return damage


class OptimalAgent(Agent[State]):
    """Takes the card with the highest exact chance to win, and among equals the one that leaves most."""

    def think(self, state: State, legal: Sequence[str], chance: Chance) -> Thought:
        if state.phase != "choose":
            return legal[0]
        chances = yield from pick_chances(state)
        left = [wealth(state.ruleset, state.foresee(card).player) for card in state.cards]
        return legal[max(range(len(legal)), key=lambda index: (chances[index], left[index]))]


class ClimbStrategy(Strategy[State]):
    weights: Mapping[str, float] = {"wealth": 1.0, "forecast": -1.0, "dead": -100.0}
    stakes = 20.0
    agents = {"optimal": OptimalAgent}
    best_agent = "optimal"

    def features(self, state: State) -> Mapping[str, float]:
        player = state.player
        return {"wealth": wealth(state.ruleset, player), "forecast": _forecast(state), "dead": player.hp <= 0}

    def gain(self, state: State) -> float:
        return wealth(state.ruleset, state.player)

    def candidates(self, state: State, legal: Sequence[str]) -> Sequence[str]:
        if state.phase != "choose":
            return legal
        return [action for index, action in enumerate(legal) if state.cards[index] not in state.cards[:index]]

    def essence(self, state: State) -> object:
        return state.round, state.phase, state.player, state.phase == "choose" and sorted(state.cards)

    def budget(self, state: State) -> Budget:
        return Budget(beam_width=2, beam_depth=3, beam_futures=12, simulations=100, tree_depth=3)

    def packs(self, state: State) -> Sequence[str]:
        return packs_for(state)


STRATEGY = ClimbStrategy
