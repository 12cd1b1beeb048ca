"""The games that are there: those installed, or in the browser those that the site was built with."""

import json
import sys
from functools import cache
from pathlib import Path

from climb.spec import GameSpec

MANIFEST = "games.json"


@cache
def specs() -> dict[str, GameSpec]:
    """By id, in the order in which they are shown."""
    if sys.platform == "emscripten":
        found = [GameSpec(**fields) for fields in json.loads(Path(__file__).with_name(MANIFEST).read_bytes())]
    else:
        from climb.registry.discovery import discover

        found = discover()
    return {spec.id: spec for spec in sorted(found, key=lambda spec: (spec.order, spec.id))}
