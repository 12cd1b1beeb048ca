"""The names of release 1, which keep working for programs written then. Our own code uses none of them.

Importing an old module gives a stand-in that hands out the contents of today's. A game lists its own old
modules as `OLD_MODULES` in its package.
"""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from typing import Any


def moved(home: str, names: str, source: str = "") -> dict[str, str]:
    """Old modules and their new paths, for the `names` that went from the package `source` to `home`."""
    return {f"{source}.{name}".lstrip("."): f"{home}.{name}" for name in names.split()}


OLD_MODULES = {
    "analysis": "agents",
    "analysis.agents": "agents",
    "analysis.bench": "bench",
    "analysis.charts": "charts",
    "cli.solve": "games.climb.cli.solve",
    "cli.starter": "games.deck.cli.starter",
    "core.saves": "saves.records",
    "core.vault": "saves.store",
    "ui.screens.dialog": "ui.dialog",
    "ui.studio": "ui.render_cache",
    "ui.table": "ui.controller",
    **moved("saves", "link profile storage transfer", "core"),
    **moved("shell", "advice app display loop mirror notices playback runs screens sharing", "ui"),
}
_OLD_ATTRIBUTES = {
    "Run": ("ActiveRun", "State"),
    "Studio": ("RenderCache",),
    "TABLE": ("RULESET",),
    "Table": ("Ruleset", "OddsTable", "RunController"),
    "Vault": ("SaveStore",),
}


def forward(home: str) -> Callable[[str], Any]:
    """A module's `__getattr__`, for names that now live in the module `home`."""

    def look_up(name: str) -> Any:
        if name.startswith("__") and name != "__all__":
            raise AttributeError(name)
        contents = vars(import_module(home))
        if name == "DEFAULT_GAME" and "default_game" in contents:
            return contents["default_game"]()
        for candidate in (name, *_OLD_ATTRIBUTES.get(name, ())):
            if candidate in contents:
                return contents[candidate]
        raise AttributeError(f"module {home!r} has no attribute {name!r}")

    return look_up


def _new_path(old: str) -> str | None:
    parts = old.split(".")
    depth = 3 if parts[1:2] == ["games"] else 1
    package = ".".join(parts[:depth])
    table: Mapping[str, str] = (
        OLD_MODULES if depth == 1 else vars(sys.modules.get(package, sys)).get("OLD_MODULES", {})
    )
    for end in range(len(parts), depth, -1):
        if new := table.get(".".join(parts[depth:end])):
            return ".".join([package, new, *parts[end:]])
    return None


class _StandIns:
    """The finder and loader of old modules."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        new = _new_path(name) if name.startswith("climb.") else None
        if new is None:
            return None
        from importlib.util import find_spec

        real = find_spec(new)
        is_package = real is not None and real.submodule_search_locations is not None
        return real and ModuleSpec(name, self, origin=new, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = forward(str(_new_path(module.__name__)))

    def get_code(self, name: str) -> CodeType:
        """For `python -m OLD_NAME`."""
        source = f"import runpy; runpy.run_module({_new_path(name)!r}, run_name='__main__')"
        return compile(source, name, "exec")


def install() -> None:
    # First, since a folder left behind with only its `__pycache__` would pass for an empty package.
    sys.meta_path.insert(0, _StandIns())
