"""The protocol that every game implements."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from climb.core.chance import Chance
from climb.core.documents import Json
from climb.core.options import Choice, Dial, Option, Params

State = TypeVar("State")

Event = Any
"""Something that a step made happen, for views to animate and statistics to count. Each game has its own."""

Progress = Mapping[str, Json]
"""What a game keeps between runs, such as unlocks."""


class Outcome(NamedTuple):
    won: bool
    score: int


class Game(ABC, Generic[State]):
    """One version of one game's rules. No method changes its arguments, and none has a side effect."""

    id: str
    rules: int
    """The version of the rules. A rebalance adds a version, so that old replays keep their results."""
    options: Sequence[Option]
    scored_by: Choice | None = None
    """An option whose values cannot be compared by score, so that each keeps its own best and recent ones.

    The catalogue names each value, as `GAME.OPTION.VALUE`.
    """
    ladder_by: Choice | None = None
    """An option, such as the hero, each of whose values has a ladder to climb."""

    @abstractmethod
    def start(self, params: Params, chance: Chance) -> State:
        """The first state. `params` holds a checked value for every option."""

    @abstractmethod
    def legal_actions(self, state: State) -> Sequence[str]:
        """Empty exactly when the run is over."""

    @abstractmethod
    def step(self, state: State, action: str, chance: Chance) -> tuple[State, Sequence[Event]]:
        """The state after a legal action, and what happened on the way."""

    @abstractmethod
    def set_dial(self, state: State, name: str, value: float, chance: Chance) -> State:
        """The state after a dial is moved to a checked value."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """None until the run is over."""

    @abstractmethod
    def score(self, state: State) -> int:
        """The score so far."""

    @abstractmethod
    def data(self, state: State) -> dict[str, Json]:
        """What the player can see, for the mirror and `climb replay`."""

    @abstractmethod
    def fingerprint(self, state: State) -> Json:
        """All that decides the rest of the run, as JSON without floats. The digest is its hash.

        Replays store digests, so a released version's fingerprint must never change.
        """

    def outcome_if_left(self, state: State) -> Outcome | None:
        """The result that an unfinished run has earned already, which is recorded if the player leaves it."""
        return None

    def stage(self, state: State) -> int:
        """How far the run has come, for the daily record: its round or floor, or 0 if it has neither."""
        data = self.data(state)
        return int(data.get("round") or data.get("floor") or 0)

    def conceal(self, state: State) -> State:
        """The state as an agent gets it: still playable, but with hidden order removed."""
        return state

    def is_legal(self, state: State, action: str) -> bool:
        """Override for actions that take a number too free to list, such as `wait 37`."""
        return action in self.legal_actions(state)

    def coalesce(self, earlier: str, later: str) -> str | None:
        """One action with exactly the effect of these two in a row, to keep replays short."""
        return None

    @property
    def dials(self) -> tuple[Dial, ...]:
        return tuple(option for option in self.options if isinstance(option, Dial))

    def check_params(self, params: Params) -> None:
        """Refuse what a run would forgive, where that would mislead someone who measures it."""

    def daily_params(self) -> Params:
        """How the daily run's settings differ from the defaults."""
        return {}

    def daily_params_on(self, date: str) -> Params:
        """The same, for a game whose daily run changes with the date."""
        return self.daily_params()

    # Only games with unlocks override the rest.

    currencies: Sequence[str] = ()
    """The numbers in its progress that are earned and spent. An import adds them up.

    Of any other number it keeps the greater, and it joins lists.
    """

    def read_progress(self, stored: Json) -> Progress:
        """Stored progress, checked and completed, or a `Refusal`. A fresh profile stores `{}`."""
        return {}

    def progress_params(self, progress: Progress) -> Params:
        """The params through which a new run depends on progress."""
        return {}

    def progress_after_step(self, progress: Progress, events: Sequence[Event]) -> Progress:
        """Progress with whatever these events unlock at once."""
        return progress

    def progress_after_run(self, progress: Progress, state: State) -> Progress:
        """Progress after a run ends or is left in `state`. It is not called for autoplay.

        If a run that was left goes on, what it added to whole numbers then is taken off its next payment.
        """
        return progress
