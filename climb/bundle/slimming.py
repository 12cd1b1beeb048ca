"""Parts of the runtime that every start would import, though the game can never use them."""

import zipfile
from collections.abc import Collection
from pathlib import Path

_NOTHING = "__all__ = ()"

STAND_INS = {
    # A page has no sockets or processes, and Pyodide brings its own event loop.
    "asyncio/base_events.py": _NOTHING,
    "asyncio/streams.py": _NOTHING,
    "asyncio/subprocess.py": _NOTHING,
    "asyncio/unix_events.py": (
        "from .events import BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy\n"
        "__all__ = ('DefaultEventLoopPolicy',)"
    ),
    "socket.py": "from _socket import *",
    "subprocess.py": "PIPE = -1",
    # The page unpacks its own archives.
    "pyodide/_package_loader.py": (
        "import pathlib, site\n"
        "SITE_PACKAGES, DSO_DIR = map(pathlib.Path, (site.getsitepackages()[0], '/usr/lib'))\n"
        "def init_loaded_packages(): pass"
    ),
    # Nobody reads the help of JavaScript objects' methods, which takes a signature each to write.
    "_pyodide/docstring.py": "def get_cmeth_docstring(function): return ''",
    # Start-up makes next to no garbage. climb/host/browser_main.py turns the collector on again.
    "sitecustomize.py": "import gc\ngc.disable()",
}
"""The least that the rest of the standard library and Pyodide need from these modules."""

UNLESS_IMPORTED = {
    "ipaddress": "class IPv4Address: pass\ndef ip_address(text): raise ValueError(text)",
    "logging": (
        "import sys\n"
        "DEBUG = 10\n"
        "class Logger:\n"
        "    def __getattr__(self, level): return lambda *words, **_: print(*words, file=sys.stderr)\n"
        "def getLogger(name): return Logger()\n"
        "def exception(*words): pass"
    ),
    "platform": "def system(): return 'Emscripten'",
    "shutil": "",
    "tempfile": "TemporaryDirectory = None",
}
"""The runtime imports these and never needs them. If a game imports one, the real ones ship."""

PYGAME_STAND_INS = {"_data_classes.py": "class PowerState: pass", "pkgdata.py": ""}
"""The battery's state and pygame's own font are not worth importing dataclasses and importlib.resources."""


def slim_runtime(runtime: Path, stdlib: Path, packages: Path, imported: Collection[str]) -> None:
    """Write the runtime's standard library as the archive `stdlib`, and unpack pygame into `packages`."""
    stand_ins = STAND_INS.copy()
    # They need each other, so it is all of them or none.
    if not UNLESS_IMPORTED.keys() & {name.partition(".")[0] for name in imported}:
        stand_ins |= {
            name + "/__init__" * (name == "logging") + ".py": text for name, text in UNLESS_IMPORTED.items()
        }
    with zipfile.ZipFile(runtime / "python_stdlib.zip") as stock, zipfile.ZipFile(stdlib, "w") as slim:
        for name in stock.namelist():
            if name not in stand_ins:
                slim.writestr(name, stock.read(name))
        for name, source in stand_ins.items():
            slim.writestr(name, source)
    with zipfile.ZipFile(runtime / "pygame.zip") as wheel:
        wheel.extractall(packages)
    for name, source in PYGAME_STAND_INS.items():
        (packages / "pygame" / name).write_text(source)
