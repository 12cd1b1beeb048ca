"""A frozen corpus: recorded runs of one version of one game, with a hash of every step.

A step's hash covers the digest, the legal actions and the score, and nothing that is only shown. A run keeps
one byte of the running hash a step, which finds where it went astray, and the whole hash of its last step.
"""

import hashlib
import json
import lzma
from pathlib import Path
from typing import NamedTuple

from climb.api import Session

FOLDER = Path(__file__).parents[1] / "fixtures" / "corpus"


class Run(NamedTuple):
    seed: str
    params: dict
    actions: list[str]
    steps: str
    """Two hex digits for the start and for each action."""
    last: str


def path(game):
    return FOLDER / f"{game.id}-v{game.rules}.jsonl.xz"


def read(game):
    return [Run(**json.loads(line)) for line in lzma.decompress(path(game).read_bytes()).splitlines()]


def write(game, runs):
    lines = "".join(json.dumps(run._asdict(), separators=(",", ":")) + "\n" for run in runs)
    with path(game).open("xb") as file:
        file.write(lzma.compress(lines.encode()))


def positions(game, seed, params, actions):
    """Yields one session at the start and after each action."""
    session = Session(game, seed, params)
    yield session
    for action in actions:
        session.apply(action)
        yield session


def hashes(game, seed, params, actions):
    running = hashlib.sha256()
    for session in positions(game, seed, params, actions):
        running.update(json.dumps([session.digest, session.legal, session.score, session.outcome]).encode())
        yield running.hexdigest()


def freeze(game, seed, params, actions):
    found = list(hashes(game, seed, params, actions))
    return Run(seed, params, list(actions), "".join(each[:2] for each in found), found[-1])


def first_difference(game, run):
    """After how many actions the game no longer does what was recorded; None if it does throughout."""
    for index, found in enumerate(hashes(game, run.seed, run.params, run.actions)):
        if found[:2] != run.steps[2 * index : 2 * index + 2]:
            return index
    return None if found == run.last else index
