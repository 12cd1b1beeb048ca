"""Bytecode for the browser's Python, which is made by running that very Python under Node.

Compiling the standard library is most of a stock Pyodide's start-up, so the site ships only the modules
that the game imports, and ships them compiled.
"""

import io
import shutil
import tempfile
import zipfile
from collections.abc import Collection, Mapping
from pathlib import Path

from climb.bundle import slimming, wasm
from climb.bundle.cache import cache_folder, cached_folder, fingerprint, in_cache, report
from climb.bundle.node import RUNNER, run_job
from climb.bundle.packs import Files, module_name
from climb.bundle.runtime import pins
from climb.bundle.symbols import WASM
from climb.core.files import write_whole

JOBS = Path(__file__).with_name("pyodide_jobs.py")
SUFFIX = ".bytecode"
"""In place of `.pyc`, which pygbag would leave out. web/downloads.js changes it back."""

# Python imports these by itself when it meets such text, a huge number or an error to report.
IMPLICIT_IMPORTS = {
    *(f"encodings.{codec}" for codec in ("ascii", "latin_1", "utf_8_sig", "unicode_escape")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    *("_pylong", "difflib", "traceback"),
}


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
            run_job(runtime, work / "stdlib.zip", work, JOBS, "gather_library", wanted)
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
    cached = {
        path: cache_folder() / "bytecode" / fingerprint(salt, path, content)
        for path, content in files.items()
        if path.endswith(".py")
    }
    changed = [path for path, place in cached.items() if not in_cache(place)]
    if changed:
        with tempfile.TemporaryDirectory() as temporary:
            work = Path(temporary)
            for path in changed:
                (work / cached[path].name).write_bytes(files[path])
            request = {cached[path].name: path for path in changed}
            run_job(runtime, library / "stdlib.zip", work, JOBS, "compile_program", request)
            for path in changed:
                write_whole(cached[path], (work / cached[path].name).read_bytes())
    return {path: place.read_bytes() for path, place in cached.items()}
