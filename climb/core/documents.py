"""Reads the JSON and TOML that people edit: forgiving about form, strict about meaning and size."""

import codecs
import json
import re
import tomllib
from collections.abc import Collection, Iterable
from typing import Any

from climb.errors import Refusal, quote

MAX_BYTES = 5_000_000
MAX_DEPTH = 32

Json = Any
"""A value that `json.dumps` accepts."""


def decode(content: bytes | str) -> str:
    """The text of a file saved as UTF-8 or UTF-16, with or without a byte-order mark."""
    if len(content) > MAX_BYTES:
        raise Refusal("error.too_big", megabytes=MAX_BYTES // 1_000_000)
    if isinstance(content, bytes):
        try:
            content = content.decode(_encoding(content))
        except UnicodeDecodeError:
            raise Refusal("error.not_text") from None
    return _unfenced(content.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a"))


def _unfenced(text: str) -> str:
    """Without the Markdown fence that comes along when an example is copied. Lines keep their numbers."""
    block = text.strip()
    if block.startswith("```") and block.endswith("\n```"):
        return block[block.index("\n") : -3]
    return text


def _encoding(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if content[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if content[:1] == b"\0" else "utf-8"


def parse_json(content: bytes | str) -> Json:
    text = decode(content)
    if not text.strip():
        raise Refusal("error.empty")
    try:
        return _check_depth(json.loads(text, object_pairs_hook=_unique_keys))
    except json.JSONDecodeError as error:
        raise Refusal("error.not_json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise Refusal("error.too_deep", depth=MAX_DEPTH) from None
    except Refusal:
        raise
    except ValueError:  # a number with thousands of digits
        raise Refusal("error.huge_number") from None


def parse_toml(content: bytes | str) -> dict[str, Json]:
    text = decode(content)
    # tomllib takes quadratic time over a dotted key, so refuse a long one before it starts.
    if re.search(rf"(?m)^[ \t\[]*+(?:[^.=#\n]++\.){{{MAX_DEPTH}}}", text):
        raise Refusal("error.too_deep", depth=MAX_DEPTH)
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise Refusal("error.too_deep", depth=MAX_DEPTH) from None
    except ValueError as error:
        raise Refusal("error.not_toml", reason=str(error)[:120]) from None
    _check_depth(document)
    return document


def _unique_keys(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    table: dict[str, Json] = {}
    for key, value in pairs:
        if key in table:
            raise Refusal("error.twice", name=quote(key))
        table[key] = value
    return table


def _check_depth(document: Json) -> Json:
    level = [document]
    for _ in range(MAX_DEPTH + 1):
        containers = [item for item in level if isinstance(item, dict | list)]
        if not containers:
            return document
        level = [
            child for item in containers for child in (item.values() if isinstance(item, dict) else item)
        ]
    raise Refusal("error.too_deep", depth=MAX_DEPTH)


def fold(name: str) -> str:
    """A name without the differences that do not count: case, outer spaces and the kind of separator."""
    return "_".join(name.lower().replace("-", " ").split())


def match_name(name: object, known: Collection[str], where: str) -> str:
    """The known name that `name` spells, or a refusal that offers the nearest."""
    if isinstance(name, str) and name in known:
        return name
    by_folded = {fold(candidate): candidate for candidate in known}
    folded = fold(str(name)[:200])
    if folded in by_folded:
        return by_folded[folded]
    import difflib  # only a mistake needs it, so start-up does not pay

    nearest = difflib.get_close_matches(folded, by_folded, n=1, cutoff=0.5)
    if nearest:
        raise Refusal("error.misspelt", where=where, name=quote(name), nearest=by_folded[nearest[0]])
    raise Refusal("error.unknown", where=where, name=quote(name), known=listing(known))


def listing(names: Iterable[str], most: int = 12) -> str:
    shown = list(names)
    return ", ".join(shown[:most] + ["…"] * (len(shown) > most))


def table(value: Json, known: Collection[str], where: str, required: Iterable[str] = ()) -> dict[str, Json]:
    """`value` as a table whose keys are spelt as in `known`."""
    if not isinstance(value, dict):
        raise Refusal("error.not_table", where=where)
    result: dict[str, Json] = {}
    for key, item in value.items():
        name = match_name(key, known, where)
        if name in result:
            raise Refusal("error.twice", name=name)
        result[name] = item
    for name in required:
        if name not in result:
            raise Refusal("error.missing", where=where, name=name)
    return result


def whole(value: Json, where: str, low: int = 0, high: int = 2**53) -> int:
    """`value` as a whole number from `low` to `high`. `3.0` and `"3"` count as 3."""
    in_digits = isinstance(value, str) and re.fullmatch(r"\s*[+-]?[0-9]{1,18}\s*", value)
    number = int(value) if in_digits or (isinstance(value, float) and value.is_integer()) else value
    if isinstance(number, bool) or not isinstance(number, int) or not low <= number <= high:
        raise Refusal("error.not_whole", where=where, value=quote(value), low=low, high=high)
    return number


def sequence(value: Json, where: str) -> list[Json]:
    if not isinstance(value, list | tuple):
        raise Refusal("error.not_list", where=where)
    return list(value)


def string(value: Json, where: str) -> str:
    if not isinstance(value, str):
        raise Refusal("error.not_string", where=where, value=quote(value))
    return value
