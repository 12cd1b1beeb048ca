"""comparison.md: the agents side by side."""

from collections.abc import Mapping
from itertools import combinations, pairwise

from climb.lab.bench.report import markdown as md
from climb.lab.bench.results import MEASURES, Results


def comparison(results: Results, charts: Mapping[str, str]) -> str:
    return md.document(
        f"# Agents compared: {results.plan.game_id}",
        md.preamble(results),
        _ranking(results),
        md.picture(charts, "agents", "The agents, best first"),
        *_pairs(results),
        *_columns(results),
        *failures(results),
    )


def _shown_measures(results: Results) -> dict[str, str]:
    merit = {} if results.merit_is_winning else {"merit": md.heading_case(results.study.merit_unit)}
    return merit | {"won": "Win rate", "score": "Score"}


def _ranking(results: Results) -> str:
    shown = _shown_measures(results)
    return md.table(
        ["Agent", "Runs", *shown.values(), f"Median last {results.study.stage_unit}", "Moves per run"],
        (
            [
                md.code(agent.name),
                f"{agent.runs:,}",
                *(md.level(agent.measures[measure]) for measure in shown),
                agent.median_stage,
                f"{agent.measures['moves'].value:,.0f}",
            ]
            for agent in results.ranking
        ),
    )


def _pairs(results: Results) -> list[str]:
    names = [agent.name for agent in results.ranking]
    if len(names) < 2:
        return []
    shown = _shown_measures(results)
    rows = []
    for first, second in combinations(names, 2) if len(names) <= 4 else pairwise(names):
        lead = results.difference(first, second)
        differences = (md.change(results.difference(first, second, measure)) for measure in shown)
        verdict = "clear" if lead and lead.sign else "could be luck"
        rows.append([f"{md.code(first)} over {md.code(second)}", *differences, verdict])
    return [
        "## Head to head",
        "Differences are taken seed by seed, which removes the luck that both agents share. "
        "summary.json has every pair.",
        md.table(["Lead of", *shown.values(), f"The lead in {results.study.merit_unit}"], rows),
    ]


def _columns(results: Results) -> list[str]:
    agents = results.ranking
    columns = dict.fromkeys(name for agent in agents for name in agent.measures if name not in MEASURES)
    rows = (
        [md.heading_case(name), *(md.level(a.measures[name]) if name in a.measures else "–" for a in agents)]
        for name in columns
    )
    header = ["Measure", *(md.code(agent.name) for agent in agents)]
    return ["## The game's own measures", md.table(header, rows)] if columns else []


def failures(results: Results) -> list[str]:
    if not results.failures:
        return []
    rows = (
        [md.code(failure[key]) for key in ("agent", "seed", "setting", "error")]
        for failure in results.failures
    )
    return [
        "## Failed runs",
        f"Failed runs are left out of every figure. failures.csv lists all {results.failed.total():,}.",
        md.table(["Agent", "Seed", "Setting", "What happened"], rows),
    ]
