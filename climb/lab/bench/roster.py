"""Agents by name: a game's own, or a user's as `module:Name`."""

import pkgutil
import sys
import traceback
from pathlib import Path
from typing import Any

from climb.core.agent import Agent
from climb.core.documents import match_name
from climb.core.errors import InputError, quote
from climb.core.game import Game
from climb.lab.agents import agent_factories

AgentSpec = str | type[Agent[Any]]
"""A built-in agent's name, `module:Name`, `path/to/file.py:Name`, or a class."""


def check_agent(spec: AgentSpec, game: Game[Any]) -> AgentSpec:
    """The spec in a form that another process can load, or an `InputError`."""
    if not isinstance(spec, str):
        return _check_class(spec, repr(spec))
    if spec.endswith(".py"):
        raise InputError(f"agent {quote(spec)}: name its class too, as in {Path(spec).name}:Name")
    if ":" not in spec:
        return match_name(spec, agent_factories(game), "agent")
    source, _, name = (part.strip() for part in spec.rpartition(":"))
    spec = f"{source}:{name}"
    file = Path(source).resolve() if source.endswith(".py") else None
    if file and not file.is_file():
        raise InputError(f"agent {quote(spec)}: there is no file {source}")
    folder = str(file.parent if file else Path.cwd())
    if folder not in sys.path:
        sys.path.insert(0, folder)
    _import_class(spec)
    loaded = source_file(spec)
    if file and not (loaded and loaded.samefile(file)):
        raise InputError(f"agent {quote(spec)}: another module is called {file.stem}; rename the file")
    return spec


def module_name(spec: AgentSpec) -> str:
    """Of a user's agent. Empty for a built-in one."""
    if not isinstance(spec, str):
        return spec.__module__
    source = spec.rpartition(":")[0]
    return Path(source).stem if source.endswith(".py") else source


def agent_name(spec: AgentSpec) -> str:
    return spec if isinstance(spec, str) else spec.__name__


def new_agent(spec: AgentSpec, game: Game[Any]) -> Agent[Any]:
    """An agent for one run, from a checked spec."""
    if not isinstance(spec, str):
        return spec(game)
    return _import_class(spec)(game) if ":" in spec else agent_factories(game)[spec](game)


def source_file(spec: AgentSpec) -> Path | None:
    """The file that defines a user's agent."""
    file = getattr(sys.modules.get(module_name(spec)), "__file__", None)
    return Path(file) if file and Path(file).is_file() else None


def describe_error(error: BaseException) -> str:
    """An exception and the place where it was raised, on one line."""
    text = " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":")[:300]
    frames = traceback.extract_tb(error.__traceback__)
    if not frames or frames[-1].filename.startswith("<frozen"):
        return text
    return f"{text} ({Path(frames[-1].filename).name}, line {frames[-1].lineno})"


def _import_class(spec: str) -> type[Agent[Any]]:
    name = spec.rpartition(":")[2]
    try:
        module = pkgutil.resolve_name(f"{module_name(spec)}:")
    except (Exception, SystemExit) as error:
        raise InputError(f"agent {quote(spec)}: cannot import it: {describe_error(error)}") from None
    if not hasattr(module, name):
        classes = [key for key, value in vars(module).items() if _is_agent(value) and value is not Agent]
        if not classes:
            raise InputError(f"agent {quote(spec)}: {module!r} has no subclass of climb.api.Agent")
        name = match_name(name, classes, f"agent {quote(spec)}")
    return _check_class(getattr(module, name), spec)


def _is_agent(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Agent)


def _check_class(value: Any, name: str) -> type[Agent[Any]]:
    if not _is_agent(value):
        raise InputError(f"agent {quote(name)} must be a subclass of climb.api.Agent")
    if value.choose is Agent.choose and value.think is Agent.think:
        raise InputError(f"agent {quote(name)} must define choose(self, state, legal, chance)")
    checked: type[Agent[Any]] = value
    return checked
