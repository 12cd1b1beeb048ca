"""Small pieces of Markdown and of English."""

import re
from collections.abc import Iterable, Mapping, Sequence

from climb.core.options import resolve_params
from climb.lab.bench.estimates import Estimate
from climb.lab.bench.plan import value_text
from climb.lab.bench.results import Results


def code(text: str) -> str:
    """Anyone's text as a code span, in which no markup acts."""
    line = "".join(char if char.isprintable() else " " for char in text)
    fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    return f"{fence} {line} {fence}" if len(fence) > 1 else f"`{line}`"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines: list[Sequence[object]] = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(str(cell).replace("|", r"\|") for cell in row) + " |" for row in lines)


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def document(*blocks: str) -> str:
    return "\n\n".join(block for block in blocks if block) + "\n"


def picture(charts: Mapping[str, str], name: str, description: str) -> str:
    return f"![{description}](charts/{name}.svg)" if name in charts else ""


def series(words: Sequence[str], most: int = 12) -> str:
    """`a, b and c`."""
    shown = list(words) if len(words) <= most else [*words[: most - 1], f"{len(words) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(shown[:-1]), shown[-1]]))


def plural(noun: str) -> str:
    if re.search(r"[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "x", "ch", "sh")) else f"{noun}s"


def heading_case(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")


def amount(value: float, *, is_rate: bool = False) -> str:
    if is_rate:
        return f"{value:.1%}"
    return f"{value:,.{0 if abs(value) >= 100 else 1 if abs(value) >= 10 else 2}f}".replace("-", "−")


def level(estimate: Estimate) -> str:
    """`54.0% (44.3% to 63.4%)`."""
    value, low, high = (amount(x, is_rate=estimate.is_rate) for x in (estimate.value, *estimate.bounds))
    return value if low == high else f"{value} ({low} to {high})"


def change(estimate: Estimate | None, *, is_rate: bool = False) -> str:
    """`+12.0 points (+3.1 to +20.5)`."""
    if estimate is None:
        return "–"
    in_points = is_rate or estimate.is_rate
    value, low, high = (
        ("−" if x < 0 else "+") + (f"{abs(x) * 100:.1f}" if in_points else amount(abs(x)))
        for x in (estimate.value, *estimate.bounds)
    )
    return value + " points" * in_points + (f" ({low} to {high})" if estimate.interval else "")


def setting_text(results: Results, varied: str = "") -> str:
    """The base setting, without an option that is varied or a list at its default."""
    defaults = resolve_params(results.plan.game.options)
    return (
        ", ".join(
            f"{name} {'custom' if isinstance(value, dict | list) else value_text(value)}"
            for name, value in results.plan.settings[0].params.items()
            if name != varied and not (isinstance(value, list) and value == defaults.get(name))
        )
        or "the defaults"
    )


def preamble(results: Results) -> str:
    plan = results.plan
    text = (
        f"Suite `{plan.suite}`, rules {plan.rules}, {setting_text(results)}. Every agent plays the same "
        f"seeds, {code(plan.seed_of(0))} to {code(plan.seed_of(plan.runs - 1))}. Brackets hold 95% intervals."
    )
    if not results.complete:
        text += f"\n\n**Unfinished:** {results.played:,} of {plan.total:,} runs. The same command resumes."
    return text
