"""Opens the shell's screens. Each is imported when first opened, as its pack may not be there before."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from climb.core.errors import Refusal
from climb.core.game import Game
from climb.core.replay import Replay
from climb.core.session import Session
from climb.core.timeline import Timeline
from climb.core.work import Work
from climb.registry import game_id, load_game
from climb.saves.active import ActiveRun
from climb.shell import sharing
from climb.shell.app import App
from climb.shell.controller import ShellController
from climb.shell.screens.play import PlayScreen, TableScreen
from climb.ui.context import Screen
from climb.ui.jobs import Job, Load

if TYPE_CHECKING:
    from climb.shell.review.daily import DailySummary

_LAB = ("lab",)
_STUDIO = ("lab", "studio")
_RUNS_WORTH_KEEPING = 3


class Navigator:
    def __init__(self, app: App) -> None:
        self._app = app
        self._asked_to_keep = False
        self._replay_job, self._grading = Job(app.jobs), Job(app.jobs)
        self._summary: DailySummary | None = None
        self.designer_screens: Sequence[Screen] = ()
        """Where the designer was left for "Try it"."""

    # The run

    @property
    def shown_table(self) -> ShellController[Any]:
        return next(screen.table for screen in reversed(self._app.stack) if isinstance(screen, TableScreen))

    def show_table(self, table: ShellController[Any]) -> None:
        """Replace every screen with this run."""
        app = self._app
        if app.stack:
            app.close(app.stack[0])
        app.motion.finish()
        app.open(PlayScreen(app, table))
        table.adviser.refresh()
        self.find_level(table)
        app.change_settings(lambda settings: settings._replace(game=table.game.id))
        if table.record.win + table.record.lose >= _RUNS_WORTH_KEEPING and not self._asked_to_keep:
            self._asked_to_keep = True
            app.jobs.spawn(sharing.protect_storage(app), quietly=True)

    def find_level(self, table: ShellController[Any]) -> None:
        """Once a run has ended without help, it is graded in the background, and the level is offered."""
        app, run = self._app, table.run

        def steps() -> Work[None]:
            yield Load(*_LAB)
            from climb.shell.practice.grader import grade_runs, offer

            if level := (yield from grade_runs(app, table.game.id)):
                table.offer = partial(offer, app, table, level)

        self._grading.cancel()  # what is left is graded after a later run, so as not to slow this one
        if table.session.outcome and run.origin and not (run.marks or run.design):
            self._grading.start(steps())

    def on_finished(self, run: ActiveRun[Any]) -> None:
        app, t = self._app, self._app.t
        if run.daily:
            self._summarise(run, lambda summary: None)
        if run.is_for_class:
            hand_in = ("hand_in", t("shell.lesson.hand_in"), partial(self.share, run.session))
            app.notify(t("shell.lesson.over"), "school", hand_in)

    def share(self, session: Session[Any]) -> None:
        table = self.shown_table
        run = table.run
        is_own_result = run.session is session and session.outcome is not None and not table.watching
        if is_own_result and run.is_for_class:
            self.open_hand_in(run)
        elif is_own_result and run.daily:
            self._summarise(run, lambda summary: summary.share())
        else:
            sharing.share(self._app, run.shared_replay() if run.session is session else session.replay())

    def _summarise(self, run: ActiveRun[Any], then: "Callable[[DailySummary], object]") -> None:
        def start() -> None:
            from climb.shell.review.daily import DailySummary

            if self._summary is None or self._summary.run is not run:
                self._summary = DailySummary(self._app, run)
            then(self._summary)

        self._app.need(_LAB, start)

    # Screens for play

    def open_menu(self) -> None:
        from climb.shell.screens.menu import Menu

        self._app.open(Menu(self._app))

    def open_help(self) -> None:
        from climb.shell.screens.help import Help

        self._app.open(Help(self._app))

    def open_gallery(self) -> None:
        from climb.shell.screens.gallery import Gallery

        self._app.load_and_open(["gallery"], partial(Gallery, self._app))

    def open_review(self, game: Game[Any], replay: Replay) -> None:
        def page() -> Screen:
            from climb.shell.review.page import ReviewPage

            return ReviewPage(self._app, game, replay)

        self._app.load_and_open(_LAB, page)

    def open_replay(self, replay: Replay) -> None:
        """On the analysis board, once the whole replay has proved sound."""
        app, packs = self._app, Load(f"game.{game_id(replay.game)}", *_LAB)

        def steps() -> Work[None]:
            yield packs
            from climb.shell.review.board import Board

            try:
                timeline = Timeline(load_game(replay.game, replay.rules), replay)
                yield from timeline.build()
            except Refusal as refusal:
                return app.warn(Refusal("error.bad_replay", reason=refusal))
            for earlier in [screen for screen in app.stack if screen.name == "replay"]:
                app.close(earlier)
            board = Board(app, timeline)
            app.open(board)
            if board.table.session.legal:  # else the end screen says so
                app.notify(app.t("shell.viewer.intro"), icon="gamepad-variant")

        self._replay_job.start(steps())

    def open_puzzle(self, game: str) -> None:
        self.open_practice(game, daily=True)

    def open_practice(self, game: str, theme: str = "", daily: bool = False) -> None:
        def page() -> Screen:
            from climb.shell.practice.page import Finding

            return Finding(self._app, game, theme, daily)

        self._app.load_and_open([f"game.{game}", *_LAB], page)

    def open_statistics(self) -> None:
        def page() -> Screen:
            from climb.shell.practice.statistics import Statistics

            return Statistics(self._app)

        self._app.load_and_open(_LAB, page)

    # The designer

    def open_designer(self) -> None:
        def page() -> Screen:
            from climb.shell.designer.home import Designs

            return Designs(self._app)

        screens, self.designer_screens = self.designer_screens, ()
        is_editing = any(screen.name == "draft" for screen in screens)
        if is_editing and self._app.runs.table.run.design is not None:
            self._app.back_to_play()
            for screen in screens:
                self._app.open(screen)
        else:
            self._app.load_and_open(_STUDIO, page)

    def open_changes(self) -> None:
        def page() -> Screen:
            from climb.shell.designer.summary import Changes

            # While an item is being tried, the design that it came from, and not the try's own rules.
            waiting = (each for each in self.designer_screens if isinstance(each, Changes))
            is_trying = not self._app.runs.table.run.name
            return (next(waiting, None) if is_trying else None) or Changes(self._app)

        self._app.load_and_open(_STUDIO, page)

    # The classroom

    def open_lesson(self) -> None:
        def page() -> Screen:
            from climb.shell.classroom.lesson import LessonPage

            return LessonPage(self._app)

        self._app.load_and_open(_STUDIO, page)

    def open_class(self) -> None:
        def page() -> Screen:
            from climb.shell.classroom.page import ClassPage

            return ClassPage(self._app)

        self._app.load_and_open(_STUDIO, page)

    def open_hand_in(self, run: ActiveRun[Any]) -> None:
        def page() -> Screen:
            from climb.shell.classroom.hand_in import HandIn

            return HandIn(self._app, run)

        self._app.load_and_open(_STUDIO, page)

    def open_challenge(self, run: ActiveRun[Any]) -> None:
        def page() -> Screen:
            from climb.shell.classroom.hand_in import Challenge

            return Challenge(self._app, run)

        self._app.load_and_open(_STUDIO, page)

    def open_compare(self, run: ActiveRun[Any]) -> None:
        def page() -> Screen:
            from climb.shell.classroom.compare import Comparison

            return Comparison(self._app, run)

        self._app.load_and_open(_STUDIO, page)
