"""The end screen: how it ended, HP by floor, and the final deck."""

from collections.abc import Sequence

from climb.core.session import Session
from climb.games.deck.rules.model import Enemy
from climb.games.deck.rules.state import Event, State
from climb.games.deck.view.art import stand
from climb.games.deck.view.foresight import harms
from climb.games.deck.view.lists import show_cards
from climb.games.deck.view.pictures.places import backdrop
from climb.games.deck.view.preview import cause_name
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.symbols import symbol
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.parts import end_buttons, review_button, verdict
from climb.ui.typeset import Icon, Span
from climb.ui.widgets import heading, panel, paragraph


def last_step(session: Session[State]) -> tuple[State, Sequence[Event]]:
    """The position before a run's last move, and what that move did."""
    again = Session(session.game, session.seed, session.start_params)
    before, events = again.state, list[Event]()
    for action in session.actions:
        before, events = again.state, list(again.apply(action))
    return before, events


def draw_end(ui: Ui, selection: Selection, box: Box, last: tuple[State, Sequence[Event]]) -> None:
    table, words, run = selection.table, selection.words, selection.table.state
    buttons, box = box.cut_bottom(46, 8)
    if not table.watching:
        review, box = box.cut_bottom(46, 8)
        review_button(ui, table, review)
    foes = [each.species for each in run.fight.living] if run.fight else []
    victor = max(foes, key=lambda foe: foe.hp, default=None)
    if run.player.hp > 0:
        detail = words("ui.won", name=words.name(run.boss[0]), hp=run.player.hp, score=table.session.score)
    else:
        before, events = last
        found = harms(before if before.fight else run, events)
        cause = found[-1][0] if found else None
        key, victor = ("ui.lost", cause) if isinstance(cause, Enemy) else ("ui.lost_to", victor)
        detail = words(key, name=cause_name(words, cause), floor=run.depth, score=table.session.score)
    # A designer's long name takes a line of its own.
    top, box = box.cut_top(66 + max(34, ui.text_height(detail, box.w - 102, 13)), 8)
    verdict(ui, table, top, detail)
    with ui.scroll("deck end", box) as column:
        _draw_last_stand(ui, run, victor, table.session.score, column.take(max(130, min(330, box.h - 176))))
        _draw_chart(ui, run, column.take(132))
        heading(ui, column, words("ui.pile_title", name=words("ui.final_deck"), count=len(run.deck)))
        show_cards(ui, selection, column, run.deck)
        relics: list[Icon | Span | str] = []
        for relic in run.shown_relics:
            icon, hue = symbol(ui.theme, relic)
            relics += [Icon(icon, hue.ink), "\u00a0" + words.name(relic).replace(" ", "\u00a0"), "   "]
        paragraph(ui, column, tuple(relics), 13, gap=0)
    end_buttons(ui, table, buttons)


def _draw_last_stand(ui: Ui, run: State, victor: Enemy | None, score: int, box: Box) -> None:
    """Whoever won stands over whoever lost."""
    won = run.player.hp > 0
    side, feet = int(min(210, box.h - 36)), box.bottom - 18
    with ui.clip(box):
        backdrop(ui, box, "summit" if won else "boss", run.act, box.h - 44)
        if won:
            stand(ui, run.boss[0].id, box.x + 262, feet, side * 0.64, "down")
            stand(ui, run.hero.id, box.x + 116, feet, side * 0.9, "cheer")
        else:
            stand(ui, run.hero.id, box.x + 92, feet, side * 0.68, "down")
            if victor:
                stand(ui, victor.id, box.x + 256, feet, side)
        ui.box(box.inset(-8), None, 24, ui.theme.background, 8)
    if box.h >= 240:
        plate = Box(box.right - 142 if won else box.x + 10, box.y + 10, 132, 68)
        ui.box(plate, "#2a2140", 14)
        label, number = plate.inset(4).cut_top(18)
        ui.text(ui.t("deck.ui.score"), label, 12, "#d9d2ee", align="centre")
        ui.text(
            str(ui.motion.count("deck score", score, 600, start=0)),
            number,
            36,
            "#ffd04d",
            bold=True,
            align="centre",
        )


def _draw_chart(ui: Ui, run: State, box: Box) -> None:
    theme = ui.theme
    panel(ui, box)
    title, plot = box.inset(10, 6).cut_top(18)
    ui.text(ui.t("deck.ui.hp_by_floor"), title, 12, theme.muted)
    most = max(run.hp_by_floor)
    grown = ui.motion.ease("deck chart", 1, 250, start=0)
    kinds = [
        "start",
        *run.walked,
        *(rooms[index].kind for rooms, index in zip(run.route, run.path, strict=False)),
    ]
    floors = len(run.route) * (run.act + 1)
    for floor, cell in enumerate(plot.columns(floors + 1, 3 if floors < 20 else 1)):
        foot, bar = cell.cut_bottom(18, 2)
        if floor > run.depth:
            ui.circle(foot.cx, foot.cy, 2, theme.line)
            continue
        hp, (icon, hue) = run.hp_by_floor[floor], symbol(theme, kinds[floor])
        ui.icon(icon, foot.cx, foot.cy, min(16, cell.w + 2), hue.ink)
        height = max(2, (bar.h - 16) * hp / most * grown)
        ui.box(bar.cut_bottom(height)[0].inset(cell.w / 12, 0), theme.green.vivid, 3)
        if floor % (1 + 2 * run.act) == 0:
            label = Box.around(cell.cx, (bar.bottom - height if run.act == 0 else bar.y + 16) - 8, 26, 15)
            ui.text(str(hp), label, 12, align="centre")
