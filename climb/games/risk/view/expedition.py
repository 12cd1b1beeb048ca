"""The expedition's play screen, and the clock that turns real time into ticks."""

from collections.abc import Sequence
from functools import partial

from climb.core.game import Event
from climb.games.risk.ai.policy.expedition import Advice, expedition_policy
from climb.games.risk.game import RATE
from climb.games.risk.rules.expedition import SECOND, Expedition, wait_ticks
from climb.games.risk.view.animations import Animations
from climb.games.risk.view.gauges import Readings, draw_bank, draw_danger, draw_haul
from climb.games.risk.view.prompt import Prompt, draw_prompt
from climb.games.risk.view.scenario import ScenarioView
from climb.games.risk.view.situation import advised, move_name, situation
from climb.games.risk.view.trail import HEIGHT, draw_trail
from climb.host.inputs import Key
from climb.locales import Catalogue
from climb.ui import sounds
from climb.ui.controller import RunController
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.motion import shake
from climb.ui.parts import dial_slider
from climb.ui.widgets import button, icon_button, panel

TICK_MS = 1000 / SECOND
REFUSAL_TICKS = 90
_HEADINGS = {"up": "out", "right": "out", "down": "home", "left": "home"}


class ExpeditionView(ScenarioView[Expedition]):
    real_time = True

    def __init__(self, table: RunController[Expedition]) -> None:
        super().__init__(table)
        self._animations = Animations(self.app)
        self._owed = 0.0
        """Milliseconds that have passed and do not yet make a tick."""
        self._paused = table.session.started
        """A resumed run waits until the player is ready."""
        self._readings = Readings(self.state)
        self._refusal: tuple[str, int] | None = None
        """Why a bank was refused, and the tick until which that is shown."""
        self._advice: Advice | None = None
        self._advised_from = self.state

    # Time

    @property
    def _stepwise(self) -> bool:
        return self.table.preference("stepwise", False)

    @property
    def _solving(self) -> bool:
        return self.hinting and not expedition_policy(self.state.rules, self.state.rate).solved

    @property
    def _running(self) -> bool:
        return self.table.session.started and not (self._paused or self._stepwise or self._solving)

    def tick(self, elapsed: float) -> bool:
        if not self._running:
            return False
        # The margin keeps rounding in the frame times from making a tick late.
        ticks = int((self._owed + elapsed) / TICK_MS + 1e-6)
        self._owed += elapsed - ticks * TICK_MS
        if ticks:
            self.table.act(f"wait {ticks}")
        return True

    def interrupts(self, action: str) -> bool:
        return False

    def pace(self, action: str) -> float:
        ticks = wait_ticks(action)
        return 200 if ticks is None else min(ticks, self.state.ticks_left) * TICK_MS

    def split(self, action: str) -> Sequence[str]:
        ticks = wait_ticks(action)
        if ticks is None:
            return (action,)
        pairs = (min(ticks, self.state.ticks_left) - 1) // 2
        # Any excess stays on the last piece, so that the pieces join up to the same action again.
        return ["wait 2"] * pairs + [f"wait {ticks - 2 * pairs}"]

    # Acting

    def on_key(self, key: Key) -> bool:
        if self.state.outcome is not None:
            return False
        commands = {
            "b": self._bank,
            "s": self._switch_stepwise,
            "p": self._switch_pause,
            "space": self._switch_pause,
        }
        if key.name in _HEADINGS:
            self._head(_HEADINGS[key.name], key.repeat)
        elif key.name == "space" and self._stepwise:
            self._step()
        elif key.name not in commands:
            return False
        elif not key.repeat:
            commands[key.name]()
        return True

    def _head(self, heading: str, repeat: bool = False) -> None:
        """Turn. Step by step, asking for the way one is already going takes a step instead."""
        self._paused = self._paused and repeat
        if self._stepwise and heading not in self.table.session.legal:
            self._step()
        elif not repeat or self.state.heading == "camp":
            self.table.act(heading)

    def _step(self) -> None:
        if legal := self.table.session.legal:
            self.table.act(legal[-1])

    def _bank(self) -> None:
        if self.table.act("bank") or self.state.outcome is not None:
            return
        reason = "empty" if self.state.heading == "camp" else "away"
        self._refusal = reason, self.state.tick + REFUSAL_TICKS
        self.app.motion.start("refused", 250)
        self.app.sound(sounds.REFUSE)
        self.app.announce(self.app.t(f"risk.refused.{reason}.title"))

    def _switch_pause(self) -> None:
        self._paused = self.table.session.started and not self._paused
        self._read()

    def _switch_stepwise(self) -> None:
        self.table.set_preference("stepwise", not self._stepwise)
        self._paused = False
        self._read()

    def _read(self) -> None:
        """Bring the running numbers up to date."""
        self._readings = Readings(self.state)

    def on_action(self, action: str, before: Expedition, events: Sequence[Event]) -> None:
        state = self.state
        self._animations.follow(before, state, events)
        turned = wait_ticks(action) is None or state.heading != before.heading
        if turned or events or self._stepwise:
            self._read()
        else:
            self._readings.catch_up(state)
        if turned or self._stepwise or (self._refusal and state.tick >= self._refusal[1]):
            self._refusal = None
        # After autoplay, too, the clock waits for the player.
        self._paused = self.table.hands_off
        if turned or self._advice_spent:
            self.consult()

    def on_dial(self, name: str) -> None:
        super().on_dial(name)
        self._read()

    # The hint

    def consult(self) -> None:
        self.stop_thinking()
        self._advice, self._advised_from = None, self.state
        if self.hinting and self.state.outcome is None:
            policy = expedition_policy(self.state.rules, self.state.rate)
            self.think(policy.advise(self.state), self._take_advice)

    def _take_advice(self, advice: Advice) -> None:
        self._advice = advice
        self.app.announce(advised(self.app.t, self.app.theme, advice, self._advised_from).title)

    @property
    def _advice_spent(self) -> bool:
        """Whether the wait that was advised is over, or for a turn, whether it is half a second overdue."""
        if self._advice is None:
            return False
        ticks = wait_ticks(self._advice.action) or SECOND // 2
        return self.state.tick >= self._advised_from.tick + ticks

    @property
    def _flag(self) -> int | None:
        """The depth at which the hint says to turn."""
        actions = self._advice.plan.actions if self._advice and self._advice.plan else ()
        if self._advised_from.heading != "out":
            actions = actions[1:] if actions[:1] == ("out",) else ()
        ticks = wait_ticks(actions[0]) if actions else None
        return None if ticks is None else min(self.state.rules.length, self._advised_from.depth + ticks)

    def describe(self, action: str) -> str:
        return move_name(self.app.t, self.state, action)

    # Drawing

    def draw(self, ui: Ui, box: Box) -> None:
        state, readings, column, pulse = self.state, self._readings, Column(box), self._animations.pulse
        top, scene = column.take(TOUCH, gap=6), column.take(HEIGHT, gap=6)
        store = (top.cx, top.cy) if self.draw_switch(ui, top) else draw_bank(ui, top, readings.danger)
        draw_trail(ui, scene, state, pulse, self._flag)
        haul, danger = column.take(62, gap=6).columns(2, 6)
        draw_haul(ui, haul, readings.haul)
        draw_danger(ui, danger, readings.danger, round(2 * pulse))
        draw_prompt(ui, column.take(56, gap=6), self._prompt(ui))
        self._draw_buttons(ui, column.take(57, gap=6))
        self._draw_settings(ui, column.take(52))
        self._animations.draw(ui, scene, state, store)
        # The table drops its suggestion with every move, and here each tick is one.
        self.table.suggestion = self._advice.action if self._advice else None

    def _prompt(self, ui: Ui) -> Prompt:
        t, theme = ui.t, ui.theme
        if self._refusal:
            key = f"risk.refused.{self._refusal[0]}"
            return Prompt("alert", t(f"{key}.title"), t(f"{key}.body"), theme.red)
        if self._advice:
            return advised(t, theme, self._advice, self._advised_from)
        if self._solving:
            return Prompt("lightbulb-on", t("risk.hint.solving"), t("risk.hint.clock_waits"), theme.gold)
        if self._paused and not (self._stepwise or self.table.hands_off):
            return Prompt("pause", t("risk.paused.title"), t("risk.paused.body"), theme.accent)
        return situation(t, theme, self._readings.prompt)

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        home, bank, out = box.columns(3, 6)
        self._draw_heading(ui, home, "home", "campfire")
        # Always a control, so that a refusal can give its reason.
        button(
            ui,
            "bank",
            ui.t("risk.buttons.bank"),
            bank.move(5 * shake(ui.motion.progress("refused")), 0),
            self._bank,
            style="primary" if "bank" in self.table.session.legal else "plain",
            icon="bank" if self.state.heading == "camp" else "lock",
            hue=ui.theme.green,
            size=16,
        )
        self._draw_heading(ui, out, "out", "hiking")

    def _draw_heading(self, ui: Ui, box: Box, heading: str, icon: str) -> None:
        """Step by step, the button for the way one is already going lets time pass."""
        state, legal = self.state, self.table.session.legal
        if self._stepwise and legal and heading not in legal and not (state.recovering and heading == "out"):
            label = ui.t(f"risk.buttons.{_step_kind(state)}")
            button(ui, legal[-1], label, box, self._step, style="soft", icon="step-forward")
            return
        again = heading == "out" and "bank" in legal
        label = ui.t("risk.buttons.again" if again else f"risk.buttons.{heading}")
        turn = partial(self._head, heading) if heading in legal else None
        button(ui, heading, label, box, turn, style="soft" if again else "primary", icon=icon, size=16)

    def _draw_settings(self, ui: Ui, box: Box) -> None:
        t, stepwise = ui.t, self._stepwise
        switch, rest = box.cut_right(120, 6)
        panel(ui, rest, radius=12)
        pause, dial = rest.inset(4).cut_right(TOUCH, 4)
        dial_slider(ui, self.table, RATE.name, t("risk.dials.rate"), dial.inset(4, 0))
        if not self.table.hands_off:
            label, icon = ("shell.play", "play") if self._paused else ("shell.pause", "pause")
            on_pause = self._switch_pause if self.table.session.started and not stepwise else None
            icon_button(ui, "pause", t(label), pause, icon, on_pause)
        label, icon = t("risk.buttons.stepwise"), "checkbox-marked" if stepwise else "checkbox-blank-outline"
        button(ui, "stepwise", label, switch, self._switch_stepwise, icon=icon, size=13, selected=stepwise)

    def summary(self, t: Catalogue) -> tuple[str | None, str]:
        state = self.state
        short = state.rules.target - state.banked
        if short > 0:
            return t("risk.time_up"), t("risk.end.short_xp", xp=state.banked, short=short)
        return None, t("risk.end.home_safe", xp=state.banked, seconds=state.ticks_left / SECOND)


def _step_kind(state: Expedition) -> str:
    """What half a second does now, as a key under `risk.buttons`."""
    if state.heading != "camp":
        return "step"
    if state.recovering:
        return "recover"
    return "rest" if state.haul else "wait"
