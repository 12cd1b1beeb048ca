"""What a view may read and change of its run. A view holds it as `self.table`."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from climb.core.advisor import Advice
from climb.core.game import Game, Progress, State
from climb.core.options import Params
from climb.core.session import Session
from climb.saves.active import ActiveRun
from climb.saves.ledger import Settlement
from climb.saves.records import Record
from climb.ui.context import Context

Preference = TypeVar("Preference", str, int, bool)


class RunController(Protocol[State]):
    """It lasts for one run. A new run gets a new controller, and a new view."""

    app: Context
    run: ActiveRun[State]
    record: Record
    session: Session[State]
    game: Game[State]
    direct: bool
    """Whether the run's options are already chosen, so that it needs no start screen."""
    watching: bool
    """True in the replay viewer and in puzzles, where nothing is saved."""
    coaching: bool
    advice: Advice | None
    """The coach's ratings of this position, once it has them."""
    suggestion: str | None
    """The action that the coach proposes, until the next move."""
    token: int
    """Changes with every move and when the run is left, so that delayed work can tell it is stale."""

    @property
    def state(self) -> State: ...

    @property
    def hands_off(self) -> bool:
        """Whether the view gets no input, because a replay or an agent is playing."""

    @property
    def dials_locked(self) -> bool: ...

    @property
    def options_locked(self) -> bool:
        """Whether someone else chose the start options, as in a lesson, a challenge or a puzzle."""

    @property
    def in_lesson(self) -> bool:
        """Whether help and retries are turned off."""

    @property
    def tally(self) -> tuple[int, int]:
        """Wins and losses. A design has its own."""

    @property
    def progress(self) -> Progress: ...

    @property
    def settlement(self) -> Settlement:
        """Once the run is over: whether it counted, and what it was paid."""

    def act(self, action: str) -> bool:
        """Make a move, save it and show it. An illegal one is dropped, and gives False."""

    def set_dial(self, name: str, value: float) -> None: ...

    def restart(self, params: Params | None = None, seed: str | None = None, *, direct: bool = False) -> None:
        """Leave this run for a new one, with these changes to the params, and by default a new seed."""

    def again(self) -> None:
        """Another try at today's run after a daily run, else a new run on the same settings."""

    def mark(self, mark: str) -> None:
        """Note that the run had help, such as `coached`. A marked run does not count in the record."""

    def coach(self, on: bool) -> None:
        """Turn the coach on or off for this run."""

    def review(self) -> None:
        """Open the review of this run."""

    def compare(self) -> None:
        """Show a finished challenge beside the friend's run."""

    def share(self) -> None:
        """Hand the player a link to this run."""

    def update_progress(self, change: Callable[[Progress], Progress]) -> None:
        """Change what is kept between runs. `change` gets the stored value, which may be another tab's."""

    def preference(self, name: str, default: Preference) -> Preference:
        """A remembered setting of this game that does not touch its rules."""

    def set_preference(self, name: str, value: str | int | bool) -> None: ...
