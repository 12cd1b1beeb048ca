"""Monte Carlo tree search with chance nodes.

The tree alternates decisions and the outcomes of an action. A decision holds a concealed state, and what
is hidden is imagined anew for every step, so no plan can rely on luck that a player could not foresee.
An action draws more outcomes the more it is visited (progressive widening), which lets the tree grow deep
even where chance has hundreds of outcomes.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import Generic

from climb.core.agent import Thought
from climb.core.chance import Chance
from climb.core.game import State
from climb.lab.agents.strategic import StrategicAgent


class _Decision(Generic[State]):
    __slots__ = ("actions", "branches", "draws", "state", "value", "visits")

    def __init__(self, state: State, value: float) -> None:
        self.state = state
        self.value = value
        self.actions: Sequence[str] | None = None
        """Found on the second visit, since most leaves never get one."""
        self.branches: list[_Branch[State]] = []
        self.draws = 1
        """How often chance led here from the branch above."""
        self.visits = 1


class _Branch(Generic[State]):
    __slots__ = ("action", "draws", "outcomes", "value", "visits")

    def __init__(self, action: str) -> None:
        self.action = action
        self.outcomes: list[_Decision[State]] = []
        self.value = 0.0
        self.draws = 0
        self.visits = 0


class MctsAgent(StrategicAgent[State]):
    def search(self, state: State, candidates: Sequence[str], chance: Chance) -> Thought:
        tree = _Tree(self, state, candidates, chance)
        while tree.spent < tree.budget.simulations or not tree.root.branches:
            yield from tree.descend(tree.root, 0)
        return max(tree.root.branches, key=lambda branch: branch.value).action


class _Tree(Generic[State]):
    def __init__(
        self, agent: StrategicAgent[State], state: State, candidates: Sequence[str], chance: Chance
    ) -> None:
        self.agent = agent
        self.game = agent.game
        self.strategy = agent.strategy
        self.budget = agent.strategy.budget(state)
        self.chance = chance
        self.root = _Decision(state, 0.0)
        self.root.actions = candidates
        self.spent = 0

    def descend(self, node: _Decision[State], depth: int) -> Iterator[None]:
        """Grow the tree somewhere below a node, and update the values on the way back."""
        node.visits += 1
        if node.actions is None:
            too_deep = depth >= self.budget.tree_depth
            node.actions = () if too_deep else self.agent.onward(self.root.state, node.state)
        if not node.actions:
            return
        if node.branches:
            yield from self._visit(node, self._select(node), depth)
        else:
            # All actions at once: the best of only some would make a node look worse for being explored.
            node.branches = [_Branch(action) for action in node.actions]
            for branch in node.branches:
                yield from self._visit(node, branch, depth)
        node.value = max(branch.value for branch in node.branches)

    def _select(self, node: _Decision[State]) -> _Branch[State]:
        """The action with the highest upper confidence bound."""
        values = [branch.value for branch in node.branches]
        # A fourth root stands in for UCB's logarithm, whose last digit differs between platforms.
        reach = self.budget.exploration * (max(values) - min(values) or 1.0) * sqrt(sqrt(node.visits))
        return max(node.branches, key=lambda branch: branch.value + reach / sqrt(branch.visits))

    def _visit(self, node: _Decision[State], branch: _Branch[State], depth: int) -> Iterator[None]:
        branch.visits += 1
        growing = [child for child in branch.outcomes if child.actions != ()]
        if growing and branch.draws**2 >= self.budget.widening * branch.visits:
            yield from self.descend(min(growing, key=lambda child: child.visits / child.draws), depth + 1)
        else:
            self._draw(node, branch, depth)
            yield
        total = 0.0
        for child in branch.outcomes:
            total += child.value * child.draws
        branch.value = total / branch.draws

    def _draw(self, node: _Decision[State], branch: _Branch[State], depth: int) -> None:
        """Sample one more outcome of an action."""
        # Every action's nth draw meets the same future, so that luck cancels when they are compared.
        future = self.chance.fork("future", depth, branch.draws)
        branch.draws += 1
        self.spent += 1
        state = self.game.step(self.strategy.imagine(node.state, future), branch.action, future)[0]
        seen = self.game.conceal(state)
        essence = self.strategy.essence(seen)
        for child in branch.outcomes:
            if self.strategy.essence(child.state) == essence:
                child.draws += 1
                return
        branch.outcomes.append(_Decision(seen, self._estimate(state, depth + 1, future)))

    def _estimate(self, state: State, depth: int, future: Chance) -> float:
        if self.budget.playouts:
            stream = future.stream("playout")
            for _ in range(depth, self.budget.tree_depth):
                legal = self.game.legal_actions(state)
                if not legal or self.strategy.at_horizon(self.root.state, state):
                    break
                state = self.game.step(state, self.strategy.playout(state, legal, stream), future)[0]
        return self.agent.value(state)
