"""The run's controller: it makes each move, saves it and tells the view."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from climb.core.advisor import Advice
from climb.core.game import Event, Progress, State
from climb.core.options import Params
from climb.registry import game_module
from climb.saves.active import ActiveRun
from climb.saves.ledger import Settlement, settlement
from climb.saves.records import Record
from climb.shell.advice import Coach
from climb.shell.coaching import coach_sentences
from climb.shell.strip import Message
from climb.ui import sounds
from climb.ui.controller import Preference, RunController
from climb.ui.jobs import Timer
from climb.ui.typeset import plain
from climb.ui.view import GameView

if TYPE_CHECKING:
    from climb.shell.app import App


class ShellController(RunController[State]):
    """`RunController` describes the members that views use."""

    app: "App"

    def __init__(
        self,
        app: "App",
        run: ActiveRun[State],
        *,
        direct: bool = False,
        watching: bool = False,
        on_move: Callable[[str], bool] | None = None,
    ) -> None:
        """On the analysis board, `on_move` gets the view's moves, and decides whether to `make` them."""
        self.app, self.run, self.session, self.game = app, run, run.session, run.session.game
        self.record = app.profile.record(self.game)
        self.direct = direct or watching or run.has_fixed_settings or run.session.started
        self.watching = watching
        self.autoplaying = False
        self.coaching = "coached" in run.marks and not watching and self.preference("coach", False)
        self.advice: Advice | None = None
        self.suggestion: str | None = None
        self.token = 0
        self.newly_coached = False
        """Whether this position's advice is the run's first, and so must say what it costs."""
        self.tip_shown = False
        self.offer: Callable[[], Message] | None = None
        """The level, once the finished run has been graded."""
        self._on_move = on_move
        self._timer: Timer | None = None
        self._settlement: tuple[Record, Settlement] | None = None
        self._announced_move: str | None = None
        self.view: GameView[State] = game_module(self.game.id, "view").VIEW(self)
        self.adviser = Coach(self, self._on_advice)

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def hands_off(self) -> bool:
        return self.autoplaying or (self.watching and (self._on_move is None or bool(self.session.outcome)))

    @property
    def dials_locked(self) -> bool:
        return bool(self.run.has_fixed_settings or self._on_move or self.session.outcome)

    @property
    def options_locked(self) -> bool:
        return self.run.has_fixed_settings or self.watching

    @property
    def in_lesson(self) -> bool:
        return self.run.locked and self.session.outcome is None

    @property
    def tally(self) -> tuple[int, int]:
        return self.record.tally(self.game, self.session.start_params)

    @property
    def progress(self) -> Progress:
        return self.record.progress

    @property
    def settlement(self) -> Settlement:
        if self._settlement is None or self._settlement[0] is not self.record:
            self._settlement = (self.record, settlement(self.run, self.record))
        return self._settlement[1]._replace(stored=self.app.profile.is_stored(self.game))

    def act(self, action: str) -> bool:
        return self._on_move(action) if self._on_move and not self.hands_off else self.make(action)

    def make(self, action: str) -> bool:
        if not self.game.is_legal(self.state, action):
            return False
        before, self.tip_shown = self.state, self.tip_shown and self.view.automatic() is None
        events = self.session.advance(action)
        self.token += 1
        outdated = self.session.outcome is not None or not self.view.keeps_advice(action)
        if outdated:
            self.adviser.stop()
        self._clear_messages(action)
        if not self.watching:
            self._save_move(events)
        if self.view.interrupts(action):
            self.app.motion.finish()
        self.view.on_action(action, before, events)
        self._announce_result()
        self.arm_timer()
        if outdated:
            self.adviser.refresh()
        self.app.redraw()
        return True

    def _clear_messages(self, action: str) -> None:
        if self.view.interrupts(action):
            if self.tip_shown:
                self.set_preference("tips", self.preference("tips", 0) + 1)
            if self.coaching and not self.view.tall:
                self.app.notices.keep_only_warnings()
            self.tip_shown = self.newly_coached = False
            self._announced_move = None

    def _save_move(self, events: Sequence[Event]) -> None:
        # Unlocks first: if the program dies in between, the move can be made again, but not un-made.
        if self.run.earns_progress and self.game.progress_after_step(self.progress, events) != self.progress:
            self.update_progress(lambda progress: self.game.progress_after_step(progress, events))
        self.app.runs.save(self.run)
        if self.session.outcome is not None:
            self.record = self.app.profile.settle(self.run)
            self.app.navigator.on_finished(self.run)
            self.app.navigator.find_level(self)

    def _announce_result(self) -> None:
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
        self.adviser.stop()
        self.view.on_leave()

    def set_dial(self, name: str, value: float) -> None:
        if self.dials_locked or self.watching or value == self.session.params[name]:
            return
        self.session.apply(f"set {name} {value}")
        self.adviser.refresh()
        self.app.runs.save(self.run)
        self.record = self.app.runs.remember(self.game, {name: self.session.params[name]})
        self.app.sound(sounds.TICK)
        self.view.on_dial(name)
        self.app.redraw()

    def restart(self, params: Params | None = None, seed: str | None = None, *, direct: bool = False) -> None:
        if not (self.in_lesson or self.watching):
            self.app.runs.restart(params or {}, seed, direct=direct)

    def again(self) -> None:
        if not (self.in_lesson or self.watching):
            self.app.runs.again()

    def coach(self, on: bool) -> None:
        self.coaching, self._announced_move = on and not self.in_lesson, None
        self.set_preference("coach", on)
        self.adviser.refresh()

    def _on_advice(self, advice: Advice) -> None:
        self.newly_coached |= not self.run.marks
        self.mark("coached")
        # In real time there is advice for every tick, and only a change of it is news.
        if self._announced_move != self.suggestion:
            self._announced_move = self.suggestion
            said = " ".join(
                plain(text) for text in coach_sentences(self, self.view, advice, self.newly_coached)
            )
            if self.view.tall:
                self.app.announce(said)
            else:
                self.app.notify(said, "lightbulb-on")

    def review(self) -> None:
        self.app.open_review(self.game, self.session.replay())

    def compare(self) -> None:
        self.app.navigator.open_compare(self.run)

    def share(self) -> None:
        self.app.share(self.session)

    def mark(self, mark: str) -> None:
        if mark not in self.run.marks and not self.watching and self.session.outcome is None:
            if not self.run.marks and self.game.outcome_if_left(self.state):
                self.record = self.app.profile.settle(self.run)  # a win from before the help stands
            self.run.marks.add(mark)
            self.app.runs.save(self.run)
            self.app.runs.mark_lessons(self.session.replay(), "coached", self.run)

    def update_progress(self, change: Callable[[Progress], Progress]) -> None:
        self.record = self.app.profile.update_record(
            self.game, lambda record: record._replace(progress=change(record.progress))
        )
        self.app.redraw()

    def preference(self, name: str, default: Preference) -> Preference:
        value: Any = self.app.settings.preferences.get(f"{self.game.id}.{name}")
        return value if type(value) is type(default) else default

    def set_preference(self, name: str, value: str | int | bool) -> None:
        key = f"{self.game.id}.{name}"
        self.app.change_settings(lambda old: old._replace(preferences={**old.preferences, key: value}))
