"""The runtime from package registries alone: Pyodide from npm, and pygame-ce compiled here."""

import shutil
import tarfile
import tempfile
from pathlib import Path

from climb.bundle.cache import report
from climb.bundle.runtime import pins
from climb.bundle.runtime.recipe import Recipe
from climb.bundle.tools import run_tool

DEBIAN_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


class Source:
    name = "source"
    revision = 1

    def missing(self) -> list[str]:
        absent = [tool for tool in ("micromamba", "npm", "apt-get") if not shutil.which(tool)]
        return absent or ([] if _debian_mirror() else ["Debian 12's package sources"])

    def fill(self, folder: Path) -> None:
        report("Building the browser runtime. This takes a few minutes, once.")
        with tempfile.TemporaryDirectory(prefix="climb-runtime-") as temporary:
            work = Path(temporary)
            report(f"[1/4] Fetching Pyodide {pins.PYODIDE}")
            _fetch_pyodide(work, folder)
            report(f"[2/4] Installing Emscripten {pins.EMSCRIPTEN}")
            toolchain = _install_toolchain(work / "toolchain")
            report("[3/4] Fetching the sources of pygame-ce, SDL and FreeType")
            _fetch_sources(work, toolchain)
            report("[4/4] Compiling")
            Recipe(work, toolchain).build(folder / "python_stdlib.zip", folder / "pygame.zip")


def _debian_mirror() -> str | None:
    """The mirror that this machine takes Debian 12's packages from."""
    found = run_tool(
        *("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"),
        *(f"Release: {pins.DEBIAN_RELEASE}", "Component: main"),
    ).split()
    return next((uri for uri in found if "debian" in uri), None)


def _fetch_pyodide(work: Path, folder: Path) -> None:
    run_tool("npm", "pack", "--silent", f"pyodide@{pins.PYODIDE}", cwd=work)
    with tarfile.open(work / f"pyodide-{pins.PYODIDE}.tgz") as package:
        for member in package:
            name = member.name.removeprefix("package/")
            if name in pins.CORE and (content := package.extractfile(member)):
                (folder / name).write_bytes(content.read())
    for name, expected in pins.CORE.items():
        pins.verify(folder / name, expected)


def _install_toolchain(prefix: Path) -> Path:
    packages = (f"emscripten={pins.EMSCRIPTEN}", f"python={pins.PYTHON}", "pip")
    run_tool("micromamba", "create", "--yes", "--prefix", prefix, "--channel", "conda-forge", *packages)
    run_tool(prefix / "bin/python", "-m", "pip", "install", "cython==3.1.4", "unearth")
    return prefix


def _fetch_sources(work: Path, toolchain: Path) -> None:
    # apt keeps its lists in our folder, so this needs no root and changes nothing on the machine.
    for name in ("lists/partial", "parts", "archives"):
        (work / "apt" / name).mkdir(parents=True)
    entry = f"deb-src [signed-by={DEBIAN_KEYRING}] {_debian_mirror()} {pins.DEBIAN_RELEASE} main\n"
    (work / "apt/sources.list").write_text(entry)
    places = {
        "Etc::SourceList": "sources.list",
        "Etc::SourceParts": "parts",
        "State::Lists": "lists",
        "Cache": "",
    }
    apt = ["apt-get", *(f"-oDir::{key}={work / 'apt' / name}" for key, name in places.items())]
    run_tool(*apt, "update")
    run_tool(
        *apt, "source", "--download-only", *(name.split("_")[0] for name in pins.DEBIAN_SOURCES), cwd=work
    )
    # Unlike pip, unearth downloads an sdist without trying to build it.
    run_tool(toolchain / "bin/unearth", "--no-binary", "--download", work, f"pygame-ce=={pins.PYGAME}")
    for name, expected in (pins.DEBIAN_SOURCES | {pins.SDIST: pins.SDIST_SUM}).items():
        pins.verify(work / name, expected)
        run_tool("tar", "--extract", "--no-same-owner", "--file", name, cwd=work)
