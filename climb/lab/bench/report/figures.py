"""The benchmark's charts."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from climb.core.documents import Json
from climb.lab.bench.estimates import Estimate
from climb.lab.bench.plan import value_text
from climb.lab.bench.report.markdown import heading_case, setting_text
from climb.lab.bench.results import AgentResult, Results
from climb.lab.bench.topics import Item
from climb.lab.charts import HeatMap, Interval, Series, heat_maps, interval_chart, line_chart
from climb.lab.charts.style import ACCENT, DANGER, MUTED, Format, number, percent
from climb.locales.numbers import signed

_MOST_COLUMNS = 15
_MOST_ROWS = 30


def draw_charts(results: Results, topics: Mapping[str, Sequence[Item]]) -> dict[str, str]:
    """SVG text by file name."""
    if not results.ranking:
        return {}
    charts = {"agents": _agents(results), "survival": _survival(results), "deaths": _deaths(results)}
    for option, values in results.plan.sweeps.items():
        charts[f"sweep_{option}"] = _across(results, option, values)
    if results.plan.suite == "phase_stress":
        starts = [(setting.start, index) for index, setting in enumerate(results.plan.settings)]
        charts["phase_stress"] = _across(results, f"starting {results.study.stage_unit}", starts)
    for topic, items in topics.items():
        charts.update(_topic(results, topic, items))
    return charts


def _format(results: Results) -> Format:
    return percent if results.merit_is_winning else number


def _context(results: Results, varied: str = "") -> str:
    return f"{results.ranking[0].runs:,} runs per agent, with {setting_text(results, varied)}."


def _row(name: str, estimate: Estimate, colour: str = ACCENT) -> Interval:
    return Interval(name, estimate.value, *estimate.bounds, colour)


def _agents(results: Results) -> str:
    return interval_chart(
        f"{heading_case(results.study.merit_unit)} by agent",
        [_row(agent.name, agent.merit) for agent in results.ranking],
        subtitle=f"{_context(results)} Bars are 95% intervals.",
        format=_format(results),
    )


def _last_stage(results: Results) -> int:
    return max(agent.stages[-1].stage for agent in results.ranking)


def _lost_in(agent: AgentResult, first: int, last: int) -> int:
    return sum(count.lost for count in agent.stages if first <= count.stage <= last)


def _survival(results: Results) -> str:
    stages = range(_last_stage(results) + 1)
    lines = [
        Series(agent.name, [(stage, 1 - _lost_in(agent, 0, stage) / agent.runs) for stage in stages])
        for agent in results.settings[0].values()
    ]
    x_label = f"after {results.study.stage_unit}"
    return line_chart("Runs still alive", lines, x_label=x_label, subtitle=_context(results))


def _deaths(results: Results) -> str:
    last = _last_stage(results)
    width = max(1, ceil(last / _MOST_COLUMNS))
    spans = [(first, min(last, first + width - 1)) for first in range(1, max(last, 1) + 1, width)]
    shares = [[_lost_in(agent, *span) / agent.runs for span in spans] for agent in results.ranking]
    high = max(map(max, shares))
    return heat_maps(
        "Where runs die",
        [HeatMap(shares, colour=DANGER, high=high, format=lambda share: percent(share) if share else "")],
        columns=[f"{first}–{last}" if first < last else str(first) for first, last in spans],
        rows=[agent.name for agent in results.ranking],
        x_label=results.study.stage_unit,
        subtitle=f"The share of each agent's runs that die there. {_context(results)}",
    )


def _across(results: Results, what: str, values: Sequence[tuple[Json, int]]) -> str:
    """Merit across settings: lines over numbers, and a heat map over names."""
    title = f"{heading_case(results.study.merit_unit)} by {what}"
    merits = {
        name: {value: results.settings[i][name].merit for value, i in values if name in results.settings[i]}
        for name in results.settings[0]
    }
    if isinstance(values[0][0], str | bool):
        cells = [
            [merit[value].value if value in merit else None for merit in merits.values()]
            for value, _ in values
        ]
        top = max(estimate.value for merit in merits.values() for estimate in merit.values())
        heat_map = HeatMap(cells, high=1 if results.merit_is_winning else top, format=_format(results))
        rows = [value_text(value) for value, _ in values]
        return heat_maps(title, [heat_map], columns=list(merits), rows=rows, subtitle=_context(results, what))
    lines = [
        Series(name, [(x, y.value) for x, y in merit.items()], [y.bounds for y in merit.values()])
        for name, merit in merits.items()
    ]
    subtitle = f"{_context(results, what)} Bands are 95% intervals."
    return line_chart(title, lines, x_label=what, subtitle=subtitle, format=_format(results))


def _topic(results: Results, topic: str, items: Sequence[Item]) -> Iterator[tuple[str, str]]:
    def tick(value: float) -> str:
        return (
            signed(round(value * 100, 1) if results.merit_is_winning else round(value, 2), "+g")
            if value
            else "0"
        )

    effects = [_row(item.name, item.effect, MUTED) for item in items if item.effect]
    effects.sort(key=lambda row: -row.value)
    subtitle = "Against runs that chose otherwise. Bars are 95% intervals."
    if len(effects) > _MOST_ROWS:
        subtitle += f" The best and worst {_MOST_ROWS // 2} of {len(effects)}."
        effects = effects[: _MOST_ROWS // 2] + effects[-_MOST_ROWS // 2 :]
    if effects:
        unit = "points of win rate" if results.merit_is_winning else results.study.merit_unit
        title = f"How runs that took each {topic} fared"
        chart = interval_chart(title, effects, x_label=unit, subtitle=subtitle, format=tick, baseline=0)
        yield f"{topic}_effects", chart

    deaths = [_row(item.name, item.death_rate, DANGER) for item in items if item.death_rate]
    if any(row.value for row in deaths):
        deaths.sort(key=lambda row: -row.value)
        subtitle = "The share of encounters that end the run. Bars are 95% intervals."
        title = f"How deadly each {topic} is"
        yield f"{topic}_deaths", interval_chart(title, deaths[:_MOST_ROWS], subtitle=subtitle, baseline=0)
