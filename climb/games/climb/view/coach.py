"""The coach: each card's chance to win, and one line on why the best is best.

The solver is imported late, since a browser fetches it only when it is first wanted.
"""

from collections.abc import Sequence
from functools import lru_cache

from climb.games.climb.content.stored import packs_for
from climb.games.climb.rules.engine import State
from climb.games.climb.view.query import BackgroundQuery, Work
from climb.locales import Catalogue
from climb.ui.controller import RunController
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.typeset import Icon
from climb.ui.widgets import meter


class Coach:
    def __init__(self, table: RunController[State]) -> None:
        self._table = table
        self._query: BackgroundQuery[list[float]] = BackgroundQuery(table.app)
        self._asked = table.state
        self._told: State | None = None
        # It outlasts a reload but not the run, so that no run is left out of the record unawares.
        self.on = "coached" in table.run.marks and table.preference("coach", False)

    def switch(self, on: bool) -> None:
        self.on = on
        self._table.set_preference("coach", on)
        self.stop()

    def stop(self) -> None:
        self._query.drop()

    def consult(self) -> Sequence[float]:
        """The hand's chances, or none while they are being solved. They stay up during the fight."""
        state = self._table.state
        if state.phase == "choose":
            self._asked = state
            self._query.ask(state, lambda: _solve(state), packs_for(state))
        same_hand = (self._asked.round, self._asked.cards) == (state.round, state.cards)
        chances = self._query.answer if same_hand else None
        if self._query.failure is not None:
            self._table.app.warn(self._query.failure)
            self.switch(False)
        elif chances is not None and self._told is not self._asked:
            self._tell(chances)
        return chances or ()

    def _tell(self, chances: Sequence[float]) -> None:
        """Once a hand. The run is marked only now, so that a coach that fails to load costs nothing."""
        app, self._told = self._table.app, self._asked
        if not self._table.run.marks:
            app.notify(app.t("climb.coach.uncounted"), icon="school")
        self._table.mark("coached")
        app.announce(_line(self._asked, tuple(chances), app.t))

    def draw_line(self, ui: Ui, box: Box, chances: Sequence[float]) -> None:
        accent = ui.theme.accent
        ui.box(box, accent.soft, box.h / 2)
        box = box.inset(9, 0)
        if chances:
            line = (Icon("lightbulb-on"), " ", _line(self._asked, tuple(chances), ui.t))
            ui.text(line, box, 12, accent.ink, align="centre")
        elif self._table.state.phase == "choose":
            taken = ui.text((Icon("lightbulb-on"), " ", ui.t("climb.solving")), box, 12, accent.ink)
            bar = box.cut_left(taken.w, 8)[1].inset(0, box.h / 2 - 3)
            meter(ui, bar, self._query.progress, accent.vivid, ui.theme.surface)


@lru_cache(maxsize=1)
def _line(state: State, chances: tuple[float, ...], t: Catalogue) -> str:
    from climb.games.climb.ai.solver.wording import coach_line

    return coach_line(state, chances, t)


def _solve(state: State) -> Work[list[float]]:
    from climb.games.climb.ai.solver.advice import pick_chances

    return pick_chances(state)
