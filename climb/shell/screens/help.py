"""How to play the game on the table, and the keys that all games share."""

from climb.shell.app import App
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.screen import Page
from climb.ui.widgets import heading, paragraph


class Help(Page):
    app: App
    name = "help"

    def title(self, ui: Ui) -> str:
        return ui.t("shell.help.label")

    def draw_content(self, ui: Ui, box: Box) -> None:
        shared = (ui.t("shell.help.title"), ui.t("shell.help.body"))
        with ui.scroll("help", box.inset(4, 0)) as column:
            for title, body in (*self.app.shown_table.view.help(ui.t), shared):
                heading(ui, column, title)
                for text in body.strip().split("\n"):
                    paragraph(ui, column, text, gap=6)
                column.take(10, gap=0)
