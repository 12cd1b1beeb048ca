"""The exact runtime: versions, and the SHA-256 sum of every file that is fetched."""

import hashlib
from pathlib import Path

from climb.bundle.tools import BuildError

PYODIDE = "0.29.5"
PYGAME = "2.5.6.dev2"
# Pyodide's own. A module from any other version would not link against it.
EMSCRIPTEN = "4.0.9"
PYTHON = "3.13"

LOCK_INFO = {"abi_version": "2025_0", "arch": "wasm32", "platform": "emscripten_4_0_9", "python": "3.13.2"}
"""All of Pyodide's lock file that it needs when it is to load no packages."""

CORE = {
    "pyodide.js": "7f832a350240263d9946a9c3c877f7bcdab6c37d6dc65f72cd3be5905dca62dd",
    "pyodide.asm.js": "356c42f69e1695397e9d8670bd3c2e678248cde76e18bdae1731e848537b47d7",
    "pyodide.asm.wasm": "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718",
    "python_stdlib.zip": "831fd1e535084b972f87c6a35275de3d236efd5166f5e77ce89497710635e73c",
}
WHEEL = f"pygame_ce-{PYGAME}-cp313-cp313-pyemscripten_2025_0_wasm32.whl"
WHEEL_SUM = "1348d8ae83ccedf47836dff3a96666262f8679df81d5d3383f353f2b6d0b172c"

XZ_PACKAGE = "xz-decompress@0.2.3"
XZ_FILE = "dist/package/xz-decompress.min.js"
XZ_SUM = "d83649874b6198df07340a88377613ccd2267aebb9f18b3be26c6904a81bac52"

SDIST = f"pygame_ce-{PYGAME}.tar.gz"
SDIST_SUM = "a1303cd212a3e92253712293480f2b7741fd7ac6e29981c5ff1ded1d554d030c"
DEBIAN_RELEASE = "bookworm"
DEBIAN_SOURCES = {
    "libsdl2_2.26.5+dfsg.orig.tar.gz": "b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3",
    "libsdl2-image_2.6.3+dfsg.orig.tar.gz": (
        "6ab05c624f6c7a5d2701e36d6b16079be8c6445fca29f6f0a85eb8e746b4b3d6"
    ),
    "libsdl2-mixer_2.6.2+dfsg.orig.tar.xz": (
        "648d9545a92a4839b5edecc775d54608516bc8963d609a8d2193df94518ca072"
    ),
    "libsdl2-ttf_2.20.1+dfsg.orig.tar.xz": "89a5712f569ef3444b3388561eaa3cfa2ddfe2551c3146efac774a88c2e2e8af",
    "freetype_2.12.1+dfsg.orig.tar.xz": "7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1",
}


def verify(path: Path, expected: str) -> None:
    found = hashlib.sha256(path.read_bytes()).hexdigest()
    if found != expected:
        raise BuildError(f"{path.name} has the SHA-256 sum {found}, not the pinned {expected}")
