"""The side panel: the guardians of the run, so that a player can plan beyond the next one."""

from climb.games.climb.rules.engine import State
from climb.games.climb.view.art.guardians import GRID, portrait
from climb.games.climb.view.style import ICONS, hue
from climb.ui.geometry import Box
from climb.ui.painter import Painter, steady
from climb.ui.typeset import Icon

_ROW = 34


@steady
def draw_ladder(ui: Painter, box: Box, state: State) -> None:
    """As many as fit from the present one on, with the highest on top, at the present slope."""
    theme, rounds = ui.theme, state.ruleset.rounds
    title, rest = box.cut_top(22, 2)
    ui.text(ui.t("climb.ladder.title"), title, 14, bold=True)
    count = min(rounds, int(rest.h // _ROW))
    top = min(rounds, state.round + count - 1)
    for index in range(count):
        round_, row = top - index, Box(rest.x, rest.y + index * _ROW, rest.w, _ROW - 2)
        beaten, art = round_ <= state.survived, portrait(round_, rounds)
        guardian = state.enemy if round_ == state.round else state.ruleset.guardian(round_, state.slope)
        if round_ <= len(state.log):
            guardian = state.log[round_ - 1].enemy
        if round_ == state.round:
            ui.box(row, theme.accent.soft, 8)
        number, row = row.cut_left(24)
        picture, row = row.cut_left(row.h, 6)
        figures, name = row.cut_right(104)
        ink = theme.muted if beaten else theme.ink
        ui.text(str(round_), number, 12, theme.muted, align="centre")
        ui.svg(art.svg, picture, GRID, alpha=0.4 if beaten else 1)
        ui.text(ui.t(f"climb.guardians.{art.name}"), name, 13, ink, bold=round_ == state.round)
        for cell, stat, value in zip(figures.columns(2), ("hp", "atk"), guardian, strict=True):
            ui.text((Icon(ICONS[stat], hue(theme, stat).ink), f" {value}"), cell, 13, ink)
