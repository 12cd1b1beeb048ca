"""Small changes to a game's content, made in memory one at a time, which its frozen corpus should notice."""

import dataclasses
import re
import sys
import tempfile
from collections.abc import Callable
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from tests.corpus.runs import first_difference

# Progress between runs, the daily run's settings and wording are not rules of a run.
_NOT_RULES = {"id", "options", "rules", "rares", "shards", "free", "daily_pool", "stakes", "upgraded"}
_RARITIES = {"common": "rare", "uncommon": "common", "rare": "common", "epic": "common"}
_EFFECT_LISTS = {"effects", "changes", "held", "choices", "challenges", "conditions"}


class Mutant(NamedTuple):
    piece: str | None
    """None for a number of the rules at large."""
    place: str
    put: Callable
    old: object
    new: object

    def __str__(self):
        change = f"{self.old} to {self.new}" if not isinstance(self.old, tuple | Path) else "changed"
        return f"{self.piece or 'rules'} {self.place}: {change}"


def mutants(pieces):
    """Each number raised by a tenth or by 1, each trait and trigger switched off, each effect left out."""
    names = {id(piece): name for name, piece in pieces.content().items() if piece}
    seen = set()

    def walk(value, put, piece, place, field):
        if not isinstance(value, str | int | None):
            if id(value) in seen and not isinstance(value, tuple):
                return
            seen.add(id(value))
            if id(value) in names:
                piece, place = names[id(value)], ""
            elif getattr(value, "upgraded", False):
                return  # an upgrade that is no piece cannot be reached
        for suffix, new in _changes(value, field):
            yield Mutant(piece, (place + suffix).lstrip("."), put, value, new)
        for key, part, put_part in _parts(value, put):
            inner = key if _is_record(value) else field if isinstance(value, dict) else ""
            owner = f"item:{key}" if field == "signals" else piece
            yield from walk(part, put_part, owner, f"{place}.{getattr(key, 'id', key)}", inner)

    game = pieces.game
    for name, value in list(vars(game).items()):
        if name not in _NOT_RULES and not name.startswith("_"):
            yield from walk(value, lambda new, name=name: setattr(game, name, new), None, name, name)


def _changes(value, field):
    if isinstance(value, bool):
        yield from [("", False)] * value
    elif isinstance(value, int):
        yield "", value + max(1, abs(value) // 10)
    elif field in ("rarity", "signals") and isinstance(value, str) and value in _RARITIES:
        yield "", _RARITIES[value]
    elif field in ("when", "fades", "perk") and value:
        yield "", None
    elif field == "cost" and value is None:
        yield "", 0
    elif field in _EFFECT_LISTS and type(value) is tuple:
        for index in range(len(value)):
            yield f" without {index}", value[:index] + value[index + 1 :]
    elif isinstance(value, Path):
        text = value.read_text(encoding="utf-8")
        for number in re.finditer(r"(?<== )\d+", text):
            raised = str(int(number[0]) + max(1, int(number[0]) // 10))
            line, column = text.count("\n", 0, number.start()), text.rfind("\n", 0, number.start())
            yield (
                f":{line + 1}:{number.start() - column}",
                text[: number.start()] + raised + text[number.end() :],
            )


def _is_record(value):
    return hasattr(value, "_fields") or (dataclasses.is_dataclass(value) and not isinstance(value, type))


def _parts(value, put):
    """Each part with its key, and a function that replaces it. Fields left at their defaults say nothing."""
    if hasattr(value, "_fields"):
        for name, part in value._asdict().items():
            if name not in _NOT_RULES and (name == "amount" or part != value._field_defaults.get(name, ...)):
                yield name, part, lambda new, name=name: put(value._replace(**{name: new}))
    elif _is_record(value):
        for field in dataclasses.fields(value):
            part = getattr(value, field.name)
            # Offers go by the rarity of a card, never of its upgrade.
            is_unread = field.name == "rarity" and getattr(value, "upgraded", False)
            if field.name not in _NOT_RULES and part != field.default and not is_unread:
                yield field.name, part, lambda new, name=field.name: put(_force(value, name, new))
    elif isinstance(value, dict):
        for key, part in list(value.items()):
            yield key, part, lambda new, key=key: put(value if new is value[key] else value | {key: new})
    elif isinstance(value, tuple):
        for index, part in enumerate(value):
            yield index, part, lambda new, index=index: put((*value[:index], new, *value[index + 1 :]))


def _force(record, name, value):
    """Returns the record, to be put back into its owner, whose properties may depend on it too."""
    object.__setattr__(record, name, value)
    _forget_properties(record)
    return record


def _forget_properties(record):
    for name in list(getattr(record, "__dict__", ())):
        if isinstance(getattr(type(record), name, None), cached_property):
            del vars(record)[name]


def _forget(game):
    """Empties the caches that may hold something worked out from the content."""
    for value in vars(game).values():
        _forget_properties(value)
    package = type(game).__module__.rpartition(".")[0]
    for module in [module for name, module in sys.modules.items() if name.startswith(package)]:
        for value in list(vars(module).values()):
            if hasattr(value, "cache_clear"):
                value.cache_clear()


@contextmanager
def _mutated(game, mutant):
    with tempfile.TemporaryDirectory() as folder:
        new = mutant.new
        if isinstance(mutant.old, Path):
            new = Path(folder, mutant.old.name)
            new.write_text(mutant.new, encoding="utf-8")
        try:
            mutant.put(new)
            _forget(game)
            yield
        finally:
            mutant.put(mutant.old)
            _forget(game)


def likeliest_first(corpus, mutant):
    """Of runs with the pieces that they exercise, first those with the mutant's piece, shortest first."""
    ranked = sorted(corpus, key=lambda entry: (mutant.piece not in entry[1], len(entry[0].actions)))
    return [run for run, _ in ranked]


def catch(game, mutant, runs):
    """The first of these runs that notices the mutant, and after how many actions; else None."""
    with _mutated(game, mutant):
        for run in runs:
            try:
                index = first_difference(game, run)
            except Exception:  # such as an action that is no longer legal
                return run, len(run.actions)
            if index is not None:
                return run, index
    return None
