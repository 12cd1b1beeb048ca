"""Runs Python in the browser's own interpreter, under Node."""

import json
import shutil
from importlib.util import find_spec
from pathlib import Path

from climb.bundle.runtime import pins
from climb.bundle.tools import BuildError, run_tool

RUNNER = Path(__file__).with_name("pyodide_runner.cjs")
OLDEST_NODE = 18


def find_node() -> Path:
    """The Node on PATH if it is new enough, or else the one inside Playwright."""
    found = shutil.which("node")
    if found and int(run_tool(found, "--version").lstrip("v").partition(".")[0]) >= OLDEST_NODE:
        return Path(found)
    spec = find_spec("playwright")
    for bundled in Path(spec.origin).parent.glob("driver/node*") if spec and spec.origin else ():
        return bundled
    raise BuildError(f"building needs Node.js {OLDEST_NODE} or newer, or else pip install playwright")


def run_job(runtime: Path, stdlib: Path, work: Path, script: Path, function: str, request: object) -> None:
    """Call the script's `function(request)`, with `work` as its current folder."""
    (work / "request.json").write_text(json.dumps(request), encoding="utf-8")
    shutil.copy(script, work / "job.py")
    # The Microsoft Store's Python sees a private copy of AppData, which Node finds only by its real path.
    paths = [path.resolve() for path in (RUNNER, runtime, stdlib, work)]
    # Only its folder, since a version manager's `node` may be a link that goes by its own name.
    node = find_node()
    run_tool(node.parent.resolve() / node.name, *paths, function, json.dumps(pins.LOCK_INFO))
