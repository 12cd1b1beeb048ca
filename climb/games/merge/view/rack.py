"""The row of catalysts and signals. Pointing at one, or tapping it, tells what it does."""

from collections.abc import Callable
from functools import lru_cache, partial

from climb.games.merge import wording
from climb.games.merge.content import Table
from climb.games.merge.effects import multipliers, product
from climb.games.merge.market import partners
from climb.games.merge.state import PLAY, Run
from climb.games.merge.view.style import SYNERGY, hue_of, icon_of
from climb.games.merge.wording import Wording
from climb.locales import Catalogue
from climb.ui.controls import Drag
from climb.ui.frame import Touched, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.motion import arc
from climb.ui.painter import Painter, steady
from climb.ui.theme import Hue
from climb.ui.typeset import Span
from climb.ui.widgets import shade, tooltip

_PITCH = TOUCH + 1


def _last_percent(run: Run, name: str) -> float:
    """What a catalyst made of the last move."""
    if run.last.facts is None or not run.phase_moves:
        return 100
    numerator, denominator = product(multipliers(run.table.catalysts[name].effects), run.last.facts)
    return 100 * numerator / denominator


class Rack:
    def __init__(self, act: Callable[[str], object]) -> None:
        self._act = act
        self.inspected: str | None = None
        """The control whose note stays open, since a finger cannot hover."""
        self._queued_first = False

    def on_action(self, action: str, before: Run) -> None:
        self.inspected = None
        if action.startswith("signal") and not before.queued:
            # A queued signal keeps its place, or a double tap would spend its neighbour too.
            self._queued_first = action == "signal 0"

    def draw(
        self, ui: Ui, box: Box, run: Run, words: Wording, on_swipe: Callable[[Drag], object] | None = None
    ) -> None:
        """`on_swipe` is given while the board shows."""
        catalysts, slots = run.build.catalysts, run.table.signal_slots
        for slot in range(run.build.perks.slots):
            cell = Box(box.x + slot * _PITCH, box.y, TOUCH, TOUCH)
            if slot < len(catalysts):
                self._draw_catalyst(ui, cell, run, words, catalysts[slot], on_swipe)
            else:
                _draw_empty(ui, cell, "flask-empty-outline", 10)
        held: list[tuple[str, int | None]] = [(name, index) for index, name in enumerate(run.signals)]
        queued: list[tuple[str, int | None]] = [(name, None) for name in run.queued]
        signals = queued + held if self._queued_first else held + queued
        for slot in range(slots):
            cell = Box(box.right - TOUCH - (slots - 1 - slot) * _PITCH, box.y, TOUCH, TOUCH)
            if slot < len(signals):
                self._draw_signal(ui, cell, run, words, *signals[slot])
            else:
                _draw_empty(ui, cell, "access-point", TOUCH / 2)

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
        on_drag: Callable[[Drag], object] | None = None,
    ) -> Touched:
        on_use = on_use or partial(self._inspect, target_id)
        touched = ui.control(target_id, f"{title}: {text}", box, on_use, on_drag=on_drag)
        if touched.pointed or (self.inspected == target_id and ui.controls.touch):
            ui.later(lambda: tooltip(ui, (Span(title, bold=True), "\n", text), box))
        return touched

    def _draw_catalyst(
        self, ui: Ui, box: Box, run: Run, words: Wording, name: str, on_swipe: Callable[[Drag], object] | None
    ) -> None:
        synergies = tuple(partners(run, name))
        text = _about(run.table, ui.t, name, synergies)
        touched = self._control(ui, f"catalyst:{name}", box, words.name(name), text, None, on_swipe)
        percent = _last_percent(run, name) if on_swipe else 100
        lift = round(4 * arc(ui.motion.progress("pop"))) if percent != 100 else 0
        hue = hue_of(ui.theme, run.table, name)
        _draw_chip(ui, box.move(0, -lift), icon_of(name), hue, percent, bool(synergies), touched)

    def _draw_signal(self, ui: Ui, box: Box, run: Run, words: Wording, name: str, index: int | None) -> None:
        """A queued signal has no index."""
        hue, is_queued = ui.theme.orange, index is None
        title, text = words.name(name), words.describe(name)
        if run.stage == PLAY and name not in run.queued:
            action = f"signal {index}"
            touched = self._control(ui, action, box, title, text, partial(self._act, action))
        else:
            touched = self._control(ui, f"queued:{name}" if is_queued else f"held:{index}", box, title, text)
        fill, ink = (hue.ink, ui.theme.on_ink) if is_queued else (shade(ui, hue.soft, touched), hue.ink)
        ui.circle(box.cx, box.cy, TOUCH / 2 - 1, fill, hue.ink, 1.5)
        ui.icon(icon_of(name), box.cx, box.cy, 24, ink)


@lru_cache(maxsize=32)
def _about(table: Table, catalogue: Catalogue, name: str, synergies: tuple[str, ...]) -> str:
    words = Wording(table, catalogue)
    return "\n".join([words.describe(name), *map(words.titled, synergies)])


@steady
def _draw_chip(
    ui: Painter, box: Box, icon: str, hue: Hue, percent: float, is_paired: bool, touched: Touched
) -> None:
    """Lit, with its factor, if it changed the last move's output."""
    face, on_ink = box.inset(1), ui.theme.on_ink
    if percent == 100:
        ui.box(face, shade(ui, hue.soft, touched), 10)
        ui.icon(icon, box.cx, box.cy, 24, hue.ink)
    else:
        ui.box(face, hue.ink, 10)
        ui.icon(icon, face.cx, face.y + 15, 20, on_ink)
        ui.text(wording.factor(percent), face.cut_bottom(17)[0], 12, on_ink, bold=True, align="centre")
    if is_paired:
        ui.circle(box.right - 7, box.y + 5, 7, ui.theme.pink.ink)
        ui.icon(SYNERGY, box.right - 7, box.y + 5, 10, on_ink)


@steady
def _draw_empty(ui: Painter, box: Box, icon: str, radius: float) -> None:
    ui.box(box.inset(1), None, radius, ui.theme.line)
    ui.icon(icon, box.cx, box.cy, 18, ui.theme.line)
