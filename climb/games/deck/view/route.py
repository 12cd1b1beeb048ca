"""The map, with the dials that shape the rest of the way."""

from functools import partial

from climb.games.deck.route import Route
from climb.games.deck.view.art import portrait
from climb.games.deck.view.desk import Desk
from climb.games.deck.view.symbols import ROOMS, symbol
from climb.games.deck.wording import Note
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.painter import Painter, steady
from climb.ui.parts import dial_slider
from climb.ui.screen import Page
from climb.ui.typeset import Icon

_LEGEND = 96


def _spot(route: Route, floor: int, index: int, box: Box) -> tuple[float, float]:
    """Floors count from 0 here."""
    pitch = (box.h - 44) / (len(route) - 1)
    return box.x + 16 + (box.w - 20) * (index + 0.5) / len(route[floor]), box.bottom - 22 - floor * pitch


def _ahead(route: Route, path: tuple[int, ...]) -> set[tuple[int, int]]:
    """The rooms that can still be reached, and the present one."""
    first = max(0, len(path) - 1)
    rooms = {(first, index) for index in (path[-1:] or range(len(route[0])))}
    for floor in range(first, len(route) - 1):
        rooms |= {
            (floor + 1, above) for at, index in rooms if at == floor for above in route[floor][index].exits
        }
    return rooms


@steady
def _draw_chart(ui: Painter, box: Box, route: Route, path: tuple[int, ...]) -> None:
    theme, ahead, walked = ui.theme, _ahead(route, path), set(enumerate(path))
    ui.box(box, theme.surface, 16)
    lines, own = [], Box(0, 0, box.w, box.h)
    for floor, rooms in enumerate(route):
        for index, room in enumerate(rooms):
            for above in room.exits:
                (x1, y1), (x2, y2) = _spot(route, floor, index, own), _spot(route, floor + 1, above, own)
                colour, width = (theme.muted, 1.2) if (floor, index) in ahead else (theme.sunken, 1.5)
                if {(floor, index), (floor + 1, above)} <= walked:
                    colour, width = theme.accent.vivid, 3.5
                lines.append(
                    f'<path d="M{x1:g} {y1:g}L{x2:g} {y2:g}" stroke="{colour}" stroke-width="{width}"/>'
                )
    ui.svg("".join(lines), box)
    for floor, rooms in enumerate(route):
        y = _spot(route, floor, 0, box)[1]
        ui.text(str(floor + 1), Box.around(box.x + 14, y, 20, 16), 12, theme.muted, align="centre")
        for index, room in enumerate(rooms):
            x, (icon, hue) = _spot(route, floor, index, box)[0], symbol(theme, room.kind)
            fill, ink = (hue.soft, hue.ink) if (floor, index) in ahead else (theme.surface, theme.line)
            if (floor, index) in walked:
                fill, ink = theme.accent.soft, theme.accent.ink
            ui.circle(x, y, 12.5, fill)
            ui.icon(icon, x, y, 17, ink)


def draw_route(ui: Ui, desk: Desk, box: Box, choosing: bool = True) -> None:
    run, words, theme = desk.table.state, desk.words, ui.theme
    dials, box = box.cut_bottom(TOUCH, 2)
    formula, box = box.cut_bottom(18, 4)
    legend, chart = box.cut_right(_LEGEND, 8)
    _draw_chart(ui, chart, run.route, run.path)
    if run.path:
        x, y = _spot(run.route, run.floor - 1, run.path[-1], chart)
        ui.circle(x, y, 15, theme.accent.soft, theme.accent.ink, 1.5)
        portrait(ui, run.hero.id, Box.around(x, y - 1, 26))
    for number, index in enumerate(run.exits if choosing else ()):
        kind = run.route[run.floor][index].kind
        (x, y), (icon, hue) = _spot(run.route, run.floor, index, chart), symbol(theme, kind)
        action, label = f"go {number}", words("action.go", name=words(f"room.{kind}.name"), n=number + 1)
        touched = ui.control(
            action, label, Box.around(x, y, TOUCH), partial(desk.table.act, action), radius=22
        )
        ui.circle(x, y, 20 if touched.pointed else 17, hue.ink, theme.surface, 2)
        ui.icon(icon, x, y, 21, theme.on_ink)
        if touched.hovered or touched.focused:
            note = Note(kind, words(f"room.{kind}.name"), words(f"room.{kind}.text"))
            desk.explain(ui, [note], Box.around(x, y, TOUCH))
    _draw_legend(ui, desk, legend)
    floor = min(run.floor + 1, len(run.route))
    slope, factor = f"{run.slope / 10:.1f}", f"{run.growth(floor) / 100:.2f}"
    text = words("ui.growth", floor=floor, rate=run.table.growth, slope=slope, below=floor - 1, factor=factor)
    ui.text(text, formula, 12, theme.muted, align="centre")
    for name, cell in zip(("slope", "cards"), dials.columns(2, 16), strict=True):
        dial_slider(ui, desk.table, name, words(f"dial.{name}"), cell)


def _draw_legend(ui: Ui, desk: Desk, box: Box) -> None:
    words, theme = desk.words, ui.theme
    boss, rest = box.cut_top(box.h - TOUCH * (len(ROOMS) - 1) - 2, 2)
    name = desk.table.state.boss[0].id
    note = Note("boss", words(f"enemy.{name}.name"), words(f"enemy.{name}.text"))
    desk.exhibit(ui, "boss", note.name, boss, lambda: [note])
    ui.box(boss, theme.pink.soft, 16)
    portrait(ui, name, Box.around(boss.cx, boss.cy - 10, 72))
    ui.text(note.name, boss.inset(2, 4).cut_bottom(20)[0], 12, theme.pink.ink, bold=True, align="centre")
    kinds = [kind for kind in ROOMS if kind != "boss"]
    for kind, row in zip(kinds, rest.rows(len(kinds)), strict=True):
        icon, hue = symbol(theme, kind)
        notes = [Note(kind, words(f"room.{kind}.name"), words(f"room.{kind}.text"))]
        desk.exhibit(ui, f"legend:{kind}", notes[0].name, row, notes.copy)
        ui.text((Icon(icon, hue.ink), f"  {notes[0].name}"), row.inset(4, 0), 14, theme.muted)


class RoutePage(Page):
    name = "route"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.app)
        self._desk = Desk(desk.table)

    def title(self, ui: Ui) -> str:
        return ui.t("deck.ui.route")

    def draw_content(self, ui: Ui, box: Box) -> None:
        self._desk.backdrop(ui)
        note, box = box.cut_bottom(18, 2)
        draw_route(ui, self._desk, box, choosing=False)
        ui.text(ui.t("deck.ui.dials_later"), note, 12, ui.theme.muted, align="centre")
