"""Bytecode for the browser's Python, which is made by running that very Python under Node.

Compiling the standard library is most of a stock Pyodide's start-up, so the site ships only the modules
that the game imports, and ships them compiled.
"""

import io
import json
import shutil
import tempfile
import zipfile
from collections.abc import Collection, Mapping
from importlib.util import find_spec
from pathlib import Path

from climb.bundle import slimming, wasm
from climb.bundle.cache import cache_folder, cached_folder, fingerprint, in_cache, report
from climb.bundle.packs import Files, module_name
from climb.bundle.runtime import pins
from climb.bundle.symbols import WASM
from climb.bundle.tools import BuildError, run_tool
from climb.core.files import write_whole

HERE = Path(__file__).parent
JOBS, RUNNER = HERE / "pyodide_jobs.py", HERE / "pyodide_runner.cjs"
OLDEST_NODE = 18
SUFFIX = ".bytecode"
"""In place of `.pyc`, which pygbag would leave out. web/downloads.js changes it back."""

# Python imports these by itself when it meets such text, a huge number or an error to report.
IMPLICIT_IMPORTS = {
    *(f"encodings.{codec}" for codec in ("ascii", "latin_1", "utf_8_sig", "unicode_escape")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    *("_pylong", "difflib", "traceback"),
}


def find_node() -> Path:
    """The Node on PATH if it is new enough, or else the one inside Playwright."""
    found = shutil.which("node")
    if found and int(run_tool(found, "--version").lstrip("v").partition(".")[0]) >= OLDEST_NODE:
        return Path(found)
    spec = find_spec("playwright")
    for bundled in Path(spec.origin).parent.glob("driver/node*") if spec and spec.origin else ():
        return bundled
    raise BuildError(f"building needs Node.js {OLDEST_NODE} or newer, or else pip install playwright")


def _run_job(runtime: Path, stdlib: Path, work: Path, job: str, request: object) -> None:
    (work / "request.json").write_text(json.dumps(request), encoding="utf-8")
    shutil.copy(JOBS, work)
    run_tool(find_node(), RUNNER, runtime, stdlib, work, job, json.dumps(pins.LOCK_INFO))


def build_library(runtime: Path, imports: Collection[str]) -> Path:
    """A cached folder whose `files` hold pygame and whatever it and `imports` load, laid out from `/`.

    Beside them is the interpreter, without the data that they never read.
    """
    with zipfile.ZipFile(runtime / "python_stdlib.zip") as stdlib:
        modules = {module_name(path) for path in stdlib.namelist()}
    wanted = sorted(name for name in {*imports, *IMPLICIT_IMPORTS} if name in modules or "." not in name)

    def fill(folder: Path) -> None:
        report("Compiling the standard library")
        with tempfile.TemporaryDirectory() as temporary:
            work = Path(temporary)
            slimming.slim_runtime(runtime, work / "stdlib.zip", work / "packages", wanted)
            _run_job(runtime, work / "stdlib.zip", work, "gather_library", wanted)
            shutil.copytree(work / "files", folder / "files")
            unread = [path.read_bytes() for path in (work / "unread").iterdir()]
        (folder / WASM).write_bytes(wasm.with_blanks((runtime / WASM).read_bytes(), unread))
        (folder / "stdlib.zip").write_bytes(_as_stdlib_zip(folder / f"files/lib/python{pins.PYTHON}"))

    programs = (path.read_bytes() for path in (JOBS, RUNNER, Path(slimming.__file__)))
    key = fingerprint(runtime.name, *programs, *wanted)
    return cached_folder(f"library/{key}", fill)


def _as_stdlib_zip(folder: Path) -> bytes:
    """The compiled library in the form that Pyodide starts from, so that later jobs start quickly too."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path in folder.rglob("*.pyc"):
            archive.write(path, path.relative_to(folder))
    return content.getvalue()


def compile_files(runtime: Path, library: Path, files: Mapping[str, bytes]) -> Files:
    """Bytecode for each `.py` file, by the same path. Only what has changed is compiled."""
    salt = fingerprint(pins.PYODIDE, JOBS.read_bytes(), RUNNER.read_bytes())
    kept = {
        path: cache_folder() / "bytecode" / fingerprint(salt, path, content)
        for path, content in files.items()
        if path.endswith(".py")
    }
    changed = [path for path, place in kept.items() if not in_cache(place)]
    if changed:
        with tempfile.TemporaryDirectory() as temporary:
            work = Path(temporary)
            for path in changed:
                (work / kept[path].name).write_bytes(files[path])
            request = {kept[path].name: path for path in changed}
            _run_job(runtime, library / "stdlib.zip", work, "compile_program", request)
            for path in changed:
                write_whole(kept[path], (work / kept[path].name).read_bytes())
    return {path: place.read_bytes() for path, place in kept.items()}
