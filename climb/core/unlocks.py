"""Lists of unlocked names in a game's progress, which all versions of its rules share.

A version adds to a list and picks from it without looking at the rest, so it cannot drop another's unlock.
"""

from collections.abc import Iterable

from climb.core.documents import Json, match_name, sequence, string
from climb.core.game import Progress


def read_unlocks(
    stored: Json, field: str, versions: Iterable[Iterable[str]], free: Iterable[str] = ()
) -> list[str]:
    """A stored list, checked against the names of every version, and with those that are `free`."""
    known = dict.fromkeys(name for names in versions for name in names)
    given = (match_name(string(name, field), known, field) for name in sequence(stored.get(field, []), field))
    return list(dict.fromkeys((*given, *free)))


def with_unlocks(progress: Progress, field: str, names: Iterable[str]) -> Progress:
    """Progress with these names in the list, each once."""
    owned = progress.get(field, [])
    new = [name for name in dict.fromkeys(names) if name not in owned]
    return {**progress, field: [*owned, *new]} if new else progress


def unlocked_among(progress: Progress, field: str, names: Iterable[str]) -> list[str]:
    """Those of one version's names that are unlocked, in its order."""
    return [name for name in names if name in progress.get(field, [])]
