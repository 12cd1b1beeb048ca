"""The start screen: the game in three lines, then protocol, ascension and challenge."""

from collections.abc import Callable
from functools import partial

from climb.core.documents import Json
from climb.games.merge.rules.progress import ASCENSION
from climb.games.merge.view.base import BaseView
from climb.games.merge.view.cards import card_for
from climb.games.merge.view.collection import collection_button
from climb.games.merge.view.palette import BRASS, DEEP
from climb.games.merge.view.poster import poster
from climb.games.merge.view.style import ICONS
from climb.games.merge.view.tiles import chosen_theme, tile_sprite
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.parts import dial_slider
from climb.ui.typeset import Icon
from climb.ui.widgets import button, icon_button, panel, picture, shade

_OPTIONS_HEIGHT, _TALLEST_PICTURE = 352, 224
_PRIMER = {"merge": "gesture-swipe", "target": "bullseye-arrow", "build": "flask"}


def _choices(view: BaseView) -> dict[str, Json]:
    """The options to start on. A link may have left some that this profile has not unlocked."""
    setup, progress = view.state.setup, view.table.progress
    protocol = (
        setup.protocol if setup.protocol in progress["unlocked"] else next(iter(setup.ruleset.protocols))
    )
    level = min(setup.ascension, progress[ASCENSION])
    return {"protocol": protocol, ASCENSION: level, "challenge": setup.challenge}


def _choose(view: BaseView, name: str, value: Json) -> None:
    view.table.restart(_choices(view) | {name: value}, view.table.session.seed)


def begin(view: BaseView) -> None:
    """A new run rather than the one behind the screen, so that it has what was unlocked just now."""
    view.table.restart(_choices(view), view.table.session.seed, direct=True)


def draw_start(ui: Ui, box: Box, view: BaseView) -> None:
    """A newcomer sees the game and Start. The options wait below, until a first run has been played."""
    table, ruleset = view.table, view.state.ruleset
    is_new = not (table.record.win or table.record.lose or table.progress["shards"])
    start, rest = box.cut_bottom(54, 8)
    with ui.scroll("start", rest) as column:
        height = rest.h - (206 if is_new else _OPTIONS_HEIGHT + 8)
        picture(ui, column.take(min(height, _TALLEST_PICTURE)), poster(ui.theme.dark))
        if is_new:
            spare = height - _TALLEST_PICTURE
            if spare >= 80:
                _draw_example(ui, column.take(spare - 8), chosen_theme(table))
            primer = column.take(162 + (max(0, spare) if spare < 80 else 0))
            _draw_primer(ui, primer, ruleset.phases * ruleset.winning_rounds)
            more = (ui.t("merge.start.options"), Icon("chevron-down"))
            ui.text(more, column.take(28), 13, ui.theme.muted, align="centre")
        _draw_options(ui, column, view)
    button(
        ui,
        "start",
        ui.t("merge.start.begin"),
        start,
        partial(begin, view),
        style="primary",
        icon="play",
        size=18,
    )


def _draw_options(ui: Ui, column: Column, view: BaseView) -> None:
    chosen, protocols = _choices(view), view.state.ruleset.protocols
    collection, title = column.take(TOUCH, 6).cut_right(170, 8)
    ui.text(ui.t("merge.start.title"), title.inset(4, 0), 15, bold=True)
    label = ui.t("merge.start.collection", shards=view.table.progress["shards"])
    collection_button(ui, collection, label, view.open_collection)
    for cell, name in zip(column.take(56, 4).columns(len(protocols), 4), protocols, strict=True):
        _draw_protocol(ui, cell, view, name, name == chosen["protocol"])
    card_for(view.words, chosen["protocol"]).draw(ui, column.take(77, 6), view.words)
    _draw_ascension(ui, column.take(52, 4), view, chosen[ASCENSION])
    _draw_challenge(ui, column.take(52, 6), view, chosen["challenge"])
    dial_slider(ui, view.table, "growth", ui.t("merge.play.growth_long"), column.take(TOUCH, 0))


def _draw_example(ui: Ui, box: Box, theme: str) -> None:
    """Two tiles and what they make, for each row that fits."""
    ui.box(box, DEEP, 18)
    rows = box.inset(22, 10).rows(max(1, min(3, int(box.h // 100))), 6)
    for row, value in zip(rows, (2, 16, 128), strict=False):
        side, cells = int(min(row.h - 4, 82)), row.columns(3, 36)
        for cell, tile in zip(cells, (value, value, 2 * value), strict=True):
            ui.place(tile_sprite(ui, theme, tile, side), cell.cx, cell.cy)
        for cell, icon in zip(cells, ("plus-thick", "arrow-right"), strict=False):
            ui.icon(icon, cell.right + 18, cell.cy, 26, BRASS)


def _draw_primer(ui: Ui, box: Box, phases: int) -> None:
    """The game in three lines, which bring in the words that the options below use."""
    theme = ui.theme
    panel(ui, box, theme.accent.soft, 18)
    for row, (topic, icon) in zip(box.inset(10, 5).rows(len(_PRIMER)), _PRIMER.items(), strict=True):
        badge, lines = row.cut_left(36, 10)
        ui.circle(badge.cx, badge.cy, 18, theme.accent.ink)
        ui.icon(icon, badge.cx, badge.cy, 20, theme.on_ink)
        title, text = Box.around(lines.cx, lines.cy, lines.w, 37).cut_top(20)
        ui.text(ui.t(f"merge.primer.{topic}"), title, 15, bold=True)
        ui.text(ui.t(f"merge.primer.{topic}_text", phases=phases), text, 12)


def _draw_protocol(ui: Ui, box: Box, view: BaseView, name: str, is_chosen: bool) -> None:
    theme, card = ui.theme, card_for(view.words, name)
    is_locked = name not in view.table.progress["unlocked"]
    on_use = (
        partial(view.open_collection, "protocols") if is_locked else partial(_choose, view, "protocol", name)
    )
    label = ui.t("merge.start.locked", name=card.label) if is_locked else card.label
    touched = ui.control(f"protocol:{name}", label, box, on_use, selected=is_chosen)
    fill = theme.sunken if is_locked else theme.accent.soft if is_chosen else theme.surface
    ink = theme.muted if is_locked else theme.accent.ink if is_chosen else theme.ink
    ui.box(box, shade(ui, fill, touched), 12, ink if is_chosen else None, 2)
    ui.icon("lock" if is_locked else ICONS[name], box.cx, box.y + 20, 22, ink)
    ui.text(card.title, box.inset(3, 5).cut_bottom(16)[0], 12, ink, bold=is_chosen, align="centre")


def _draw_ascension(ui: Ui, box: Box, view: BaseView, level: int) -> None:
    ruleset = view.state.ruleset
    about = view.words.ascension(level) if level else ui.t("merge.start.no_ascension")
    if level > 1:
        about = ui.t("merge.start.on_top", text=about)
    lower = partial(_choose, view, ASCENSION, level - 1) if level else None
    higher: Callable[[], object] | None = partial(_choose, view, ASCENSION, level + 1)
    is_locked = level == view.table.progress[ASCENSION] < len(ruleset.ascension)
    if is_locked:
        higher = partial(view.open_collection, ASCENSION)
    elif level == len(ruleset.ascension):
        higher = None
    title = ui.t("merge.start.ascension", level=level)
    _draw_stepper(ui, box, ASCENSION, title, about, lower, higher, "lock" if is_locked else "chevron-right")


def _draw_challenge(ui: Ui, box: Box, view: BaseView, name: str) -> None:
    names = list(view.state.ruleset.challenges)
    before, after = (
        partial(_choose, view, "challenge", names[(names.index(name) + step) % len(names)])
        for step in (-1, 1)
    )
    _draw_stepper(ui, box, "challenge", view.words.name(name), view.words.describe(name), before, after)


def _draw_stepper(
    ui: Ui,
    box: Box,
    option: str,
    title: str,
    about: str,
    previous: Callable[[], object] | None,
    following: Callable[[], object] | None,
    following_icon: str = "chevron-right",
) -> None:
    panel(ui, box)
    left, rest = box.cut_left(TOUCH)
    right, words = rest.cut_right(TOUCH)
    icon_button(
        ui, f"{option}:previous", ui.t(f"merge.start.{option}_previous"), left, "chevron-left", previous
    )
    icon_button(ui, f"{option}:next", ui.t(f"merge.start.{option}_next"), right, following_icon, following)
    top, bottom = words.inset(0, 7).cut_top(21)
    ui.text(title, top, 15, bold=True, align="centre")
    ui.text(about, bottom, 12, ui.theme.muted, align="centre")
