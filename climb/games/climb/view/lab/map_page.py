"""The difficulty map: where on the dials choices matter, and where each one-note strategy collapses."""

from functools import partial

from climb.core.options import Dial
from climb.games.climb.ai.solver.odds_grid import odds_grid_for
from climb.games.climb.ai.solver.policies import POLICIES
from climb.games.climb.game import CARDS, HAND_SIZES, SLOPE
from climb.games.climb.rules.engine import State
from climb.games.climb.view.lab import heat
from climb.games.climb.view.lab.curves import draw_curves
from climb.games.climb.view.query import BackgroundQuery
from climb.locales.numbers import chance_text
from climb.ui.controller import RunController
from climb.ui.controls import Notches
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.widgets import button, meter, panel, segmented, slider

_TABS = ("gap", "best", "random", "curves")


class MapPage(Page):
    name = "map"

    def __init__(self, table: RunController[State]) -> None:
        super().__init__(table.app)
        self._table = table
        self._odds_grid = odds_grid_for(table.state.ruleset)
        self._query: BackgroundQuery[bool] = BackgroundQuery(table.app)
        self._tab = _TABS[0]
        self._params = {dial.name: table.session.params[dial.name] for dial in (SLOPE, CARDS)}
        """The setting that is being read. Only `play` hands it to a run."""

    def title(self, ui: Ui) -> str:
        return ui.t("lab.map.title")

    def on_close(self) -> None:
        self._query.drop()

    def _open_tab(self, tab: str) -> None:
        self._tab = tab

    def _choose(self, dials: heat.Dials) -> None:
        self._params = {SLOPE.name: dials[0] / 10, CARDS.name: dials[1]}

    def _move(self, name: str, value: float) -> None:
        self._params[name] = value

    def _play(self) -> None:
        if self._table.session.outcome is not None:
            self._table.restart(self._params)
            return
        for name, value in self._params.items():
            self._table.set_dial(name, value)
        self.close()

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
        caption = column.take(40, gap=4)
        if ui.notice_place(caption):
            self._draw_caption(ui, caption.inset(4, 2))
        footer, body = box.cut_top(column.y - box.y)[1].cut_bottom(54, 7)
        panel(ui, footer, radius=12)
        if self._tab == "curves":
            dials, body = body.cut_bottom(50, 6)
            draw_curves(ui, body, self._odds_grid, slope, size)
            panel(ui, dials, radius=12)
            for dial, place in zip((SLOPE, CARDS), dials.inset(8, 2).cut_left(210, 16), strict=True):
                self._draw_slider(ui, place, dial)
        else:
            heat.draw_heat(ui, body, self._odds_grid, self._tab, (slope, size), self._choose)
        self._draw_reading(ui, footer.inset(5), (slope, size))

    def _draw_caption(self, ui: Ui, box: Box) -> None:
        query = self._query
        if query.failure is not None:
            ui.text(query.failure.describe(ui.t), box, 12, ui.theme.red.ink, wrap=True)
        elif query.answer is None and query.progress:
            _draw_progress(ui, box, query.progress)
        else:
            about = ui.t(f"lab.map.about.{self._tab}")
            ui.text(about, box, 13, ui.theme.muted, wrap=True, align="centre")

    def _draw_reading(self, ui: Ui, box: Box, dials: heat.Dials) -> None:
        t, table = ui.t, self._table
        play, words = box.cut_right(118, 4)
        first, second = words.cut_left(7)[1].inset(0, 3).rows(2)
        ui.text(t("lab.map.setting", slope=dials[0] / 10, count=dials[1]), first, 15, bold=True)
        best, random = (self._odds_grid.get(policy, *dials) for policy in ("best", "random"))
        if best is not None and random is not None:
            ui.text(
                t(
                    "lab.map.reading",
                    best=chance_text(best, fine=True),
                    random=chance_text(random, fine=True),
                ),
                second,
                13,
                ui.theme.muted,
            )
        if table.session.outcome is not None:
            button(ui, "play", t("lab.map.new_run"), play, self._play, style="primary", icon="play")
        elif table.dials_locked or table.watching:
            button(ui, "play", t("lab.map.locked"), play, None, icon="lock", size=13)
        else:
            button(ui, "play", t("lab.map.use"), play, self._play, style="primary", icon="check")


def _draw_progress(ui: Ui, box: Box, share: float) -> None:
    words, bar = box.cut_top(18, 4)
    ui.text(ui.t("climb.solving"), words, 13, ui.theme.muted)
    ui.text(f"{share:.0%}", words, 13, ui.theme.muted, align="right")
    meter(ui, bar.cut_top(6)[0], share, ui.theme.accent.vivid, ui.theme.line)
