"""The board on screen: tiles slide, then the merged ones pop and the new one grows."""

from collections.abc import Sequence

from climb.core.game import Event
from climb.games.merge import wording
from climb.games.merge.rules.board import SIZE, paths
from climb.games.merge.rules.events import Cleaned, Collapsed, Ripened, Scored, Slid, Spawned
from climb.games.merge.rules.ruleset import COLLAPSE_FIELD
from climb.games.merge.rules.state import NO_CELL, PLAY, State
from climb.games.merge.view.palette import BRASS, DEEP, SLATE, WELL
from climb.games.merge.view.style import ICONS
from climb.games.merge.view.tiles import TILE_RADIUS, tile_sprite
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.grid import cells, grid
from climb.ui.motion import Motion, arc, ease_out, lerp, shake
from climb.ui.painter import Painter, steady
from climb.ui.theme import Hue

GAP = 7
SLIDE_MS, POP_MS, GAIN_MS, NUDGE_MS = 110, 150, 520, 160

_POP_STEP, _POP_STEPS = 0.04, 3
_VECTORS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def _side(board: Box) -> float:
    return (board.w - (SIZE + 1) * GAP) / SIZE


def _centre(board: Box, cell: int) -> tuple[float, float]:
    well = cells(board, SIZE, SIZE, GAP)[cell]
    return well.cx, well.cy


def _quantised(value: float, step: float) -> float:
    """Each zoom is rasterised once, so an animation uses only a few."""
    return round(value / step) * step


class Grid:
    def __init__(self) -> None:
        self._journeys: list[tuple[int, int, int]] = []
        """Each tile's value, and the cells that it left and reached, in the last move."""
        self._merged: dict[int, int] = {}
        self._spawned: set[int] = set()
        self._cleaned: dict[int, int] = {}
        self._collapsed = NO_CELL
        self._gain = 0
        self._nudge = (0, 0)

    def show(self, motion: Motion, events: Sequence[Event]) -> None:
        """Start to animate a move."""
        first, *more = (event for event in events if isinstance(event, Slid))
        self._journeys = [(first.before[start], start, end) for start, end in paths(*first[:2])]
        self._merged = dict(first.merges)
        for again in more:
            onward = dict(paths(again.before, again.direction))
            self._journeys = [(value, start, onward[end]) for value, start, end in self._journeys]
            self._merged = {onward[cell]: tile for cell, tile in self._merged.items()} | dict(again.merges)
        # In the order in which they lay, or the move's first frame would paint them all again.
        self._journeys.sort(key=lambda journey: journey[1])
        self._spawned = {event.cell for event in events if isinstance(event, Spawned | Ripened)}
        self._cleaned = {event.cell: event.value for event in events if isinstance(event, Cleaned)}
        self._collapsed = next((event.cell for event in events if isinstance(event, Collapsed)), NO_CELL)
        self._gain = sum(event.score.output for event in events if isinstance(event, Scored))
        motion.start("slide", SLIDE_MS)
        motion.start("pop", POP_MS if self._collapsed == NO_CELL else 2 * POP_MS, delay=SLIDE_MS)
        if self._gain:
            motion.start("gain", GAIN_MS, delay=SLIDE_MS)

    def refuse(self, motion: Motion, direction: str) -> None:
        """Lean towards a wall that nothing can slide to."""
        self._nudge = _VECTORS[direction]
        motion.start("nudge", NUDGE_MS)

    def draw(self, ui: Ui, box: Box, run: State, theme: str) -> None:
        _draw_tray(ui, box, run.phase.anomaly is not None)
        lean = 4 * arc(ui.motion.progress("nudge"))
        tiles = box.move(lean * self._nudge[0], lean * self._nudge[1])
        slid = ui.motion.progress("slide")
        if slid < 1:
            self._draw_sliding(ui, tiles, theme, 1 - (1 - slid) ** 2)
        else:
            self._draw_settled(ui, tiles, run, theme)
        _draw_marks(ui, box, run)
        self._draw_gain(ui, box)

    def _draw_sliding(self, ui: Ui, box: Box, theme: str, progress: float) -> None:
        for value, start, end in self._journeys:
            (x0, y0), (x1, y1) = _centre(box, start), _centre(box, end)
            _draw_tile(
                ui, theme, value, _side(box), lerp(x0, x1, progress), lerp(y0, y1, progress), floating=True
            )

    def _draw_settled(self, ui: Ui, box: Box, run: State, theme: str) -> None:
        progress = ui.motion.progress("pop")
        for cell, value in self._cleaned.items():
            _draw_tile(ui, theme, value, _side(box), *_centre(box, cell), zoom=_quantised(1 - progress, 0.2))
        for cell, value in enumerate(run.board):
            if not value:
                continue
            x, y = _centre(box, cell)
            zoom = 1.0
            if cell in self._spawned:
                zoom = _quantised(lerp(0.4, 1, ease_out(progress)), 0.1)
            elif cell in self._merged:
                zoom += _POP_STEP * round(_POP_STEPS * arc(progress))
            if cell == self._collapsed:
                x += 6 * shake(progress)
            _draw_tile(ui, theme, value, _side(box), x, y, zoom)

    def _draw_gain(self, ui: Ui, box: Box) -> None:
        progress = ui.motion.progress("gain")
        if not 0 < progress < 1:
            return
        text = f"+{wording.output(self._gain)}"
        x, y = _centre(box, max(self._merged, key=self._merged.__getitem__))
        width, alpha = ui.text_width(text, 19, bold=True) + 16, min(1, 3 * (1 - progress))
        x = max(box.x + width / 2, min(box.right - width / 2, x))
        pill = Box.around(x, y - 20 - 22 * ease_out(progress), width, 28)
        ui.box(pill, DEEP, 14, alpha=alpha)
        ui.text(text, pill, 19, BRASS, bold=True, align="centre", alpha=alpha, floating=True)


@steady
def _draw_tray(ui: Painter, box: Box, is_anomalous: bool) -> None:
    grid(ui, box, SIZE, SIZE, GAP, TILE_RADIUS, (SLATE, WELL))
    if is_anomalous:
        ui.box(box, None, TILE_RADIUS + GAP, ui.theme.red.vivid, 3)


@steady
def _draw_tile(
    ui: Painter,
    theme: str,
    value: int,
    side: float,
    x: float,
    y: float,
    zoom: float = 1,
    floating: bool = False,
) -> None:
    ui.place(tile_sprite(ui, theme, value, side), x, y, zoom=zoom, floating=floating)


def _draw_marks(ui: Ui, box: Box, run: State) -> None:
    if run.frozen_cell != NO_CELL:
        _mark(ui, _side(box), *_centre(box, run.frozen_cell), ui.theme.blue, "snowflake", corner=-1)
    if run.taxed_cell != NO_CELL:
        x, y = _centre(box, run.taxed_cell)
        x, y = ui.motion.ease("tax x", x, 220), ui.motion.ease("tax y", y, 220)
        _mark(ui, _side(box), x, y, ui.theme.red, ICONS["entropy_tax"])
    highest = max(run.board)
    is_next = moves_to_collapse(run) == 1 and run.stage == PLAY and highest > 2
    if is_next and ui.motion.progress("slide") == 1:
        _mark(ui, _side(box), *_centre(box, run.board.index(highest)), ui.theme.red, ICONS[COLLAPSE_FIELD])


def moves_to_collapse(run: State) -> int | None:
    period = run.ruleset.collapse_period
    return period - run.phase_moves % period if run.phase.anomaly == COLLAPSE_FIELD else None


@steady
def _mark(ui: Painter, side: float, x: float, y: float, hue: Hue, icon: str, corner: int = 1) -> None:
    """A frame and a badge, which show over a tile as well as on an empty cell."""
    frame = Box.around(x, y, side + 4)
    ui.box(frame, None, TILE_RADIUS + 2, hue.vivid, 3)
    badge_x, badge_y = x + corner * (side / 2 - 4), frame.y + 5
    ui.circle(badge_x, badge_y, 10, hue.ink)
    ui.icon(icon, badge_x, badge_y, 14, ui.theme.on_ink)
