"""The difficulty map: where on the dials choices matter, and where each one-note strategy collapses."""

from functools import partial

from climb.core.options import Dial
from climb.games.climb.ai.solver.odds_grid import odds_grid_for
from climb.games.climb.ai.solver.policies import POLICIES
from climb.games.climb.game import CARDS, HAND_SIZES, SLOPE
from climb.games.climb.rules.engine import State
from climb.games.climb.rules.odds import percent
from climb.games.climb.view.lab import heat
from climb.games.climb.view.lab.curves import draw_curves
from climb.games.climb.view.lab.plot import draw_progress
from climb.games.climb.view.query import BackgroundQuery
from climb.ui.controller import RunController
from climb.ui.controls import Notches
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.widgets import button, panel, segmented, slider

_TABS = ("gap", "best", "random", "curves")


class MapPage(Page):
    name = "map"

    def __init__(self, table: RunController[State]) -> None:
        super().__init__(table.app)
        self._table = table
        self._odds_grid = odds_grid_for(table.state.design)
        self._query: BackgroundQuery[bool] = BackgroundQuery(table.app)
        self._tab = _TABS[0]
        self._params = {dial.name: table.session.params[dial.name] for dial in (SLOPE, CARDS)}
        """The dials as shown. Where the run's own are locked, these still move, for looking around."""

    def title(self, ui: Ui) -> str:
        return ui.t("lab.map.title")

    def on_close(self) -> None:
        self._query.drop()

    def _open_tab(self, tab: str) -> None:
        self._tab = tab

    def _choose(self, dials: heat.Dials) -> None:
        table, params = self._table, {SLOPE.name: dials[0] / 10, CARDS.name: dials[1]}
        if table.session.outcome is not None:
            table.restart(params)
            return
        if table.dials_locked:
            self.app.notify(self.app.t("lab.map.locked"), icon="lock")
        for name, value in params.items():
            self._move(name, value)

    def _move(self, name: str, value: float) -> None:
        self._params[name] = value
        self._table.set_dial(name, value)

    def _draw_slider(self, ui: Ui, box: Box, dial: Dial) -> None:
        name, values, value = dial.name, dial.values, self._params[dial.name]
        notches = Notches(
            values.index(value), len(values), dial.format(value), lambda at: self._move(name, values[at])
        )
        slider(ui, f"dial:{name}", ui.t(f"climb.dials.{name}"), box, notches)

    def draw_content(self, ui: Ui, box: Box) -> None:
        t, column = ui.t, Column(box)
        slope, size = SLOPE.units(self._params["slope"]), self._params["cards"]
        tabs = [(tab, t(f"lab.map.tabs.{tab}")) for tab in _TABS]
        segmented(ui, "tab", column.take(TOUCH, gap=6), tabs, self._tab, self._open_tab)
        wanted = (POLICIES, (size,)) if self._tab == "curves" else (("best", "random"), HAND_SIZES)
        self._query.ask(wanted, partial(self._odds_grid.fill, *wanted))
        self._draw_caption(ui, column.take(36, gap=6).inset(4, 0))
        body, footer = column.take(heat.HEIGHT, gap=7), column.take(54)
        panel(ui, footer, radius=12)
        if self._tab == "curves":
            draw_curves(ui, body, self._odds_grid, slope, size)
            sliders = footer.inset(8, 3).cut_left(210, 16)
            for dial, place in zip((SLOPE, CARDS), sliders, strict=True):
                self._draw_slider(ui, place, dial)
        else:
            attended = heat.draw_heat(ui, body, self._odds_grid, self._tab, (slope, size), self._choose)
            self._draw_reading(ui, footer.inset(5), attended)

    def _draw_caption(self, ui: Ui, box: Box) -> None:
        query = self._query
        if query.failure is not None:
            ui.text(query.failure.describe(ui.t), box, 12, ui.theme.red.ink, wrap=True)
        elif query.answer is None and query.progress:
            draw_progress(ui, box, query.progress)
        else:
            about = ui.t(f"lab.map.about.{self._tab}", tap=ui.t(f"lab.map.tap.{self._tap_does}"))
            ui.text(about, box, 13, ui.theme.muted, wrap=True, align="centre")

    @property
    def _tap_does(self) -> str:
        """What `_choose` will do, as a key under `lab.map.tap`."""
        if self._table.session.outcome is not None:
            return "play"
        return "read" if self._table.dials_locked else "set"

    def _draw_reading(self, ui: Ui, box: Box, dials: heat.Dials) -> None:
        t, table = ui.t, self._table
        play, words = box.cut_right(96, 4)
        first, second = words.cut_left(7)[1].inset(0, 3).rows(2)
        ui.text(t("lab.map.setting", slope=dials[0] / 10, count=dials[1]), first, 15, bold=True)
        best, random = (self._odds_grid.get(policy, *dials) for policy in ("best", "random"))
        if best is not None and random is not None:
            ui.text(
                t("lab.map.reading", best=percent(best), random=percent(random)), second, 13, ui.theme.muted
            )
        on_play = self.close if table.session.outcome is None else partial(table.restart, self._params)
        button(ui, "play", t("lab.map.play"), play, on_play, style="primary", icon="play")
