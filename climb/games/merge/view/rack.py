"""The row of catalysts and signals. Pointing at one, or tapping it, tells what it does."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import zip_longest

from climb.games.merge import wording
from climb.games.merge.rules.market import partners
from climb.games.merge.rules.ruleset import Ruleset
from climb.games.merge.rules.sources import last_percent
from climb.games.merge.rules.state import PLAY, State
from climb.games.merge.view.style import CATALYST, SIGNAL, SYNERGY, hue_of, icon_of
from climb.games.merge.wording import Wording
from climb.locales import Catalogue
from climb.ui.controls import Drag
from climb.ui.frame import Touched, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.motion import arc
from climb.ui.painter import Painter, steady
from climb.ui.theme import Hue
from climb.ui.typeset import Content, Icon, Span
from climb.ui.widgets import shade, tooltip

_PITCH = TOUCH + 1

OnSwipe = Callable[[Drag], object]


class Rack:
    def __init__(self, act: Callable[[str], object]) -> None:
        self._act = act
        self.inspected: str | None = None
        """The control whose note stays open, since a finger cannot hover."""
        self._queued_first = False

    def on_action(self, action: str, before: State) -> None:
        self.inspected = None
        if action.startswith("signal") and not before.queued:
            # A queued signal keeps its place, or a double tap would spend its neighbour too.
            self._queued_first = action == "signal 0"

    def draw(self, ui: Ui, box: Box, run: State, words: Wording, on_swipe: OnSwipe | None = None) -> None:
        """`on_swipe` is given while the board shows."""
        self._draw_catalysts(ui, box.cut_left(run.build.perks.slots * _PITCH - 1)[0], run, words, on_swipe)
        self._draw_signals(ui, box.cut_right(run.ruleset.signal_slots * _PITCH - 1)[0], run, words)

    def _draw_catalysts(self, ui: Ui, box: Box, run: State, words: Wording, on_swipe: OnSwipe | None) -> None:
        if not run.build.catalysts:
            _draw_empty(ui, box, (Icon(CATALYST), " ", ui.t("merge.rack.catalysts")), 10, is_label=True)
            return
        for cell, name in zip_longest(box.columns(run.build.perks.slots, 1), run.build.catalysts):
            if name:
                self._draw_catalyst(ui, cell, run, words, name, on_swipe)
            else:
                _draw_empty(ui, cell, (Icon(CATALYST),), 10)

    def _draw_signals(self, ui: Ui, box: Box, run: State, words: Wording) -> None:
        held: list[tuple[str, int | None]] = [(name, index) for index, name in enumerate(run.signals)]
        queued: list[tuple[str, int | None]] = [(name, None) for name in run.queued]
        signals = queued + held if self._queued_first else held + queued
        if not signals:
            _draw_empty(ui, box, ui.t("merge.rack.signals"), TOUCH / 2, is_label=True)
            return
        for cell, signal in zip_longest(box.columns(run.ruleset.signal_slots, 1), signals):
            if signal:
                self._draw_signal(ui, cell, run, words, *signal)
            else:
                _draw_empty(ui, cell, (Icon(SIGNAL),), TOUCH / 2)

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
        touched = ui.control(target_id, f"{title}: {text}", box, on_use, on_drag=on_drag)
        if touched.pointed or (self.inspected == target_id and ui.controls.touch):
            ui.later(lambda: tooltip(ui, (Span(title, bold=True), "\n", text), box))
        return touched

    def _draw_catalyst(
        self, ui: Ui, box: Box, run: State, words: Wording, name: str, on_swipe: OnSwipe | None
    ) -> None:
        synergies = tuple(partners(run, name).items())
        text = _about(run.ruleset, ui.t, name, synergies)
        touched = self._control(ui, f"catalyst:{name}", box, words.name(name), text, None, on_swipe)
        percent = last_percent(run, run.ruleset.catalysts[name].effects) if on_swipe else 100
        lift = round(4 * arc(ui.motion.progress("pop"))) if percent != 100 else 0
        hue = hue_of(ui.theme, run.ruleset, name)
        _draw_chip(ui, box.move(0, -lift), icon_of(name), hue, percent, bool(synergies), touched)

    def _draw_signal(
        self, ui: Ui, box: Box, run: State, words: Wording, name: str, index: int | None
    ) -> None:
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
def _about(ruleset: Ruleset, catalogue: Catalogue, name: str, synergies: tuple[tuple[str, str], ...]) -> str:
    words = Wording(ruleset, catalogue)
    return "\n".join([words.describe(name), *(words.synergy(*pair) for pair in synergies)])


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
def _draw_empty(ui: Painter, box: Box, content: Content, radius: float, is_label: bool = False) -> None:
    """A free slot, or with a label a whole row of them."""
    ui.box(box.inset(1), None, radius, ui.theme.line)
    size, colour = (12, ui.theme.muted) if is_label else (16, ui.theme.line)
    ui.text(content, box, size, colour, align="centre")
