"""Lists how the current run's design differs from the standard game."""

from climb.lab.designs.editing import Editing
from climb.shell.app import App
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.screen import Page
from climb.ui.widgets import button, paragraph

_LONGEST_NOTICE = 70


def announce(app: App) -> None:
    table = app.runs.table
    said = "; ".join(Editing(table.game, table.run.design).differences(app.t))
    if said:
        short = said if len(said) <= _LONGEST_NOTICE else said[:_LONGEST_NOTICE] + "…"
        app.notify(short, "flask", ("changes", app.t("designer.details"), lambda: app.open(Changes(app))))


class Changes(Page):
    app: App
    name = "changes"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._editing = Editing(app.runs.table.game, app.runs.table.run.design)

    def title(self, ui: Ui) -> str:
        return ui.t("shell.menu.changes")

    def draw_content(self, ui: Ui, box: Box) -> None:
        editing = self._editing
        leave, box = box.cut_bottom(46, 8)
        on_leave = None if self.app.runs.table.in_lesson else self.app.runs.leave_design
        button(ui, "standard", ui.t("designer.standard"), leave, on_leave, icon="restore")
        with ui.scroll("changes", box) as column:
            for line in editing.differences(ui.t):
                paragraph(ui, column, line, colour=ui.theme.ink, gap=8)
            for item in editing.option.new_items(editing.design) if editing.faces else ():
                editing.faces.draw_item(ui, column.take(190), editing.built, item)
