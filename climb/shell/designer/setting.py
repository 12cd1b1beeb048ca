"""The page on which a setting is chosen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from climb.core.documents import Json
from climb.core.game import Game
from climb.core.options import Choice, Dial, Params
from climb.lab.designs.editing import Editing
from climb.lab.designs.setting import shown_options
from climb.locales.options import option_word
from climb.shell.app import App
from climb.shell.designer.form import Chooser
from climb.ui.controls import Notches
from climb.ui.fields import link_row
from climb.ui.frame import Column, Ui
from climb.ui.geometry import Box
from climb.ui.screen import Page
from climb.ui.widgets import button, paragraph, slider


def draw_option(
    ui: Ui,
    app: App,
    column: Column,
    target_id: str,
    game: Game[Any],
    option: Choice | Dial,
    params: Params,
    change: Callable[[Params], object],
) -> None:
    label, value = option_word(ui.t, game, "option", option.name), params.get(option.name, option.default)

    def choose(new: Json) -> None:
        change({option.name: option.parse(new)})

    if isinstance(option, Dial):
        values = option.values
        notches = Notches(
            values.index(value), len(values), option.format(value), lambda at: choose(values[at])
        )
        slider(ui, target_id, label, column.take(48, 6).inset(8, 0), notches)
    else:
        words = {str(each): option_word(ui.t, game, option.name, each) for each in option.values}
        chooser = partial(Chooser, app, label, words, choose)
        link_row(ui, target_id, label, column.take(52, 6), lambda: app.open(chooser()), words[str(value)])


class SettingPage(Page):
    app: App
    name = "setting"

    def __init__(self, app: App, editing: Editing) -> None:
        super().__init__(app)
        self._editing = editing

    def title(self, ui: Ui) -> str:
        return ui.t("designer.setting.title")

    def draw_content(self, ui: Ui, box: Box) -> None:
        editing = self._editing
        done, box = box.cut_bottom(46, 8)
        with ui.scroll("setting", box) as column:
            paragraph(ui, column, ui.t("designer.setting.intro"))
            for option in shown_options(editing.game, editing.setting):
                target_id = f"setting:{option.name}"
                draw_option(
                    ui, self.app, column, target_id, editing.game, option, editing.setting, editing.choose
                )
        button(ui, "done", ui.t("designer.done"), done, self.close, style="primary", icon="check")
