"""What the class view and Compare share: runs that are reviewed in turn, and what cost them most."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from climb.core.documents import Json
from climb.core.errors import Refusal
from climb.core.replay import Replay
from climb.core.work import Work
from climb.host.fit import Shape
from climb.lab.classroom.costliest import Hard, hardest
from climb.lab.classroom.entries import Entry, Summary, summarise
from climb.lab.classroom.finding import Found, Skipped
from climb.lab.classroom.results import Classroom
from climb.registry import load_game, specs
from climb.shell.app import App
from climb.shell.classroom.decision import open_decision
from climb.shell.review.reviewing import begin_review, finish_review
from climb.ui.fields import link_row
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.jobs import LONG_SLICE_MS, Job, Load
from climb.ui.plot import AXIS_WIDTH, chance_axis
from climb.ui.screen import Page
from climb.ui.typeset import Content
from climb.ui.widgets import heading, meter, panel, paragraph


class Results(Page):
    """Shows the runs at once, and fills in as each is reviewed."""

    app: App
    shape = Shape(wide=True)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.room = Classroom()
        self._unchecked: deque[Found | Skipped] = deque()
        self._job = Job(app.jobs, LONG_SLICE_MS)
        self._hardest: tuple[object, list[Hard]] = (None, [])

    def add(self, runs: Sequence[Found | Skipped]) -> None:
        self._unchecked += runs
        if not self._job.running:
            self._job.start(self._work(), lambda _: self.on_finished())

    def _work(self) -> Work[None]:
        """All that was added is checked, in order, before the next run is reviewed."""
        while True:
            if self._unchecked:
                yield from self._check_next()
            elif entry := next((entry for entry in self.room.entries if entry.review is None), None):
                yield from self._review(entry)
            else:
                return

    def _check_next(self) -> Work[None]:
        run, known = self._unchecked[0], len(self.room.entries)
        if isinstance(run, Found) and run.replay.game in specs():
            yield Load(f"game.{run.replay.game}")
        yield from self.room.add([self._unchecked.popleft()])
        for entry in self.room.entries[known:]:
            entry.review = self.earlier_review(entry.replay)

    def _review(self, entry: Entry) -> Work[None]:
        review = begin_review(self.app, load_game(entry.replay.game, entry.replay.rules), entry.replay)
        try:
            yield from finish_review(review, [])
        except Refusal as refusal:
            entry.review = refusal
        else:
            entry.review = yield from summarise(review, self.app.t)
            self.on_reviewed(entry.replay, entry.review)

    def earlier_review(self, replay: Replay) -> Summary | None:
        return None

    def on_reviewed(self, replay: Replay, summary: Summary) -> None:
        pass

    def on_finished(self) -> None:
        """Every run has been checked and reviewed."""

    def on_close(self) -> None:
        self._job.cancel()
        self.room, self._hardest = Classroom(), (None, [])
        self._unchecked.clear()

    def class_json(self) -> Json:
        return self.room.to_json(self.app.t)

    def hardest(self, entries: list[Entry]) -> list[Hard]:
        if self._hardest[0] != (key := progress_of(entries)):
            self._hardest = (key, hardest(entries))
        return self._hardest[1]

    def watch(self, entry: Entry) -> None:
        self.app.navigator.open_replay(entry.replay)

    def draw_progress(self, ui: Ui, column: Column) -> None:
        if self._job.running:
            entries = self.room.entries
            done = sum(entry.review is not None for entry in entries)
            said = ui.t("classroom.reviewing", done=done, total=len(entries))
            ui.text(said, column.take(16, 4), 12, ui.theme.muted)
            meter(ui, column.take(6), done / max(1, len(entries)), ui.theme.accent.ink)

    def draw_hardest(self, ui: Ui, column: Column, entries: list[Entry], toll: Callable[[Hard], str]) -> None:
        found = self.hardest(entries)
        if found or all(entry.summary for entry in entries):
            heading(ui, column, ui.t("classroom.hardest"))
            if not found:
                paragraph(ui, column, ui.t("classroom.no_errors"))
        for index, hard in enumerate(found):
            show = partial(open_decision, self.app, hard)
            link_row(ui, f"hardest:{index}", hard.title, column.take(52, 4), show, toll(hard))

    def draw_side(self, ui: Ui, box: Box) -> bool:
        """Blank, rather than the run that lies behind this page."""
        return True


def progress_of(entries: Sequence[Entry]) -> object:
    """It changes whenever a group's reviews do."""
    return entries[0], sum(entry.review is not None for entry in entries)


def chart_in(ui: Ui, box: Box, caption: Content) -> Box:
    """Draws a panel for curves of chance, and gives the area that they span."""
    panel(ui, box)
    label, chart = box.inset(10, 8).cut_top(18, 10)
    ui.text(caption, label, 12, ui.theme.muted, ellipsis=True)
    chart = chart.cut_left(AXIS_WIDTH + 2)[1].cut_bottom(4)[1]
    chance_axis(ui, chart)
    return chart


@contextmanager
def two_columns(ui: Ui, column: Column) -> Iterator[tuple[Column, Column]]:
    """Side by side in a wide window. Otherwise both are `column` itself."""
    if not ui.is_wide:
        yield column, column
        return
    left, right = map(Column, column.take(0, 0).columns(2, 16))
    yield left, right
    column.y = max(left.y, right.y)
