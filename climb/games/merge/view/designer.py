"""A catalyst's preview, for the designer."""

from climb.core.design import Item
from climb.games.merge.rules.ruleset import Ruleset
from climb.games.merge.view.faces import draw_catalyst
from climb.games.merge.wording import Wording
from climb.ui.frame import Ui
from climb.ui.geometry import Box


def draw_item(ui: Ui, box: Box, ruleset: Ruleset, item: Item) -> None:
    if item.family == "catalysts" and item.id in ruleset.catalysts:
        title, place = Wording(ruleset, ui.t).name(item.id), Box.around(box.cx, box.cy, 230, box.h)
        draw_catalyst(ui, place, ruleset, item.id, title, ruleset.catalysts[item.id])
    else:
        ui.text(describe(ui, ruleset, item), box, 15, align="centre", wrap=True)


def describe(ui: Ui, ruleset: Ruleset, item: Item) -> str:
    is_there = item.id in getattr(ruleset, item.family) and item.family != "templates"
    return Wording(ruleset, ui.t).describe(item.id) if is_there else ""
