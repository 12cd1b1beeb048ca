"""The agents that look at most one action ahead."""

from collections.abc import Callable, Generator, Sequence

from climb.core.agent import Agent, Thought
from climb.core.chance import Chance
from climb.core.game import State
from climb.lab.agents.strategic import StrategicAgent


class RandomAgent(Agent[State]):
    def choose(self, state: State, legal: Sequence[str], chance: Chance) -> str:
        return chance.stream("random").choice(legal)


class HeuristicAgent(StrategicAgent[State]):
    """Takes the action after which the game's evaluation is best."""

    def search(self, state: State, candidates: Sequence[str], chance: Chance) -> Thought:
        return (yield from self.best_by(self.value, state, candidates, chance))[0]

    def best_by(
        self, measure: Callable[[State], float], state: State, candidates: Sequence[str], chance: Chance
    ) -> Generator[None, None, list[str]]:
        """The candidates that tie for the best mean measure. All meet the same futures, so luck cancels."""
        totals = dict.fromkeys(candidates, 0.0)
        for index in range(self.strategy.budget(state).futures):
            future = chance.fork("future", index)
            imagined = self.strategy.imagine(state, future)
            for action in totals:
                totals[action] += measure(self.game.step(imagined, action, future)[0])
                yield
        best = max(totals.values())
        return [action for action, total in totals.items() if total == best]


class GreedyAgent(HeuristicAgent[State]):
    """Takes the action that gains most at once."""

    def rule(self, state: State, legal: Sequence[str], chance: Chance) -> str | None:
        return self.strategy.greedy_rule(state, legal, chance)

    def search(self, state: State, candidates: Sequence[str], chance: Chance) -> Thought:
        best = yield from self.best_by(self.strategy.gain, state, candidates, chance)
        return chance.stream("tie").choice(best)
