"""The map, with the dials that shape the rest of the way."""

from functools import partial

from climb.games.deck.rules.route import Route
from climb.games.deck.rules.state import State
from climb.games.deck.view.art import portrait
from climb.games.deck.view.pictures.places import land
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.symbols import ROOMS, symbol
from climb.games.deck.wording import Note
from climb.ui.badges import badge
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.motion import ease_out, lerp
from climb.ui.painter import Painter, steady
from climb.ui.parts import dial_slider
from climb.ui.screen import Page
from climb.ui.shapes import block, shape
from climb.ui.theme import Colour, mix
from climb.ui.typeset import Icon
from climb.ui.widgets import picture

_LEGEND = 96


def _spot(route: Route, floor: int, index: int, box: Box) -> tuple[float, float]:
    """Floors count from 0 here. Whole steps make the roads repeat a few shapes, which are drawn once."""
    across, up = (box.w - 20) // len(route[floor]), (box.h - 44) // (len(route) - 1)
    return box.cx + 6 + across * (index + 0.5 - len(route[floor]) / 2), box.cy + 2 + up * (
        (len(route) - 1) / 2 - floor
    )


def _reachable_rooms(route: Route, path: tuple[int, ...]) -> set[tuple[int, int]]:
    """The rooms that can still be reached, and the present one."""
    first = max(0, len(path) - 1)
    rooms = {(first, index) for index in (path[-1:] or range(len(route[0])))}
    for floor in range(first, len(route) - 1):
        rooms |= {
            (floor + 1, above) for at, index in rooms if at == floor for above in route[floor][index].exits
        }
    return rooms


def _draw_mountain(ui: Painter, box: Box, act: int, paper: Colour) -> None:
    colours, w, h = land(act, ui.theme.dark), box.w, box.h

    def skyline(*points: tuple[float, float]) -> str:
        return "M" + "L".join(f"{w * x:.0f} {h * y:.0f}" for x, y in points) + f"V{h}H0Z"

    ridge = skyline(
        (0, 0.2), (0.16, 0.07), (0.3, 0.085), (0.52, 0.005), (0.72, 0.08), (0.86, 0.06), (1, 0.17)
    )
    far = skyline((0, 0.09), (0.1, 0.03), (0.5, 0.2), (0.93, 0.02), (1, 0.06))
    art = block(0, 0, w, h, 0, mix(colours.sky, paper, 0.35)) + shape(far, mix(colours.far, paper, 0.3))
    art += shape(ridge, ui.theme.surface)
    for band in range(1, 6):
        y, tint = h * (band / 6 + 0.03), mix(ui.theme.surface, colours.ground, 0.1 * band)
        art += shape(f"M0 {y}Q{w * 0.3} {y - 34 * (-1) ** band} {w * 0.55} {y}T{w} {y - 8}V{h}H0Z", tint)
    picture(ui, box, art, (w, h), 16)


@steady
def _draw_chart(ui: Painter, box: Box, route: Route, path: tuple[int, ...], act: int) -> None:
    theme, ahead, walked = ui.theme, _reachable_rooms(route, path), set(enumerate(path))
    paper = mix(theme.surface, land(act, theme.dark).ground, 0.3)
    _draw_mountain(ui, box, act, paper)
    for floor, rooms in enumerate(route):
        for index, room in enumerate(rooms):
            for above in room.exits:
                colour, width = (
                    (theme.muted, 1.2) if (floor, index) in ahead else (mix(paper, theme.muted, 0.25), 1.2)
                )
                if {(floor, index), (floor + 1, above)} <= walked:
                    colour, width = theme.accent.vivid, 3.5
                ui.line((_spot(route, floor, index, box), _spot(route, floor + 1, above, box)), colour, width)
    for floor, rooms in enumerate(route):
        y = _spot(route, floor, 0, box)[1]
        ui.text(
            str(act * len(route) + floor + 1),
            Box.around(box.x + 14, y, 20, 16),
            12,
            theme.muted,
            align="centre",
        )
        for index, room in enumerate(rooms):
            x, (icon, hue) = _spot(route, floor, index, box)[0], symbol(theme, room.kind)
            fill, ink = (
                (hue.soft, hue.ink) if (floor, index) in ahead else (paper, mix(paper, theme.muted, 0.4))
            )
            if (floor, index) in walked:
                fill, ink = theme.accent.soft, theme.accent.ink
            radius = min(17, box.h / len(route) * 0.42)
            ui.circle(x, y, radius, fill, ink if (floor, index) in ahead else None)
            ui.icon(icon, x, y, radius * 1.3, ink)


def draw_map(ui: Ui, selection: Selection, box: Box) -> None:
    run = selection.table.state
    chart = _draw_board(ui, selection, box, run)
    if run.path:
        _draw_token(ui, run, *_hero_position(run, chart))
    for number, index in enumerate(run.exits if run.phase == "map" else ()):
        _draw_exit(
            ui, selection, number, run.route[run.floor][index].kind, _spot(run.route, run.floor, index, chart)
        )


def draw_walk(ui: Ui, selection: Selection, box: Box, before: State, progress: float) -> None:
    """The map as it was, with the hero on the way to the room just entered."""
    chart = _draw_board(ui, selection, box, before)
    x, y = _hero_position(selection.table.state, chart)
    from_x, from_y = _hero_position(before, chart) if before.path else (x, y + 16)
    share = ease_out(progress)
    _draw_token(ui, before, lerp(from_x, x, share), lerp(from_y, y, share))


def _hero_position(run: State, chart: Box) -> tuple[float, float]:
    return _spot(run.route, run.floor - 1, run.path[-1], chart)


def _draw_token(ui: Ui, run: State, x: float, y: float) -> None:
    ui.circle(x, y, 15, ui.theme.accent.soft, ui.theme.accent.ink, 1.5)
    portrait(ui, run.hero.id, Box.around(x, y - 1, 26))


def _draw_exit(ui: Ui, selection: Selection, number: int, kind: str, spot: tuple[float, float]) -> None:
    theme, note, box = ui.theme, _room_note(selection, kind), Box.around(*spot, TOUCH)
    icon, hue = symbol(theme, kind)
    action, label = f"go {number}", selection.words("action.go", name=note.name, n=number + 1)
    touched = ui.control(action, label, box, partial(selection.table.act, action), radius=22)
    ui.circle(*spot, 25, hue.vivid, alpha=0.3)
    ui.circle(*spot, 21 if touched.pointed else 19, hue.ink, theme.surface, 2)
    ui.icon(icon, *spot, 21, theme.on_ink)
    badge(ui, selection.table, action, box.inset(-10, 0))
    if touched.hovered or touched.focused:
        selection.explain(ui, [note], box)


def _room_note(selection: Selection, kind: str) -> Note:
    return Note(kind, selection.words(f"room.{kind}.name"), selection.words(f"room.{kind}.text"))


def _draw_board(ui: Ui, selection: Selection, box: Box, run: State) -> Box:
    """The chart, its legend and the dials. Returns the chart's box."""
    words = selection.words
    dials, box = box.cut_bottom(TOUCH, 2)
    formula, box = box.cut_bottom(18, 4)
    legend, chart = box.cut_right(_LEGEND, 8)
    _draw_chart(ui, chart, run.route, run.path, run.act)
    portrait(ui, run.boss[0].id, Box.around(*_spot(run.route, len(run.route) - 1, 0, chart), 46))
    _draw_legend(ui, selection, legend)
    floor = min(run.floor + 1, len(run.route))
    depth = len(run.walked) + floor
    slope, factor = f"{run.slope / 10:.1f}", f"{run.growth(floor) / 100:.2f}"
    text = words(
        "ui.growth", floor=depth, rate=run.ruleset.growth, slope=slope, below=depth - 1, factor=factor
    )
    ui.text(text, formula, 12, ui.theme.muted, align="centre")
    for name, cell in zip(("slope", "cards"), dials.columns(2, 16), strict=True):
        dial_slider(ui, selection.table, name, words(f"dial.{name}"), cell)
    return chart


def _draw_legend(ui: Ui, selection: Selection, box: Box) -> None:
    words, theme = selection.words, ui.theme
    boss, rest = box.cut_top(min(150, box.h - TOUCH * (len(ROOMS) - 1) - 2), 2)
    enemy = selection.table.state.boss[0]
    note = Note("boss", words.name(enemy), words.about(enemy))
    selection.inspectable(ui, "boss", note.name, boss, lambda: [note])
    ui.box(boss, theme.pink.soft, 16)
    portrait(ui, enemy.id, Box.around(boss.cx, boss.cy - 10, min(88, boss.h - 24)))
    ui.text(note.name, boss.inset(2, 4).cut_bottom(20)[0], 12, theme.pink.ink, bold=True, align="centre")
    kinds = [kind for kind in ROOMS if kind != "boss"]
    for kind, row in zip(kinds, rest.rows(len(kinds)), strict=True):
        icon, hue = symbol(theme, kind)
        notes = [_room_note(selection, kind)]
        selection.inspectable(ui, f"legend:{kind}", notes[0].name, row, notes.copy)
        ui.text((Icon(icon, hue.ink), f"  {notes[0].name}"), row.inset(4, 0), 14, theme.muted)


class MapPage(Page):
    name = "route"

    def __init__(self, selection: Selection) -> None:
        super().__init__(selection.app)
        self._selection = Selection(selection.table)

    def title(self, ui: Ui) -> str:
        return ui.t("deck.ui.route")

    def draw_content(self, ui: Ui, box: Box) -> None:
        self._selection.backdrop(ui)
        note, box = box.cut_bottom(18, 2)
        draw_map(ui, self._selection, box)
        ui.text(ui.t("deck.ui.dials_later"), note, 12, ui.theme.muted, align="centre")
