"""A class's groups side by side, each with its win rate on the same scale."""

from collections.abc import Callable, Sequence
from functools import partial

from climb.lab.classroom.groups import Group, rate_texts, record_text
from climb.ui.frame import Column, Touched, Ui
from climb.ui.geometry import Box
from climb.ui.widgets import RADIUS, shade

_PADDING, _GAP = 10, 8


def draw_groups(
    ui: Ui, column: Column, groups: Sequence[Group], chosen: Group, choose: Callable[[Group], object]
) -> None:
    """Nothing is cut short: the cards of a row grow to its longest words."""
    t, theme, zoom = ui.t, ui.theme, 1.25 if ui.is_wide else 1
    across = len(groups) if ui.is_wide else min(2, len(groups))
    width = (column.w - _GAP * (across - 1)) / across - 2 * _PADDING
    sizes = (15 * zoom, 13 * zoom, 12 * zoom)
    for start in range(0, len(groups), across):
        row = groups[start : start + across]
        texts = [_words(ui, group) for group in row]
        heights = [
            max(ui.text_height(words[at], width, size, not at) if words[at] else 0 for words in texts)
            for at, size in enumerate(sizes)
        ]
        height = sum(heights) + 52 * zoom + 2 * _PADDING + 6
        cards = column.take(height, _GAP).columns(across, _GAP)
        for group, words, card in zip(row, texts, cards, strict=False):
            is_chosen, touched = len(groups) > 1 and group is chosen, Touched()
            if len(groups) > 1:
                said = ", ".join(filter(None, [*words, *rate_texts(t, group)]))
                target_id = f"class:lesson:{group.number}"
                touched = ui.control(target_id, said, card, partial(choose, group), selected=is_chosen)
            ui.box(
                card, shade(ui, theme.surface, touched), RADIUS, theme.accent.ink if is_chosen else None, 2
            )
            inside, (title, settings, counts) = Column(card.inset(_PADDING)), words
            ui.text(title, inside.take(heights[0], 0), sizes[0], bold=True, wrap=True, valign="top")
            if settings:
                ui.text(
                    settings, Box(inside.x, inside.y, width, heights[1]), sizes[1], wrap=True, valign="top"
                )
            inside.take(heights[1], 2)
            _draw_rate(ui, inside.take(52 * zoom, 4), group, zoom)
            ui.text(counts, inside.take(heights[2]), sizes[2], theme.muted, wrap=True, valign="top")


def _words(ui: Ui, group: Group) -> tuple[str, str, str]:
    accuracy = "…" if any(entry.review is None for entry in group.entries) else group.accuracy
    counts = [record_text(ui.t, group), ui.t("classroom.group.accuracy", accuracy=accuracy)]
    joint = " · " if ui.is_wide else "\n"
    return group.title(ui.t), " · ".join(group.settings), joint.join(counts[: 1 + (accuracy is not None)])


def _draw_rate(ui: Ui, box: Box, group: Group, zoom: float) -> None:
    theme, (rate, interval) = ui.theme, rate_texts(ui.t, group)
    track, figures = box.cut_bottom(16 * zoom)
    taken = ui.text(rate, figures, 26 * zoom, theme.accent.ink, bold=True)
    if (estimate := group.win_rate) is None:
        return
    ui.text(interval, figures.cut_left(taken.w, 6 * zoom)[1].move(0, 3), 12 * zoom, theme.muted)
    left, length, y = track.x + 6, track.w - 12, track.cy
    low, high = (left + length * bound for bound in estimate.bounds)
    ui.box(Box(left, y - 1, length, 2), theme.line)
    for share in (0, 0.5, 1):
        ui.box(Box(left + length * share - 1, y - 5, 2, 10), theme.line)
    ui.box(Box(low, y - 3, high - low, 6), theme.accent.vivid, 3)
    ui.circle(left + length * estimate.value, y, 6, theme.accent.ink)
