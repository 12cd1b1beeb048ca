"""The report, as text and as one HTML file: the answer first, then the charts."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from textwrap import fill

from climb.lab.balance.engine import Balance
from climb.lab.balance.findings import Change
from climb.lab.balance.verdicts import FAIR, STRONG, WEAK
from climb.lab.balance.wording import Remark, Wording
from climb.lab.bench.estimates import Estimate
from climb.lab.charts import Interval, Series, interval_chart, line_chart, style
from climb.locales import Catalogue, game_name

_MOST_LISTED = 12
"""With more changes than this, those that are not accused are only named."""
_COLOURS = {STRONG: style.DANGER, WEAK: style.SERIES[1], FAIR: style.GOOD}
_STYLE = f"""
body {{ font: 16px/1.45 system-ui, sans-serif; color: {style.INK} }}
body {{ max-width: 52rem; margin: 2rem auto; padding: 0 1rem }}
h1 {{ font-size: 1.6rem; margin-bottom: .3rem }} h2 {{ font-size: 1.2rem; margin-top: 2rem }}
ol {{ list-style: none; padding: 0 }} p {{ margin: .2rem 0; overflow-wrap: anywhere }}
li {{ border-left: 4px solid {style.GRID}; padding: .1rem .8rem; margin: .8rem 0 }}
li.fault {{ border-color: {style.DANGER} }} svg {{ max-width: 100%; height: auto }}
.note {{ color: {style.MUTED} }}
"""


def _summary(words: Wording) -> Iterator[str]:
    balance = words.balance
    if balance.is_quick:
        yield "Only the verdicts were asked for."
    elif balance.design:
        yield f"{words.headline()}. Win rate: {words.rate('design')}, against {words.rate('standard')}."
    else:
        yield f"Win rate: {words.rate('standard')}."
    yield words.method()
    if balance.schedule.left:
        yield "Unfinished: the time ran out. The same command resumes."


def _entries(words: Wording) -> list[Remark]:
    """Faults first. A line break in the text comes before a fix."""
    changes = words.balance.ranked
    listed = [change for change in changes if change.is_accused or len(changes) <= _MOST_LISTED]
    entries = [
        Remark(
            f"{words.title(change)}: {words.verdict(change)}",
            f"{words.why(change)}\n{words.fix(change)}".strip(),
            change.is_accused,
        )
        for change in listed
    ]
    others = defaultdict[str, list[str]](list)
    for change in changes[len(listed) :]:
        others[words.verdict(change)].append(words.title(change))
    rest = [
        Remark(f"{verdict.capitalize()}: {len(names)}", ", ".join(names), False)
        for verdict, names in others.items()
    ]
    return sorted([*entries, *words.remarks(), *rest], key=lambda entry: not entry.is_fault)


def report_text(balance: Balance) -> str:
    words = Wording(balance, Catalogue())
    lines = []
    for title, text, _ in _entries(words):
        lines += [
            title,
            *(fill(line, 110, initial_indent="  ", subsequent_indent="  ") for line in text.splitlines()),
        ]
    return "\n".join([*lines, "", *(fill(line, 110) for line in _summary(words))]).replace("−", "-")


def report_files(balance: Balance) -> tuple[str, str]:
    """The HTML and the JSON."""
    words = Wording(balance, Catalogue())
    title = escape(f"Balance: {game_name(words.t, balance.game.id)}")
    first, *notes = map(escape, _summary(words))
    page = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title><style>{_STYLE}</style><h1>{title}</h1><p>{first}</p><ol>",
    ]
    for heading, text, is_fault in _entries(words):
        body = "".join(f"<p>{escape(line)}</p>" for line in text.splitlines())
        page.append(f'<li class="{"fault" * is_fault}"><strong>{escape(heading)}</strong>{body}</li>')
    page += ["</ol>", *(f'<p class="note">{note}</p>' for note in notes), "<h2>Charts</h2>"]
    page += [svg[svg.index("<svg") :] for svg in _charts(words)]
    return "\n".join(page) + "</html>\n", json.dumps(words.to_json(), indent=2, ensure_ascii=False) + "\n"


def _charts(words: Wording) -> Iterator[str]:
    balance, groups = words.balance, defaultdict[tuple[str, str], list[Change]](list)
    for change in balance.changes:
        if change.effect:
            groups[change.group.name if change.group else "", change.measure.words].append(change)
    for (peer, measure), changes in groups.items():
        yield _effects(words, changes, words.t(peer) if peer else "", words.t(f"{measure}.unit"))
    runs = balance.overall.runs
    stages = range(1, max((row[1] for rows in runs.values() for row in rows), default=0) + 1)
    if len(stages) > 1:
        lines = []
        for name in list(runs)[: 2 if balance.design else 1]:
            lost, size = Counter(row[1] for row in runs[name] if not row[0]), len(runs[name])
            alive = [(stage, 1 - sum(n for at, n in lost.items() if at <= stage) / size) for stage in stages]
            lines.append(Series(name, alive))
        yield line_chart("Runs that are not yet lost", lines, x_label="stage")


def _effects(words: Wording, changes: Sequence[Change], peer: str, unit: str) -> str:
    def row(name: str, change: Change, effect: Estimate, colour: str) -> Interval:
        effect = change.measure.shown(effect)
        return Interval(name, effect.value, *effect.bounds, colour)

    rows = [
        row(words.title(c), c, c.effect, _COLOURS.get(c.verdict, style.MUTED)) for c in changes if c.effect
    ]
    surest = max(changes, key=lambda change: len(change.rows))
    return interval_chart(
        f"Against a typical {peer}" if peer else "What each change does alone",
        sorted(rows, key=lambda each: -each.value),
        subtitle="The line is the typical one." if peer else "",
        x_label=unit,
        format=style.number,
        baseline=row("", surest, Estimate(surest.typical, None), "").value,
    )
