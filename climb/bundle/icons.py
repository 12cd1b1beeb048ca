"""Finds the icons that a game's source asks for and the icon font lacks."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from climb.bundle.fonts import icon_names
from climb.bundle.imports import parse
from climb.spec import GameSpec

_KIT = Path(__file__).parents[1] / "ui"
_PARAMETERS = ("icon", "emblem")


def unknown_icons(spec: GameSpec) -> list[str]:
    """A line for each, with its place. It follows constants and tables, but not names that are computed."""
    trees = _parsed(spec.folder)
    places = {"icon": 0, "Icon": 0} | dict(_icon_takers([*_parsed(_KIT).values(), *trees.values()]))
    constants = defaultdict(list)
    for node in (node for tree in trees.values() for node in tree.body):
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            constants[_name(target)].append(node.value)
    files = {node: file for file, tree in trees.items() for node in ast.walk(tree)}
    wanted = {spec.icon: f"the GameSpec of {spec.id}"}
    for call in (node for node in files if isinstance(node, ast.Call)):
        given = [keyword.value for keyword in call.keywords if keyword.arg in _PARAMETERS]
        place = places.get(_name(call.func), len(call.args))
        if not any(isinstance(argument, ast.Starred) for argument in call.args[:place]):
            given += call.args[place : place + 1]
        for text in (text for argument in given for text in _texts(argument, constants)):
            file = files[text].relative_to(spec.folder.parent).as_posix()
            wanted[str(text.value)] = f"{file}, line {text.lineno}"
    return [_complaint(name, place) for name, place in wanted.items() if name not in icon_names()]


def _complaint(name: str, place: str) -> str:
    near = get_close_matches(name, icon_names(), 1)
    return f'{place}: there is no icon "{name}"' + (f'; did you mean "{near[0]}"?' if near else "")


@cache
def _parsed(folder: Path) -> dict[Path, ast.Module]:
    """Only the files that draw, and the others that may hold their tables."""
    files = (file for file in sorted(folder.rglob("*.py")) if "ai" not in file.relative_to(folder).parts)
    return {file: parse(file.relative_to(folder.parent).as_posix(), file.read_bytes()) for file in files}


def _name(node: ast.AST) -> str:
    return getattr(node, "id", getattr(node, "attr", ""))


def _icon_takers(trees: Sequence[ast.Module]) -> Iterator[tuple[str, int]]:
    """The functions and named tuples that take an icon, each with that argument's place."""
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.FunctionDef):
            names = [argument.arg for argument in node.args.args if argument.arg != "self"]
        elif isinstance(node, ast.ClassDef):
            names = [_name(field.target) for field in node.body if isinstance(field, ast.AnnAssign)]
        else:
            continue
        yield from ((node.name, place) for place, name in enumerate(names) if name in _PARAMETERS)


def _texts(
    node: ast.expr, constants: Mapping[str, Sequence[ast.expr]], depth: int = 0
) -> Iterator[ast.Constant]:
    """The strings that an expression can come to. `depth` is how many look-ups are still to be made in it."""
    parts: Sequence[ast.expr] = ()
    match node:
        case ast.Constant(str(text)) if text and not depth:
            yield node
        case ast.IfExp():
            parts = node.body, node.orelse
        case ast.BoolOp():
            parts = node.values
        case ast.Name(name) if len(constants.get(name, ())) == 1 and name.isupper():
            parts, constants = constants[name], {**constants, name: ()}
        case ast.Subscript(table) | ast.Call(ast.Attribute(table, "get")) if not depth:
            parts, depth = [table], 1
        case ast.Dict(values=items) | ast.Tuple(items) | ast.List(items) if depth:
            parts, depth = items, 0
    for part in parts:
        yield from _texts(part, constants, depth)
