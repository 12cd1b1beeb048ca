"""Reads the JSON and TOML that people edit: forgiving about form, strict about meaning and size."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from climb.core.errors import Refusal, quote

MAX_BYTES = 5_000_000
MAX_DEPTH = 32
MAX_TOML_LENGTH = 100_000
MAX_TOML_LINE = 500
"""tomllib's time and memory grow with the square of a dotted key's length, and a key is on one line."""

Json = Any
"""A value that `json.dumps` accepts."""

_PLAIN_SPACES = str.maketrans(dict.fromkeys("\xa0\u2007\u2009\u202f\u3000", " "))
_PLAIN_MARKS = str.maketrans(
    {
        **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width ASCII
        **dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-"),
        **{"。": ".", "、": ",", "【": "[", "】": "]", "\u200b": ""},
    }
)
_TOML_TOKEN = "|".join(
    (
        r"(?P<comment>[#＃].*)",
        r"(?P<string>\"{3}(?s:.*?)\"{3}|'{3}(?s:.*?)'{3}|\"(?:\\.|[^\"\\\n])*\"|'[^'\n]*')",
        # A curly quote may also stand inside a name, so the closing one is known by what follows it.
        r"[\"'“”„‘’‚«「＂＇](?P<quoted>.*?)[\"'“”‘’»」＂＇](?= *(?:[]}=,.#］】｝＝，、＃]|$))",
        r"[^\x00-\x7f]",
    )
)
_DECIMAL = r"[+-]?(?:[0-9]{1,9}\.?[0-9]{0,20}|\.[0-9]{1,20})(?:e[+-]?[0-9]{1,2})?"


class _MaybeThousands(float):
    """Written like 1.000, which is one in England and a thousand in Germany."""


def _read_float(text: str) -> float:
    return _MaybeThousands(text) if re.fullmatch(r"[+-]?[1-9][0-9]{0,2}\.000", text) else float(text)


def check_size(content: bytes | str) -> None:
    if len(content) > MAX_BYTES:
        raise Refusal("error.too_big", megabytes=MAX_BYTES // 1_000_000)


def decode(content: bytes | str) -> str:
    """The text of a file saved in any Unicode encoding, with or without a byte-order mark."""
    check_size(content)
    if isinstance(content, bytes):
        try:
            content = content.decode(json.detect_encoding(content))
        except UnicodeDecodeError:
            raise Refusal("error.not_text") from None
    return _unfenced(content.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a"))


def _unfenced(text: str) -> str:
    """Without the Markdown fence that comes along when an example is copied. Lines keep their numbers."""
    block = text.strip()
    if block.startswith("```") and block.endswith("\n```"):
        return block[block.index("\n") : -3]
    return text


def parse_json(content: bytes | str) -> Json:
    text = decode(content)
    if not text.strip():
        raise Refusal("error.empty")
    try:
        return _check_depth(json.loads(text, object_pairs_hook=_unique_keys, parse_float=_read_float))
    except json.JSONDecodeError as error:
        raise Refusal("error.not_json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise Refusal("error.too_deep", depth=MAX_DEPTH) from None
    except Refusal:
        raise
    except ValueError:  # a number with thousands of digits
        raise Refusal("error.huge_number") from None


def parse_toml(content: bytes | str) -> dict[str, Json]:
    import tomllib  # most visits read none, so start-up does not pay

    # Text pasted from a web page often has no-break spaces, which TOML does not take for spaces.
    text = decode(content).translate(_PLAIN_SPACES)
    if len(text) > MAX_TOML_LENGTH:
        raise Refusal("error.long_file", limit=MAX_TOML_LENGTH)
    for number, line in enumerate(text.split("\n"), start=1):
        if len(line) > MAX_TOML_LINE and not line.lstrip().startswith("#"):
            raise Refusal("error.long_line", line=number, limit=MAX_TOML_LINE)
    try:
        document = tomllib.loads(re.sub(_TOML_TOKEN, _plain_token, text, flags=re.M), parse_float=_read_float)
    except RecursionError:
        raise Refusal("error.too_deep", depth=MAX_DEPTH) from None
    except ValueError as error:
        place = re.search(r"at line (\d+),", str(error))
        shown = ": " + quote(text.split("\n")[int(place[1]) - 1].strip()) if place else ""
        raise Refusal("error.not_toml", reason=str(error)[:120] + shown) from None
    _check_depth(document)
    return document


def _plain_token(token: re.Match[str]) -> str:
    """Word processors and input methods replace TOML's punctuation. The text of a string stays as it is."""
    if token["quoted"] is not None:
        return f'"{token["quoted"]}"'
    return token["string"] or ("#" + token[0][1:] if token["comment"] else token[0].translate(_PLAIN_MARKS))


def is_toml(name: str, content: bytes) -> bool:
    """Whether a file is meant as TOML, valid or not: by its name, or by a line `key = ...` or `[table]`."""
    if name.lower().endswith(".toml"):
        return True
    line = r"^[ \t]*(?:(?!replay)[\w.-]+[ \t]*=[^&\n]*|\[[a-zA-Z][\w.-]*\][ \t]*)$"
    try:
        text = decode(content)[:MAX_TOML_LENGTH].translate(_PLAIN_MARKS)
    except Refusal:
        return False
    return bool(re.search(line, text, re.M)) and not re.search(r"^[^#\n]*://|\A\s*\{", text, re.M)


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
    result: dict[str, Json] = {}
    for key, item in mapping(value, where).items():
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
    if isinstance(value, _MaybeThousands) and low <= value * 1000 <= high:
        raise Refusal("error.thousands", where=where, small=int(value), large=int(value) * 1000)
    number = int(value) if isinstance(value, float) and value.is_integer() else value
    if isinstance(value, str) and re.fullmatch(r"\s*[+-]?\d{1,18}\s*", text := value.translate(_PLAIN_MARKS)):
        number = int(text)
    if isinstance(number, bool) or not isinstance(number, int) or not low <= number <= high:
        raise Refusal("error.not_whole", where=where, value=quote(value), low=low, high=high)
    return number


def decimal(value: Json) -> float | None:
    """`value` as a number, whichever decimal mark and width of digits it was typed with, or None."""
    text = str(value).translate(_PLAIN_MARKS).strip().lower().replace(",", ".")
    return round(float(text), 9) + 0.0 if re.fullmatch(_DECIMAL, text) else None  # + 0.0 makes -0 into 0


def sequence(value: Json, where: str) -> list[Json]:
    if not isinstance(value, list | tuple):
        raise Refusal("error.not_list", where=where)
    return list(value)


def string(value: Json, where: str) -> str:
    if not isinstance(value, str):
        raise Refusal("error.not_string", where=where, value=quote(value))
    return value


def mapping(value: Json, where: str) -> dict[str, Json]:
    """`value` as a table with any keys."""
    if not isinstance(value, dict):
        raise Refusal("error.not_table", where=where)
    return value


def plain(value: Any) -> Json:
    """A value as tables and lists. A named tuple becomes a table, by its own `to_json` if it has one."""
    if value is None or isinstance(value, (str, int)):  # most are, and asking `Mapping` is slow
        return value
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return value.to_json() if hasattr(value, "to_json") else plain(value._asdict())
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list | tuple) else value
