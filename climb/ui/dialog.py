"""A question with two answers."""

from collections.abc import Callable

from climb.ui.context import Context, Screen
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.widgets import button, paragraph

_WIDTH, _PADDING = 330, 20


class Dialog(Screen):
    name = "confirm"
    see_through = True

    def __init__(self, app: Context, title: str, body: str, yes: str, proceed: Callable[[], object]) -> None:
        super().__init__(app)
        self._title, self._body, self._yes, self._proceed = title, body, yes, proceed
        app.announce(f"{title} {body}")

    def draw(self, ui: Ui) -> None:
        ui.veil(on_tap=self.close)
        height = ui.text_height(self._body, _WIDTH - 2 * _PADDING) + 98 + 2 * _PADDING
        box = Box.around(ui.canvas.cx, ui.canvas.cy, _WIDTH, height)
        ui.cover(box)
        ui.box(box, ui.theme.surface, 20, ui.theme.line)
        column = Column(box.inset(_PADDING))
        ui.text(self._title, column.take(26), 19, bold=True)
        paragraph(ui, column, self._body, gap=18)
        cancel, confirm = column.take(46).columns(2, 10)
        button(ui, "cancel", ui.t("shell.cancel"), cancel, self.close)
        button(ui, "confirm", self._yes, confirm, self._confirm, style="primary")

    def _confirm(self) -> None:
        self.close()
        self._proceed()
