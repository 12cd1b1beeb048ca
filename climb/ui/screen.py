"""A full screen over the game."""

from abc import abstractmethod

from climb.ui.context import Context, Screen
from climb.ui.frame import Ui
from climb.ui.geometry import BAR_HEIGHT, MARGIN, NOTICE_HEIGHT, TOUCH, Box
from climb.ui.widgets import icon_button


class Page(Screen):
    """A full screen with a title and a way back."""

    @abstractmethod
    def title(self, ui: Ui) -> str: ...

    @abstractmethod
    def draw_content(self, ui: Ui, box: Box) -> None: ...

    def draw(self, ui: Ui) -> None:
        back, rest = ui.canvas.cut_top(BAR_HEIGHT)[0].inset(2).cut_left(TOUCH)
        language, rest = rest.cut_right(TOUCH)
        icon_button(ui, "back", ui.t("shell.back"), back, "arrow-left", self.close)
        ui.text(self.title(ui), rest.inset(4, 0), 18, bold=True)
        language_button(ui, self.app, language)
        rise = ui.motion.ease(("page", self.name), 0, 140, start=0 if ui.has_notice else MARGIN)
        with ui.shifted(0, round(rise)):
            self.draw_content(ui, above_notice(ui))


def above_notice(ui: Ui) -> Box:
    """The content box of a screen that keeps no place for notices, and so makes room while one shows."""
    if not ui.has_notice:
        return ui.content
    place, rest = ui.canvas.inset(MARGIN, 6).cut_bottom(NOTICE_HEIGHT, 6)
    ui.notice_place(place)
    return ui.content._replace(h=rest.bottom - ui.content.y)


def language_button(ui: Ui, app: Context, box: Box) -> None:
    icon_button(ui, "lang", ui.t("shell.language"), box, "translate", app.next_language)
