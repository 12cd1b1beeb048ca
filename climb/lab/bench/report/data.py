"""The files that programs read. Nothing in them depends on the clock or on who played which batch."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from climb import __version__
from climb.core.documents import Json
from climb.core.study import Topic
from climb.lab.bench import estimates
from climb.lab.bench.batch import COMPARED, Row
from climb.lab.bench.results import MEASURES, AgentResult, Results
from climb.lab.bench.topics import Item, judging_agents, study_topic

FORMAT = 1


def summary(results: Results) -> dict[str, Json]:
    plan = results.plan
    ranking = [agent.name for agent in results.ranking]
    return {
        "format": FORMAT,
        "version": __version__,
        "game": plan.game_id,
        "rules": plan.rules,
        "suite": plan.suite,
        "seed": plan.seed,
        "runs": plan.runs,
        "params": dict(plan.settings[0].params),
        "complete": results.complete,
        "confidence": estimates.CONFIDENCE,
        "merit_unit": results.study.merit_unit,
        "stage_unit": results.study.stage_unit,
        "ranking": ranking,
        "agents": {name: _headline(agent) for name, agent in results.settings[0].items()},
        "comparisons": [_comparison(results, *pair) for pair in combinations(ranking, 2)],
        "settings": [
            {
                "name": setting.name,
                "params": dict(setting.params),
                "start": setting.start,
                "unreached": results.unreached(index),
                "agents": {name: _headline(agent) for name, agent in results.settings[index].items()},
            }
            for index, setting in enumerate(plan.settings)
        ],
        "failed": dict(results.failed),
        "failures": results.failures,
    }


def per_agent(results: Results) -> dict[str, Json]:
    document = {}
    for name in results.plan.names:
        agent = results.settings[0].get(name)
        details = _details(agent) if agent else {"runs": 0}
        document[name] = details | {"failed": results.tally["failed", 0, name].size}
    return document


def _headline(agent: AgentResult) -> dict[str, Json]:
    measures = {name: estimate.to_json() for name, estimate in agent.measures.items()}
    return {
        "runs": agent.runs,
        "wins": round(agent.runs * agent.measures["won"].value),
        "win_rate": measures["won"],
        **{name: measures[name] for name in MEASURES if name != "won"},
        "median_stage": agent.median_stage,
        "columns": {name: value for name, value in measures.items() if name not in MEASURES},
    }


def _details(agent: AgentResult) -> dict[str, Json]:
    return _headline(agent) | {"stages": [count._asdict() for count in agent.stages]}


def _comparison(results: Results, first: str, second: str) -> Json:
    document: dict[str, Json] = {"first": first, "second": second}
    for measure in COMPARED:
        difference = results.difference(first, second, measure)
        document["win_rate" if measure == "won" else measure] = difference and difference.to_json()
    return document


def topic_stats(results: Results, topic: Topic, items: Sequence[Item]) -> Json:
    return {
        "format": FORMAT,
        "merit_unit": results.study.merit_unit,
        "pooled_agents": judging_agents(results),
        "items": {item.name: _item(item) for item in items},
        "by_agent": {
            agent: {item.name: _item(item) for item in study_topic(results, topic, agent) if item.seen}
            for agent in results.settings[0]
        },
    }


def _item(item: Item) -> Json:
    document: dict[str, Json] = {"verdicts": item.verdicts}
    if item.offers.size or item.effect:
        document |= {
            "offered": item.offers.size,
            "taken": round(item.offers.total),
            "take_rate": item.take_rate and item.take_rate.to_json(),
            "effect": item.effect and item.effect.to_json(),
        }
    if item.death_rate:
        document |= {
            "encounters": item.encounters.size,
            "deaths": round(item.encounters.total),
            "death_rate": item.death_rate.to_json(),
            "expected_deaths": item.expected_deaths and round(item.expected_deaths, 2),
            "per_encounter": {name: round(mean, 4) for name, mean in item.per_encounter.items()},
        }
    if item.runs_counted:
        per_run = {name: round(mean, 4) for name, mean in item.per_run.items()}
        document |= {"runs": item.runs_counted, "per_run": per_run}
    return document


class _Echo:
    """A file that hands back what is written, so that `writerow` returns its line."""

    def write(self, line: str) -> str:
        return line


def csv_lines(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    writer = csv.writer(_Echo())
    yield writer.writerow(columns)
    for row in rows:
        yield writer.writerow([_cell(row.get(column, "")) for column in columns])


def _cell(value: Json) -> Json:
    if type(value) is str:
        # A spreadsheet would run text that starts like a formula.
        return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value
    return int(value) if type(value) is bool else value
