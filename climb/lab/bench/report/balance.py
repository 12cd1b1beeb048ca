"""balance_report.md: findings first, then the evidence."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from climb.core.design import design_of
from climb.lab.bench.plan import value_text
from climb.lab.bench.report import findings
from climb.lab.bench.report import markdown as md
from climb.lab.bench.report.comparison import failures
from climb.lab.bench.results import AgentResult, Results
from climb.lab.bench.topics import Item, judging_agents
from climb.lab.designs.editing import Editing
from climb.locales import Catalogue

_TABLE_SEEDS = 500
_METHOD = (
    "An effect compares the runs that took an item with the same agent's other runs that got to that choice "
    "of the same {unit}, so that coming late does not flatter it. It is relative to what was taken instead, "
    "and agents choose for reasons, so it is no verdict on the item. "
    "Counts and rates are those of {agents}."
)


def balance_report(results: Results, topics: Mapping[str, Sequence[Item]], charts: Mapping[str, str]) -> str:
    blocks = [f"# Balance report: {results.plan.game_id}", md.preamble(results)]
    if not results.ranking:
        return md.document(*blocks, "No run finished.", *failures(results))
    blocks += ["## What to look at", md.bullets(_findings(results, topics))]
    if results.complete:
        seeds = [results.plan.seed_of(index) for index in range(min(results.plan.runs, _TABLE_SEEDS))]
        for table in results.study.tables(seeds, results.means):
            blocks += [f"## {table.title}", table.note, md.table(table.header, table.rows)]
    if results.dies_early:
        blocks += _deaths(results, charts)
    for option, values in results.plan.sweeps.items():
        blocks += [
            f"## Sweep of {md.code(option)}",
            md.picture(charts, f"sweep_{option}", f"The sweep of {option}"),
            _by_setting(results, option, [(value_text(value), index) for value, index in values]),
        ]
    if results.plan.suite == "phase_stress":
        starts = [(str(setting.start), index) for index, setting in enumerate(results.plan.settings)]
        blocks += [
            "## Late starts",
            md.picture(charts, "phase_stress", "Results by starting point"),
            _by_setting(results, f"starting {results.study.stage_unit}", starts),
        ]
    for topic, items in topics.items():
        if any(item.seen for item in items):
            blocks += [
                f"## By {topic}",
                md.picture(charts, f"{topic}_effects", f"The effect of each {topic}"),
                md.picture(charts, f"{topic}_deaths", f"How deadly each {topic} is"),
                _items(results, topic, items),
            ]
    if any(item.effect for items in topics.values() for item in items):
        agents = md.series([md.code(name) for name in judging_agents(results)])
        blocks += ["## Method", _METHOD.format(unit=results.study.stage_unit, agents=agents)]
    return md.document(*blocks, *failures(results))


def _findings(results: Results, topics: Mapping[str, Sequence[Item]]) -> list[str]:
    failed = [
        f"**{md.code(name)} failed in {count:,} of its runs.**" for name, count in results.failed.items()
    ]
    return [
        *failed,
        *_on_design(results),
        *findings.on_skill(results),
        *findings.on_sweeps(results),
        *findings.on_stress(results),
        *findings.on_deaths(results),
        *results.study.remarks(results.means),
        *(line for topic, items in topics.items() for line in findings.on_topic(results, topic, items)),
    ]


def _on_design(results: Results) -> Iterator[str]:
    game, design = results.plan.game, results.plan.settings[0].params.get("design")
    if design:
        changes = md.series([md.code(line) for line in Editing(game, design).differences(Catalogue())])
        yield f"**Your design:** {changes}. `climb balance --rules FILE` judges each change alone."
    elif results.study.topics and design_of(game.options):
        yield f"This report judges no item. `climb balance --game {game.id}` does, by experiment."


def _deaths(results: Results, charts: Mapping[str, str]) -> list[str]:
    unit = results.study.stage_unit
    return [
        "## Where runs die",
        md.picture(charts, "survival", f"The share of runs still alive, by {unit}"),
        md.picture(charts, "deaths", f"The share of runs that die in each {unit}"),
        md.table(
            ["Agent", "Runs that died", f"Earliest {unit}", "Middle half", f"Worst {unit}"],
            ([md.code(a.name), f"{a.losses:,} of {a.runs:,}", *_loss_stages(a)] for a in results.ranking),
        ),
    ]


def _loss_stages(agent: AgentResult) -> list[str]:
    if not agent.losses:
        return ["–"] * 3

    def quantile(share: float) -> int:
        left = share * agent.losses
        return next(count.stage for count in agent.stages if count.lost and (left := left - count.lost) <= 0)

    worst = max(agent.stages, key=lambda count: count.lost)
    middle = " to ".join(dict.fromkeys([str(quantile(0.25)), str(quantile(0.75))]))
    return [str(quantile(0)), middle, f"{worst.stage} ({worst.lost / agent.losses:.0%} of deaths)"]


def _by_setting(results: Results, what: str, settings: Sequence[tuple[str, int]]) -> str:
    names = [agent.name for agent in results.ranking]
    rows = []
    for label, index in settings:
        agents = results.settings[index]
        rows.append([label, *(md.level(agents[name].merit) if name in agents else "–" for name in names)])
    return md.table([f"{md.heading_case(results.study.merit_unit)} by {what}", *map(md.code, names)], rows)


def _items(results: Results, topic: str, items: Sequence[Item]) -> str:
    """A table with only the columns that some item has a figure for."""

    def amounts(means: Mapping[str, float]) -> str:
        return ", ".join(
            f"{name.replace('_', ' ')} {md.amount(mean)}" for name, mean in means.items() if mean
        )

    columns: dict[str, Callable[[Item], object]] = {
        md.heading_case(topic): lambda item: md.code(item.name),
        "Offers": lambda item: item.offers.size and f"{item.offers.size:,}",
        "Taken": lambda item: item.offers.size and f"{item.offers.mean:.0%}",
        f"Effect on {results.study.merit_unit}": lambda item: (
            item.effect and md.change(item.effect, is_rate=results.merit_is_winning)
        ),
        "Encounters": lambda item: item.encounters.size and f"{item.encounters.size:,}",
        "Fatal": lambda item: item.death_rate and md.level(item.death_rate),
        "Per encounter": lambda item: amounts(item.per_encounter),
        "Per run": lambda item: amounts(item.per_run),
        "Note": lambda item: ", ".join(item.verdicts),
    }
    seen = sorted((item for item in items if item.seen), key=_prominence)
    used = {title: cell for title, cell in columns.items() if any(map(cell, seen))}
    return md.table(list(used), ([cell(item) or "–" for cell in used.values()] for item in seen))


def _prominence(item: Item) -> tuple[bool, float, float]:
    deadliness = item.encounters.mean if item.encounters.size else 0.0
    return item.effect is None, -item.effect.value if item.effect else 0.0, -deadliness
