"""The keys of a design and their ranges. Files are checked against them, and forms are made from them."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from climb.core.documents import Json, decimal, fold, mapping, match_name, sequence, table, whole
from climb.core.errors import Refusal, quote
from climb.core.options import Flag

MOST_NEW = 20
"""Of each family."""
_ID = "[a-z][a-z0-9_]{0,31}"


class Number(NamedTuple):
    low: int
    high: int
    step: float = 1
    """Whole numbers must be multiples of it. Under 1, it allows three decimals."""

    def read(self, value: Json, where: str) -> Json:
        if self.step >= 1:
            number = whole(value, where, self.low, self.high)
            if number % self.step:
                raise Refusal("error.not_multiple", where=where, step=self.step, value=number)
            return number
        rate = decimal(value)
        if rate is None or rate != round(rate, 3) or not self.low <= rate <= self.high:
            raise Refusal("error.not_rate", where=where, value=quote(value), low=self.low, high=self.high)
        return rate


class Text(NamedTuple):
    limit: int = 24

    def read(self, value: Json, where: str) -> Json:
        text = " ".join(str(value).split())
        if (
            not isinstance(value, str | int)
            or len(text) > self.limit
            or not text.replace("\u200d", "").isprintable()
        ):
            raise Refusal("error.not_name", where=where, value=quote(value), limit=self.limit)
        return text


class Switch(NamedTuple):
    def read(self, value: Json, where: str) -> Json:
        return Flag(where).parse(value)


class Pick(NamedTuple):
    values: Sequence[str]
    words: str = ""
    """A value's key in the catalogues, with `{}` for the value."""
    family: str = ""
    """The design's new members of this family may be picked too."""


class Table(NamedTuple):
    fields: Mapping[str, "Node"]
    blank: Mapping[str, Json] = {}
    """In a list, what a row means by the keys that it leaves out."""
    follows: Mapping[str, str] = {}
    """Keys that, if left out, follow a change to an earlier key. Given, even their standard value counts."""


class Kinds(NamedTuple):
    """A row that is one of several tables. Each begins with a key of its own, as in `{ damage = 6 }`."""

    kinds: Mapping[str, Table]

    def kind_of(self, row: Json, where: str = "") -> str:
        names = [fold(key) for key in mapping(row, where)]
        found = next((name for name in names if name in self.kinds), None)
        return found or match_name(next(iter(names), ""), self.kinds, where)


class Rows(NamedTuple):
    """A list, which a design replaces whole."""

    item: "Node"
    least: int
    most: int


class Family(NamedTuple):
    """Content by id, such as cards. A new id adds one, if there is a `blank` to start from."""

    item: Table
    words: str
    """A member's name in the catalogues, with `{}` for its id."""
    blank: Mapping[str, Json] | None = None
    when_new: Mapping[str, "Node"] = {}

    def table_for(self, is_new: bool) -> Table:
        return self.item._replace(fields={**self.item.fields, **self.when_new}) if is_new else self.item


Node = Number | Text | Switch | Pick | Table | Kinds | Rows | Family


class Reader:
    """Checks a design, and keeps of it what differs from the standard."""

    def __init__(self, document: Json, draft: bool = False) -> None:
        self._draft = draft
        """A draft may hold a new member with no name yet, or still use one that was deleted."""
        tables = {fold(key): value for key, value in mapping(document, "design").items()}
        self._members = {key: [*map(fold, value)] for key, value in tables.items() if isinstance(value, dict)}

    def changes(self, node: Table | Family, value: Json, standard: Json, where: str) -> dict[str, Json]:
        if isinstance(node, Family):
            return self._family(node, value, standard, where)
        given = table(value, node.fields, where or "design")
        changed: dict[str, Json] = {}
        for key, field in node.fields.items():
            usual, at = standard.get(key), f"{where}.{key}".lstrip(".")
            if key not in given:
                continue
            is_pinned = node.follows.get(key) in changed
            if type(given[key]) is type(usual) and given[key] == usual:
                changed |= {key: usual} if is_pinned else {}
            elif isinstance(field, Table | Family):
                if inner := self.changes(field, given[key], usual or {}, at):
                    changed[key] = inner
            elif (new := self._value(field, given[key], at)) != usual or is_pinned:
                changed[key] = new
        return changed

    def _family(self, node: Family, value: Json, standard: Json, where: str) -> dict[str, Json]:
        changed: dict[str, Json] = {}
        seen: set[str] = set()
        for written, given in mapping(value, where).items():
            name = fold(written)
            if name in seen:
                raise Refusal("error.twice", name=quote(written))
            seen.add(name)
            if given == standard.get(name, ()):
                continue
            is_new, at = name not in standard, f"{where}.{quote(name)}"
            if is_new:
                self._check_new(node, written, given, standard, where)
            usual = standard.get(name) or node.blank
            if inner := self.changes(node.table_for(is_new), given, usual, at):
                changed[name] = inner
            if is_new and not inner.get("name"):
                if not self._draft:
                    raise Refusal("error.missing", where=at, name="name")
                changed[name] = {"name": "", **inner}
            if len(changed.keys() - standard.keys()) > MOST_NEW:
                raise Refusal("error.many_new", where=where, limit=MOST_NEW)
        return changed

    @staticmethod
    def _check_new(node: Family, written: str, given: Json, standard: Json, where: str) -> None:
        """Without a name it is more likely a misspelt id than a new member."""
        if node.blank is None or "name" not in map(fold, mapping(given, f"{where}.{quote(written)}")):
            try:
                match_name(written, standard, where)
            except Refusal as refusal:
                raise refusal if node.blank is None else Refusal("error.or_new", reason=refusal) from None
        if not re.fullmatch(_ID, fold(written)):
            raise Refusal("error.bad_id", where=where, name=quote(written))

    def _value(self, node: Node, value: Json, where: str) -> Json:
        match node:
            case Pick() if self._draft and node.family and re.fullmatch(_ID, str(value)):
                return str(value)
            case Pick():
                return match_name(value, [*node.values, *self._members.get(node.family, ())], where)
            case Rows():
                rows = sequence(value, where)
                if not node.least <= len(rows) <= node.most:
                    raise Refusal(
                        "error.row_count", where=where, low=node.least, high=node.most, found=len(rows)
                    )
                return [self._value(node.item, row, f"{where}[{at}]") for at, row in enumerate(rows, start=1)]
            case Kinds():
                kind = node.kind_of(value, where)
                return self.changes(node.kinds[kind], value, {**node.kinds[kind].blank, kind: None}, where)
            case Table():
                return self.changes(node, value, node.blank, where)
            case Family():
                raise TypeError("a list cannot hold a family")
        return node.read(value, where)


def merged(node: Node, standard: Json, changes: Json) -> Json:
    """The standard values with a design's changes in their places."""
    if isinstance(node, Table):
        return {**standard, **{k: merged(node.fields[k], standard.get(k), new) for k, new in changes.items()}}
    if isinstance(node, Family):
        return {
            **standard,
            **{k: {**(standard.get(k) or node.blank or {}), **new} for k, new in changes.items()},
        }
    return changes
