"""A class as a spreadsheet and as one page. In both, names stay text."""

import csv
import io
from collections.abc import Sequence
from html import escape

from climb.core.documents import Json
from climb.lab.classroom.costliest import Hard, hardest
from climb.lab.classroom.entries import Entry
from climb.lab.classroom.groups import Group, gap_text, rate_texts, record_text, shared_settings
from climb.lab.classroom.results import Classroom
from climb.locales import Catalogue
from climb.locales.numbers import points_text

_COLUMNS = (
    "name",
    "game",
    "seed",
    "lesson",
    "won",
    "score",
    "accuracy",
    "luck",
    "cost",
    "marks",
    "lesson_name",
)
_STYLE = (
    "body{font:16px/1.5 system-ui,sans-serif;max-width:64em;margin:2em auto;padding:0 1em}"
    "table{border-collapse:collapse;width:100%}"
    "td,th{padding:.2em .6em;border-bottom:1px solid #ccc;text-align:left}"
    "svg{width:100%;background:#f2f3f8}.bar{width:20%}"
    ".groups{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(100%,24em),1fr));gap:0 2.5em}"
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
    return t("classroom.hard", where=hard.title, toll=hard.toll(t))


def common_line(t: Catalogue, groups: Sequence[Group]) -> str:
    return shared_settings(t, [group.entries[0] for group in groups])


def footnotes(room: Classroom, t: Catalogue) -> list[str]:
    unrated = any(entry.summary and entry.summary.accuracy is None for entry in room.entries)
    return [t("classroom.intervals"), *[t("classroom.no_accuracy")] * unrated, t("classroom.self_reported")]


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


def _tag(name: str, *texts: str) -> str:
    return "".join(f"<{name}>{escape(text)}</{name}>" for text in texts)


def comparison(t: Catalogue, groups: Sequence[Group]) -> list[list[str]]:
    """The groups' figures, a row for each under a row of headings."""
    keys = ("lesson", "settings", "runs", "rate", "interval")
    return [
        [*(t(f"classroom.column.{key}") for key in keys), t("classroom.column.accuracy")],
        *(
            [
                group.title(t),
                " · ".join(group.settings),
                record_text(t, group),
                *rate_texts(t, group),
                t("classroom.none") if group.accuracy is None else str(group.accuracy),
            ]
            for group in groups
        ),
    ]


def _interval_bar(group: Group) -> str:
    if (estimate := group.win_rate) is None:
        return ""
    low, high = (5 + 190 * bound for bound in estimate.bounds)
    return (
        f'<svg viewBox="0 0 200 14"><path d="M{low:.1f} 7H{high:.1f}" stroke="#9aa5ee" stroke-width="6"/>'
        f'<circle cx="{5 + 190 * estimate.value:.1f}" cy="7" r="5" fill="#3b47b8"/></svg>'
    )


def _comparison_html(t: Catalogue, groups: Sequence[Group]) -> list[str]:
    head, *rows = comparison(t, groups)
    parts = ["<table>", f"<tr>{_tag('th', *head)}<th></th></tr>"]
    for row, group in zip(rows, groups, strict=True):
        parts += [f'<tr>{_tag("td", *row)}<td class="bar">{_interval_bar(group)}</td></tr>']
    return [*parts, "</table>", _tag("p", *filter(None, [gap_text(t, groups)]))]


def as_html(room: Classroom, t: Catalogue) -> str:
    names, groups, title = room.names(t), room.groups(t), t("shell.menu.class")
    parts = [f'<!doctype html><html lang="{t.language}"><meta charset="utf-8">', _tag("title", title)]
    parts += [f"<style>{_STYLE}</style>", _tag("h1", title)]
    if groups:
        parts += [_tag("p", common_line(t, groups)), *_comparison_html(t, groups)]
    parts += [_tag("p", *footnotes(room, t)), '<div class="groups">']
    for group in groups:
        entries = group.entries
        rows = [_tag("th", *headings(t)), *(_tag("td", *cells(t, entry, names[entry])) for entry in entries)]
        parts += ["<section>", _tag("h2", group.title(t)), _tag("p", shared_settings(t, entries[:1]))]
        parts += [f'<svg viewBox="0 0 480 200">{curves(entries, 480, 200, "#1a8a4a", "#d23b3b")}</svg>']
        parts += [_tag("small", t("classroom.curves")), _tag("h3", t("classroom.hardest"))]
        lines = [hard_line(t, hard) for hard in hardest(entries)]
        parts += [f"<ol>{_tag('li', *lines)}</ol>" if lines else _tag("p", t("classroom.no_errors"))]
        parts += ["<table>", *(f"<tr>{row}</tr>" for row in rows), "</table></section>"]
    parts += ["</div>"]
    if left_out := room.left_out(t):
        skipped = (f"{source}: {reason}" for source, reason in left_out)
        parts += [_tag("h2", t("classroom.skipped")), f"<ul>{_tag('li', *skipped)}</ul>"]
    return "\n".join([*parts, "</html>\n"])
