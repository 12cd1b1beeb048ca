"""Starts what a build is about to write, under Node, so that a broken site is never written."""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path

from climb.bundle.archives import as_zip, from_tar
from climb.bundle.bytecode import SUFFIX
from climb.bundle.cache import cached_folder, fingerprint, report
from climb.bundle.node import RUNNER, run_job
from climb.bundle.runtime import pins
from climb.bundle.symbols import RUNTIME_FILES
from climb.bundle.tools import BuildError
from climb.core.session import Session
from climb.registry import load_game

JOB = Path(__file__).with_name("pyodide_smoke_test.py")
_MOVES = 20


def smoke_test(contents: Mapping[str, bytes], game_id: str) -> None:
    """Raise `BuildError` unless the game draws its first frame, and plays to the desktop's digest.

    `contents` are the site's downloads, uncompressed. A pass is cached by their content.
    """
    session = Session(load_game(game_id), "smoke test")
    while session.legal and len(session.actions) < _MOVES:
        session.apply(session.legal[0])
    request = {"game": game_id, "seed": session.seed, "actions": session.actions, "digest": session.digest}

    def fill(_: Path) -> None:
        report("Checking that the site starts")
        with tempfile.TemporaryDirectory() as temporary:
            work = Path(temporary)
            _unpack(contents, work)
            try:
                run_job(work, work / "stdlib.zip", work, JOB, "check", request)
            except BuildError as error:
                raise BuildError(f"the site would not start, so it was not written: {error}") from None

    key = fingerprint(JOB.read_bytes(), RUNNER.read_bytes(), json.dumps(request), *contents.values())
    cached_folder(f"checked/{key}", fill)


def _unpack(contents: Mapping[str, bytes], work: Path) -> None:
    files = {file: contents[name] for name, file in RUNTIME_FILES.items()}
    library = from_tar(contents["library"]).items()
    files["stdlib.zip"] = as_zip({path.removeprefix(f"lib/python{pins.PYTHON}/"): c for path, c in library})
    for name in contents.keys() - {*RUNTIME_FILES, "library"}:
        files |= from_tar(contents[name])
    for path, content in files.items():
        target = (work / path).with_suffix(".pyc") if path.endswith(SUFFIX) else work / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
