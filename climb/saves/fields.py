"""Readers for the fields of saved documents. Each takes a value and its name, and may raise `Refusal`.

To add a field, give it a default in its named tuple, which older saves get, and a reader in its `fields`.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from climb.core.documents import Json, mapping, match_name, sequence, table, whole
from climb.core.options import Flag

T = TypeVar("T")
Reader = Callable[[Json, str], T]

_LARGEST_SCORE = 10**300


def fields(kind: type[T], /, **readers: Reader[Any]) -> Reader[T]:
    """Reads a named tuple. Its fields without a default are required."""
    required = [name for name in readers if name not in vars(kind)["_field_defaults"]]

    def read(value: Json, where: str) -> T:
        given = table(value, ("format", *readers), where, required)
        return kind(**{name: readers[name](item, name) for name, item in given.items() if name != "format"})

    return read


def optional(read: Reader[T]) -> Reader[T | None]:
    return lambda value, where: None if value is None else read(value, where)


def list_of(read: Reader[T]) -> Reader[tuple[T, ...]]:
    return lambda value, where: tuple(read(item, where) for item in sequence(value, where))


def table_of(read: Reader[T]) -> Reader[dict[str, T]]:
    return lambda value, where: {key: read(item, where) for key, item in mapping(value, where).items()}


def one_of(names: Sequence[str]) -> Reader[str]:
    return lambda value, where: match_name(value, names, where)


def flag(value: Json, where: str) -> bool:
    return Flag(where).parse(value)


def score(value: Json, where: str) -> int:
    return whole(value, where, -_LARGEST_SCORE, _LARGEST_SCORE)
