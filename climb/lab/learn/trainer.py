"""What a game tells the fitter: its search, its features and its targets."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from climb.core.chance import Chance, Stream
from climb.core.game import Event, Game, State
from climb.core.options import Choice, resolve_params
from climb.lab.agents.model import Features, Model

Parts = Mapping[str, Mapping[str, float]]
Coach = Callable[[State, Sequence[str], Chance], Sequence[str]]
"""From a concealed state and its legal moves to the next move, or several that need no further thought."""

HELD_OUT = 7
"""One run in so many is kept out of every fit. A prime, so that it takes every kind of run alike."""
_LAST_MOVES = 20


def is_held_out(number: int) -> bool:
    return number % HELD_OUT == 0


class Head(NamedTuple):
    """One thing that the model estimates."""

    name: str
    units: int = 0
    """A network's hidden units; read it with `Network(model, head.prefix)`. With 0 it is a logistic table."""
    is_amount: bool = False
    """The output is the logarithm of a mean, such as HP lost, rather than log odds. Networks only."""
    lookahead: float = 1.0
    """The λ of TD(λ): how far a target rests on what really followed, rather than on the next estimate."""
    firmness: float = 1.0
    """The penalty on moving a weight from its present value, against the loss summed over all examples."""
    priors: Features | None = None
    """A table's weights are held toward these instead."""
    is_signed: bool = False
    """The output is itself the mean of an amount that may be negative. Networks only."""

    @property
    def is_chance(self) -> bool:
        return not (self.is_amount or self.is_signed)

    @property
    def prefix(self) -> str:
        return f"{self.name} " if self.name else ""


class Example(NamedTuple):
    """Its target is `reward`, plus `discount` times that of the same head's next example in the run.

    A plain observation has its outcome as `reward`. In a chain of positions, all but the last have
    `discount=1`. If the run stops short, so has the last, which then only lends its estimate to the others.
    """

    head: str
    features: Features
    reward: float = 0.0
    discount: float = 0.0
    weight: float = 1.0
    """With 0, too, it only lends its estimate."""


class Move(NamedTuple, Generic[State]):
    before: State
    action: str
    after: State
    events: Sequence[Event]


class Trainer(ABC, Generic[State]):
    """Every method must give the same result for the same arguments, since runs are stored as their moves.

    A run begins with `begin`. A weak agent plays it out, the coach takes over at `handover` with new luck,
    and plays until `is_done`. No run's number is used twice, so `number % n` can tell kinds of run apart.
    """

    stages: Sequence[Sequence[Head]]
    """The heads in the order of fitting. A stage's examples see the model as the earlier stages left it."""
    rounds = 3
    runs = 1000
    """In a round. Each round plays with the model that the one before it fitted."""
    window = 2
    """How many of the latest rounds a fit learns from."""
    weak_agents: Sequence[str] = ("random", "greedy", "greedy", "heuristic")
    surveys = 0
    """How many trials `survey` makes, before the first round and after a change of content."""

    def __init__(self, game: Game[State]) -> None:
        self.game = game

    @abstractmethod
    def content(self) -> object:
        """The rules' content and numbers without their wording, as data that `json.dumps` takes."""

    @abstractmethod
    def coach(self, model: Model) -> Coach[State]:
        """The search. Until the model has every head, `heuristic` plays instead."""

    @abstractmethod
    def examples(
        self, stage: int, number: int, moves: Sequence[Move[State]], model: Model
    ) -> Iterable[Example]:
        """What the coach's moves in one run, of which there is at least one, teach that stage's heads."""

    def setting(self, luck: Stream) -> dict[str, object]:
        params: dict[str, object] = {dial.name: luck.choice(dial.values) for dial in self.game.dials}
        for option in self.game.options:
            if isinstance(option, Choice) and luck.happens(1, 3):
                params[option.name] = luck.choice(option.values)
        return params

    def begin(self, number: int, chance: Chance) -> State:
        params = resolve_params(self.game.options, self.setting(chance.stream("setting")))
        return self.game.start(params, chance)

    def has_weak_start(self, number: int) -> bool:
        return number % 3 > 0

    def handover(self, number: int, states: Sequence[State], luck: Stream) -> int:
        """Which of the weak agent's positions the coach gets. Half are from just before the run's end."""
        return luck.between(max(0, len(states) - _LAST_MOVES) * luck.below(2), len(states) - 1)

    def explores(self, number: int, made: int) -> bool:
        """Whether the coach's move after so many is random, so that the model sees what bad moves leave."""
        return False

    def is_done(self, number: int, first: State, state: State) -> bool:
        """Whether the coach, which took over at `first`, stops here although the run goes on."""
        return False

    def survey(self, index: int) -> Any:
        """One trial of an experiment that needs no model, such as measuring what items are worth."""
        raise NotImplementedError

    def surveyed(self, trials: Sequence[Any]) -> Parts:
        raise NotImplementedError
