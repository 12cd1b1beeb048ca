"""Decides which of the program's files go to the browser, and in which pack.

The first pack loads with the page. The others load when `Host.load` asks for them.
"""

import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath

from climb.bundle.imports import read_imports
from climb.locales import DEFAULT_LANGUAGE, parse
from climb.registry import default_game
from climb.registry.installed import MANIFEST, specs
from climb.spec import GameSpec

PACKAGE = Path(__file__).parents[1]
FIRST = "app"
LAB = "lab"
STUDIO = "studio"
"""The designer and the classroom."""
GALLERY = "gallery"

Files = dict[str, bytes]
"""Content by relative path, with forward slashes."""


def inside_first(headline: str) -> tuple[str, ...]:
    """The packs whose files go in the first."""
    return f"game.{headline}", f"lang.{DEFAULT_LANGUAGE}"


def root_of(spec: GameSpec) -> str:
    return spec.package.replace(".", "/") + "/"


def pack_of(path: str, headline: str | None = None) -> str | None:
    """The pack for a path such as `climb/core/game.py` or `fonts/text.ttf`, or None if it is not shipped."""
    file, headline = PurePosixPath(path), headline or default_game()
    if file.match("study*.py") or file.suffix in (".pyc", ".md") or any(p[0] == "." for p in file.parts):
        return None
    owner = next((spec for spec in specs().values() if path.startswith(root_of(spec))), None)
    if owner is None:
        pack = _own_pack(file)
    else:
        pack = _game_pack(owner.id, file.relative_to(root_of(owner)), owner.id == headline)
    return FIRST if pack in inside_first(headline) else pack


def _own_pack(file: PurePosixPath) -> str | None:
    match file.with_suffix("").parts:
        case ("climb", "lab", "practice", "runs") | ("climb", "lab", "balance", "runner" | "report"):
            return None
        case ("climb", "shell", "review" | "practice", *_) | ("climb", "locales", "options"):
            return LAB
        case ("climb", "lab", "__init__" | "agents" | "review" | "practice", *_):
            return LAB
        case ("climb", "shell", "designer" | "classroom", *_) | ("climb", "lab", "designs" | "classroom", *_):
            return STUDIO
        case ("climb", "lab", "balance", *_):
            return STUDIO
        case ("climb", "core", "encoding") | ("climb", "registry", "discovery"):
            return None
        case ("climb", "lab", "bench", "__init__" | "estimates" | "tally"):
            return STUDIO
        case ("climb", "registry", "posters"):
            return GALLERY if file.suffix == ".json" else FIRST
        case ("segno", *_):
            return "qr"
        case ("fonts", name):
            return name.replace("lang-", "lang.") if name.startswith("lang-") else FIRST
        case (
            ("climb", "__init__" | "spec")
            | ("climb", "games" | "locales", _)
            | ("climb", "core" | "registry" | "saves" | "ui" | "shell", *_)
        ):
            return FIRST
        case ("climb", "host", name) if not name.startswith(("desktop", "offscreen")):
            return FIRST
        case ("climb", "locales", language, domain) if domain != "page":
            if language != DEFAULT_LANGUAGE:
                return f"lang.{language}"
            later = {"review": LAB, "practice": LAB} | dict.fromkeys(
                ("designer", "balance", "classroom"), STUDIO
            )
            return f"game.{domain}" if domain in specs() else later.get(domain, FIRST)
    return None


def _game_pack(game: str, file: PurePosixPath, is_headline: bool) -> str | None:
    match file.with_suffix("").parts:
        case ("cli" | "tests", *_) | ("gym",):
            return None
        case ("locales", language, _) if language != DEFAULT_LANGUAGE:
            return f"lang.{language}"
        case ("puzzles",) if file.suffix == ".json":
            return f"puzzles.{game}"
        case ("data", stem) if file.suffix != ".py":
            return f"data.{game}.{stem}"
        case ("designs" | "balance", *_) | ("view", "designer"):
            return STUDIO
        # The headline game opens sooner for leaving its thinking until it is wanted.
        case ("ai", *_) | ("view", "lab", *_) | ("locales", _, "lab") if is_headline:
            return LAB
    return f"game.{game}"


def read_program(games: Sequence[GameSpec]) -> Files:
    """Our files, with those of these games and of no others."""
    roots = tuple(map(root_of, specs().values()))
    files = {
        path: data for path, data in read_folder(PACKAGE, "climb/").items() if not path.startswith(roots)
    }
    for spec in games:
        files |= {f"{root_of(spec)}puzzles.json": b"[]"} | read_folder(spec.folder, root_of(spec))
    listed = [spec._replace(order=place)._asdict() for place, spec in enumerate(games)]
    for path in [path for path in files if PurePosixPath(path).match("locales/*/*.toml")]:
        catalogue = json.dumps(parse(files.pop(path), PurePosixPath(path)), ensure_ascii=False)
        files[path.removesuffix(".toml") + ".json"] = catalogue.encode()
    return files | {f"climb/registry/{MANIFEST}": json.dumps(listed).encode()}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def read_folder(folder: Path, prefix: str = "") -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


class Shipment:
    """The files that the browser gets, out of all of the program's."""

    def __init__(self, program: Mapping[str, bytes], headline: str | None = None) -> None:
        self._headline = headline
        self.files = {path: content for path, content in program.items() if pack_of(path, headline)}
        self._imports = {
            path: read_imports(path, self.files[path]) for path in self.files if path.endswith(".py")
        }
        unshipped = {module_name(path) for path in program if path.endswith(".py") and path not in self.files}
        self._drop_importers_of({"numpy", *unshipped})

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
        packs = self.packs().values()
        return [module_name(path) for path in self._imports if any(path in pack for pack in packs)]

    def standard_imports(self) -> set[str]:
        """What the shipped code imports from the standard library."""
        names = {name for imports in self._imports.values() for name in imports.eager | imports.lazy}
        return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}

    def packs(self) -> dict[str, Files]:
        packs: dict[str, Files] = {FIRST: {}, LAB: {}, STUDIO: {}}
        kit = {module_name(path): path for path in self._imports if path.startswith("climb/ui/")}
        for path, content in self.files.items():
            if path not in kit.values():
                packs.setdefault(str(pack_of(path, self._headline)), {})[path] = content
        # What the first pack does not use of the kit goes with each pack that does.
        for pack in packs.values():
            importers = list(pack)
            for importer in (self._imports[path] for path in importers if path in self._imports):
                for name in sorted(kit.keys() & {"climb.ui", *importer.eager, *importer.lazy}):
                    if kit[name] not in pack and kit[name] not in packs[FIRST]:
                        pack[kit[name]] = self.files[kit[name]]
                        importers.append(kit[name])
        return packs
