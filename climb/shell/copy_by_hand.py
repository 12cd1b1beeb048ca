"""Text that the browser would neither share nor copy."""

from collections.abc import Callable

from climb.ui.context import Context
from climb.ui.controls import Typing
from climb.ui.fields import text_field
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.screen import Page
from climb.ui.widgets import button, paragraph


class CopyByHand(Page):
    name = "copy"

    def __init__(self, app: Context, text: str, save: Callable[[], object] | None) -> None:
        super().__init__(app)
        self._text, self._save = text, save

    def title(self, ui: Ui) -> str:
        return ui.t("shell.share.by_hand")

    def draw_content(self, ui: Ui, box: Box) -> None:
        column = Column(box)
        paragraph(ui, column, ui.t("shell.share.by_hand_body"))
        typing = Typing(self._text, None, len(self._text), lines=8)
        text_field(ui, "link", ui.t("shell.share.by_hand"), column.take(200, 12), typing)
        if self._save is not None:
            button(ui, "download", ui.t("shell.share.as_file"), column.take(46), self._save, icon="download")
