"""The player's run beside the one that a friend challenged them with."""

from functools import partial
from typing import Any, NamedTuple

from climb.core.errors import quote
from climb.core.game import Game
from climb.core.replay import Replay
from climb.core.session import Session, restore
from climb.lab.agents.advisors import advisor_of
from climb.lab.classroom import exports
from climb.lab.classroom.costliest import Hard
from climb.lab.classroom.entries import Entry
from climb.lab.classroom.finding import Found
from climb.lab.classroom.groups import shared_settings
from climb.locales import Catalogue
from climb.locales.options import option_word
from climb.saves.active import ActiveRun, place_of
from climb.saves.challenge import DialChange, dial_changes, with_starting_dials
from climb.shell.app import App
from climb.shell.classroom.hand_in import own_name
from climb.shell.classroom.reviewed import Results, chart_in, two_columns
from climb.ui.frame import Column, Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.plot import chance_y
from climb.ui.theme import Hue
from climb.ui.widgets import button, panel, paragraph

_MOST_CHANGES = 3


class Side(NamedTuple):
    who: str
    """`you` or `friend`."""
    replay: Replay
    session: Session[Any]
    changes: list[DialChange]

    @classmethod
    def of(cls, who: str, game: Game[Any], replay: Replay) -> "Side":
        return cls(who, replay, restore(game, replay), list(dial_changes(game, replay)))

    @property
    def standing(self) -> tuple[bool, tuple[int, ...], int]:
        """What decides between two runs, in order."""
        outcome = self.session.outcome
        won = outcome is not None and outcome.won
        return won, () if won else tuple(place_of(self.session).values()), self.session.score

    def name(self, t: Catalogue) -> str:
        name = quote(self.replay.name.strip())
        if not name:
            return t(f"classroom.{self.who}")
        return t("classroom.you_named", name=name) if self.who == "you" else name

    def reached(self, t: Catalogue) -> str:
        session = self.session
        places = [t(f"shell.runs.place.{key}", n=n) for key, n in place_of(session).items()]
        return " · ".join(places) or advisor_of(session.game).where(session.state, t).capitalize()


class Comparison(Results):
    name = "compare"

    def __init__(self, app: App, run: ActiveRun[Any]) -> None:
        super().__init__(app)
        game, self._shown_score = run.session.game, app.runs.table.view.shown_score
        self._sides = (
            Side.of("you", game, run.shared_replay(own_name(app))),
            Side.of("friend", game, Replay.from_code(run.rival or "")),
        )
        named = (side.replay._replace(name=side.name(app.t), lesson="") for side in self._sides)
        # Each has a source of its own, by which its entry is found.
        self.add(
            [
                Found(side.who, with_starting_dials(game, each))
                for side, each in zip(self._sides, named, strict=True)
            ]
        )

    def title(self, ui: Ui) -> str:
        return ui.t("shell.challenge.compare")

    def _entry(self, side: Side) -> Entry | None:
        return next((entry for entry in self.room.entries if entry.source == side.who), None)

    def _verdict(self, t: Catalogue) -> str:
        mine, theirs = (side.standing for side in self._sides)
        for how, a, b in zip(("won", "further", "scored"), mine, theirs, strict=True):
            if a != b:
                leader = self._sides[mine < theirs]
                return t(f"classroom.compare.{leader.who}.{how}", name=leader.name(t))
        return t("classroom.compare.tie")

    def draw_content(self, ui: Ui, box: Box) -> None:
        t, entries, hues = ui.t, self.room.entries, (ui.theme.accent, ui.theme.orange)
        with ui.scroll("compare", box) as column:
            size, verdict = 30 if ui.is_wide else 20, self._verdict(t)
            ui.text(
                verdict,
                column.take(ui.text_height(verdict, column.w, size, True), 2),
                size,
                bold=True,
                wrap=True,
            )
            paragraph(ui, column, shared_settings(t, entries[:1]) if entries else " ", 13, gap=8)
            for side in self._sides:
                if side.changes:
                    paragraph(ui, column, _describe_changes(t, side), 13, ui.theme.orange.ink)
            with two_columns(ui, column) as (left, right):
                self._draw_sides(ui, left, hues)
                self._draw_curves(ui, left.take(190 if ui.is_wide else 150), hues)
                self.draw_progress(ui, right)
                if entries:
                    self.draw_hardest(ui, right, entries, partial(self._toll, t))

    def _toll(self, t: Catalogue, hard: Hard) -> str:
        if hard.count > 1:
            return t("classroom.compare.both", lost=hard.lost(t))
        is_mine = hard.example[0].source == "you"
        who = t("classroom.you") if is_mine else self._sides[1].name(t)
        return t("classroom.compare.erred", who=who, lost=hard.lost(t))

    def _facts(self, t: Catalogue, side: Side) -> list[str]:
        entry = self._entry(side)
        accuracy, luck = exports.cells(t, entry, "")[2:] if entry else ("…", "…")
        return [
            side.reached(t),
            f"{t('review.accuracy')} {accuracy} · {t('review.luck')} {luck}",
            " · ".join(t(f"shell.marks.{mark}") for mark in side.replay.marks),
        ]

    def _draw_sides(self, ui: Ui, column: Column, hues: tuple[Hue, Hue]) -> None:
        t, theme, width = ui.t, ui.theme, (column.w - 8) / 2 - 20
        size = 15 if ui.is_wide else 13
        names, facts = (
            [side.name(t) for side in self._sides],
            ["\n".join(filter(None, self._facts(t, side))) for side in self._sides],
        )
        name_height = max(ui.text_height(name, width, 17, True) for name in names)
        facts_height = max(ui.text_height(text, width, size) for text in facts)
        cards = column.take(name_height + facts_height + 136 + TOUCH).columns(2, 8)
        for at, (side, card, hue) in enumerate(zip(self._sides, cards, hues, strict=True)):
            panel(ui, card)
            inside, outcome = Column(card.inset(10)), side.session.outcome
            ui.text(names[at], inside.take(name_height, 2), 17, hue.ink, bold=True, wrap=True, valign="top")
            key = "classroom.open" if outcome is None else "shell.won" if outcome.won else "shell.lost"
            ui.text(
                t(key),
                inside.take(22, 6),
                15,
                theme.green.ink if side.standing[0] else theme.red.ink,
                bold=True,
            )
            ui.text(t("classroom.compare.score"), inside.take(16, 0), 12, theme.muted)
            ui.text(self._shown_score(side.session.score), inside.take(36, 6), 26, bold=True)
            ui.text(t("classroom.compare.reached"), inside.take(16, 2), 12, theme.muted)
            ui.text(facts[at], inside.take(facts_height, 10), size, wrap=True, valign="top")
            watch = partial(self.watch, entry) if (entry := self._entry(side)) else None
            label = t("classroom.compare.watch")
            button(
                ui,
                f"student:{at}",
                label,
                inside.take(TOUCH),
                watch,
                style="soft",
                icon="play",
                hue=hue,
                size=14,
            )

    def _draw_curves(self, ui: Ui, box: Box, hues: tuple[Hue, Hue]) -> None:
        chart = chart_in(ui, box, ui.t("classroom.compare.curves"))
        curves = [
            entry.summary.curve if entry and entry.summary else [] for entry in map(self._entry, self._sides)
        ]
        last = max((curve[-1][0] for curve in curves if curve), default=1)
        for curve, hue, dash in zip(curves, hues, (0, 5), strict=True):
            if curve:
                points = [(chart.x + chart.w * at / last, chance_y(chart, chance)) for at, chance in curve]
                ui.line(points, hue.ink, 2, dash)


def _describe_changes(t: Catalogue, side: Side) -> str:
    parts = [
        t(
            "shell.challenge.change",
            dial=option_word(t, side.session.game, "option", name),
            value=value,
            move=move,
        )
        for move, name, value in side.changes[:_MOST_CHANGES]
    ]
    if more := len(side.changes[_MOST_CHANGES:]):
        parts.append(t("shell.challenge.more_changes", count=more))
    return t(f"shell.challenge.changed_by_{side.who}", changes=" · ".join(parts))
