"""The base class of Merge's view: its animated parts and its input handlers."""

from abc import ABC
from collections.abc import Sequence

from climb.core.game import Event
from climb.games.merge.rules.state import PLAY, State
from climb.games.merge.view import style
from climb.games.merge.view.collection import open_collection
from climb.games.merge.view.details import Details
from climb.games.merge.view.formula import Count, Formula
from climb.games.merge.view.grid import Grid
from climb.games.merge.view.rack import Rack
from climb.games.merge.view.themes import Themes
from climb.games.merge.wording import Wording
from climb.ui.controller import RunController
from climb.ui.controls import Drag
from climb.ui.view import GameView

_SWIPE_DISTANCE = 18


class BaseView(GameView[State], ABC):
    def __init__(self, table: RunController[State]) -> None:
        super().__init__(table)
        self.grid = Grid()
        self.rack = Rack(table)
        self.count = Count()
        self.news: Sequence[Event] = ()
        """The events of a recent step that paid a bonus."""
        self.just_unlocked: str | None = None
        self._swiped = False
        self._words = Wording.of(self.state, self.app.t)

    @property
    def words(self) -> Wording:
        """The same object for as long as it would say the same, so that cards' faces are worded once."""
        if self._words.t is not self.app.t or self._words.perks != self.state.build.perks:
            self._words = Wording.of(self.state, self.app.t)
        return self._words

    def describe(self, action: str) -> str:
        return self.words.action(self.state, action)

    def open_collection(self, tab: str = "catalysts") -> None:
        open_collection(self.table, tab)

    def open_details(self) -> None:
        self.app.open(Details(self.table))

    def open_formula(self) -> None:
        self.app.open(Formula(self.table))

    def open_themes(self) -> None:
        self.app.open(Themes(self.table))

    def slide(self, direction: str) -> None:
        if self.state.stage == PLAY and not self.table.act(f"slide {direction}"):
            self.grid.refuse(self.app.motion, direction)
            self.app.sound(style.BLOCKED)

    def on_swipe(self, drag: Drag) -> None:
        """Slides as soon as the finger has gone far enough, without waiting for it to lift."""
        if drag.phase == "start":
            self._swiped = False
        elif (
            drag.phase != "cancel" and not self._swiped and max(abs(drag.dx), abs(drag.dy)) >= _SWIPE_DISTANCE
        ):
            self._swiped = True
            if abs(drag.dx) > abs(drag.dy):
                self.slide("right" if drag.dx > 0 else "left")
            else:
                self.slide("down" if drag.dy > 0 else "up")
