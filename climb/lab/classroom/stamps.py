"""Tells whether a stored review came from the coach that is here now."""

import json
from functools import cache
from pathlib import Path

STAMPS = "stamps.json"
"""The build writes it beside this module, since a page holds only some of a game's files."""


@cache
def coach_stamp(game: str) -> str:
    """A hash of the code, the models and the words that a review of this game rests on."""
    if (built := Path(__file__).with_name(STAMPS)).exists():
        return str(json.loads(built.read_bytes())[game])
    from climb.lab.bench.versions import engine_version

    return engine_version(game)
