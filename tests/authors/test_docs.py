"""The author's docs keep up with the code."""

import pkgutil
import re
from collections import defaultdict
from importlib import import_module

import climb.games
from climb.core.agent import Agent
from climb.core.chance import Chance
from climb.core.options import Option
from climb.registry import specs
from climb.ui.context import Screen
from climb.ui.screen import Page
from tests.authors.guide import GUIDE
from tests.packages import ROOT, WAYMARK

HOOKS = (ROOT / "docs/hooks.md").read_text(encoding="utf-8")
ELSEWHERE = {"Strategy": "agents.md", "Study": "benchmark.md"}


def section(name):
    text = (ROOT / "docs" / ELSEWHERE.get(name, "hooks.md")).read_text(encoding="utf-8")
    heading = "What a game supplies" if name in ELSEWHERE else name
    return text.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


def members(kind):
    return {name for name in (*vars(kind), *vars(kind).get("__annotations__", ())) if name[0] != "_"}


def hooks_in_use():
    """For each of our classes, the members that some game overrides."""
    used = defaultdict(set)
    for module in pkgutil.walk_packages(climb.games.__path__, "climb.games."):
        for kind in vars(import_module(module.name)).values():
            if isinstance(kind, type) and kind.__module__ == module.name:
                for base in kind.__mro__:
                    if re.match(r"climb\.(?!games)", base.__module__):
                        used[base] |= members(kind) & members(base)
    return {base: names for base, names in used.items() if names and base not in (Agent, Chance)}


def test_every_hook_that_a_built_in_game_uses_is_documented():
    spec = type(specs()["climb"])
    used = hooks_in_use() | {spec: set(spec._fields)}
    told_under = {Option: "Game", Page: "GameView", Screen: "GameView"}
    missing = [
        f"{base.__name__}.{name}"
        for base, names in used.items()
        for name in sorted(names)
        if f"`{name}`" not in section(told_under.get(base, base.__name__))
    ]
    assert missing == [] and len(used) > 8


def test_every_documented_hook_exists():
    for base in hooks_in_use():
        cells = re.findall(r"(?m)^\|(.+?)\|", section(base.__name__))
        assert set(re.findall(r"`(\w+)`", " ".join(cells))) <= members(base), base


def test_every_file_that_is_looked_for_in_a_package_is_documented():
    source = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "climb").rglob("*.py"))
    parts = set(re.findall(r'(?:part_of|game_module)\([\w.]+, "([\w.]+)"', source))
    assert {part for part in parts if f"`{part.replace('.', '/')}.py`" not in HOOKS} == set() != parts


def test_the_guide_quotes_the_template():
    source = "".join(file.read_text(encoding="utf-8") for file in WAYMARK.rglob("*.py"))
    assert [quoted in source for quoted in re.findall(r"(?s)```python\n(.*?)```", GUIDE)] == [True, True]
