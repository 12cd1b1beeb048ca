"""The class view."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from climb.core.documents import MAX_BYTES, Json
from climb.core.errors import Refusal
from climb.core.replay import Replay
from climb.core.work import Work
from climb.lab.classroom import exports
from climb.lab.classroom.finding import Found, Skipped, find_runs
from climb.lab.classroom.results import Classroom, Entry, Hard, Summary, hardest, summarise
from climb.registry import load_game, specs
from climb.saves.classes import ClassStore, Submission
from climb.shell import sharing
from climb.shell.app import App
from climb.shell.classroom.decision import open_decision
from climb.shell.classroom.storing import as_run, as_submission, store_review, stored_review
from climb.shell.designer.form import Chooser
from climb.shell.review.reviewing import Reviewing
from climb.shell.screens.viewer import watch
from climb.ui.controls import Typing
from climb.ui.fields import link_row, text_field
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.plot import chance_axis
from climb.ui.screen import Page
from climb.ui.widgets import button, heading, meter, panel, paragraph, shade, word_button

_SLICE_MS = 28
_MOST_SKIPPED = 200


class Results(Page):
    """A table at once, which fills in as each run is reviewed."""

    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.room = Classroom()
        self._lesson = 0
        self._unchecked: deque[Found | Skipped] = deque()
        self._reviewing: Reviewing | None = None
        self._is_busy = False
        self._hardest: tuple[object, list[Hard]] = (None, [])

    def add(self, runs: Sequence[Found | Skipped]) -> None:
        self._unchecked += runs
        if not self._is_busy:
            self._is_busy = True
            self._start_next_step()

    def _start_next_step(self) -> None:
        """One step at a time: check all that was added, in order, and then review the next run."""
        app, room, self._reviewing = self.app, self.room, None
        if self._unchecked:
            games = {run.replay.game for run in self._unchecked if isinstance(run, Found)} & {*specs()}
            check = self._check(room, len(self._unchecked))
            app.need(
                [f"game.{game}" for game in sorted(games)],
                lambda: app.jobs.think(check, lambda _: self._step_done(room), _SLICE_MS),
                partial(setattr, self, "_is_busy", False),
            )
        elif entry := next((entry for entry in room.entries if entry.review is None), None):
            game = load_game(entry.replay.game, entry.replay.rules)
            self._reviewing = Reviewing(app, game, entry.replay, partial(self._reviewed, room, entry))
        else:
            self._is_busy = False
            self.on_finished()

    def _step_done(self, room: Classroom) -> None:
        """A step that ends after the class was cleared or closed starts no other."""
        if room is self.room:
            self._start_next_step()

    def _check(self, room: Classroom, count: int) -> Work[None]:
        while count and room is self.room:
            count, known = count - 1, len(room.entries)
            yield from room.add([self._unchecked.popleft()])
            for entry in room.entries[known:]:
                entry.review = self.earlier_review(entry.replay)

    def _reviewed(self, room: Classroom, entry: Entry, work: Reviewing) -> None:
        def keep(review: Summary | Refusal) -> None:
            entry.review = review
            if isinstance(review, Summary) and room is self.room:
                self.on_reviewed(entry.replay, review)
            self._step_done(room)

        if work.failure:
            keep(work.failure)
        else:
            self.app.jobs.think(summarise(work.review, self.app.t), keep, _SLICE_MS)

    def earlier_review(self, replay: Replay) -> Summary | None:
        return None

    def on_reviewed(self, replay: Replay, summary: Summary) -> None:
        pass

    def on_finished(self) -> None:
        """Every run has been checked and reviewed."""

    def on_close(self) -> None:
        if self._reviewing:
            self._reviewing.cancel()
        self.room, self._reviewing, self._is_busy, self._hardest = Classroom(), None, False, (None, [])
        self._unchecked.clear()

    def class_json(self) -> Json:
        return self.room.to_json(self.app.t)

    @property
    def group(self) -> list[Entry]:
        lessons = self.room.lessons
        return lessons[min(self._lesson, len(lessons) - 1)] if lessons else []

    def draw_results(self, ui: Ui, column: Column, view: Box) -> None:
        t, group, entries = ui.t, self.group, self.room.entries
        done = sum(entry.review is not None for entry in entries)
        if self._is_busy:
            progress = t("classroom.reviewing", done=done, total=len(entries))
            ui.text(
                progress,
                column.take(16, 4),
                12,
                ui.theme.muted,
            )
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
        if self._hardest[0] != (group[0], done):
            self._hardest = ((group[0], done), hardest(group))
        if self._hardest[1]:
            heading(ui, column, t("classroom.hardest"))
        for index, hard in enumerate(self._hardest[1]):
            said = exports.hard_line(t, hard)
            link_row(
                ui, f"hardest:{index}", said, column.take(TOUCH, 4), partial(open_decision, self.app, hard)
            )
        self._draw_row(ui, column.take(26, 2), exports.headings(t), bold=True)
        names = self.room.names(t)
        for index, entry in enumerate(group):
            row = column.take(TOUCH, 3)
            if row.overlap(view.inset(0, -view.h)):
                label, *figures = exports.cells(t, entry, names[entry])
                watch_run = partial(self._watch, entry)
                touched = ui.control(f"student:{index}", ", ".join([label, *figures]), row, watch_run)
                ui.box(row, shade(ui, ui.theme.surface, touched), 10)
                if marks := exports.marks(t, entry):  # on a line of their own, which no name can crowd out
                    below, row = row.inset(0, 3).cut_bottom(17)
                    ui.text(marks, below.inset(10, 0), 12, ui.theme.orange.ink, ellipsis=True)
                self._draw_row(ui, row, [names[entry], *figures])

    def _watch(self, entry: Entry) -> None:
        self.app.jobs.spawn(watch(self.app, entry.replay))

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
        chance_axis(ui, chart, [0.5], labelled=False)
        if lines := exports.curves(self.group, chart.w, chart.h, theme.green.vivid, theme.red.vivid):
            ui.svg(lines, chart)

    def draw_side(self, ui: Ui, box: Box) -> bool:
        if not self.group:
            return False
        column, names = Column(box), self.room.names(ui.t)
        self._draw_row(ui, column.take(24, 0), exports.headings(ui.t), bold=True)
        for entry in self.group[: int((box.h - 24) // 19)]:
            self._draw_row(ui, column.take(19, 0), exports.cells(ui.t, entry, names[entry]))
        return True


class ClassPage(Results):
    name = "class"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pasted = ""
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
        tools: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("files", "folder-open", partial(sharing.choose_file, app)),
            (
                "names",
                "eye-off" if room.hides_names else "eye",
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
                for note in exports.footnotes(room, t):
                    paragraph(ui, column, note, 12)
            self._draw_left_out(ui, column)

    def _draw_left_out(self, ui: Ui, column: Column) -> None:
        if left_out := self.room.left_out(ui.t):
            heading(ui, column, ui.t("classroom.skipped"))
        for source, reason in left_out[:_MOST_SKIPPED]:
            paragraph(ui, column, f"{source}: {reason}", 12, gap=4)
        if more := len(left_out[_MOST_SKIPPED:]):
            paragraph(ui, column, ui.t("classroom.more_skipped", count=more), 12)
