"""What a game tells the general agents about itself.

A game's `strategy.py` sets `STRATEGY` to its subclass of `Strategy`. It ships to the browser.

| Agent       | Asks first      | Otherwise                                                        |
|-------------|-----------------|------------------------------------------------------------------|
| `random`    |                 | any legal action                                                 |
| `greedy`    | `greedy_rule`   | the candidate with the most `gain` one action on                 |
| `heuristic` | `rule_of_thumb` | the candidate with the best `evaluate` one action on             |
| `beam`      | `rule_of_thumb` | beam search over candidates, in several imagined futures         |
| `mcts`      | `rule_of_thumb` | a tree of decisions and chance outcomes, grown where it promises |
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple

from climb.core.agent import Agent
from climb.core.chance import Chance, Stream
from climb.core.game import Game, State


class Budget(NamedTuple):
    """How hard to think about one decision. Depths count actions, forced ones too."""

    futures: int = 1
    """How many imagined futures `greedy` and `heuristic` average. Costs futures × candidates steps."""
    beam_width: int = 4
    beam_depth: int = 4
    beam_futures: int = 2
    """Costs up to futures × depth × width × candidates steps."""
    simulations: int = 100
    """About how many outcomes `mcts` samples. Each costs one step, and then those of a playout."""
    tree_depth: int = 6
    """How far from the real state a simulation may go."""
    playouts: bool = True
    """Whether a new leaf is played on with `playout` to `tree_depth` or the horizon, or evaluated at once.

    Turn it off only if `evaluate` is a fair comparison between states at different depths.
    """
    exploration: float = 1.0
    """Higher makes `mcts` look wider and lower deeper. It does not depend on the scale of `evaluate`."""
    widening: float = 2.0
    """An action visited n times samples √(widening × n) outcomes. Lower it where one roll matters little."""


class Strategy(Generic[State]):
    """Only `features` and `weights` are needed. No method may keep anything between calls but a cache."""

    weights: Mapping[str, float] = {"score": 1.0}
    """What one unit of each feature is worth."""
    stakes = 1000.0
    """What search adds to `evaluate` for a won run, and takes off for a lost one."""
    agents: Mapping[str, Callable[[Game[State]], Agent[State]]] = {}
    """The game's own agents by name, such as `optimal`. Usually the values are `Agent` subclasses."""
    best_agent = "coach"
    """The strongest agent, which `climb run` and `climb tune` use by default."""

    def __init__(self, game: Game[State]) -> None:
        self.game = game

    def features(self, state: State) -> Mapping[str, float]:
        """Named measures of a state, which may be the last of a run."""
        return {"score": self.game.score(state)}

    def evaluate(self, state: State) -> float:
        """How good a state is, on any scale. This is the inner loop of every search."""
        weights = self.weights
        total = 0.0
        # Not `sum`, whose rounding changed in Python 3.12 and would break ties differently in the browser.
        for name, amount in self.features(state).items():
            total += weights[name] * amount
        return total

    def gain(self, state: State) -> float:
        """The short-sighted measure that `greedy` maximises. It breaks ties at random."""
        return self.game.score(state)

    def candidates(self, state: State, legal: Sequence[str]) -> Sequence[str]:
        """The actions worth trying, at least one, likeliest first. Drop twins, such as a card held twice.

        Any action that `Game.is_legal` accepts will do, such as a `wait 30` that is not listed.
        """
        return legal

    def imagine(self, state: State, chance: Chance) -> State:
        """A concealed state with what is hidden filled in at random, such as a shuffled draw pile.

        Search steps only imagined states. `mcts` conceals and imagines again before every step in its tree.
        """
        return state

    def rule_of_thumb(self, state: State, legal: Sequence[str], chance: Chance) -> str | None:
        """The action where search is pointless, as in a shop or on a map. None leaves it to search."""
        return None

    def greedy_rule(self, state: State, legal: Sequence[str], chance: Chance) -> str | None:
        """The same for `greedy`, which may be given cruder habits."""
        return self.rule_of_thumb(state, legal, chance)

    def at_horizon(self, root: State, state: State) -> bool:
        """Whether a search from `root` should stop and evaluate here: the turn or the phase has ended.

        Search never calls `rule_of_thumb` on its way, so stop it before the phases that need one.
        """
        return False

    def playout(self, state: State, legal: Sequence[str], stream: Stream) -> str:
        """A very cheap action, with which `mcts` plays on from a new leaf."""
        return stream.choice(self.candidates(state, legal))

    def essence(self, state: State) -> object:
        """Something that is equal (`==`) for states that search may treat as one.

        Override it to leave out a log, or the order in which cards were played.
        """
        return state

    def budget(self, state: State) -> Budget:
        return Budget()

    def packs(self, state: State) -> Sequence[str]:
        """The stored tables (`data.FOLDER.STEM`) that the browser must load before an agent thinks here."""
        return ()
