"""The two odds of the present dials, and the nudge toward a slope at which choices matter."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from climb.core.session import Session
from climb.games.climb.content.stored import standard_odds
from climb.games.climb.content.v1 import STANDARD
from climb.games.climb.game import SLOPE, SLOPES
from climb.games.climb.rules.engine import State
from climb.games.climb.rules.odds import EASY, WORTHWHILE_GAP
from climb.games.climb.rules.ruleset import Ruleset
from climb.games.climb.view.query import BackgroundQuery
from climb.games.climb.view.style import palette
from climb.locales.numbers import chance_text
from climb.ui.controller import RunController
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.widgets import meter, panel, shade

if TYPE_CHECKING:
    from climb.games.climb.ai.solver.odds_grid import OddsGrid


class Suggestion(NamedTuple):
    random: float
    """How often random picks would have won too."""
    slope: int
    """The one to try next, in tenths."""
    hand_size: int


def played_dials(session: Session[State]) -> tuple[int, int] | None:
    """The slope and hand size that every round was dealt at, or None if they differed.

    The sliders need not show them: a move in the last round changes nothing.
    """
    dials, dealt, picked = dict(session.start_params), set(), False
    # A finished run's last `next` deals nothing.
    for action in session.actions[:-1]:
        verb, *rest = action.split()
        if verb == "set":
            dials[rest[0]] = float(rest[1])
        elif verb == "next" or not picked:
            dealt.add((SLOPE.units(dials["slope"]), int(dials["cards"])))
            picked = True
    return dealt.pop() if len(dealt) == 1 else None


class Outlook:
    """The standard rules' odds are stored. A designer's are solved while the player plays."""

    def __init__(self, table: RunController[State]) -> None:
        self._table = table
        self._odds: BackgroundQuery[tuple[float, float]] = BackgroundQuery(table.app)
        self._harder: BackgroundQuery[int | None] = BackgroundQuery(table.app)

    def stop(self) -> None:
        self._odds.drop()
        self._harder.drop()

    def _two_odds(self, dials: tuple[int, int]) -> tuple[float, float] | None:
        """With best play and with random picks, or None until they are solved."""
        state = self._table.state
        if state.ruleset == STANDARD:
            odds = standard_odds(*dials)
            return odds.best, odds.random
        return self._odds.ask(dials, lambda: _odds_grid(state.ruleset).two_odds(*dials))

    def _harder_slope(self, dials: tuple[int, int]) -> int | None:
        state = self._table.state
        if state.ruleset == STANDARD:
            return next(each for each in SLOPES if standard_odds(each, dials[1]).gap >= WORTHWHILE_GAP)
        return self._harder.ask(dials, lambda: _odds_grid(state.ruleset).harder_slope(*dials))

    def draw_odds(self, ui: Ui, box: Box, open_map: Callable[[], object]) -> None:
        t, state = ui.t, self._table.state
        odds = self._two_odds((state.slope, state.hand_size))
        label = t("climb.odds.open")
        if odds is not None:
            label = t(
                "climb.odds.label",
                best=chance_text(odds[0], fine=True),
                random=chance_text(odds[1], fine=True),
            )
        panel(ui, box, shade(ui, palette(ui.theme).tablet, ui.control("map", label, box, open_map)), 12)
        _draw_figures(ui, box, odds, None if self._odds.failure else self._odds.progress)

    @cached_property
    def _played_dials(self) -> tuple[int, int] | None:
        """Only once the run is over."""
        return played_dials(self._table.session)

    def suggestion(self) -> Suggestion | None:
        """Only after an easy win."""
        dials = self._played_dials if self._table.state.won else None
        odds = None if dials is None else self._two_odds(dials)
        if dials is None or odds is None or odds[1] < EASY:
            return None
        slope = self._harder_slope(dials)
        return None if slope is None else Suggestion(odds[1], slope, dials[1])


@steady
def _draw_figures(ui: Painter, box: Box, odds: tuple[float, float] | None, progress: float | None) -> None:
    """`progress` is None if the solver has given up."""
    t, theme = ui.t, ui.theme
    title, *rows = box.inset(8, 3).rows(3)
    ui.text(t("climb.odds.title"), title, 12, theme.accent.ink, bold=True)
    ui.icon("chevron-right", title.right - 4, title.cy, 16, theme.accent.ink)
    if odds is not None:
        for row, name, chance in zip(rows, ("best", "random"), odds, strict=True):
            ui.text(t(f"climb.odds.{name}"), row, 12, theme.muted)
            ui.text(chance_text(chance, fine=True), row, 12, bold=True, align="right")
    elif progress is None:
        ui.text(t("climb.odds.unknown"), rows[0], 12, theme.muted)
    else:
        ui.text(t("climb.solving"), rows[0], 12, theme.muted)
        meter(ui, rows[1].inset(0, 5), progress, theme.accent.vivid)


def _odds_grid(ruleset: Ruleset) -> "OddsGrid":
    from climb.games.climb.ai.solver.odds_grid import odds_grid_for

    return odds_grid_for(ruleset)
