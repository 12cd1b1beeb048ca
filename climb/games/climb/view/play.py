"""The play screen: everything at once, from the stair down to the dials."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from climb.games.climb.game import PICKS
from climb.games.climb.rules.engine import Report, State
from climb.games.climb.rules.ruleset import KINDS, decimal
from climb.games.climb.view.arena import draw_arena
from climb.games.climb.view.effects import show_deal, show_fight
from climb.games.climb.view.end import draw_end
from climb.games.climb.view.fight import moment
from climb.games.climb.view.formula import draw_formula
from climb.games.climb.view.hand import draw_hand, pointed_fight
from climb.games.climb.view.ladder import draw_ladder
from climb.games.climb.view.outlook import Outlook
from climb.games.climb.view.plates import draw_player
from climb.games.climb.view.report import LogPage, draw_last_report, draw_round
from climb.games.climb.view.stair import draw_foot
from climb.games.climb.view.style import palette
from climb.games.climb.wording import describe
from climb.host.inputs import Key
from climb.locales import Catalogue
from climb.ui.context import Screen
from climb.ui.controller import RunController
from climb.ui.frame import Ui
from climb.ui.geometry import MARGIN, TOUCH, Box
from climb.ui.parts import dial_slider
from climb.ui.typeset import Content
from climb.ui.view import GameView

ADVANCE_MS = 550
_PICK_KEYS = {str(number): action for number, action in enumerate(PICKS, start=1)}

_RUNS_FOR_A_LEVEL = 3


class Layout(NamedTuple):
    scene: Box
    player: Box
    report: Box
    formula: Box
    hand: Box
    dials: Box


@lru_cache(maxsize=2)
def _layout(box: Box) -> Layout:
    """Most of a tall screen goes to the scene. The rest grows in steps, since cards are rasterised."""
    room = min(4, max(0, int(box.h - 523) // 60))
    gap = 5 + room // 2
    dials, rest = box.cut_bottom(52, gap)
    hand, rest = rest.cut_bottom(118 + 12 * room, gap + 4)
    formula, rest = rest.cut_bottom(56 + 3 * room, gap)
    report, rest = rest.cut_bottom(40, gap)
    player, scene = rest.cut_bottom(40 + room, gap)
    return Layout(scene.inset(-MARGIN, 0), player, report, formula, hand, dials)


class ClimbView(GameView[State]):
    tall = True
    confirm_restart = False  # a run takes a minute

    def __init__(self, table: RunController[State]) -> None:
        super().__init__(table)
        self._outlook = Outlook(table)

    # Drawing

    def draw(self, ui: Ui, box: Box) -> None:
        state, layout = self.state, _layout(box)
        last = state.log[-1] if state.log else None
        fight, pointed, player = None, pointed_fight(ui, state), state.player
        if state.phase != "choose":
            fight = moment(state.log[-1], state.ruleset.bounty, ui.motion.progress("fight"))
            player = player._replace(hp=fight.climber_hp, gold=fight.gold)
        draw_foot(ui, layout.scene.bottom)
        draw_arena(ui, layout.scene, state, fight, pointed)
        ui.part(draw_hand, layout.hand, self.table)
        pointed_hp = None if pointed is None else pointed.player.hp
        ui.part(draw_player, layout.player, player, state.ruleset.max_hp, pointed_hp)
        if ui.notice_place(layout.report):
            ui.part(draw_last_report, layout.report, last, state.ruleset.rounds)
        ui.part(draw_formula, layout.formula, state.ruleset, pointed if fight is None else last)
        ui.part(self._draw_dials, layout.dials)
        ui.part(draw_round, Box(box.x - 4, layout.scene.y + 4, 124, TOUCH), state, self._open_log)

    def _draw_dials(self, ui: Ui, box: Box) -> None:
        odds, dials = box.cut_right(112, 6)
        ui.box(dials, palette(ui.theme).tablet, 12)
        cards, slope = dials.inset(6, 3).cut_right(84, 8)
        dial_slider(ui, self.table, "slope", ui.t("climb.dials.slope"), slope)
        dial_slider(ui, self.table, "cards", ui.t("climb.dials.cards"), cards)
        self._outlook.draw_odds(ui, odds, self._open_map)

    def draw_end(self, ui: Ui, box: Box) -> None:
        suggestion = self._outlook.suggestion() if self.suggests_dials else None
        draw_end(ui, box, self.table, {"log": self._open_log, "map": self._open_map}, suggestion)

    @property
    def suggests_dials(self) -> bool:
        """After an easy win, while too little is known of the player for a level to be much use."""
        run = self.table.run
        has_no_level = bool(run.marks or run.design) or sum(self.table.tally) < _RUNS_FOR_A_LEVEL
        return has_no_level and self._outlook.suggestion() is not None

    def draw_side(self, ui: Ui, box: Box) -> None:
        draw_ladder(ui, box, self.state)

    # The pages behind the play screen

    def _open_map(self) -> None:
        def page() -> Screen:
            # Imported late, so that the first screen need not wait for the solver.
            from climb.games.climb.view.lab.map_page import MapPage

            return MapPage(self.table)

        self.app.load_and_open(["lab"], page)

    def _open_log(self) -> None:
        self.app.open(LogPage(self.app, self.state))

    # Words

    def subtitle(self, t: Catalogue) -> Content:
        win, lose = self.table.tally
        return t("climb.subtitle", score=self.table.session.score, win=win, lose=lose)

    def help(self, t: Catalogue) -> Sequence[tuple[str, str]]:
        """The numbers come from the run's ruleset, so the help follows a designer's rules."""
        ruleset = self.state.ruleset
        values: dict[str, object] = {
            **ruleset._asdict(),
            "hp_base": ruleset.guardian_hp.base,
            "hp_growth": decimal(ruleset.guardian_hp.growth),
            "atk_base": ruleset.guardian_atk.base,
            "atk_growth": decimal(ruleset.guardian_atk.growth),
        }
        total = sum(suit.weight for suit in ruleset.suits)
        for kind, suit in zip(KINDS, ruleset.suits, strict=True):
            worth = {"base": suit.base, "growth": decimal(suit.growth), "spread": suit.spread}
            values[f"{kind}_card"] = t("climb.worth", share=f"{suit.weight / total:.0%}", **worth)
        sections = ("goal", "steps", "numbers", "dials", "lab", "why")
        return [(t(f"climb.help.{name}.title"), t(f"climb.help.{name}.body", **values)) for name in sections]

    def describe(self, action: str) -> str:
        return describe(self.app.t, self.state, action)

    def tip(self, step: int, t: Catalogue) -> str | None:
        return t(f"climb.tips.{('pick', 'formula', 'dials')[step]}", count=self.state.ruleset.rounds)

    # Playing

    def on_leave(self) -> None:
        self._outlook.stop()

    def on_key(self, key: Key) -> bool:
        if key.name in _PICK_KEYS and not key.repeat:
            self.table.act(_PICK_KEYS[key.name])
        return key.name in _PICK_KEYS

    def automatic(self) -> tuple[str, float] | None:
        return ("next", ADVANCE_MS) if self.state.phase == "resolve" else None

    def pace(self, action: str) -> float:
        return 700 if action == "next" else ADVANCE_MS

    def on_action(self, action: str, before: State, events: Sequence[Report]) -> None:
        if events:
            show_fight(self.app, events[0])
        elif self.state.phase == "choose":
            show_deal(self.app, self.state)
