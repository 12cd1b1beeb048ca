"""A full screen over the game."""

from abc import abstractmethod

from climb.ui.context import Context, Screen
from climb.ui.frame import Ui
from climb.ui.geometry import BAR, CONTENT, MARGIN, TOUCH, Box
from climb.ui.widgets import icon_button


class Page(Screen):
    """A full screen with a title and a way back."""

    @abstractmethod
    def title(self, ui: Ui) -> str: ...

    @abstractmethod
    def draw_content(self, ui: Ui, box: Box) -> None: ...

    def draw(self, ui: Ui) -> None:
        back, rest = BAR.inset(2).cut_left(TOUCH)
        language, rest = rest.cut_right(TOUCH)
        icon_button(ui, "back", ui.t("shell.back"), back, "arrow-left", self.close)
        ui.text(self.title(ui), rest.inset(4, 0), 18, bold=True)
        language_button(ui, self.app, language)
        rise = ui.motion.ease(("page", self.name), 0, 140, start=MARGIN)
        self.draw_content(ui, CONTENT.move(0, round(rise)))


def language_button(ui: Ui, app: Context, box: Box) -> None:
    icon_button(ui, "lang", ui.t("shell.language"), box, "translate", app.next_language)
