"""The workshop's play screen."""

from collections.abc import Hashable, Sequence
from functools import partial

from climb.core.game import Event
from climb.games.risk.ai.policy.workshop import first_best, workshop_policy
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
from climb.games.risk.view.flood import ALARMING, HEIGHT, draw_flood, peril
from climb.games.risk.view.loan import draw_loan
from climb.games.risk.view.offers import build_name, draw_chance, draw_offer, move_name
from climb.games.risk.view.prompt import Prompt, draw_prompt, signed
from climb.games.risk.view.scenario import ScenarioView
from climb.host.base import Tone
from climb.host.inputs import Key
from climb.locales import Catalogue
from climb.ui import sounds as shared
from climb.ui.controller import RunController
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.parts import dial_slider
from climb.ui.typeset import Span
from climb.ui.widgets import button, meter, panel


class WorkshopView(ScenarioView[Workshop]):
    def __init__(self, table: RunController[Workshop]) -> None:
        super().__init__(table)
        self._loan: int | None = None
        """The build whose loan prompt is open."""
        self._news: list[Event] = []
        self._chances: dict[str, float] | None = None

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

    def pace(self, action: str) -> float:
        return 900

    def describe(self, action: str) -> str:
        return move_name(self.app.t, self.state, action)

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
                    beat = sounds.heartbeat(peril(self.state))
                    tones += [
                        tone._replace(delay=tone.delay + delay) for delay in (0.4, 0.85) for tone in beat
                    ]
                case Bankrupted():
                    motion.start("sunk", 1500)
                    tones = list(sounds.SINKING)
        self.app.sound(tones)
        status = self.app.t("risk.announce.cycle", karma=self.state.karma, debt=self.state.debt)
        self.app.announce(f"{self._told(self.app.t)} {status}")
        self.consult()

    def consult(self) -> None:
        self.stop_thinking()
        state, self._chances = self.state, None
        if self.hinting and state.outcome is None:
            policy = workshop_policy(state.rules, state.interest, state.builds)
            self.think(policy.chances(state), self._take_advice)

    def _take_advice(self, chances: dict[str, float]) -> None:
        self._chances = chances
        self.app.announce(self.app.t("risk.hint.best", move=self.describe(first_best(chances))))

    # Drawing

    def draw(self, ui: Ui, box: Box) -> None:
        state, column, t = self.state, Column(box), ui.t
        top = column.take(TOUCH, gap=6)
        if not self.draw_switch(ui, top):
            _draw_progress(ui, top, state)
        sunk = next((event.debt for event in self._news if isinstance(event, Bankrupted)), None)
        draw_flood(ui, column.take(HEIGHT, gap=6), state, sunk)
        draw_prompt(ui, column.take(58, gap=12), self._prompt(ui))
        cards = column.take(127, gap=12).columns(len(state.builds), 6)
        for slot, card in enumerate(cards):
            draw_offer(ui, card, state, slot, partial(self._choose_build, slot))
        repay, work = column.take(56, gap=6).cut_right(140, 6)
        self._draw_buttons(ui, work, repay)
        dial = column.take(52)
        panel(ui, dial, radius=12)
        dial_slider(ui, self.table, INTEREST.name, t("risk.dials.interest"), dial.inset(8, 4))

        if self._loan is not None and not self.table.hands_off:
            draw_loan(ui, state, self._loan, self.table.act, self._close_loan, self._chances)
        elif self._chances:
            places = {state.start_action(slot): card for slot, card in enumerate(cards)}
            places |= {"work": work, "repay": repay}
            best = first_best(self._chances)
            for action, chance in self._chances.items():
                draw_chance(ui, places[action], chance, action == best)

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

    def _prompt(self, ui: Ui) -> Prompt:
        t, theme, state, rules = ui.t, ui.theme, self.state, self.state.rules
        if state.bankrupt:
            return Prompt("skull", t("risk.bankrupt"), self.summary(t)[1], theme.red)
        if self._chances:
            title = t("risk.hint.best", move=self.describe(first_best(self._chances)))
            return Prompt("lightbulb-on", title, self._told(t) or t("risk.hint.exact"), theme.gold)
        if self.hinting and state.outcome is None:
            return Prompt("lightbulb-on", t("risk.hint.solving"), self._told(t), theme.gold)
        if not self.table.session.started:
            title = t("risk.goal.intro", karma=rules.target, cycles=rules.cycles)
            body = t("risk.goal.intro_body", limit=rules.debt_limit)
            return Prompt("flag-checkered", title, body, theme.accent)
        if state.karma < 0:
            hue = theme.red if peril(state) > ALARMING else theme.orange
            return Prompt("waves", _debt_warning(t, state), self._told(t), hue)
        missing = rules.target - state.score
        title = t("risk.goal.missing", karma=missing) if missing > 0 else t("risk.goal.enough")
        paid = missing <= 0 or any(isinstance(event, Paid) for event in self._news)
        return Prompt("star-four-points", title, self._told(t), theme.green if paid else None)

    def _told(self, t: Catalogue) -> str:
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
        values = {"karma": signed(state.karma), "debt": state.debt, "score": signed(state.score)}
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
    score = Span(signed(state.score), theme.red.ink if state.score < 0 else theme.green.ink, True)
    ui.text((score, f" / {rules.target}"), words, 15, theme.muted, align="right")
    meter(ui, bar.cut_top(8)[0], ui.motion.ease("net", state.score / rules.target, 250), theme.green.vivid)
    panel(ui, calendar, radius=12)
    words, bar = calendar.inset(10, 5).cut_top(20, 3)
    ui.text(ui.t("risk.cycle", cycle=state.cycle, cycles=rules.cycles), words, 14, bold=True, align="centre")
    for index, pip in enumerate(bar.cut_top(8)[0].columns(rules.cycles, 2)):
        ui.box(pip, theme.accent.vivid if index < state.cycle else theme.sunken, 2)
