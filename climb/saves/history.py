"""What each run has put into a record, so that two records can be merged without counting a run twice.

It is one string, about 45 characters a run and the latest last. A record is read very often, and only a
merge needs the entries.
"""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple
from urllib.parse import quote, unquote

from climb.core.documents import Json, string
from climb.core.errors import Refusal
from climb.core.game import Outcome

_WORD = r"[\w.~% -]*"
_ENTRY = rf";{_WORD}\|[01]\|\d{{1,16}}\|(?:[WL]-?\d{{1,301}})?\|[^;|]*\|(?:{_WORD}=\d{{1,301}},)*"


class Entry(NamedTuple):
    origin: str
    over: bool
    """False for a run that was left, and may go on."""
    when: int = 0
    """When it was counted, in milliseconds since 1970."""
    counted: Outcome | None = None
    """None for a run that had help, or was left without a result."""
    kind: str = ""
    """Its `kind_of`."""
    paid: Mapping[str, int] = {}


def _escaped(text: str, safe: str = "") -> str:
    return quote(text, safe, errors="replace")


def to_text(entries: Iterable[Entry]) -> str:
    return "".join(
        f";{_escaped(origin)}|{over:d}|{when}|{'LW'[counted.won] + str(counted.score) if counted else ''}"
        f"|{_escaped(kind, ' =')}|{''.join(f'{_escaped(key)}={paid[key]},' for key in sorted(paid))}"
        for origin, over, when, counted, kind, paid in entries
    )


def _entry(text: str) -> Entry:
    origin, over, when, result, kind, paid = text.split("|")
    counted = Outcome(result[0] == "W", int(result[1:])) if result else None
    amounts = {unquote(key): int(amount) for key, amount in re.findall(r"([^=,]*)=(\d+)", paid)}
    return Entry(unquote(origin), over == "1", int(when), counted, unquote(kind), amounts)


def entries(history: str) -> list[Entry]:
    return [_entry(text) for text in history.split(";")[1:]]


def is_over(history: str, origin: str) -> bool:
    return f";{_escaped(origin)}|1|" in history


def with_entry(history: str, entry: Entry) -> str:
    """It replaces the run's earlier entry, and keeps that one's place unless the result has changed."""
    found = re.search(rf";({re.escape(_escaped(entry.origin))}\|[^;]*)", history)
    if found:
        before, after, old = history[: found.start()], history[found.end() :], _entry(found[1])
        if not entry.over and entry.counted == old.counted:
            return before + to_text([entry._replace(when=old.when)]) + after
        history = before + after
    latest = _entry(history.rpartition(";")[2]).when if history else 0
    return history + to_text([entry._replace(when=max(entry.when, latest + 1))])  # a clock can be set back


def read_history(value: Json, where: str) -> str:
    if re.sub(_ENTRY, "", string(value, where), flags=re.ASCII):
        raise Refusal("error.bad_history")
    return str(value)
