"""Reads what a module imports, without running it."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from climb.bundle.tools import BuildError


class Imports(NamedTuple):
    """Dotted names. `from a import b` gives both `a` and `a.b`, since `b` may be a module."""

    eager: frozenset[str]
    """Imported as the module loads."""
    lazy: frozenset[str]
    """Imported inside a function."""


def parse(path: str, source: bytes) -> ast.Module:
    try:
        return ast.parse(source, path)
    except SyntaxError as error:
        raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from None


def read_imports(path: str, source: bytes) -> Imports:
    found = list(_walk(parse(path, source), path.split("/")[:-1], lazy=False))
    return Imports(*(frozenset(name for name, lazy in found if lazy == kind) for kind in (False, True)))


def _walk(node: ast.AST, package: list[str], lazy: bool) -> Iterator[tuple[str, bool]]:
    if isinstance(node, ast.Import):
        yield from ((alias.name, lazy) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        parents = package[: len(package) + 1 - node.level] if node.level else []
        module = ".".join(filter(None, [*parents, node.module]))
        yield module, lazy
        yield from ((f"{module}.{alias.name}", lazy) for alias in node.names)
    elif not isinstance(node, ast.expr):
        for_types = isinstance(node, ast.If) and getattr(node.test, "id", None) == "TYPE_CHECKING"
        in_function = lazy or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        for child in getattr(node, "orelse", ()) if for_types else ast.iter_child_nodes(node):
            yield from _walk(child, package, in_function)
