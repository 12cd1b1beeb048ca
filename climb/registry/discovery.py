"""Finds games through the entry-point group `climb.games`."""

import pkgutil
import re
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path

from climb.spec import GameSpec

GROUP = "climb.games"
_SHELLS_OWN = ("shell", "error", "page", "review", "lab", "designer", "classroom")
"""A game's id is also its catalogue's name."""


def discover() -> list[GameSpec]:
    """A broken plug-in costs one line on standard error, and nothing else."""
    # A folder in a checkout counts before it is installed. It goes first, so no plug-in can take its id.
    folders = pkgutil.iter_modules([str(Path(__file__).parents[1] / "games")])
    sources: list[tuple[str, Callable[[], object]]] = [
        (folder.name, partial(_of_folder, folder.name)) for folder in folders if folder.ispkg
    ]
    sources += [(point.name, point.load) for point in entry_points(group=GROUP)]
    found: dict[str, GameSpec] = {}
    for name, load in sources:
        try:
            spec = _checked(load())
            if found.setdefault(spec.id, spec).package != spec.package:
                raise ValueError(f"{found[spec.id].package} has the id {spec.id} already")
        except (Exception, SystemExit) as error:
            warn_broken(name, error)
    return list(found.values())


def warn_broken(name: str, error: BaseException) -> None:
    print(
        f"climb: the game {name} is left out: {type(error).__name__}:", *str(error).split(), file=sys.stderr
    )


def _of_folder(name: str) -> object:
    package = import_module(f"{GROUP}.{name}")
    return getattr(package, "SPEC", None) or GameSpec(name, package.__name__)


def check_id(name: str) -> None:
    if not re.fullmatch("[a-z][a-z0-9_]{0,23}", name) or name in _SHELLS_OWN:
        raise ValueError(
            f"an id is up to 24 of a-z, 0-9 and _, begins with a letter, "
            f"and is none of {', '.join(_SHELLS_OWN)}"
        )


def _checked(spec: object) -> GameSpec:
    if not isinstance(spec, GameSpec):
        raise TypeError(f"its entry point must name a GameSpec, not a {type(spec).__name__}")
    check_id(spec.id)
    import_module(spec.package)
    return spec
