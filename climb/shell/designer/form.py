"""The form for any part of a design, made from its keys and their ranges."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import count

from climb.core.documents import Json
from climb.core.keys import MOST_NEW, Family, Kinds, Node, Number, Pick, Rows, Switch, Table, Text
from climb.lab.designs.editing import Editing, Path
from climb.shell.app import App
from climb.shell.designer.summary import try_item
from climb.ui.context import Context
from climb.ui.controls import Typing
from climb.ui.fields import link_row, stepper, text_field
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.widgets import button, heading, icon_button, paragraph

_ROW, _FACE = 52, 190


class Chooser(Page):
    name = "choose"

    def __init__(
        self, app: Context, title: str, choices: Mapping[str, str], choose: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self._title, self._choices, self._choose = title, choices, choose

    def title(self, ui: Ui) -> str:
        return self._title

    def draw_content(self, ui: Ui, box: Box) -> None:
        with ui.scroll(self, box) as column:
            cells = (cell for _ in self._choices for cell in column.take(48, 6).columns(2, 6))
            for (value, label), cell in zip(self._choices.items(), cells, strict=False):
                if cell.overlap(box.inset(0, -box.h)):
                    touched = ui.control(f"choice:{value}", label, cell, partial(self._take, value))
                    ui.box(cell, ui.theme.accent.soft if touched.pointed else ui.theme.surface, 12)
                    fits = ui.text_height(label, cell.w - 16, 13) <= cell.h - 4
                    ui.text(label, cell.inset(8, 2), 13, align="centre", wrap=fits, ellipsis=not fits)

    def _take(self, value: str) -> None:
        self.close()
        self._choose(value)


class Form(Page):
    app: App
    name = "form"

    def __init__(self, app: App, editing: Editing, path: Path = ()) -> None:
        super().__init__(app)
        self.editing, self._path = editing, path
        self._query = ""
        self._focused: str | None = None
        self._view = Box(0, 0, 0, 0)

    def title(self, ui: Ui) -> str:
        label = self.editing.label(ui.t, self._path)
        return label if ui.text_width(label, 14, bold=True) < 270 else label[:16] + "…"

    def draw_content(self, ui: Ui, box: Box) -> None:
        editing, item = self.editing, self.editing.item(self._path[:2])
        if item and editing.faces and editing.at(self._path[:1])[0].blank:  # type: ignore[union-attr]
            face, box = box.cut_top(_FACE, 8)
            editing.faces.draw_item(ui, face, editing.built, item)
        buttons, box = box.cut_bottom(46, 8)
        box = self.draw_problem(ui, box)
        self._draw_buttons(ui, buttons)
        with ui.scroll(self, box) as column:
            self.draw_keys(ui, column, box)

    def draw_problem(self, ui: Ui, box: Box) -> Box:
        """Under the fields, so that none of them moves, and not while one is being typed in."""
        field = ui.controls.find(ui.controls.focused)
        if (problem := self.editing.problem) is None or (field and field.typing):
            return box
        text = self.editing.explain(ui.t, problem)
        place, box = box.cut_bottom(ui.text_height(text, box.w - 20, 13) + 14, 8)
        ui.box(place, ui.theme.red.soft, 12)
        ui.text(text, place.inset(10, 4), 13, ui.theme.red.ink, wrap=True)
        return box

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        editing, path, item = self.editing, self._path, self.editing.item(self._path)
        left, right = box.columns(2, 8)
        usual = editing.at(path)[2]
        if usual is not None:
            reset = partial(editing.put, path, None) if editing.is_changed(path) else None
            button(ui, "reset", ui.t("designer.reset"), left, reset, icon="restore")
        elif item:
            ask = partial(
                self.app.confirm,
                ui.t("designer.delete"),
                editing.label(ui.t, path),
                ui.t("designer.delete"),
                self._delete,
            )
            button(ui, "delete", ui.t("designer.delete"), left, ask, icon="delete-outline")
        if item and editing.at(path[:1])[0].blank:  # type: ignore[union-attr]
            on_try = None if editing.problem or editing.at(path)[1].get("remove") else self._try
            button(ui, "try", ui.t("designer.try"), right, on_try, style="primary", icon="play")
        else:
            button(ui, "done", ui.t("designer.done"), right, self.close, style="primary", icon="check")

    def _delete(self) -> None:
        self.close()
        self.editing.put(self._path, None)

    def _try(self) -> None:
        app, item = self.app, self.editing.item(self._path)
        try_item(app, self.editing, item, app.t("designer.edit"), app.navigator.open_designer)

    def draw_keys(self, ui: Ui, column: Column, view: Box) -> None:
        editing, path, self._view = self.editing, self._path, view
        if self._focused not in (None, ui.controls.focused):
            editing.end_typing()
        self._focused = ui.controls.focused
        node, value, usual = editing.at(path)
        if not path or (isinstance(node, Family) and len(value) > 12):
            search = Typing(self._query, partial(setattr, self, "_query"), 40)
            text_field(ui, "search", ui.t("designer.search"), column.take(TOUCH), search)
        if isinstance(node, Family) and node.blank and len(value) - len(usual) < MOST_NEW:
            button(
                ui,
                "add",
                ui.t("designer.add"),
                column.take(46),
                partial(self._add, node),
                style="soft",
                icon="plus",
            )
        if query := self._query.strip().lower():
            paths = [
                at for at in editing.paths(path) if query in f"{at[-1]} {editing.label(ui.t, at)}".lower()
            ]
            if not paths:
                paragraph(ui, column, ui.t("designer.not_found"))
        elif isinstance(node, Family):
            paths = [
                (*path, key) for key in sorted(value, key=lambda key: not editing.is_changed((*path, key)))
            ]
        else:
            fields = node.fields if isinstance(node, Table) else {}
            paths = [
                (*path, key)
                for key in sorted(
                    fields, key=lambda key: not path and not isinstance(fields[key], Table | Family)
                )
            ]
        for at in paths:
            self._draw_key(ui, column, at, named_in_full=bool(query))

    def _add(self, family: Family) -> None:
        members = self.editing.at(self._path)[1]
        number = next(number for number in count(1) if f"new_{number}" not in members)
        path = (*self._path, f"new_{number}")
        self.editing.put(
            path, {**(family.blank or {}), "name": self.app.t("designer.new_name", number=number)}
        )
        self._open(path)

    def _open(self, path: Path) -> None:
        self.app.open(Form(self.app, self.editing, path))

    def _draw_key(self, ui: Ui, column: Column, path: Path, named_in_full: bool = False) -> None:
        editing = self.editing
        node, value, usual = editing.at(path)
        if (path[-1] == "remove" and usual is None) or not editing.acts(path):
            return
        if isinstance(node, Rows):
            self._draw_rows(ui, column, path, node, value)
            return
        box = column.take(_ROW, 6)
        # Rows just out of view are drawn too, so that Tab can reach them.
        if box.overlap(self._view.inset(0, -self._view.h)):
            lead = f"{editing.label(ui.t, path[:-1])} · " if named_in_full and path[1:] else ""
            self._draw_value(ui, box, path, lead + editing.label(ui.t, path))

    def _draw_rows(self, ui: Ui, column: Column, path: Path, node: Rows, rows: list[Json]) -> None:
        heading(ui, column, self.editing.label(ui.t, path) + " •" * self.editing.is_changed(path))
        for index in (index for index in range(len(rows)) if self.editing.acts((*path, index))):
            at, box = (*path, index), column.take(_ROW, 6)
            if len(rows) > node.least:
                drop, box = box.cut_right(TOUCH)
                icon_button(
                    ui,
                    f"drop:{_id(at)}",
                    ui.t("designer.delete"),
                    drop,
                    "close",
                    partial(self.editing.put, at, None),
                )
            self._draw_value(ui, box, at, self.editing.label(ui.t, at))
        if len(rows) < node.most:
            add = partial(self._add_row, path, node.item, rows)
            button(
                ui,
                f"add:{_id(path)}",
                ui.t("designer.add"),
                column.take(TOUCH),
                add,
                style="soft",
                icon="plus",
            )

    def _add_row(self, path: Path, item: Node, rows: list[Json]) -> None:
        def add(row: Json) -> None:
            self.editing.put(path, [*rows, row])
            if isinstance(row, dict):
                self._open((*path, len(rows)))

        t = self.app.t
        if isinstance(item, Kinds):
            kinds = {kind: self.editing.word(t, kind) for kind in item.kinds}
            self.app.open(
                Chooser(self.app, t("designer.add"), kinds, lambda k: add({k: item.kinds[k].blank[k]}))
            )
        elif isinstance(item, Pick):
            self._pick(t("designer.add"), item, add)
        else:
            add(rows[-1] if isinstance(item, Number) else {})

    def _pick(self, title: str, node: Pick, choose: Callable[[str], object]) -> None:
        new = [
            item.id
            for item in self.editing.option.new_items(self.editing.design)
            if item.family == node.family
        ]
        choices = {value: self.editing.picked(self.app.t, node, value) for value in (*new, *node.values)}
        self.app.open(Chooser(self.app, title, choices, choose))

    def _draw_value(self, ui: Ui, box: Box, path: Path, label: str) -> None:
        editing, name, put = self.editing, _id(path), partial(self.editing.put, path)
        (node, value, _), marked = editing.at(path), editing.is_changed(path)
        if isinstance(node, Number):
            self._draw_number(ui, box, path, label, node)
        elif isinstance(node, Text):
            typing = Typing(editing.typed.get(path, str(value)), partial(editing.type, path), node.limit)
            text_field(ui, f"text:{name}", label, box, typing)
        elif isinstance(node, Switch):
            icon = "checkbox-marked" if value else "checkbox-blank-outline"
            button(ui, f"switch:{name}", label, box, partial(put, not value), icon=icon, selected=bool(value))
        elif isinstance(node, Pick):
            choose = partial(self._pick, label, node, put)
            link_row(ui, f"pick:{name}", label, box, choose, editing.picked(ui.t, node, value), marked)
        else:
            item = editing.item(path)
            note = editing.shown(ui.t, node, value) if isinstance(path[-1], int) else ""
            note = editing.faces.describe(ui, editing.built, item) if item and editing.faces else note
            if not item and note.startswith(label):  # as "Damage: 5" does
                label, note = note, ""
            link_row(ui, f"open:{name}", label, box, partial(self._open, path), note, marked)

    def _draw_number(self, ui: Ui, box: Box, path: Path, label: str, node: Number) -> None:
        editing, theme = self.editing, ui.theme
        value, marked, is_bad = editing.at(path)[1], editing.is_changed(path), bool(editing.mistake(path))
        ui.box(box, theme.red.soft if is_bad else theme.gold.soft if marked else theme.surface, 12)
        control, words = box.inset(0, 4).cut_right(2 * TOUCH + 58)
        if marked:
            undo, words = words.cut_right(TOUCH)
            icon_button(
                ui,
                f"reset:{_id(path)}",
                ui.t("designer.reset"),
                undo,
                "restore",
                partial(self.editing.put, path, None),
            )
        first, second = words.cut_left(12)[1].cut_top(24)
        ui.text(label, first, 14, ellipsis=True)
        limits = ui.t("designer.range", low=node.low, high=node.high) + f" (×{node.step})" * (node.step > 1)
        ui.text(limits, second, 12, theme.red.ink if is_bad else theme.muted, bold=is_bad, ellipsis=True)

        def step(way: int) -> None:
            self.editing.put(path, max(node.low, min(node.high, round(value + way * node.step, 3))))

        keypad = "decimal" if node.low >= 0 else "text"  # a phone's decimal keypad may have no minus
        typing = Typing(editing.typed.get(path, f"{value:g}"), partial(editing.type, path), 8, keypad=keypad)
        stepper(ui, f"number:{_id(path)}", label, control, typing, step)


def _id(path: Path) -> str:
    return ".".join(map(str, path))
