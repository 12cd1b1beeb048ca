"""The end screen: how it ended, HP by floor, and the final deck."""

from collections.abc import Sequence

from climb.core.session import Session
from climb.games.deck.rules.model import Enemy
from climb.games.deck.rules.state import Event, State
from climb.games.deck.view.foresight import harms
from climb.games.deck.view.lists import show_cards
from climb.games.deck.view.preview import cause_name
from climb.games.deck.view.selection import Selection
from climb.games.deck.view.symbols import symbol
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.parts import end_buttons, verdict
from climb.ui.typeset import Icon, Span
from climb.ui.widgets import heading, panel, paragraph


def last_step(session: Session[State]) -> tuple[State, Sequence[Event]]:
    """The position before a run's last move, and what that move did."""
    again = Session(session.game, session.seed, session.start_params)
    before, events = again.state, list[Event]()
    for action in session.actions:
        before, events = again.state, list(again.advance(action))
    return before, events


def draw_end(ui: Ui, selection: Selection, box: Box, last: tuple[State, Sequence[Event]]) -> None:
    table, words, run = selection.table, selection.words, selection.table.state
    top, box = box.cut_top(100, 8)
    buttons, box = box.cut_bottom(46, 8)
    if run.player.hp > 0:
        detail = words("ui.won", name=words.name(run.boss[0]), hp=run.player.hp, score=table.session.score)
    else:
        before, events = last
        found = harms(before if before.fight else run, events)
        cause = found[-1][0] if found else None
        key = "ui.lost" if isinstance(cause, Enemy) else "ui.lost_to"
        detail = words(key, name=cause_name(words, cause), floor=run.floor, score=table.session.score)
    verdict(ui, table, top, detail)
    with ui.scroll("deck end", box) as column:
        _draw_chart(ui, run, column.take(132))
        heading(ui, column, words("ui.pile_title", name=words("ui.final_deck"), count=len(run.deck)))
        show_cards(ui, selection, column, run.deck)
        relics: list[Icon | Span | str] = []
        for relic in run.relics:
            icon, hue = symbol(ui.theme, relic)
            relics += [Icon(icon, hue.ink), "\u00a0" + words.name(relic).replace(" ", "\u00a0"), "   "]
        paragraph(ui, column, tuple(relics), 13, gap=0)
    end_buttons(ui, table, buttons)


def _draw_chart(ui: Ui, run: State, box: Box) -> None:
    theme = ui.theme
    panel(ui, box)
    title, plot = box.inset(10, 6).cut_top(18)
    ui.text(ui.t("deck.ui.hp_by_floor"), title, 12, theme.muted)
    most = max(run.hp_by_floor)
    grown = ui.motion.ease("deck chart", 1, 250, start=0)
    for floor, cell in enumerate(plot.columns(len(run.route) + 1, 3)):
        foot, bar = cell.cut_bottom(18, 2)
        if floor > run.floor:
            ui.circle(foot.cx, foot.cy, 2, theme.line)
            continue
        hp = run.hp_by_floor[floor]
        icon, hue = symbol(theme, run.route[floor - 1][run.path[floor - 1]].kind if floor else "start")
        ui.icon(icon, foot.cx, foot.cy, 16, hue.ink)
        height = max(2, (bar.h - 16) * hp / most * grown)
        ui.box(bar.cut_bottom(height)[0].inset(2, 0), theme.green.vivid, 3)
        ui.text(str(hp), Box(cell.x - 1, bar.bottom - height - 16, cell.w + 2, 15), 12, align="centre")
