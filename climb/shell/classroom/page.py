"""The class view."""

from collections.abc import Callable, Sequence
from functools import partial

from climb.core.documents import MAX_BYTES
from climb.core.replay import Replay
from climb.lab.classroom import exports
from climb.lab.classroom.entries import Entry, Summary
from climb.lab.classroom.finding import find_runs
from climb.lab.classroom.groups import Group, gap_text
from climb.saves.classes import ClassStore, Submission
from climb.shell import sharing
from climb.shell.app import App
from climb.shell.classroom.cards import draw_groups
from climb.shell.classroom.reviewed import Results, chart_in, progress_of, two_columns
from climb.shell.classroom.storing import as_run, as_submission, store_review, stored_review
from climb.shell.designer.form import Chooser
from climb.ui.controls import Typing
from climb.ui.fields import link_row, text_field
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.widgets import button, heading, paragraph, shade, word_button

_MOST_CARDS = 4
_MOST_SKIPPED = 200


class ClassPage(Results):
    name = "class"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pasted = ""
        self._curves: tuple[object, str] = (None, "")
        self._lesson: object = None
        self._store = ClassStore(app.profile)
        self._shown: list[Submission] = []
        self._exports_due: set[str] = set()
        self.room.hides_names = self._store.load().names_hidden
        self._show_stored()

    def title(self, ui: Ui) -> str:
        return ui.t("shell.menu.class")

    def _show_stored(self) -> None:
        """The page shows what is stored, so it is the same after a reload and has other tabs' runs."""
        known = {each.identity for each in self._shown}
        new = [each for each in self._store.load().submissions if each.identity not in known]
        self._shown += new
        self.add([as_run(each) for each in new])

    def on_file(self, name: str, content: bytes | str) -> bool:
        before = len(self._shown)
        self._store.add(as_submission(run, self.app.t) for run in find_runs(name, content))
        self._show_stored()
        if len(self._shown) == before:
            self.app.notify(self.app.t("classroom.nothing_new"))
        return True

    def _add_pasted(self) -> None:
        text, self._pasted = self._pasted, ""
        self.on_file(self.app.t("classroom.pasted"), text)

    def earlier_review(self, replay: Replay) -> Summary | None:
        return stored_review(self._store, replay, self.app.t)

    def on_reviewed(self, replay: Replay, summary: Summary) -> None:
        store_review(self._store, replay, self.app.t, summary)

    def _clear(self) -> None:
        hides_names = self.room.hides_names
        self.on_close()
        self._store.clear(self._shown)
        self._shown, self._exports_due, self.room.hides_names = [], set(), hides_names

    def _toggle_names(self) -> None:
        self.room.hides_names = not self.room.hides_names
        self._store.hide_names(self.room.hides_names)

    def _export(self, kind: str) -> None:
        """It waits for the reviews, so that no figure is blank."""
        self._exports_due.add(kind)
        self.add([])
        if self._exports_due:
            self.app.notify(self.app.t("classroom.export_later"), icon="download")

    def on_finished(self) -> None:
        while self._exports_due:
            kind = self._exports_due.pop()
            write = exports.as_csv if kind == "csv" else exports.as_html
            sharing.save_file(self.app, f"class.{kind}", write(self.room, self.app.t))

    def draw_content(self, ui: Ui, box: Box) -> None:
        t, room = ui.t, self.room
        if ui.is_wide:
            top, box = box.cut_top(56, 8)
            bar, paste = top.cut_right(340, 16)
            self._draw_paste(ui, paste.inset(0, 4))
        else:
            bar, box = box.cut_bottom(56, 8)
        self._draw_tools(ui, bar)
        with ui.scroll("class", box) as column:
            if not room.entries:
                paragraph(ui, column, t("classroom.intro"), 17 if ui.is_wide else 14)
            if not ui.is_wide:
                self._draw_paste(ui, column.take(48))
            if room.entries:
                self._draw_class(ui, column, box)
                for note in exports.footnotes(room, t):
                    paragraph(ui, column, note, 12, gap=6)
            elif not room.skipped:
                heading(ui, column, t("classroom.steps.title"))
                for step in ("share", "play", "paste", "discuss"):
                    paragraph(ui, column, t(f"classroom.steps.{step}"), 17 if ui.is_wide else 14, gap=8)
            self._draw_left_out(ui, column)

    def _draw_paste(self, ui: Ui, box: Box) -> None:
        add, field = box.cut_right(84, 8)
        typing = Typing(self._pasted, partial(setattr, self, "_pasted"), MAX_BYTES + 1, lines=2)
        text_field(ui, "class:paste", ui.t("classroom.paste"), field, typing)
        on_add = self._add_pasted if self._pasted else None
        button(ui, "class:add", ui.t("designer.add"), add, on_add, style="primary")

    def _draw_tools(self, ui: Ui, bar: Box) -> None:
        t, room, app, clear = ui.t, self.room, self.app, ui.t("classroom.tool.clear")
        ui.box(bar, ui.theme.surface, 14)
        tools: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("files", "folder-open", partial(sharing.choose_file, app)),
            ("names", "eye-off" if room.hides_names else "eye", self._toggle_names),
            ("csv", "table", partial(self._export, "csv")),
            ("html", "file-document", partial(self._export, "html")),
            (
                "clear",
                "delete-outline",
                partial(app.confirm, clear, t("classroom.clear"), clear, self._clear),
            ),
        )
        for cell, (name, icon, use) in zip(bar.inset(4).columns(len(tools)), tools, strict=True):
            usable = name == "files" or room.entries or room.skipped
            word_button(ui, f"class:{name}", t(f"classroom.tool.{name}"), cell, icon, use if usable else None)

    def _choose(self, group: Group) -> None:
        self._lesson = group.entries[0].lesson

    def _draw_class(self, ui: Ui, column: Column, view: Box) -> None:
        t, theme, groups = ui.t, ui.theme, self.room.groups(ui.t)
        chosen = next((group for group in groups if group.entries[0].lesson == self._lesson), groups[0])
        self.draw_progress(ui, column)
        if common := exports.common_line(t, groups):
            paragraph(ui, column, common, 13, gap=6)
        shown = groups[:_MOST_CARDS] if chosen.number <= _MOST_CARDS else [*groups[: _MOST_CARDS - 1], chosen]
        draw_groups(ui, column, shown, chosen, self._choose)
        if len(groups) > len(shown):
            label = t("classroom.all_lessons", count=len(groups))
            link_row(ui, "class:lesson", label, column.take(TOUCH), partial(self._list_groups, groups))
        if said := gap_text(t, groups):
            paragraph(ui, column, said, 18 if ui.is_wide else 14, theme.ink)
        if len(groups) > 1:
            paragraph(ui, column, chosen.title(t), 17, theme.accent.ink, 6)
        with two_columns(ui, column) as (left, right):
            self.draw_hardest(ui, left, chosen.entries, lambda hard: hard.toll(t))
            right.take(4, 0)
            self._draw_curves(ui, chart_in(ui, right.take(150), t("classroom.curves")), chosen.entries)
            self._draw_table(ui, right, chosen, view)

    def _draw_curves(self, ui: Ui, chart: Box, entries: Sequence[Entry]) -> None:
        """A large class has too many points to write out in every frame."""
        look = chart.w, chart.h, ui.theme.green.vivid, ui.theme.red.vivid
        if self._curves[0] != (key := (progress_of(entries), look)):
            self._curves = (key, exports.curves(entries, *look))
        if self._curves[1]:
            ui.svg(self._curves[1], chart)

    def _list_groups(self, groups: Sequence[Group]) -> None:
        t = self.app.t
        titles = {str(at): " · ".join([group.title(t), *group.settings]) for at, group in enumerate(groups)}
        self.app.open(
            Chooser(self.app, t("classroom.lessons"), titles, lambda at: self._choose(groups[int(at)]))
        )

    def _draw_table(self, ui: Ui, column: Column, group: Group, view: Box) -> None:
        t, names = ui.t, self.room.names(ui.t)
        _draw_row(ui, column.take(26, 2), exports.headings(t), bold=True)
        for index, entry in enumerate(group.entries):
            row = column.take(TOUCH, 3)
            if row.overlap(view.inset(0, -view.h)):
                cells = exports.cells(t, entry, names[entry])
                touched = ui.control(f"student:{index}", ", ".join(cells), row, partial(self.watch, entry))
                ui.box(row, shade(ui, ui.theme.surface, touched), 10)
                if marks := exports.marks(t, entry):  # on a line of their own, which no name can crowd out
                    below, row = row.inset(0, 3).cut_bottom(17)
                    ui.text(marks, below.inset(10, 0), 12, ui.theme.orange.ink, ellipsis=True)
                _draw_row(ui, row, [names[entry], *cells[1:]])
        column.take(0)

    def _draw_left_out(self, ui: Ui, column: Column) -> None:
        if left_out := self.room.left_out(ui.t):
            heading(ui, column, ui.t("classroom.skipped"))
        for source, reason in left_out[:_MOST_SKIPPED]:
            paragraph(ui, column, f"{source}: {reason}", 12, gap=4)
        if more := len(left_out[_MOST_SKIPPED:]):
            paragraph(ui, column, ui.t("classroom.more_skipped", count=more), 12)


def _draw_row(ui: Ui, box: Box, cells: Sequence[str], bold: bool = False) -> None:
    figures, name = box.inset(10, 0).cut_right(min(210, box.w * 0.66), 2)
    ui.text(cells[0], name, 13, bold=bold, ellipsis=True)
    for cell, place in zip(cells[1:], figures.columns(3), strict=True):
        ui.text(cell, place, 12 if bold else 13, bold=bold, align="right", ellipsis=True)
