"""The tables of merge.md, from the newest rules and the game's own texts."""

import re
from collections.abc import Iterable
from pathlib import Path

from climb.games.merge.game import VERSIONS
from climb.games.merge.wording import Wording, factor
from climb.locales import Catalogue

PAGE = Path(__file__).with_name("merge.md")
_MARKED = re.compile(r"<!-- table (\w+) -->\n.*?<!-- /table -->", re.DOTALL)


def _table(heads: str, rows: Iterable[Iterable[object]]) -> str:
    lines = [f"| {heads} |", "|---" * (heads.count("|") + 1) + "|"]
    return "\n".join(lines + [f"| {' | '.join(map(str, row))} |" for row in rows])


def tables() -> dict[str, str]:
    rules = VERSIONS[max(VERSIONS)].ruleset
    words = Wording(rules, Catalogue())
    name, text = words.name, words.describe
    templates = (
        (
            name(each.id),
            ", ".join(map(str, each.targets)),
            ", ".join(map(str, dict.fromkeys(each.steps))),
            ", ".join(str(phase) for phase, _ in sorted(each.hazards[: each.anomalies])),
            words.effects(each.effects),
        )
        for each in rules.templates
    )
    wares = (
        (name(item) + " (signal)" * (item in rules.signals), rules.prices[rules.rarity[item]], text(item))
        for item in (*rules.signals, *rules.supplies)
    )
    protocols = (
        (
            f"`{item}`" + ", bought" * (item not in rules.free),
            each.stakes,
            text(item),
            factor(each.target_percent),
        )
        for item, each in rules.protocols.items()
    )
    anomalies = ((name(item), text(item), factor(percent)) for item, percent in rules.anomaly_targets.items())
    catalysts = ((name(item), each.rarity, text(item)) for item, each in rules.catalysts.items())
    pairs = (
        (name(item), " + ".join(map(name, each.pair)), text(item)) for item, each in rules.synergies.items()
    )
    levels = range(1, len(rules.ascension) + 1)
    return {
        "templates": _table("Template | Targets | Steps | Anomalies in phases | Also", templates),
        "anomalies": _table("Anomaly | Effect | Target", anomalies),
        "wares": _table("Item | Energy | Effect", wares),
        "catalysts": _table("Catalyst | Rarity | Effect", catalysts),
        "synergies": _table("Synergy | Pair | Adds", pairs),
        "protocols": _table("`protocol` | Stakes | Effect | Targets", protocols),
        "challenges": _table(
            "`challenge` | Effect", ((f"`{item}`", text(item)) for item in rules.challenges)
        ),
        "ascension": _table("`ascension` | Adds", ((level, words.ascension(level)) for level in levels)),
    }


def with_tables(page: str) -> str:
    made = tables()
    return _MARKED.sub(lambda mark: f"<!-- table {mark[1]} -->\n{made[mark[1]]}\n<!-- /table -->", page)


def write_merge_tables() -> None:
    PAGE.write_text(with_tables(PAGE.read_text("utf-8")), "utf-8")
