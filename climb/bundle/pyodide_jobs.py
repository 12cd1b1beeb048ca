"""The build's steps that run inside Pyodide, in a scratch folder. See bytecode.py."""

import ast
import marshal
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path

VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
STDLIB_ZIP = f"/lib/python{VERSION.replace('.', '')}.zip"
PACKAGES = Path("/job/packages")


def _compile(source: bytes | ast.Module, name: str, optimize: int) -> bytes:
    """A `.pyc` file. With no source beside it, Python checks nothing in the header but the magic number."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def compile_program(names: dict[str, str]) -> None:
    """Replace each file by its bytecode, which tracebacks will know by the given name."""
    for file, name in names.items():
        tree = ast.parse(Path(file).read_bytes(), name)
        if name.startswith("climb/"):  # a game from another package may read its own
            _empty_docstrings(tree)
        Path(file).write_bytes(_compile(tree, name, optimize=0))


def _empty_docstrings(tree: ast.Module) -> None:
    """The compiler drops them only together with the assertions."""
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant(str()) as text):
                text.value = ""


def gather_library(imports: list[str]) -> None:
    """Import pygame and `imports`, then copy every module that is loaded into `files`, compiled.

    `unread` gets the parts of the interpreter's data that these modules have no use for.
    """
    sys.path.append(str(PACKAGES))
    import_module("pygame")
    for name in imports:
        with suppress(ModuleNotFoundError):  # the browser lacks a few, which code may import for the desktop
            import_module(name)
    loaded = {
        str(getattr(module, "__file__", ""))
        for module in list(sys.modules.values())
        if getattr(module, "__loader__", None) is not FrozenImporter  # the interpreter has those inside it
    }
    Path("unread").mkdir()
    if "_multibytecodec" not in sys.modules:
        for at, table in enumerate(_east_asian_tables()):
            Path("unread", str(at)).write_bytes(table)

    import zipfile  # only now, so that it does not count as loaded

    with zipfile.ZipFile(STDLIB_ZIP) as stdlib:
        for name in stdlib.namelist():
            if f"{STDLIB_ZIP}/{name}" in loaded:
                _keep(name, stdlib.read(name))
    for path in PACKAGES.rglob("*"):
        if str(path) in loaded or ".so" in path.suffixes:
            _keep(f"site-packages/{path.relative_to(PACKAGES)}", path.read_bytes())


def _east_asian_tables() -> Iterator[bytes]:
    """What codecs such as GBK look characters up in. CPython's cjkcodecs.h gives the layout."""
    from ctypes import string_at
    from struct import iter_unpack, unpack

    for region in ("cn", "hk", "jp", "kr", "tw"):
        for name, capsule in vars(import_module(f"_codecs_{region}")).items():
            # The table of pairs is small, and laid out in another way.
            if name.startswith("__map_") and not name.endswith("_pair"):
                (pointer,) = unpack("8xI", string_at(id(capsule), 12))
                for index in filter(None, unpack("4xII", string_at(pointer, 12))):
                    rows = [row for row in iter_unpack("IBB2x", string_at(index, 256 * 8)) if row[0]]
                    (start, _, _), (last, bottom, top) = min(rows), max(rows)
                    yield string_at(start, last + 2 * (top - bottom + 1) - start)


def _keep(name: str, content: bytes) -> None:
    if name.endswith(".py"):
        # Level 2 drops the docstrings.
        name, content = f"{name}c", _compile(content, name, optimize=2)
    target = Path(f"files/lib/python{VERSION}", name)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(content)
