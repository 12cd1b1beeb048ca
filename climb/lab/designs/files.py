"""Designs as TOML files."""

import json
from collections.abc import Iterator
from typing import Any

from climb.core.design import Design
from climb.core.documents import Json, listing, parse_toml
from climb.core.game import Game
from climb.core.keys import Family, Kinds, Node, Number, Pick, Rows, Switch, Table, Text
from climb.registry import specs

_WIDTH = 100


def examples(game: Game[Any]) -> dict[str, Json]:
    """The designs that ship with a game, by name. They are for its newest rules."""
    files = sorted((specs()[game.id].folder / "designs").glob("*.toml"))
    return {file.stem: parse_toml(file.read_bytes()) for file in files}


def lessons(game: Game[Any]) -> dict[str, Json]:
    """By name, each with a `seed` and `params`."""
    file = specs()[game.id].folder / "designs/class/lessons.toml"
    return parse_toml(file.read_bytes()) if file.exists() else {}


def design_text(option: Design, design: Json) -> str:
    return "\n".join(_lines(None, option.named(design), "")) + "\n"


def standard_text(option: Design) -> str:
    """Every key with its standard value and its range."""
    head = ["# The standard rules. Keep the keys that you change, and delete the rest."]
    return "\n".join([*head, *_lines(option.keys, option.named(option.standard), "")]) + "\n"


def _lines(node: Node | None, values: Json, path: str) -> Iterator[str]:
    fields = node.fields if isinstance(node, Table) else {}
    plain = {key: value for key, value in values.items() if not isinstance(value, dict)}
    if isinstance(node, Family):
        yield f"\n# {path}.ID" + ("; a new ID with a name adds one" if node.blank else "")
        yield from _explained(node.table_for(bool(node.blank)), "#   ")
    if plain and path:
        yield f"\n[{path}]"
    for key, value in plain.items():
        text = _inline(value)
        if len(text) > _WIDTH and isinstance(value, list):
            text = "[\n" + "".join(f"    {_inline(row)},\n" for row in value) + "]"
        yield f"{key} = {text}" + (f"  # {_range(fields[key])}" if key in fields else "")
    for key, value in values.items():
        if key not in plain:
            yield from _lines(fields.get(key), value, f"{path}.{key}".lstrip("."))


def _explained(table: Table, lead: str) -> Iterator[str]:
    for key, node in table.fields.items():
        yield f"{lead}{key}: {_range(node)}"
        if isinstance(node, Rows) and isinstance(node.item, Table):
            yield from _explained(node.item, lead + "  ")
        elif isinstance(node, Rows) and isinstance(node.item, Kinds) and not key.startswith("upgraded"):
            shared: dict[str, str] = {}
            for kind in node.item.kinds.values():
                (head, first), *others = kind.fields.items()
                yield f"{lead}  {head}: {_range(first, 99)}" + f"; with {', '.join(dict(others))}" * bool(
                    others
                )
                shared |= {name: _range(other, 99) for name, other in others}
            yield from (f"{lead}  ({name}: {text})" for name, text in shared.items())


def _range(node: Node, most: int = 12) -> str:
    match node:
        case Number(low, high, step):
            return f"{low} to {high}" + (
                f", in steps of {step}" if step > 1 else ", with decimals" * (step < 1)
            )
        case Text(limit):
            return f"up to {limit} characters"
        case Switch():
            return "true or false"
        case Pick():
            return listing(node.values, most)
        case Rows(item, least, limit):
            return f"a list of {least} to {limit}" + (
                "" if isinstance(item, Table | Kinds) else f", each {_range(item)}"
            )
    return "a table"


def _inline(value: Json) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_inline(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value, ensure_ascii=False)
