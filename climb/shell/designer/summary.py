"""Lists how the current run's design differs from the standard game, and lets each new item be tried."""

from collections.abc import Callable
from functools import partial

from climb.core.design import Item
from climb.core.errors import Refusal
from climb.core.session import Session
from climb.lab.designs.editing import Editing
from climb.shell.app import App
from climb.shell.runs import new_seed
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.widgets import button, paragraph

_LONGEST_NOTICE = 70


def announce(app: App) -> None:
    table = app.runs.table
    editing = Editing(table.game, table.run.design)
    if said := "; ".join(editing.differences(app.t)):
        short = said if len(said) <= _LONGEST_NOTICE else said[:_LONGEST_NOTICE] + "…"
        label = app.t("designer.try" if _to_try(editing) and not table.in_lesson else "designer.details")
        app.notify(short, "flask", ("changes", label, lambda: app.open(Changes(app))))


def _to_try(editing: Editing) -> list[Item]:
    option, design = editing.option, editing.design
    return [item for item in option.new_items(design) if option.sandbox(design, item)]


def try_item(app: App, editing: Editing, item: Item | None, label: str, back: Callable[[], object]) -> None:
    """Start a run in which the item is at hand. The screens that are open wait for `back`."""
    params, moves = (item and editing.option.sandbox(editing.design, item)) or (
        {"design": editing.design},
        (),
    )
    try:
        session = Session(editing.game, new_seed(), {**editing.setting, **params})
    except Refusal as refusal:
        app.warn(Refusal("error.bad_design", reason=refusal))
        return
    for move in moves:
        session.apply(move)
    app.navigator.designer_screens = app.stack[1:]
    app.runs.try_out(session)
    app.notify(app.t("designer.trying"), "flask", ("design:back", label, back))


class Changes(Page):
    app: App
    name = "changes"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._run = run = app.runs.table.run
        self._editing = Editing(app.runs.table.game, run.design, run.session.params)
        self._to_try = [] if app.runs.table.in_lesson else _to_try(self._editing)

    def title(self, ui: Ui) -> str:
        return ui.t("shell.menu.changes")

    def _play(self) -> None:
        """Back to the run that was left for a try. One that had not begun was not kept."""
        if self._run.is_in_progress:
            self.app.runs.resume(self._run.name)
        else:
            run = self._run.session
            self.app.runs.start(Session(run.game, new_seed() if run.outcome else run.seed, run.params))

    def draw_content(self, ui: Ui, box: Box) -> None:
        app, t, editing = self.app, ui.t, self._editing
        leave, box = box.cut_bottom(46, 8)
        if app.runs.table.run is self._run:
            on_leave = None if app.runs.table.in_lesson else app.runs.leave_design
            button(ui, "standard", t("designer.standard"), leave, on_leave, icon="restore")
        else:
            button(ui, "design:play", t("designer.play"), leave, self._play, style="primary", icon="play")
        with ui.scroll("changes", box) as column:
            for item in editing.option.new_items(editing.design):
                if editing.faces:
                    editing.faces.draw_item(ui, column.take(190, 6), editing.built, item)
                if item in self._to_try:
                    label = t("designer.try_item", name=editing.label(t, item))
                    on_try = partial(
                        try_item, app, editing, item, t("designer.back"), app.navigator.open_changes
                    )
                    place = column.take(TOUCH, 16)
                    button(ui, f"try:{'.'.join(item)}", label, place, on_try, style="soft", icon="play")
            for line in editing.differences(t):
                paragraph(ui, column, line, colour=ui.theme.ink, gap=8)
