"""The workshop's play screen."""

from collections.abc import Hashable, Sequence
from functools import partial

from climb.core.game import Event
from climb.games.risk.game import INTEREST
from climb.games.risk.rules.workshop import (
    Bankrupted,
    Charged,
    Delayed,
    Paid,
    Repaid,
    Started,
    Worked,
    Workshop,
)
from climb.games.risk.view import sounds
from climb.games.risk.view.flood import ALARMING, bankruptcy_risk, draw_flood
from climb.games.risk.view.loan import draw_loan
from climb.games.risk.view.offers import build_name, draw_offer
from climb.games.risk.view.prompt import Prompt, draw_prompt
from climb.games.risk.view.scenario import ScenarioView
from climb.host.base import Tone
from climb.host.inputs import Key
from climb.locales import Catalogue
from climb.locales.numbers import signed
from climb.ui import sounds as shared
from climb.ui.badges import badge
from climb.ui.controller import RunController
from climb.ui.frame import Ui
from climb.ui.geometry import NOTICE_HEIGHT, TOUCH, Box
from climb.ui.parts import dial_slider
from climb.ui.typeset import Span
from climb.ui.widgets import button, meter, panel


class WorkshopView(ScenarioView[Workshop]):
    def __init__(self, table: RunController[Workshop]) -> None:
        super().__init__(table)
        self._loan: int | None = None
        """The build whose loan prompt is open."""
        self._news: list[Event] = []

    # Acting

    @property
    def scene(self) -> Hashable:
        return super().scene, self._loan

    def on_key(self, key: Key) -> bool:
        slots = [str(slot + 1) for slot in range(len(self.state.builds))]
        actions = {"w": "work", "space": "work", "r": "repay"}
        if self._loan is not None:
            actions |= dict.fromkeys(("b", "enter"), f"borrow {self._loan}")
            if key.name == "escape":
                self._close_loan()
                return True
        if key.name in slots and not key.repeat:
            self._choose_build(slots.index(key.name))
        elif key.name in actions and not key.repeat:
            self.table.act(actions[key.name])
        return key.name in slots or key.name in actions

    def _choose_build(self, slot: int) -> None:
        if f"borrow {slot}" in self.table.session.legal:
            self._loan = slot
            self.app.announce(self.app.t("risk.loan.title"))
        else:
            self.table.act(f"build {slot}")

    def _close_loan(self) -> None:
        self._loan = None

    def way_to(self, action: str) -> str | None:
        return "cancel" if self._loan is not None else action.replace("borrow ", "offer:")

    def pace(self, action: str) -> float:
        return 900

    def on_action(self, action: str, before: Workshop, events: Sequence[Event]) -> None:
        motion, tones = self.app.motion, list[Tone]()
        self._loan, self._news = None, list(events)
        motion.start("cycle", 220)
        for event in events:
            match event:
                case Worked():
                    tones += shared.PICK
                case Repaid():
                    tones += shared.HEAL
                case Started(fee=fee):
                    tones += sounds.LOAN if fee else sounds.HAMMER
                case Paid(slot):
                    motion.start(("paid", slot), 900)
                    tones += sounds.RELIEF
                case Delayed(slot):
                    motion.start(("late", slot), 400)
                    tones += sounds.LATE
                case Charged():
                    motion.start("interest", 250)
                    beat = sounds.heartbeat(bankruptcy_risk(self.state))
                    tones += [
                        tone._replace(delay=tone.delay + delay) for delay in (0.4, 0.85) for tone in beat
                    ]
                case Bankrupted():
                    motion.start("sunk", 1500)
                    tones = list(sounds.SINKING)
        self.app.sound(tones)
        status = self.app.t("risk.announce.cycle", karma=self.state.karma, debt=self.state.debt)
        self.app.announce(f"{self._last_move_text(self.app.t)} {status}")

    def tip(self, step: int, t: Catalogue) -> str | None:
        if self.state.karma < 0:  # on a short screen it would take the place of the warning
            return None
        return t(f"risk.tip.{('work', 'build', 'borrow')[step]}", wage=self.state.rules.wage)

    # Drawing

    def draw(self, ui: Ui, box: Box) -> None:
        state, spare = self.state, box.h - 523
        top, rest = box.cut_top(TOUCH, 6)
        if not self.draw_switch(ui, top):
            _draw_progress(ui, top, state)
        dial, rest = rest.cut_bottom(48, 6)
        buttons, rest = rest.cut_bottom(min(60, 50 + spare / 8), 10)
        cards, rest = rest.cut_bottom(127 if spare < 130 else min(190, 110 + spare / 3), 10)
        # A short screen has no row to spare, so there the coach and notices speak in the prompt's place.
        place, rest = rest.cut_bottom(NOTICE_HEIGHT, 4) if spare > 67 else (None, rest)
        prompt, scene = rest.cut_bottom(58, 6)
        self.draw_scene(ui, scene)
        if ui.notice_place(place or prompt) or place:
            draw_prompt(ui, prompt, self._prompt(ui))
        for slot, card in enumerate(cards.columns(len(state.builds), 6)):
            draw_offer(ui, card, self.table, slot, partial(self._choose_build, slot))
        repay, work = buttons.cut_right(140, 6)
        self._draw_buttons(ui, work, repay)
        panel(ui, dial, radius=12)
        dial_slider(ui, self.table, INTEREST.name, ui.t("risk.dials.interest"), dial.inset(8, 2))
        if self._loan is not None and not self.table.hands_off:
            draw_loan(ui, self.table, self._loan, self._close_loan)

    def draw_scene(self, ui: Ui, box: Box) -> None:
        sunk = next((event.debt for event in self._news if isinstance(event, Bankrupted)), None)
        draw_flood(ui, box, self.state, sunk)

    def _draw_buttons(self, ui: Ui, work: Box, repay: Box) -> None:
        t, state, act, legal = ui.t, self.state, self.table.act, self.table.session.legal
        label = t("risk.buttons.work", wage=state.rules.wage)
        on_work = partial(act, "work") if "work" in legal else None
        button(ui, "work", label, work, on_work, style="primary", icon="hammer-wrench", size=16)
        label, on_repay = t("risk.buttons.repay"), None
        if "repay" in legal:
            label = t("risk.buttons.repay_amount", amount=min(state.karma, state.debt))
            on_repay = partial(act, "repay")
        button(ui, "repay", label, repay, on_repay, style="soft", icon="cash-refund", hue=ui.theme.blue)
        for action, place in ("work", work), ("repay", repay):
            badge(ui, self.table, action, place)

    def _prompt(self, ui: Ui) -> Prompt:
        t, theme, state, rules = ui.t, ui.theme, self.state, self.state.rules
        if state.bankrupt:
            return Prompt("skull", t("risk.bankrupt"), self.summary(t)[1], theme.red)
        if not self.table.session.started:
            title = t("risk.goal.intro", karma=rules.target, cycles=rules.cycles)
            body = t("risk.goal.intro_body", limit=rules.debt_limit)
            return Prompt("flag-checkered", title, body, theme.accent)
        if state.karma < 0:
            hue = theme.red if bankruptcy_risk(state) > ALARMING else theme.orange
            return Prompt("waves", _debt_warning(t, state), self._last_move_text(t), hue)
        missing = rules.target - state.score
        title = t("risk.goal.missing", karma=missing) if missing > 0 else t("risk.goal.enough")
        paid = missing <= 0 or any(isinstance(event, Paid) for event in self._news)
        return Prompt("star-four-points", title, self._last_move_text(t), theme.green if paid else None)

    def _last_move_text(self, t: Catalogue) -> str:
        """What the last move brought. Each event has a message under its own name."""
        return t("risk.news.separator").join(
            t(
                f"risk.news.{type(event).__name__.lower()}",
                **event._asdict(),
                name=build_name(t, self.state, getattr(event, "slot", 0)),
            )
            for event in self._news
        )

    def summary(self, t: Catalogue) -> tuple[str | None, str]:
        state = self.state
        if state.bankrupt:
            how = t("risk.end.wiped_out", limit=state.rules.debt_limit, cycle=state.cycle)
            return t("risk.bankrupt"), how
        values = {"karma": signed(state.karma, ","), "debt": state.debt, "score": signed(state.score, ",")}
        return None, t("risk.end.books", **values, target=state.rules.target)


def _debt_warning(t: Catalogue, state: Workshop) -> str:
    """Counts down to bankruptcy only if the run lasts long enough for it."""
    cycles = (state.rules.debt_limit - state.debt) // state.interest + 1
    if cycles > state.cycles_left:
        return t("risk.goal.in_the_red", interest=state.interest)
    return t("risk.goal.countdown", count=cycles)


def _draw_progress(ui: Ui, box: Box, state: Workshop) -> None:
    theme, rules = ui.theme, state.rules
    calendar, books = box.cut_right(116, 6)
    panel(ui, books, radius=12)
    words, bar = books.inset(10, 5).cut_top(20, 3)
    ui.text(ui.t("risk.net"), words, 13, theme.muted)
    score = Span(signed(state.score, ","), theme.red.ink if state.score < 0 else theme.green.ink, True)
    ui.text((score, f" / {rules.target}"), words, 15, theme.muted, align="right")
    meter(ui, bar.cut_top(8)[0], ui.motion.ease("net", state.score / rules.target, 250), theme.green.vivid)
    panel(ui, calendar, radius=12)
    words, bar = calendar.inset(10, 5).cut_top(20, 3)
    ui.text(ui.t("risk.cycle", cycle=state.cycle, cycles=rules.cycles), words, 14, bold=True, align="centre")
    for index, pip in enumerate(bar.cut_top(8)[0].columns(rules.cycles, 2)):
        ui.box(pip, theme.accent.vivid if index < state.cycle else theme.sunken, 2)
