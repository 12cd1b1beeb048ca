"""The shelf of catalysts and signals. Pointing at one, or tapping it, tells what it does."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from climb.games.merge import wording
from climb.games.merge.rules.market import partners
from climb.games.merge.rules.state import PLAY, State
from climb.games.merge.view.art import art_for
from climb.games.merge.view.faces import FOOT, RADIUS, Face, face_of, small_face
from climb.games.merge.view.formula import Moment
from climb.games.merge.view.palette import BRASS, DARK_WOOD, DEEP, WOOD
from climb.games.merge.view.style import CATALYST, SIGNAL, SYNERGY
from climb.games.merge.view.tally import Factor
from climb.games.merge.wording import Wording
from climb.ui.badges import badge
from climb.ui.controller import RunController
from climb.ui.controls import Drag
from climb.ui.frame import Touched, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.motion import arc
from climb.ui.painter import Painter, steady
from climb.ui.patterns import COLOURS
from climb.ui.typeset import Span
from climb.ui.widgets import tooltip

_PITCH = TOUCH + 1
_SHELF = 8
OnSwipe = Callable[[Drag], object]


class Rack:
    def __init__(self, table: RunController[State]) -> None:
        self._table = table
        self.inspected: str | None = None
        """The control whose note stays open, since a finger cannot hover."""
        self._queued_first = False

    def on_action(self, action: str, before: State) -> None:
        self.inspected = None
        if action.startswith("signal") and not before.queued:
            # A queued signal keeps its place, or a double tap would spend its neighbour too.
            self._queued_first = action == "signal 0"

    def draw(
        self, ui: Ui, box: Box, words: Wording, on_swipe: OnSwipe | None = None, moment: Moment | None = None
    ) -> None:
        """`on_swipe` and `moment` are given while the board shows."""
        run = self._table.state
        if box.h >= TOUCH + 2 * _SHELF:
            shelf, box = box.cut_bottom(_SHELF)
            ui.box(shelf, DARK_WOOD, 3)
            ui.box(shelf.cut_top(_SHELF - 3)[0], WOOD, 3)
        signals, rest = box.cut_right(run.ruleset.signal_slots * _PITCH - 1, 4)
        slots = run.build.perks.slots
        row = rest.cut_left(min(rest.w, slots * _PITCH - 1))[0]
        if not run.build.catalysts:
            ui.box(row.inset(1), None, RADIUS, ui.theme.line)
            ui.text(ui.t("merge.rack.catalysts"), row.inset(6), 13, ui.theme.muted, align="centre", wrap=True)
        for cell, name in zip_longest(
            row.columns(slots, 1) if run.build.catalysts else (), run.build.catalysts
        ):
            if name:
                ui.part(self._draw_catalyst, cell, words, name, on_swipe, *self._firing(name, moment))
            else:
                _draw_empty(ui, cell, CATALYST, RADIUS)
        ui.part(self._draw_signals, signals.cut_bottom(TOUCH + 2)[0], run, words)

    def _draw_signals(self, ui: Ui, box: Box, run: State, words: Wording) -> None:
        held: list[tuple[str, int | None]] = [(name, index) for index, name in enumerate(run.signals)]
        queued: list[tuple[str, int | None]] = [(name, None) for name in run.queued]
        signals = queued + held if self._queued_first else held + queued
        for cell, signal in zip_longest(box.columns(run.ruleset.signal_slots, 1), signals):
            if signal:
                self._draw_signal(ui, cell, run, words, *signal)
            else:
                _draw_empty(ui, Box.around(cell.cx, cell.cy, TOUCH - 4), SIGNAL, TOUCH / 2)

    def _inspect(self, target_id: str) -> None:
        self.inspected = None if self.inspected == target_id else target_id

    def _control(
        self,
        ui: Ui,
        target_id: str,
        box: Box,
        title: str,
        text: str,
        on_use: Callable[[], object] | None = None,
        on_drag: OnSwipe | None = None,
    ) -> Touched:
        on_use = on_use or partial(self._inspect, target_id)
        label = f"{title}: {text}"
        touched = ui.control(target_id, label, box, on_use, on_drag=on_drag, compact=box.w < TOUCH)
        if touched.pointed or (self.inspected == target_id and ui.controls.touch):
            ui.later(lambda: tooltip(ui, (Span(title, bold=True), "\n", text), box))
        return touched

    def _firing(self, name: str, moment: Moment | None) -> tuple[int | None, Factor | None]:
        """How high a catalyst hops while it fires, and what it has added so far."""
        if moment is None:
            return None, None
        firing = moment.firing
        hops = firing and (firing.source == name or firing.source in partners(self._table.state, name))
        return round(9 * arc(moment.progress)) if hops else None, moment.fired.get(name)

    def _draw_catalyst(
        self,
        ui: Ui,
        box: Box,
        words: Wording,
        name: str,
        on_swipe: OnSwipe | None,
        hop: int | None,
        fired: Factor | None,
    ) -> None:
        face, synergies = face_of(words, name), partners(self._table.state, name)
        text = "\n".join([face.text, *(words.synergy(*pair) for pair in synergies.items())])
        touched = self._control(ui, f"catalyst:{name}", box, face.title, text, None, on_swipe)
        lift = 2 * touched.pointed if hop is None else hop
        factor = wording.factor(round(100 * fired.value)) if fired else None
        _draw_card(ui, box.move(0, -lift), face, factor, bool(synergies))

    def _draw_signal(
        self, ui: Ui, box: Box, run: State, words: Wording, name: str, index: int | None
    ) -> None:
        """A queued signal has no index."""
        art, is_queued, action = art_for(name), index is None, f"signal {index}"
        title, text = words.name(name), words.describe(name)
        if run.stage == PLAY and name not in run.queued:
            touched = self._control(ui, action, box, title, text, partial(self._table.act, action))
        else:
            touched = self._control(ui, f"queued:{name}" if is_queued else f"held:{index}", box, title, text)
        ground, glow = COLOURS[art.colours]
        rim = BRASS if is_queued or touched.pointed else glow
        ui.circle(box.cx, box.cy, TOUCH / 2 - 1, glow if is_queued else ground, rim, 2.5)
        ui.icon(art.emblem, box.cx, box.cy, 24, ground if is_queued else glow)
        badge(ui, self._table, action, box)


@steady
def _draw_card(ui: Painter, box: Box, face: Face, factor: str | None, is_paired: bool) -> None:
    """Lit, with its factor, if it changed the last move's output."""
    shown = face._replace(headline="") if factor else face
    ui.place(small_face(ui, shown, box.w - 1, box.h), box.cx, box.cy)
    if factor:
        foot = box.cut_bottom(FOOT + 2)[0].inset(0.5, 0)
        ui.box(foot, BRASS, 6)
        ui.text(factor, foot, 12, DEEP, bold=True, align="centre", ellipsis=True)
        ui.box(box.inset(0.5, 0), None, RADIUS, BRASS, 2.5)
    if is_paired:
        ui.circle(box.right - 7, box.y + 5, 7, ui.theme.pink.ink)
        ui.icon(SYNERGY, box.right - 7, box.y + 5, 10, ui.theme.on_ink)


@steady
def _draw_empty(ui: Painter, box: Box, icon: str, radius: float) -> None:
    ui.box(box.inset(1), None, radius, ui.theme.line)
    ui.icon(icon, box.cx, box.cy, 18, ui.theme.line)
