"""Hashes that tell whether two batches may be counted together."""

import hashlib
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import climb
from climb.lab.bench.plan import Plan
from climb.lab.bench.roster import source_file
from climb.registry import specs

_PACKAGE = Path(climb.__file__).parent


def plan_version(plan: Plan) -> str:
    plain = plan._replace(agents=tuple(plan.names), own_game=None)
    return hashlib.sha256(json.dumps([*plain, plan.own_game is None]).encode()).hexdigest()[:12]


def engine_version(game_id: str) -> str:
    """Of the code and tables of ours that decide how a game's runs go and what is said of them."""
    folders = [_PACKAGE / name for name in ("core", "lab")]
    folders += [spec.folder for spec in specs().values() if spec.id == game_id]
    return _hash(
        folder / name
        for folder in folders
        for name in sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*"))
        if not {"__pycache__", "view", "report"} & {*name.split("/")}
    )


def code_version(plan: Plan) -> str:
    """Of that, and of the users' agents."""
    return engine_version(plan.game_id) + _hash(sorted(set(_agent_files(plan))))


def _agent_files(plan: Plan) -> Iterator[Path]:
    """Each agent's file, and the modules from its folder that have been imported."""
    for agent_file in filter(None, map(source_file, plan.agents)):
        yield agent_file
        for module in list(sys.modules.values()):
            file = Path(getattr(module, "__file__", None) or "")
            if file.is_relative_to(agent_file.parent) and not file.is_relative_to(_PACKAGE):
                below = file.relative_to(agent_file.parent)
                if "site-packages" not in below.parts:
                    yield file


def _hash(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in files:
        if file.is_file():
            digest.update(hashlib.sha256(file.read_bytes().replace(b"\r\n", b"\n")).digest())
    return digest.hexdigest()[:12]
