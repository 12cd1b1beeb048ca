"""The one way in which a view reads and changes its run. A view holds it as `self.table`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from climb.core.advisor import Advice
from climb.core.game import Game, Progress, State
from climb.core.options import Params
from climb.core.session import Session
from climb.saves.active import ActiveRun
from climb.saves.ledger import Settlement
from climb.saves.records import Record
from climb.ui.context import Context

Preference = TypeVar("Preference", str, int, bool)


class RunController(ABC, Generic[State]):
    """It lasts for one run. A new run gets a new controller, and a new view."""

    def __init__(
        self, app: Context, run: ActiveRun[State], record: Record, *, direct: bool, watching: bool
    ) -> None:
        self.app = app
        self.run = run
        self.record = record
        self.session: Session[State] = run.session
        self.game: Game[State] = run.session.game
        self.direct = direct or watching or run.daily or run.session.started
        """Whether the run's options are settled, so that a start screen would only be in the way."""
        self.watching = watching
        """True in the replay viewer, where nothing is saved and the player cannot act."""
        self.autoplaying = False
        self.coaching = False
        self.advice: Advice | None = None
        """The coach's ratings of this position, once it has them."""
        self.suggestion: str | None = None
        """The action that the coach proposes, until the next move."""
        self.token = 0
        """Changes with every move and when the run is left, so that whatever waited can tell it is stale."""

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def hands_off(self) -> bool:
        """Whether someone else is playing: a replay or an agent."""
        return self.watching or self.autoplaying

    @property
    def dials_locked(self) -> bool:
        return self.run.daily or self.run.locked or self.session.outcome is not None

    @property
    def in_lesson(self) -> bool:
        """Whether help and retries are turned off."""
        return self.run.locked and self.session.outcome is None

    @property
    def tally(self) -> tuple[int, int]:
        """Wins and losses. A design has its own."""
        return self.record.tally(self.game, self.session.start_params)

    @property
    def progress(self) -> Progress:
        return self.record.progress

    @property
    @abstractmethod
    def settlement(self) -> Settlement:
        """Once the run is over: whether it counted, and what it was paid."""

    @abstractmethod
    def act(self, action: str) -> bool:
        """Make a move, save it and show it. An illegal one is dropped, and gives False."""

    @abstractmethod
    def set_dial(self, name: str, value: float) -> None: ...

    @abstractmethod
    def arm_timer(self) -> None:
        """Schedule the view's automatic move, if one is due."""

    @abstractmethod
    def restart(self, params: Params | None = None, seed: str | None = None, *, direct: bool = False) -> None:
        """Leave this run for a new one, with these changes to the params, and by default a new seed."""

    @abstractmethod
    def again(self) -> None:
        """Another try at today's run after a daily run, else a new run on the same settings."""

    @abstractmethod
    def retry(self, actions: Sequence[str]) -> None:
        """Start again from the position after these actions, in a run that is marked as retried."""

    @abstractmethod
    def mark(self, mark: str) -> None:
        """Note that the run had help, such as `coached`. A marked run does not count in the record."""

    @abstractmethod
    def coach(self, on: bool) -> None:
        """Turn the coach on or off for this run."""

    def suggest(self) -> None:
        """Have the coach propose a move."""
        self.coach(True)

    @abstractmethod
    def review(self) -> None:
        """Open the review of this run."""

    @abstractmethod
    def share(self) -> None:
        """Hand the player a link to this run."""

    @abstractmethod
    def shown_score(self, score: int) -> str:
        """A score as the view prints it."""

    @abstractmethod
    def update_progress(self, change: Callable[[Progress], Progress]) -> None:
        """Change what is kept between runs. `change` gets the stored value, which may be another tab's."""

    @abstractmethod
    def preference(self, name: str, default: Preference) -> Preference:
        """A remembered setting of this game that does not touch its rules."""

    @abstractmethod
    def set_preference(self, name: str, value: str | int | bool) -> None: ...
