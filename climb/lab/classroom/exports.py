"""A class as a spreadsheet and as one page. In both, names stay text."""

import csv
import io
from collections.abc import Sequence
from html import escape

from climb.core.documents import Json
from climb.core.errors import quote
from climb.lab.classroom.results import Classroom, Entry, Hard, hardest
from climb.locales import Catalogue, game_name
from climb.locales.numbers import points_text

_COLUMNS = ("name", "game", "seed", "lesson", "won", "score", "accuracy", "luck", "cost", "marks")
_STYLE = (
    "body{font:16px/1.5 system-ui,sans-serif;max-width:48em;margin:2em auto;padding:0 1em}"
    "table{border-collapse:collapse;width:100%}"
    "td,th{padding:.2em .6em;border-bottom:1px solid #ccc;text-align:left}"
    "svg{width:100%;background:#f2f3f8}"
)


def as_csv(room: Classroom, t: Catalogue) -> str:
    """Luck and cost are in whole percentage points, as on screen. A figure that does not exist says so."""

    def cell(key: str, value: Json) -> object:
        if value is None:
            return t("classroom.open" if key == "won" else "classroom.none")
        if key == "name" and not value:
            return t("classroom.nameless")
        if key in ("luck", "cost"):
            return round(100 * value)
        text = " ".join(value) if key == "marks" else value
        is_formula = isinstance(text, str) and (
            text[:1] in tuple("\t\r\n") or text.lstrip()[:1] in tuple("=+-@＝＋－＠")
        )
        return f"'{text}" if is_formula else text

    file = io.StringIO()
    csv.writer(file).writerows(
        [_COLUMNS, *([cell(key, run[key]) for key in _COLUMNS] for run in room.to_json(t)["runs"])]
    )
    return "\ufeff" + file.getvalue()  # without the mark, Excel misreads Chinese names


def lesson_title(t: Catalogue, group: Sequence[Entry]) -> str:
    replay = group[0].replay
    dials = [
        f"{t(key) if (key := f'classroom.option.{name}') in t else name} {value}"
        for name, value in replay.params.items()
        if type(value) in (int, float)
    ]
    return " · ".join(
        [
            game_name(t, replay.game),
            quote(replay.seed),
            *dials,
            *[t("classroom.designed")] * ("design" in replay.params),
        ]
    )


def headings(t: Catalogue) -> list[str]:
    return [t("classroom.name"), t("classroom.result"), t("review.accuracy"), t("review.luck")]


def marks(t: Catalogue, entry: Entry) -> str:
    return " · ".join(t(f"shell.marks.{mark}") for mark in entry.replay.marks)


def cells(t: Catalogue, entry: Entry, name: str) -> list[str]:
    """A student's row, under `headings`."""
    result = t("classroom.open" if entry.won is None else "shell.won" if entry.won else "shell.lost")
    accuracy = luck = "…" if entry.review is None else t("classroom.none")
    if summary := entry.summary:
        accuracy = accuracy if summary.accuracy is None else str(summary.accuracy)
        luck = points_text(summary.luck)
    return [f"{name} ({marks(t, entry)})" if entry.replay.marks else name, result, accuracy, luck]


def hard_line(t: Catalogue, hard: Hard) -> str:
    where = hard.place[:1].upper() + hard.place[1:]
    return t("classroom.hard", where=where, count=hard.count, points=round(100 * hard.cost))


def footnotes(room: Classroom, t: Catalogue) -> list[str]:
    unrated = any(entry.summary and entry.summary.accuracy is None for entry in room.entries)
    return [t("classroom.no_accuracy")] * unrated + [t("classroom.self_reported")]


def curves(group: Sequence[Entry], width: float, height: float, won: str, lost: str) -> str:
    """Everyone's chance over their run, as SVG elements."""
    drawn = [(entry.won, entry.summary.curve) for entry in group if entry.summary]
    last = max((curve[-1][0] for _, curve in drawn), default=1)
    return "".join(
        f'<polyline fill="none" stroke="{won if has_won else lost}" '
        'stroke-width="1.6" opacity="0.55" points="'
        + " ".join(
            f"{2 + (width - 4) * at / last:.1f},{2 + (height - 4) * (1 - chance):.1f}" for at, chance in curve
        )
        + '"/>'
        for has_won, curve in drawn
    )


def as_html(room: Classroom, t: Catalogue) -> str:
    def tag(name: str, *texts: str) -> str:
        return "".join(f"<{name}>{escape(text)}</{name}>" for text in texts)

    parts = [
        f'<!doctype html><html lang="{t.language}"><meta charset="utf-8">',
        tag("title", t("shell.menu.class")),
    ]
    parts += [
        f"<style>{_STYLE}</style>",
        tag("h1", t("shell.menu.class")),
        tag("p", *footnotes(room, t)),
    ]
    names = room.names(t)
    for group in room.lessons:
        lines = (hard_line(t, hard) for hard in hardest(group))
        rows = [tag("th", *headings(t)), *(tag("td", *cells(t, entry, names[entry])) for entry in group)]
        parts += [tag("h2", lesson_title(t, group)), tag("p", t("classroom.curves"))]
        parts += [f'<svg viewBox="0 0 720 240">{curves(group, 720, 240, "#1a8a4a", "#d23b3b")}</svg>']
        parts += [tag("h3", t("classroom.hardest")), f"<ol>{tag('li', *lines)}</ol>"]
        parts += ["<table>", *(f"<tr>{row}</tr>" for row in rows), "</table>"]
    if left_out := room.left_out(t):
        skipped = (f"{source}: {reason}" for source, reason in left_out)
        parts += [tag("h2", t("classroom.skipped")), f"<ul>{tag('li', *skipped)}</ul>"]
    return "\n".join([*parts, "</html>\n"])
