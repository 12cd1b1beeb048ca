"""Turns a benchmark's results into its files."""

import json
from collections.abc import Callable, Iterable

from climb.core.documents import Json
from climb.lab.bench.batch import Batch
from climb.lab.bench.report import data
from climb.lab.bench.report.balance import balance_report
from climb.lab.bench.report.comparison import comparison
from climb.lab.bench.report.figures import draw_charts
from climb.lab.bench.results import Results
from climb.lab.bench.topics import study_topic


def report_files(results: Results, batches: Callable[[], Iterable[Batch]]) -> dict[str, Iterable[str]]:
    """Every file by name, in pieces. The tables of runs are read from `batches` as they are written."""
    topics = {topic.name: study_topic(results, topic) for topic in results.study.topics}
    charts = draw_charts(results, topics)
    files: dict[str, Iterable[str]] = {
        "summary.json": _json(data.summary(results)),
        "per_agent.json": _json(data.per_agent(results)),
        "runs.csv": data.csv_lines(results.columns, (row for batch in batches() for row in batch.rows)),
        "comparison.md": [comparison(results, charts)],
        "balance_report.md": [balance_report(results, topics, charts)],
    }
    if results.failures:
        failures = (failure for batch in batches() for failure in batch.failures)
        files["failures.csv"] = data.csv_lines(list(results.failures[0]), failures)
    for topic in results.study.topics:
        files[f"{topic.name}_stats.json"] = _json(data.topic_stats(results, topic, topics[topic.name]))
    return files | {f"charts/{name}.svg": [svg] for name, svg in charts.items()}


def _json(document: Json) -> list[str]:
    return [json.dumps(document, indent=2, ensure_ascii=False), "\n"]
