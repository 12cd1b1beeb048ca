"""Choose an agent, watch it play the current run, and take over."""

from functools import partial

from climb.core.work import Work
from climb.host.inputs import Key
from climb.shell.app import App
from climb.shell.playback import Playback
from climb.shell.screens.play import TableScreen
from climb.ui.frame import Ui
from climb.ui.geometry import MARGIN, TOUCH, Box
from climb.ui.jobs import Job, Load
from climb.ui.screen import Page
from climb.ui.widgets import button, icon_button, paragraph, shade

SPEEDS = (1, 2, 4, 16)


def agent_text(ui: Ui, game: str, agent: str, part: str) -> str | None:
    """An agent's `name` or `about`. A game's own catalogue describes the agents that only it has."""
    keys = (f"{game}.agents.{agent}.{part}", f"shell.agents.{agent}.{part}")
    return next((ui.t(key) for key in keys if key in ui.t), None)


class AgentChooser(Page):
    """Needs the `lab` pack."""

    app: App
    name = "agents"

    def title(self, ui: Ui) -> str:
        return ui.t("shell.autoplay.label")

    def draw_content(self, ui: Ui, box: Box) -> None:
        from climb.lab.agents import agent_names

        game = self.app.runs.table.game
        with ui.scroll("agents", box) as column:
            paragraph(ui, column, ui.t("shell.autoplay.intro"), 13)
            for agent in agent_names(game):
                about = agent_text(ui, game.id, agent, "about")
                if about is None:
                    continue  # a yardstick for the benchmark, not meant for watching
                name, row = agent_text(ui, game.id, agent, "name") or agent, column.take(54, gap=6)
                touched = ui.control(f"agent:{agent}", f"{name}: {about}", row, partial(self._start, agent))
                ui.box(row, shade(ui, ui.theme.surface, touched), 12)
                play, words = row.inset(12, 7).cut_right(24, 4)
                ui.icon("play", play.cx, play.cy, 22, ui.theme.accent.ink)
                first, second = words.rows(2)
                ui.text(name, first, 15, bold=True)
                ui.text(about, second, 12, ui.theme.muted)

    def _start(self, agent: str) -> None:
        self.app.back_to_play()
        self.app.open(Autoplay(self.app, agent))


class Autoplay(TableScreen):
    name = "autoplay"

    def __init__(self, app: App, agent: str) -> None:
        from climb.lab.agents import make_agent

        super().__init__(app, app.runs.table)
        self._agent_name = agent
        self._agent = make_agent(agent, self.table.game)
        self._playback = Playback()
        self._paused = False
        self._job = Job(app.jobs)
        self.table.mark("autoplay")
        self.table.autoplaying = self.table.direct = True
        self.table.adviser.stop()
        self.table.arm_timer()

    def on_close(self) -> None:
        self._job.cancel()
        self.table.autoplaying = False
        self.table.token += 1
        self.table.adviser.refresh()
        self.table.arm_timer()

    def advance(self, elapsed: float) -> bool:
        if self.table.session.outcome is not None:
            self.close()
            return False
        if self._paused:
            return False
        self._playback.advance(self.table, elapsed)
        if self._playback.idle and not self._job.running and self.table.session.legal:
            self._job.start(self._decide(), failed=lambda _: self.close())
        return True

    def _decide(self) -> Work[None]:
        from climb.lab.agents import packs_needed, think

        table = self.table
        asked_at = (table.token, dict(table.session.params))
        yield Load(*packs_needed(table.game, table.state))
        action = yield from think(self._agent, table.session)
        if asked_at == (table.token, table.session.params):
            self._playback.queue(table, action)
        else:  # the player has stepped in
            self.close()

    def draw_bar(self, ui: Ui, box: Box) -> None:
        take_over, rest = box.inset(6, 0).cut_right(112)
        speed, rest = rest.cut_right(58)
        pause, rest = rest.cut_right(TOUCH, 4)
        first, second = Box(MARGIN, rest.y + 3, rest.right - MARGIN, 38).cut_top(21)
        name = agent_text(ui, self.table.game.id, self._agent_name, "name") or self._agent_name
        ui.text(name, first, 16, bold=True)
        ui.text(ui.t("shell.autoplay.label"), second, 12, ui.theme.muted)
        label, icon = ("shell.play", "play") if self._paused else ("shell.pause", "pause")
        icon_button(ui, "pause", ui.t(label), pause, icon, self._toggle_pause)
        times = ui.t("shell.autoplay.speed", speed=self._playback.speed)
        button(ui, "speed", times, speed, self._next_speed, inset=4)
        button(
            ui, "takeover", ui.t("shell.autoplay.take_over"), take_over, self.close, style="primary", inset=4
        )

    def on_key(self, key: Key) -> bool:
        if key.name == "space":
            self._toggle_pause()
        return key.name == "space" or super().on_key(key)

    def _toggle_pause(self) -> None:
        self._paused = not self._paused

    def _next_speed(self) -> None:
        self._playback.speed = SPEEDS[(SPEEDS.index(self._playback.speed) + 1) % len(SPEEDS)]
