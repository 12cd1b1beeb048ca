"""The expedition's play screen, and the clock that turns real time into ticks."""

from collections.abc import Sequence
from functools import partial

from climb.core.game import Event
from climb.games.risk.ai.policy.expedition import expedition_policy
from climb.games.risk.game import RATE
from climb.games.risk.rules.expedition import SECOND, Expedition, wait_ticks
from climb.games.risk.view.animations import Animations
from climb.games.risk.view.gauges import Readings, draw_bank, draw_danger, draw_haul
from climb.games.risk.view.prompt import Prompt, draw_prompt
from climb.games.risk.view.scenario import ScenarioView
from climb.games.risk.view.situation import situation
from climb.games.risk.view.trail import draw_trail
from climb.host.inputs import Key
from climb.locales import Catalogue
from climb.ui import sounds
from climb.ui.badges import badge
from climb.ui.controller import RunController
from climb.ui.frame import Ui
from climb.ui.geometry import NOTICE_HEIGHT, TOUCH, Box
from climb.ui.motion import shake
from climb.ui.parts import dial_slider
from climb.ui.typeset import Icon
from climb.ui.widgets import button, chip, icon_button, panel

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
        self._started_by_hand = False
        self._readings = Readings(self.state)
        self._refusal: tuple[str, int] | None = None
        """Why a bank was refused, and the tick until which that is shown."""
        self._advised_from = self.state

    # Time

    @property
    def _stepwise(self) -> bool:
        on_board = self.table.watching and not self.table.hands_off
        return on_board or self.table.preference("stepwise", False)

    @property
    def _solving(self) -> bool:
        return self.table.coaching and not expedition_policy(self.state.rules, self.state.rate).solved

    @property
    def _begun(self) -> bool:
        return self._started_by_hand or self.table.session.started

    @property
    def _running(self) -> bool:
        return self._begun and not (self._paused or self._stepwise or self._solving)

    def tick(self, elapsed: float) -> bool:
        if not self._running:
            return False
        # The margin keeps rounding in the frame times from making a tick late.
        ticks = int((self._owed + elapsed) / TICK_MS + 1e-6)
        self._owed += elapsed - ticks * TICK_MS
        if ticks:
            self.table.act(f"wait {ticks}")
        return True

    def way_to(self, action: str) -> str | None:
        return None if self._running else "stepwise" if self._stepwise else "pause"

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
        self._paused, self._started_by_hand = self._begun and not self._paused, True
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
        if action == "bank" and not self.table.hands_off:
            self.table.set_preference("walked", True)
        turned = wait_ticks(action) is None or state.heading != before.heading
        if turned or events or self._stepwise:
            self._read()
        else:
            self._readings.catch_up(state)
        if turned or self._stepwise or (self._refusal and state.tick >= self._refusal[1]):
            self._refusal = None
        # After autoplay, too, the clock waits for the player.
        self._paused = self.table.hands_off

    def on_dial(self, name: str) -> None:
        self._read()

    def keeps_advice(self, action: str) -> bool:
        """For half a second of walking on, so that it can be read."""
        then, now = self._advised_from, self.state
        holds = wait_ticks(action) is not None and now.heading == then.heading and not self._stepwise
        if not (holds and now.tick - then.tick < SECOND // 2):
            self._advised_from = now
        return self._advised_from is then

    def tip(self, step: int, t: Catalogue) -> str | None:
        state = self.state
        if self.table.preference("walked", False):
            return None
        return t(f"risk.tip.{'bank' if state.haul and state.heading == 'camp' else state.heading}")

    # Drawing

    def draw(self, ui: Ui, box: Box) -> None:
        state, readings, pulse = self.state, self._readings, self._animations.pulse
        top, rest = box.cut_top(TOUCH, 6)
        store = (top.cx, top.cy) if self.draw_switch(ui, top) else draw_bank(ui, top, readings.danger)
        settings, rest = rest.cut_bottom(48, 6)
        buttons, rest = rest.cut_bottom(min(68, 50 + (box.h - 523) / 8), 6)
        # A short screen has no row to spare, so there the coach and notices speak in the prompt's place.
        place, rest = rest.cut_bottom(NOTICE_HEIGHT, 4) if box.h > 590 else (None, rest)
        prompt, rest = rest.cut_bottom(56, 6)
        gauges, scene = rest.cut_bottom(62, 6)
        self.draw_scene(ui, scene)
        haul, danger = gauges.columns(2, 6)
        draw_haul(ui, haul, readings.haul)
        draw_danger(ui, danger, readings.danger, round(2 * pulse))
        if ui.notice_place(place or prompt, wanted=place is None and self._refusal is not None) or place:
            draw_prompt(ui, prompt, self._prompt(ui))
        self._draw_buttons(ui, buttons)
        self._draw_settings(ui, settings)
        self._animations.draw(ui, scene, state, store)

    def draw_scene(self, ui: Ui, box: Box) -> None:
        draw_trail(ui, box, self.state, self._animations.pulse)
        if (self._paused or self._solving) and not (
            self._stepwise or self.table.hands_off or self.state.outcome
        ):
            sign = Box.around(box.cx, box.y + 22, box.w, 32)
            ui.cover(sign.inset(100, 0), blocks=False)
            chip(ui, (Icon("pause"), " ", ui.t("risk.paused.title")), sign, ui.theme.accent, 16, "centre")

    def _prompt(self, ui: Ui) -> Prompt:
        t, theme = ui.t, ui.theme
        if self._refusal:
            key = f"risk.refused.{self._refusal[0]}"
            return Prompt("alert", t(f"{key}.title"), t(f"{key}.body"), theme.red)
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
        # Walking on has no button of its own, so its chance goes on that of the way one is going.
        going = {"home": home, "out": out}.get(self.state.heading)
        waits = [action for action in self.table.session.legal if wait_ticks(action)]
        for place, actions in ((home, ["home"]), (bank, ["bank"]), (out, ["out"]), (going, waits)):
            if place:
                badge(ui, self.table, actions, place.inset(0, 3))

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
        pause, dial = rest.inset(4, 2).cut_right(TOUCH, 4)
        dial_slider(ui, self.table, RATE.name, t("risk.dials.rate"), dial.inset(4, 0))
        if not (self.table.hands_off or self.table.watching):
            label, icon = (
                ("shell.play", "play") if self._paused or not self._begun else ("shell.pause", "pause")
            )
            on_pause = None if stepwise else self._switch_pause
            icon_button(ui, "pause", t(label), pause, icon, on_pause)
        label, icon = t("risk.buttons.stepwise"), "checkbox-marked" if stepwise else "checkbox-blank-outline"
        button(
            ui,
            "stepwise",
            label,
            switch,
            None if self.table.watching else self._switch_stepwise,
            icon=icon,
            size=13,
            selected=stepwise,
        )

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
