"""The start screen: protocol, ascension and challenge."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from climb.core.documents import Json
from climb.games.merge import wording
from climb.games.merge.progress import ASCENSION
from climb.games.merge.view.cards import card_for
from climb.games.merge.view.style import SHARD
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.parts import dial_slider
from climb.ui.widgets import button, icon_button, panel

if TYPE_CHECKING:
    from climb.games.merge.view.play import MergeView


def _choices(view: "MergeView") -> dict[str, Json]:
    """The options to start on. A link may have left some that this profile has not unlocked."""
    setup, progress = view.state.setup, view.table.progress
    protocol = setup.protocol if setup.protocol in progress["unlocked"] else next(iter(setup.table.protocols))
    level = min(setup.ascension, progress[ASCENSION])
    return {"protocol": protocol, ASCENSION: level, "challenge": setup.challenge}


def _choose(view: "MergeView", name: str, value: Json) -> None:
    view.table.restart(_choices(view) | {name: value}, view.table.session.seed)


def begin(view: "MergeView") -> None:
    """A new run rather than the one behind the screen, so that it has what was unlocked just now."""
    view.table.restart(_choices(view), view.table.session.seed, direct=True)


def draw_start(ui: Ui, box: Box, view: "MergeView") -> None:
    chosen, column = _choices(view), Column(box)
    collection, title = column.take(TOUCH, 4).cut_right(160, 8)
    ui.text(ui.t("merge.start.title"), title.inset(4, 0), 18, bold=True)
    label = ui.t("merge.start.collection", shards=view.table.progress["shards"])
    teal = ui.theme.teal
    button(
        ui, "collection", label, collection, view.open_collection, style="soft", icon=SHARD, hue=teal, size=14
    )
    for name in view.state.table.protocols:
        _draw_protocol(ui, column.take(58, 4), view, name, name == chosen["protocol"])
    _draw_ascension(ui, column.take(52, 4), view, chosen[ASCENSION])
    _draw_challenge(ui, column.take(52, 4), view, chosen["challenge"])
    start, dial = box.cut_bottom(50)[0].cut_right(170, 12)
    dial_slider(ui, view.table, "growth", ui.t("merge.play.growth_long"), dial)
    button(ui, "start", ui.t("merge.start.begin"), start, partial(begin, view), style="primary", icon="play")


def _draw_protocol(ui: Ui, box: Box, view: "MergeView", name: str, is_chosen: bool) -> None:
    table, theme = view.state.table, ui.theme
    card = card_for(view.words, name, aside=62)
    is_locked = name not in view.table.progress["unlocked"]
    on_use = (
        partial(view.open_collection, "protocols") if is_locked else partial(_choose, view, "protocol", name)
    )
    label = ui.t("merge.start.locked", name=card.label) if is_locked else card.label
    touched = ui.control(f"protocol:{name}", label, box, on_use, selected=is_chosen, radius=14)
    card.draw(ui, box, view.words, touched, dim=is_locked)
    if is_chosen:
        ui.box(box, None, 14, theme.accent.ink, 2)
    if is_chosen or is_locked:
        ui.circle(box.x + 43, box.cy + 13, 9, theme.muted if is_locked else theme.accent.ink)
        ui.icon("lock" if is_locked else "check-bold", box.x + 43, box.cy + 13, 12, theme.on_ink)
    value, caption = box.cut_right(62)[0].inset(4, 11).cut_top(20)
    ui.text(wording.factor(table.protocols[name].target_percent), value, 15, bold=True, align="centre")
    ui.text(ui.t("merge.start.targets"), caption, 12, theme.muted, align="centre")


def _draw_ascension(ui: Ui, box: Box, view: "MergeView", level: int) -> None:
    table = view.state.table
    about = view.words.ascension(level) if level else ui.t("merge.about.none")
    lower = partial(_choose, view, ASCENSION, level - 1) if level else None
    higher: Callable[[], object] | None = partial(_choose, view, ASCENSION, level + 1)
    is_locked = level == view.table.progress[ASCENSION] < len(table.ascension)
    if is_locked:
        higher = partial(view.open_collection, ASCENSION)
    elif level == len(table.ascension):
        higher = None
    title = ui.t("merge.start.ascension", level=level)
    _draw_stepper(ui, box, ASCENSION, title, about, lower, higher, "lock" if is_locked else "chevron-right")


def _draw_challenge(ui: Ui, box: Box, view: "MergeView", name: str) -> None:
    names = list(view.state.table.challenges)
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
