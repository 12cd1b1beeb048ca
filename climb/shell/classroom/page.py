"""The class view."""

from collections.abc import Sequence
from functools import partial

from climb.core.documents import MAX_BYTES, Json
from climb.core.work import Work
from climb.lab.classroom import exports
from climb.lab.classroom.finding import Found, Skipped, find_runs
from climb.lab.classroom.results import Classroom, Entry, Hard, Worth, hardest, worth_of
from climb.registry import load_game, specs
from climb.saves.classes import ClassStore, Submission
from climb.shell import sharing
from climb.shell.app import App
from climb.shell.classroom.decision import open_decision
from climb.shell.designer.form import Chooser
from climb.shell.review.reviewing import Reviewing
from climb.shell.review.style import capitalised
from climb.shell.screens.viewer import watch
from climb.ui.controls import Typing
from climb.ui.fields import link_row, text_field
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.widgets import button, heading, meter, panel, paragraph, shade, word_button

_SLICE_MS = 28


class Results(Page):
    """A table at once, which fills in as each run is reviewed."""

    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.room, self.hides_names = Classroom(), False
        self._lesson = 0
        self._waiting: list[Entry] = []
        self._reviewing: Reviewing | None = None
        self._hardest: tuple[object, list[Hard]] = (None, [])

    def add(self, runs: Sequence[Found | Skipped]) -> None:
        room, app = self.room, self.app

        def check() -> Work[None]:
            for run in runs:
                known = len(room.entries)
                yield from room.add([run])
                self._waiting += room.entries[known:]

        games = {run.replay.game for run in runs if isinstance(run, Found)} & {*specs()}
        app.need(
            [f"game.{game}" for game in sorted(games)],
            lambda: app.jobs.think(check(), self.on_added, _SLICE_MS),
        )

    def on_added(self, _: None) -> None:
        if self._reviewing is None:
            self._review_next()

    def _review_next(self) -> None:
        self._reviewing = None
        if self._waiting and self in self.app.stack:
            entry = self._waiting.pop(0)
            game = load_game(entry.replay.game, entry.replay.rules)
            self._reviewing = Reviewing(self.app, game, entry.replay, partial(self._reviewed, entry))

    def _reviewed(self, entry: Entry, work: Reviewing) -> None:
        def keep(worth: Worth) -> None:
            entry.worth = worth
            self._review_next()

        if work.done:
            self.app.jobs.think(worth_of(work.review), keep, _SLICE_MS)
        else:
            self._review_next()

    def on_close(self) -> None:
        self._waiting = []
        if self._reviewing:
            self._reviewing.cancel()
            self._reviewing = None

    def class_json(self) -> Json:
        return self.room.to_json(self.app.t)

    @property
    def group(self) -> list[Entry]:
        lessons = self.room.lessons
        return lessons[min(self._lesson, len(lessons) - 1)] if lessons else []

    def draw_results(self, ui: Ui, column: Column, view: Box) -> None:
        t, group, entries = ui.t, self.group, self.room.entries
        done = sum(entry.worth is not None for entry in entries)
        if self._reviewing:
            meter(ui, column.take(6), done / max(1, len(entries)), ui.theme.accent.ink)
        titles = {str(at): exports.lesson_title(t, each) for at, each in enumerate(self.room.lessons)}
        if len(titles) > 1:
            choose = partial(
                Chooser,
                self.app,
                t("classroom.lessons"),
                titles,
                lambda at: setattr(self, "_lesson", int(at)),
            )
            link_row(
                ui,
                "class:lesson",
                t("classroom.lessons"),
                column.take(52),
                lambda: self.app.open(choose()),
                exports.lesson_title(t, group),
            )
        else:
            paragraph(ui, column, exports.lesson_title(t, group), 13, gap=6)
        self._draw_curves(ui, column.take(150))
        if self._hardest[0] != (self._lesson, done):
            self._hardest = ((self._lesson, done), hardest(group))
        if self._hardest[1]:
            heading(ui, column, t("classroom.hardest"))
        for index, hard in enumerate(self._hardest[1]):
            said = t(
                "classroom.hard",
                where=capitalised(hard.place[t.language]),
                count=hard.count,
                points=round(100 * hard.cost),
            )
            link_row(
                ui, f"hardest:{index}", said, column.take(TOUCH, 4), partial(open_decision, self.app, hard)
            )
        self._draw_row(ui, column.take(26, 2), exports.headings(t), bold=True)
        for index, entry in enumerate(group):
            row = column.take(TOUCH, 3)
            if row.overlap(view.inset(0, -view.h)):
                cells = self._cells(ui, index, entry)
                touched = ui.control(f"student:{index}", ", ".join(cells), row, partial(self._watch, entry))
                ui.box(row, shade(ui, ui.theme.surface, touched), 10)
                self._draw_row(ui, row, cells)

    def _watch(self, entry: Entry) -> None:
        self.app.jobs.spawn(watch(self.app, entry.replay))

    def _cells(self, ui: Ui, index: int, entry: Entry) -> list[str]:
        name, *rest = exports.cells(ui.t, entry)
        return [f"#{index + 1}" if self.hides_names else name, *rest]

    def _draw_row(self, ui: Ui, box: Box, cells: Sequence[str], bold: bool = False) -> None:
        figures, name = box.inset(10, 0).cut_right(min(210, box.w * 0.66), 2)
        ui.text(cells[0], name, 13, bold=bold, ellipsis=True)
        for cell, place in zip(cells[1:], figures.columns(3), strict=True):
            ui.text(cell, place, 12 if bold else 13, bold=bold, align="right", ellipsis=True)

    def _draw_curves(self, ui: Ui, box: Box) -> None:
        theme = ui.theme
        panel(ui, box)
        label, chart = box.inset(10, 8).cut_top(18, 2)
        ui.text(ui.t("classroom.curves"), label, 12, theme.muted, ellipsis=True)
        ui.box(Box(chart.x, chart.cy, chart.w, 1), theme.line)
        if lines := exports.curves(self.group, chart.w, chart.h, theme.green.vivid, theme.red.vivid):
            ui.svg(lines, chart)

    def draw_side(self, ui: Ui, box: Box) -> bool:
        if not self.group:
            return False
        column = Column(box)
        self._draw_row(ui, column.take(24, 0), exports.headings(ui.t), bold=True)
        for index, entry in enumerate(self.group[: int((box.h - 24) // 19)]):
            self._draw_row(ui, column.take(19, 0), self._cells(ui, index, entry))
        return True


class ClassPage(Results):
    name = "class"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pasted = ""
        self._store = ClassStore(app.profile)
        saved = self._store.load()
        self._shown, self.hides_names = list(saved.submissions), saved.names_hidden
        self.add([_as_run(each) for each in self._shown])

    def title(self, ui: Ui) -> str:
        return ui.t("shell.menu.class")

    def on_file(self, name: str, content: bytes | str) -> bool:
        runs = list(find_runs(name, content))
        # Only the links are kept, since the rest of a chat is nobody's business.
        self._shown += self._store.add(
            Submission(run.source, run.replay.to_code() if isinstance(run, Found) else "")
            for run in runs
            if run.source != name
        )
        self.add(runs)
        return True

    def _add_pasted(self) -> None:
        text, self._pasted = self._pasted, ""
        self.on_file(self.app.t("classroom.pasted"), text)

    def _clear(self) -> None:
        self.on_close()
        self._store.clear(self._shown)
        self.room, self._shown = Classroom(), []

    def _toggle_names(self) -> None:
        self.hides_names = not self.hides_names
        self._store.hide_names(self.hides_names)

    def _export(self, kind: str) -> None:
        write = exports.as_csv if kind == "csv" else exports.as_html
        sharing.save_file(self.app, f"class.{kind}", write(self.room, self.app.t))

    def draw_side(self, ui: Ui, box: Box) -> bool:
        if not super().draw_side(ui, box):
            panel(ui, box)
            column = Column(box.inset(14, 12))
            heading(ui, column, ui.t("classroom.steps.title"))
            for step in ("share", "play", "paste", "discuss"):
                paragraph(ui, column, ui.t(f"classroom.steps.{step}"), 13, gap=8)
        return True

    def draw_content(self, ui: Ui, box: Box) -> None:
        t, room, app = ui.t, self.room, self.app
        bar, box = box.cut_bottom(56, 8)
        ui.box(bar, ui.theme.surface, 14)
        ask = partial(
            app.confirm,
            t("classroom.tool.clear"),
            t("classroom.clear"),
            t("classroom.tool.clear"),
            self._clear,
        )
        tools = (
            ("files", "folder-open", partial(sharing.choose_file, app)),
            (
                "names",
                "eye-off" if self.hides_names else "eye",
                self._toggle_names,
            ),
            ("csv", "table", partial(self._export, "csv")),
            ("html", "file-document", partial(self._export, "html")),
            ("clear", "delete-outline", ask),
        )
        for cell, (name, icon, use) in zip(bar.inset(4).columns(len(tools)), tools, strict=True):
            usable = name == "files" or room.entries or room.skipped
            word_button(ui, f"class:{name}", t(f"classroom.tool.{name}"), cell, icon, use if usable else None)
        with ui.scroll("class", box) as column:
            if not room.entries:
                paragraph(ui, column, t("classroom.intro"))
            add, field = column.take(48).cut_right(84, 8)
            typing = Typing(self._pasted, partial(setattr, self, "_pasted"), MAX_BYTES + 1, lines=2)
            text_field(ui, "class:paste", t("classroom.paste"), field, typing)
            button(
                ui,
                "class:add",
                t("designer.add"),
                add,
                self._add_pasted if self._pasted else None,
                style="primary",
            )
            if room.entries:
                self.draw_results(ui, column, box)
                paragraph(ui, column, t("classroom.self_reported"), 12)
            if room.skipped:
                heading(ui, column, t("classroom.skipped"))
            for source, reason in room.skipped[:100]:
                paragraph(ui, column, f"{source}: {reason.describe(t)}", 12, gap=4)


def _as_run(submission: Submission) -> Found | Skipped:
    return next(find_runs("", f"replay={submission.code}"))._replace(source=submission.source)
