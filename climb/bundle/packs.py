"""Decides which of the program's files go to the browser, and in which pack.

The first pack loads with the page. The others load when `Host.load` asks for them.
"""

import sys
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from climb.bundle.imports import read_imports
from climb.locales import DEFAULT_LANGUAGE
from climb.registry import DEFAULT_GAME, GAMES

PACKAGE = Path(__file__).parents[1]
FIRST = "app"
LAB = "lab"
INSIDE_FIRST = (f"game.{DEFAULT_GAME}", f"lang.{DEFAULT_LANGUAGE}")

Files = dict[str, bytes]
"""Content by relative path, with forward slashes."""


def pack_of(path: str) -> str | None:
    """The pack for a path such as `climb/core/game.py` or `fonts/text.ttf`, or None if it stays at home."""
    file = PurePosixPath(path)
    if (
        file.match("study*.py")
        or file.suffix in (".pyc", ".md")
        or any(part[0] == "." for part in file.parts)
    ):
        return None
    pack: str | None = None
    match file.with_suffix("").parts:
        case ("climb", "shell", "review", *_):
            pack = LAB
        case ("fonts", name):
            pack = name.replace("lang-", "lang.") if name.startswith("lang-") else FIRST
        case (
            ("climb", "__init__" | "errors" | "old_names" | "registry")
            | ("climb", "games" | "locales", _)
            | ("climb", "core" | "saves" | "ui" | "shell", *_)
        ):
            pack = FIRST
        case ("climb", "host", name) if not name.startswith("desktop"):
            pack = FIRST
        case ("climb", "agents" | "review", *_):
            pack = LAB
        case ("climb", "locales", language, domain) if domain != "page":
            pack = _catalogue_pack(language, domain)
        case ("climb", "games", game, "locales", language, domain) if game in GAMES:
            pack = _catalogue_pack(language, LAB if domain == LAB else game)
        case ("climb", "games", game, "data", stem) if game in GAMES and file.suffix != ".py":
            pack = f"data.{game}.{stem}"
        case ("climb", "games", game, *inside) if game in GAMES:
            # The headline game opens sooner for leaving its thinking until it is wanted.
            thinks = inside[0] == "ai" or inside[:2] == ["view", "lab"]
            pack = LAB if game == DEFAULT_GAME and thinks else f"game.{game}"
    return FIRST if pack in INSIDE_FIRST else pack


def _catalogue_pack(language: str, domain: str) -> str:
    if language != DEFAULT_LANGUAGE:
        return f"lang.{language}"
    return f"game.{domain}" if domain in GAMES else LAB if domain in (LAB, "review") else FIRST


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def read_folder(folder: Path, prefix: str = "") -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


class Shipment:
    """The files that the browser gets, out of all of the program's."""

    def __init__(self, program: Mapping[str, bytes]) -> None:
        self.files = {path: content for path, content in program.items() if pack_of(path)}
        self._imports = {
            path: read_imports(path, self.files[path]) for path in self.files if path.endswith(".py")
        }
        at_home = {module_name(path) for path in program if path.endswith(".py") and path not in self.files}
        self._drop_importers_of({"numpy", *at_home})

    def _drop_importers_of(self, modules: set[str]) -> None:
        importers = [
            path
            for path, imports in self._imports.items()
            if any(name in modules or name.partition(".")[0] in modules for name in imports.eager)
        ]
        for path in importers:
            del self.files[path], self._imports[path]
        if importers:
            self._drop_importers_of({module_name(path) for path in importers})

    def modules(self) -> list[str]:
        return [module_name(path) for path in self._imports]

    def standard_imports(self) -> set[str]:
        """What the shipped code imports from the standard library."""
        names = {name for imports in self._imports.values() for name in imports.eager | imports.lazy}
        return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}

    def packs(self) -> dict[str, Files]:
        packs: dict[str, Files] = {FIRST: {}, LAB: {}}
        for path, content in self.files.items():
            packs.setdefault(str(pack_of(path)), {})[path] = content
        return packs
