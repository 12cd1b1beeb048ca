"""State shared by the game's screens: the run's controller, and what is pointed at or selected."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from climb.games.deck.game import DeckClimb
from climb.games.deck.rules.state import State
from climb.games.deck.view.foresight import Outlook, foresee
from climb.games.deck.view.notes import TALLEST, note_content, notes_height, pop_up
from climb.games.deck.wording import Note, Wording
from climb.ui import sounds
from climb.ui.badges import badge
from climb.ui.context import Context
from climb.ui.controller import RunController
from climb.ui.controls import Controls
from climb.ui.frame import Ui
from climb.ui.geometry import BAR_HEIGHT, Box
from climb.ui.screen import Page
from climb.ui.widgets import paragraph

T = TypeVar("T")
Notes = Callable[[], Sequence[Note]]


class Selection:
    """A mouse or the keyboard points and then acts. A finger cannot point, so its first tap selects."""

    def __init__(self, table: RunController[State]) -> None:
        self.table = table
        self.app = table.app
        assert isinstance(table.game, DeckClimb)
        self.game = table.game
        self.selected: str | None = None
        self._words = Wording(self.app.t, table.state.ruleset)
        self._cache: dict[Hashable, Any] = {}
        self._cached_for: tuple[object, object] = (None, None)
        self.controls = Controls()
        """Those of the last frame, so that a key can move the focus."""
        self.reading: Sequence[Note] = ()
        """What the frame being drawn explains in the place of a card's note."""
        self.removing = False
        """Whether a shop shows the deck in place of its wares."""

    @property
    def words(self) -> Wording:
        self._words = self._words.for_catalogue(self.app.t)
        return self._words

    def cached(self, work: Callable[..., T], *arguments: Hashable) -> T:
        """`work(words, run, *arguments)`, kept until the position or the language changes."""
        if self._cached_for[0] is not self.table.state or self._cached_for[1] is not self.app.t:
            self._cache, self._cached_for = {}, (self.table.state, self.app.t)
        key = (work, arguments)
        if key not in self._cache:
            self._cache[key] = work(self.words, self.table.state, *arguments)
        result: T = self._cache[key]
        return result

    def outlook(self, action: str) -> Outlook:
        return self.cached(self._foresee, action)

    def _foresee(self, _: Wording, run: State, action: str) -> Outlook:
        return foresee(self.game, run, action)

    @property
    def potion_moves(self) -> list[str]:
        """The ways to drink the potion that is chosen."""
        name, _, index = (self.selected or "").partition(":")
        return self.drinks(int(index)) if name == "potion" else []

    def drinks(self, index: int) -> list[str]:
        return [action for action in self.table.session.legal if action.split()[:2] == ["drink", str(index)]]

    def clear(self) -> None:
        self.selected = None

    def backdrop(self, ui: Ui, box: Box | None = None) -> None:
        """A tap here, on no control, puts the selection away."""
        self.controls = ui.controls
        ui.gesture(
            box or ui.canvas.cut_top(BAR_HEIGHT)[1],
            lambda drag: self.clear() if drag.phase == "end" else None,
        )

    def _pointed(self, ui: Ui, target_id: str, label: str, box: Box, use: Callable[[], object]) -> bool:
        touched = ui.control(target_id, label, box, use)
        idle = ui.controls.hovered is None and ui.controls.focused is None
        chosen = idle and self.selected == target_id and not self.table.hands_off
        return touched.hovered or touched.focused or chosen

    def choice(self, ui: Ui, action: str, label: str, box: Box, is_tagged: bool = True) -> bool:
        """A control for a legal action. Says whether it is pointed at."""

        def use() -> None:
            if ui.controls.touch and self.selected != action and ui.controls.focused != action:
                self.selected = action
                self.app.sound(sounds.TICK)
            else:
                self.table.act(action)

        if is_tagged:
            self.tag(ui, action, box)
        return self._pointed(ui, action, label, box, use)

    def tag(self, ui: Ui, action: str, box: Box) -> None:
        badge(ui, self.table, action, box.move(0, -2), corner=True)

    def inspectable(
        self, ui: Ui, target_id: str, label: str, box: Box, notes: Notes, clear_of: Box | None = None
    ) -> bool:
        """A control that only explains itself. Says whether it is pointed at."""

        def use() -> None:
            self.app.announce(" ".join(f"{note.name} {note.text}" for note in notes()))
            if notes_height(ui, notes()) > TALLEST:
                self.app.open(NotesPage(self.app, notes))
            else:
                self.selected = target_id if ui.controls.touch and self.selected != target_id else None

        pointed = self._pointed(ui, target_id, label, box, use)
        if pointed:
            self.explain(ui, notes(), clear_of or box)
        return pointed

    def explain(self, ui: Ui, notes: Sequence[Note], anchor: Box) -> None:
        def draw() -> None:
            box = pop_up(ui, notes, anchor)
            if ui.controls.touch:
                self.backdrop(ui, box)

        # In a layer of its own it would also show through a dialog.
        if not self.app.screen.see_through:
            ui.later(draw)

    def second_tap_note(self, ui: Ui, verb: str) -> list[Note]:
        """What a second tap will do."""
        return [Note("tap", "", self.words(f"again.{verb}"))] if ui.controls.touch else []


class NotesPage(Page):
    """For more notes than a pop-up holds."""

    name = "notes"

    def __init__(self, app: Context, notes: Notes) -> None:
        super().__init__(app)
        self._notes = notes

    def title(self, ui: Ui) -> str:
        return ui.t("deck.ui.details")

    def draw_content(self, ui: Ui, box: Box) -> None:
        with ui.scroll("deck notes", box) as column:
            for note in self._notes():
                paragraph(ui, column, note_content(ui, note), colour=ui.theme.ink, gap=8)
