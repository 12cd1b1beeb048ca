"""Where a run is played: the one way in which a view reads and changes it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from climb.core.game import Event, Game, Progress, State
from climb.core.options import Params
from climb.core.profile import Run
from climb.core.session import Session
from climb.games import game_module
from climb.ui import sounds
from climb.ui.jobs import Timer

if TYPE_CHECKING:
    from climb.ui.app import App
    from climb.ui.view import GameView

Preference = TypeVar("Preference", str, int, bool)


class Table(Generic[State]):
    """A table lasts for one run. A new run gets a new table, and a new view."""

    def __init__(self, app: "App", run: Run[State], *, direct: bool = False, watching: bool = False) -> None:
        self.app = app
        self.run = run
        self.session: Session[State] = run.session
        self.game: Game[State] = run.session.game
        self.direct = direct or watching or run.daily or run.session.started
        """Whether the run's options are settled, so that a start screen would only be in the way."""
        self.watching = watching
        """True in the replay viewer, where nothing is saved and the player cannot act."""
        self.autoplaying = False
        self.record = app.profile.record(self.game)
        self.suggestion: str | None = None
        """The action that a hint proposes, until the next move."""
        self.token = 0
        """Changes with every move and when the run is left, so that whatever waited can tell it is stale."""
        self._timer: Timer | None = None
        self.view: GameView[State] = game_module(self.game.id, "view").VIEW(self)

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def hands_off(self) -> bool:
        """Whether someone else is playing: a replay or an agent."""
        return self.watching or self.autoplaying

    @property
    def dials_locked(self) -> bool:
        return self.run.daily or self.session.outcome is not None

    def act(self, action: str) -> bool:
        """Make a move, save it and show it. An illegal one is dropped, and gives False."""
        if not self.game.is_legal(self.state, action):
            return False
        before = self.state
        events = self.session.advance(action)
        self.token += 1
        self._drop_suggestion()
        if not self.watching:
            self._keep(events)
        if self.view.interrupts(action):
            self.app.motion.finish()
        self.view.on_action(action, before, events)
        self._greet_end()
        self.arm_timer()
        self.app.redraw()
        return True

    def _drop_suggestion(self) -> None:
        if self.suggestion is not None:
            self.suggestion = None
            self.app.notices.keep_only_warnings()

    def _keep(self, events: Sequence[Event]) -> None:
        # Unlocks first: if the program dies in between, the move can be made again, but not un-made.
        if self.run.earns_progress and self.game.progress_after_step(self.progress, events) != self.progress:
            self.update_progress(lambda progress: self.game.progress_after_step(progress, events))
        self.app.runs.save(self.run)
        if self.session.outcome is not None:
            self.record = self.app.profile.settle(self.run)

    def _greet_end(self) -> None:
        outcome = self.session.outcome
        if outcome is not None:
            self.app.sound(sounds.WIN if outcome.won else sounds.LOSE)
            self.app.announce(self.app.t("shell.won" if outcome.won else "shell.lost"))

    def arm_timer(self) -> None:
        """Schedule the view's automatic move, if one is due."""
        if self._timer is not None:
            self._timer.cancel()
        automatic = None if self.hands_off else self.view.automatic()
        if automatic is not None:
            (action, delay), token = automatic, self.token
            self._timer = self.app.jobs.after(delay, lambda: token == self.token and self.act(action))

    def leave(self) -> None:
        self.token += 1
        if self._timer is not None:
            self._timer.cancel()
        self.view.on_leave()

    def set_dial(self, name: str, value: float) -> None:
        if self.dials_locked or self.watching or value == self.session.params[name]:
            return
        self.session.apply(f"set {name} {value}")
        self._drop_suggestion()
        self.app.runs.save(self.run)
        self.record = self.app.runs.remember(self.game, {name: self.session.params[name]})
        self.app.sound(sounds.TICK)
        self.view.on_dial(name)
        self.app.redraw()

    def restart(self, params: Params | None = None, seed: str | None = None, *, direct: bool = False) -> None:
        """Give this run up for a new one, with these changes to the params, and by default a new seed."""
        self.app.runs.restart(params or {}, seed, direct=direct)

    def retry(self, actions: Sequence[str]) -> None:
        """Start again from the position after these actions, in a run that is marked as retried."""
        session = Session(self.game, self.session.seed, self.session.start_params)
        for action in actions:
            session.apply(action)
        self.app.runs.play_on(session)

    def mark(self, mark: str) -> None:
        """Note that the run had help, such as `coached`. A marked run does not count in the record."""
        if mark not in self.run.marks and not self.watching and self.session.outcome is None:
            self.run.marks.add(mark)
            self.app.runs.save(self.run)

    @property
    def progress(self) -> Progress:
        return self.record.progress

    def update_progress(self, change: Callable[[Progress], Progress]) -> None:
        """Change what is kept between runs. `change` gets the stored value, which may be another tab's."""
        self.record = self.app.profile.update_record(
            self.game, lambda record: record._replace(progress=change(record.progress))
        )
        self.app.redraw()

    def preference(self, name: str, default: Preference) -> Preference:
        """A remembered setting of this game that does not touch its rules."""
        value: Any = self.app.settings.preferences.get(f"{self.game.id}.{name}")
        return value if type(value) is type(default) else default

    def set_preference(self, name: str, value: str | int | bool) -> None:
        key = f"{self.game.id}.{name}"
        self.app.change_settings(lambda old: old._replace(preferences={**old.preferences, key: value}))
