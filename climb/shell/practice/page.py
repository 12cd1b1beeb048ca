"""The stream of puzzles. The day's puzzle is its first, under another name."""

from collections.abc import Hashable
from functools import partial

from climb.core.advisor import Rating
from climb.core.errors import Refusal
from climb.core.work import Work
from climb.host.inputs import Key
from climb.lab.practice.ratings import rating_history
from climb.lab.review.ledger import Decision
from climb.lab.review.verdict import kind_name
from climb.locales import Catalogue
from climb.locales.numbers import signed
from climb.saves.practice import Practice, Try
from climb.shell.app import App
from climb.shell.practice.grader import grade_runs
from climb.shell.practice.supply import Posed, following, todays
from climb.shell.review.posed import PosedBoard
from climb.shell.strip import Message
from climb.ui import sounds
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.jobs import LONG_SLICE_MS, Job
from climb.ui.screen import Page
from climb.ui.typeset import Content, Span
from climb.ui.widgets import icon_button, meter, paragraph, word_button


class Finding(Page):
    """Shown until the first puzzle is ready, and then it gives way."""

    app: App
    name = "finding"

    def __init__(self, app: App, game: str, theme: str = "", daily: bool = False) -> None:
        super().__init__(app)
        self._game, self._theme, self._daily = game, theme, daily
        self._job = Job(app.jobs, LONG_SLICE_MS)
        self._job.start(self._find(), self._pose, self._give_up)

    def _find(self) -> Work[Posed]:
        if self._daily:
            return (yield from todays(self._game))
        yield from grade_runs(self.app, self._game)  # so that the last run's errors are among them
        return (yield from following(self.app, self._game, self._theme, ()))

    def _pose(self, posed: Posed) -> None:
        self.close()
        self.app.open(PuzzlePage(self.app, posed, self._theme, (), "puzzle" if self._daily else "practice"))

    def _give_up(self, refusal: Refusal) -> None:
        self.close()
        if refusal.key != "error.load_failed":  # which has been told
            self.app.warn(refusal)

    def on_close(self) -> None:
        self._job.cancel()

    def title(self, ui: Ui) -> str:
        return ui.t("shell.menu.puzzle" if self._daily else "shell.menu.practice")

    def draw_content(self, ui: Ui, box: Box) -> None:
        column = Column(box)
        paragraph(ui, column, ui.t("practice.finding"))
        meter(ui, column.take(8), self._job.progress, ui.theme.accent.ink)


class PuzzlePage(PosedBoard):
    """Only the first try counts. The next puzzle is made ready meanwhile."""

    def __init__(self, app: App, posed: Posed, theme: str, seen: tuple[str, ...], name: str) -> None:
        self._puzzle, self._theme, self._seen = posed.puzzle, theme, (*seen, posed.puzzle.id)
        self._store = app.profile.practice(posed.timeline.game.id)
        self._ratings = rating_history(self._store.load().tries)[-1:]
        """The player's, before this puzzle and then after it."""
        self._is_recorded = self._wants_next = self._has_missed = False
        self._solved: bool | None = None
        super().__init__(app, posed.timeline, posed.ratings)
        self.name = name
        self._next: Posed | None = None
        self._job = Job(app.jobs)
        self._prepare()

    def _prepare(self) -> None:
        def ready(posed: Posed) -> None:
            self._next = posed
            if self._wants_next and self.app.screen is self:
                self._go_on()

        def failed(refusal: Refusal) -> None:
            if self._wants_next and refusal.key != "error.load_failed":
                self.app.warn(refusal)
            self._wants_next = False

        self._job.start(
            following(self.app, self.cursor.timeline.game.id, self._theme, self._seen), ready, failed
        )

    def _go_on(self) -> None:
        self._wants_next = True
        if self._next is not None:
            self.close()
            self.app.open(PuzzlePage(self.app, self._next, self._theme, self._seen, "practice"))
        elif not self._job.running:
            self._prepare()

    def on_close(self) -> None:
        super().on_close()
        self._job.cancel()

    def on_key(self, key: Key) -> bool:
        if key.name == "n" and not key.repeat:
            self._go_on()
            return True
        return super().on_key(key)

    # Answers

    def _record(self, solved: bool) -> None:
        if not self._is_recorded:
            puzzle, self._is_recorded = self._puzzle, True
            tried = Try(self.app.profile.clock(), puzzle.id, solved, puzzle.theme, puzzle.rating)
            self._store.add(Practice(tries=(tried,)))
            self._ratings += rating_history(self._store.load().tries)[-1:]

    @property
    def scene(self) -> Hashable:
        """The cards of a turn may follow each other fast."""
        return (self.posed, self._has_missed, self.table.view.scene) if self.cursor.line else super().scene

    def is_right(self, decision: Decision, rating: Rating) -> bool:
        solved = rating.action in self._puzzle.answers
        self._record(solved)
        self._solved = solved or None
        return solved

    def make_move(self, action: str) -> bool:
        """A question is answered by the whole turn, and any line that meets it is right."""
        if not (self._puzzle.question and self.posed):
            return super().make_move(action)
        cursor, self._has_missed = self.cursor, False
        if not cursor.extend(action, coached=False):
            return False
        verdict = self._puzzle.verdict(self.table.game, self.decision.state, self.table.state, cursor.line)
        if verdict is not None:
            self._record(verdict)
            self.app.sound(sounds.COIN if verdict else sounds.TICK)
            self.app.announce(self.app.t("review.puzzle.right" if verdict else "practice.missed"))
            self._solved, self._has_missed = verdict or None, not verdict
            self.table.autoplaying = True  # the turn is over, and so is the puzzle
            if verdict:
                self.revealed.add(cursor.place)
        return True

    def step_back(self) -> None:
        self.restart()

    def restart(self) -> None:
        self._has_missed = False
        super().restart()

    def show(self, which: str = "better") -> None:
        self._record(False)
        self._has_missed = False
        super().show(which)

    # The screen

    def question(self, t: Catalogue) -> str:
        puzzle = self._puzzle
        if puzzle.question:
            return t(f"{puzzle.replay.game}.question.{puzzle.question}")
        return t("practice.own") if puzzle.id in self._store.load().errors else super().question(t)

    def message(self, ui: Ui) -> Message | None:
        t, theme, is_turn = ui.t, ui.theme, bool(self._puzzle.question and self.cursor.line)
        again = ("step:back", t("practice.again"), self.restart)
        if is_turn and self.posed:
            if self._has_missed:
                return Message([t("practice.missed")], theme.orange, "close-circle", action=again)
            return Message([self.question(t)], theme.accent, "puzzle", action=again)
        if is_turn and self._solved and not self.showing:
            return Message([self._reason(t)], theme.green, "check-circle")
        message = super().message(ui)
        # The way back is the arrow keys or Show me, which leaves the strip to the reason.
        return message._replace(action=None) if message and self.tried and self.cursor.line else message

    def _reason(self, t: Catalogue) -> Content:
        played = next(each for each in self.decision.ratings if each.action == self.cursor.line[0])
        rating = played if played.action in self._puzzle.answers and not played.loss else self.decision.best
        move = Span(self.advisor.describe(self.decision.state, rating.action, t), bold=True)
        role = t("review.role.right") if rating is played else t("practice.right_too")
        return role, move, t("shell.coach.because", why=rating.why(t))

    def footnote(self, t: Catalogue) -> str:
        return t("practice.about_ratings") if self._puzzle.rating else t("practice.about_errors")

    def _facts(self, t: Catalogue) -> str:
        """The theme could give the answer away, so it waits."""
        puzzle = self._puzzle
        if self.posed:
            return t("practice.rated", rating=puzzle.rating) if puzzle.rating else t("practice.unrated")
        return kind_name(self.table.game, puzzle.theme, t)

    def draw_bar(self, ui: Ui, box: Box) -> None:
        t, (before, *after) = ui.t, self._ratings
        back, rest = box.cut_left(TOUCH)
        buttons, words = rest.cut_right(3 * 54)
        moves, reveal, onward = buttons.columns(3)
        icon_button(ui, "back", t("shell.back"), back, "arrow-left", self.close)
        title, subtitle = words.inset(2, 3).cut_top(21)
        change = after[0] - before if after else 0
        heading: Content = (
            t("practice.your_rating", rating=before + change),
            Span(
                f" {signed(change, '+')}" * bool(change), (ui.theme.green if change > 0 else ui.theme.red).ink
            ),
        )
        ui.text(heading, title, 15, bold=True, ellipsis=True)
        ui.text(self._facts(t), subtitle, 12, ui.theme.muted, ellipsis=True)
        on_choose = self.choose if self.posed and not self.table.hands_off else None
        word_button(ui, "moves", t("review.puzzle.moves"), moves, "format-list-bulleted", on_choose)
        word_button(ui, "reveal", t("review.show_me"), reveal, "eye", partial(self.show, "better"))
        is_done = not self.posed or None
        word_button(
            ui, "practice:next", t("practice.next"), onward, "skip-next", self._go_on, selected=is_done
        )
