"""The analysis board: the position, the graph and the graded moves, which all follow one cursor.

Without a review it is the replay viewer. With one, an error keeps its answer until found or asked for.
"""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from climb.core.advisor import Rating
from climb.core.timeline import Timeline
from climb.host.fit import Shape
from climb.host.inputs import Key
from climb.lab.agents.advisors import advisor_of
from climb.lab.review.analysis import Review, advice_of
from climb.lab.review.grades import is_as_good
from climb.lab.review.ledger import Decision, Stretch
from climb.locales import Catalogue
from climb.shell.app import App
from climb.shell.controller import ShellController
from climb.shell.review import commentary, panes
from climb.shell.review.cursor import Cursor, Place, place_at, played_line
from climb.shell.review.style import capitalised
from climb.shell.screens.play import TableScreen
from climb.shell.strip import Message
from climb.ui import sounds
from climb.ui.frame import Ui
from climb.ui.geometry import HEIGHT, TOUCH, WIDTH, Box
from climb.ui.jobs import LONG_SLICE_MS, Job
from climb.ui.widgets import icon_button, word_button

_DOCK, _TALL_DOCK = 56, 84
_ARROWS = ("left", "right", "up", "down")


class Board(TableScreen):
    shape = Shape(shortest=HEIGHT + _DOCK, wide=True)

    def __init__(self, app: App, timeline: Timeline[Any], review: Review[Any] | None = None) -> None:
        """It opens on the run's last position, which is the one that was shared."""
        self.name, self.review = "board" if review else "replay", review
        self.advisor = advisor_of(timeline.game)
        decisions = self.graded()
        self.cursor = Cursor(app, timeline, decisions, None if decisions is None else self.make_move)
        self.revealed: set[Place] = set()
        self.tried: Rating | None = None
        """The last answer given at the cursor."""
        self.showing: str | None = None
        """`better` or `played`, while the side line is one that Show me made."""
        self.thinking: Job | None = None
        self.is_wide = self._trying = False
        self._jumps = 0
        self._panes = panes.Panes(self, app)
        super().__init__(app, self.cursor.table)

    def graded(self) -> list[Decision] | None:
        return [each for one in self.review.stretches for each in one.decisions] if self.review else None

    @property
    def table(self) -> ShellController[Any]:
        return self.cursor.table

    @table.setter
    def table(self, table: ShellController[Any]) -> None:
        self.cursor.table = table

    @property
    def scene(self) -> Hashable:
        """Stepping and dragging stay quick. Only a jump, an answer or a move asks for a second look."""
        return self._jumps

    @property
    def ended(self) -> bool:
        return not self.cursor.line and super().ended

    @property
    def stretch(self) -> Stretch | None:
        """The goal that was being played for at the cursor."""
        stretches = [each for each in self.review.stretches if each.decisions] if self.review else []
        begun = [each for each in stretches if place_at(each.decisions[0]) <= self.cursor.place]
        return begun[-1] if begun else next(iter(stretches), None)

    def has_answer(self, decision: Decision) -> bool:
        """Whether there is a better move to find."""
        return decision.is_error

    def question(self, t: Catalogue) -> str:
        """For a decision that is posed."""
        assert self.cursor.decision is not None
        return t("review.puzzle.ask", verdict=commentary.verdict(self, self.cursor.decision, t))

    def is_right(self, decision: Decision, rating: Rating) -> bool:
        return is_as_good(decision.ratings, rating, decision.unit)

    @property
    def posed(self) -> bool:
        decision = self.cursor.decision
        return decision is not None and self.has_answer(decision) and self.cursor.place not in self.revealed

    # Moving the cursor

    def go(self, move: Callable[[], object]) -> None:
        """Every change of position passes through here."""
        self.tried = self.showing = None
        self._trying = False
        move()
        self._show_ratings()

    def _show_ratings(self) -> None:
        cursor, decision = self.cursor, self.cursor.decision
        if decision and not (self.posed or cursor.line or cursor.playing):
            self.table.advice = advice_of(self.advisor, decision.state, decision.ratings)
            self.table.suggestion = decision.best.action
        self.app.redraw()

    def seek(self, place: Place) -> None:
        self.go(partial(self.cursor.seek, place))

    def pose(self, decision: Decision) -> None:
        self.seek(place_at(decision))
        self._trying, self._jumps = True, self._jumps + 1

    def step_back(self) -> None:
        self.go(self.cursor.step_back)

    def step_forward(self) -> None:
        advice = self.table.advice
        if self.cursor.line and not self.cursor.playing:
            if advice:
                self.make_move(advice.ratings[0].action)
        else:
            self.go(self.cursor.step_forward)

    def toggle_playback(self) -> None:
        cursor = self.cursor
        self.go(partial(cursor.seek, cursor.place) if cursor.playing else cursor.play)

    def next_mistake(self) -> Callable[[], None] | None:
        """After the last, the first."""
        errors = [each for each in self.cursor.decisions.values() if each.is_error]
        later = [each for each in errors if place_at(each) > self.cursor.place]
        return partial(self.pose, (later or errors)[0]) if errors else None

    # Trying moves

    def make_move(self, action: str) -> bool:
        cursor, decision = self.cursor, self.cursor.decision
        rating = decision and next((each for each in decision.ratings if each.action == action), None)
        self._jumps += 1
        if cursor.line:
            if len(self.table.session.legal) > 1:
                self.tried = self.showing = None
            return cursor.extend(action)
        if decision and self.posed:
            return rating is not None and self._answer(decision, rating)
        if decision and rating is decision.played and self.review:
            self.go(cursor.step_forward)
            return True
        self.tried = None
        return cursor.extend(action)

    def _answer(self, decision: Decision, rating: Rating) -> bool:
        solved, self.tried = self.is_right(decision, rating), rating
        self.app.sound(sounds.COIN if solved else sounds.TICK)
        self.app.announce(self.app.t("review.puzzle.right" if solved else "review.puzzle.not_that"))
        if not solved:
            self.cursor.seek(self.cursor.place)
            return False
        self.revealed.add(self.cursor.place)
        return self.cursor.extend(rating.action)

    def show(self, which: str = "better") -> None:
        """Acts out the coach's line from the cursor, or the one that was `played`."""
        decision = self.cursor.decision
        assert decision is not None
        self.revealed.add(self.cursor.place)
        better = decision.best.plan or [decision.best.action]
        line = better if which == "better" else played_line(self.cursor.timeline, decision, self.app)
        self.go(partial(self.cursor.play, line))
        self.showing = which

    def think_harder(self) -> None:
        review, stretch, decision = self.review, self.stretch, self.cursor.decision
        assert review and stretch and decision

        def done(_: object) -> None:
            self.thinking = None
            self.cursor.decisions = {place_at(each): each for each in self.graded() or ()}
            if not (self.cursor.line or self.cursor.playing):
                self.seek(self.cursor.place)

        self.thinking = self.app.jobs.think(review.deepen(stretch, [decision]), done, LONG_SLICE_MS)

    def choose(self) -> None:
        """For moves that have no control, such as a wait."""
        state, advice, decision = self.table.state, self.table.advice, self.cursor.decision
        ratings = advice.ratings if advice else decision.ratings if decision and not self.cursor.line else ()
        moves = sorted({*self.table.session.legal, *(rating.action for rating in ratings)})
        words = {move: self.advisor.describe(state, move, self.app.t) for move in moves}
        self.app.open(panes.Choices(self.app, words, self.make_move))

    def _play_on(self) -> None:
        session = self.table.session
        self.app.runs.play_on(session.branch(list(session.actions)))

    def open_review(self) -> None:
        self.seek(self.cursor.place)  # a move that playback has taken may not have been made yet
        self.app.open_review(self.cursor.timeline.game, self.cursor.timeline.replay)

    # The screen

    def on_key(self, key: Key) -> bool:
        cursor = self.cursor
        # The arrows step through the run, except where the player has come to make a move with them.
        is_for_view = key.name not in _ARROWS or self._trying or cursor.line
        if is_for_view and not self.table.hands_off and not self.ended and self.table.view.on_key(key):
            return True
        keys: dict[str, Callable[[], object] | None] = {
            "left": self.step_back,
            "backspace": self.step_back,
            "right": self.step_forward,
            "space": self.toggle_playback,
            "home": partial(self.seek, cursor.stops[0]),
            "end": partial(self.seek, cursor.stops[-1]),
            "m": self.next_mistake(),
        }
        if handler := keys.get(key.name):
            handler()
        return handler is not None or super().on_key(key)

    def advance(self, elapsed: float) -> bool:
        was_playing = self.cursor.advance(elapsed)
        if was_playing and not self.cursor.playing:
            self._show_ratings()
        return was_playing

    def on_close(self) -> None:
        self.app.notices.drop(self.app.t("shell.viewer.intro"))
        self.table.leave()
        self._panes.cancel()
        if self.thinking:
            self.thinking.cancel()
        self.app.motion.finish()

    def close(self) -> None:
        super().close()
        if self.name == "replay":
            self.app.reset_address()

    def message(self, ui: Ui) -> Message | None:
        return commentary.message(self, ui)

    def draw(self, ui: Ui) -> None:
        canvas, self.is_wide = ui.canvas, ui.is_wide
        spare = 0 if ui.is_wide or len(self.cursor.stops) < 2 else canvas.h - HEIGHT
        dock = 0 if not spare else _TALL_DOCK if spare >= 3 * _DOCK else _DOCK
        position = Box(0, 0, WIDTH, canvas.h - dock if self.table.view.tall else HEIGHT)
        with ui.within(position):
            super().draw(ui)
        if ui.is_wide:
            self.draw_beside(ui, canvas.cut_left(WIDTH)[1].inset(12).cut_left(-4)[1])
        elif dock:
            self._panes.draw_dock(ui, canvas.cut_bottom(dock)[0].inset(4, 0).cut_bottom(6)[1])

    def draw_beside(self, ui: Ui, box: Box) -> None:
        self._panes.draw(ui, box)

    def draw_side(self, ui: Ui, box: Box) -> bool:
        return self.name != "replay" or super().draw_side(ui, box)

    def subtitle(self, ui: Ui) -> str:
        cursor = self.cursor
        if cursor.line:
            return ui.t(f"review.board.{self.showing or 'side_line'}")
        if self.review is None:
            return f"{ui.t('shell.viewer.label')} {cursor.place[0]}/{len(cursor.actions)}"
        return ui.t("review.board.title")

    def draw_bar(self, ui: Ui, box: Box) -> None:
        t, cursor, decision = ui.t, self.cursor, self.cursor.decision
        back, rest = box.cut_left(TOUCH)
        buttons, words = rest.cut_right(3 * 56)
        first, second, third = buttons.columns(3)
        icon_button(ui, "back", t("shell.back"), back, "arrow-left", self.close)
        title, subtitle = words.inset(2, 3).cut_top(21)
        where = self.advisor.where(decision.state if decision else self.table.state, t)
        is_over = decision is None and self.table.session.outcome is not None
        ui.text(t("review.board.end") if is_over else capitalised(where), title, 15, bold=True, ellipsis=True)
        ui.text(self.subtitle(ui), subtitle, 12, ui.theme.muted, ellipsis=True)
        if self.name == "replay":
            word_button(
                ui, "review", t("shell.review.open"), first, "chart-timeline-variant", self.open_review
            )
        elif self.name == "puzzle":
            on_choose = self.choose if self.posed else None
            word_button(ui, "moves", t("review.puzzle.moves"), first, "format-list-bulleted", on_choose)
        elif not self.is_wide:
            on_list = partial(self.app.open, panes.MoveList(self))
            word_button(ui, "moves", t("review.puzzle.moves"), first, "format-list-bulleted", on_list)
        is_watching = cursor.playing and not cursor.line
        if decision and (decision.grade != "best" or self.has_answer(decision)) and not is_watching:
            word_button(ui, "reveal", t("review.show_me"), second, "eye", self.show)
        else:
            word, icon = (t("shell.pause"), "pause") if cursor.playing else (t("review.board.watch"), "play")
            word_button(ui, "pause", word, second, icon, self.toggle_playback if cursor.actions else None)
        on_play_on = self._play_on if self.table.session.legal else None
        word, label = t("shell.viewer.play"), t("shell.viewer.play_on")
        word_button(ui, "takeover", word, third, "gamepad-variant", on_play_on, label=label)
