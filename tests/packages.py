"""Makes a game's package visible to another process, as installing it would."""

import os
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
PIG = ROOT / "docs/examples/climb-pig"
WAYMARK = PIG.with_name("climb-waymark")


def installed(folder, *packages, points=""):
    """The environment of a process that finds these packages, and these further entry points."""
    for package in packages:
        project = tomllib.loads((package / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        points += "".join(
            f"\n{name} = {place}" for name, place in project["entry-points"]["climb.games"].items()
        )
    record = folder / "plug_ins-1.dist-info"
    record.mkdir(exist_ok=True)
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: plug-ins\nVersion: 1\n")
    (record / "entry_points.txt").write_text(f"[climb.games]\n{points}\n")
    return os.environ | {
        "PYTHONPATH": os.pathsep.join(map(str, (folder, *packages, ROOT))),
        "PYTHONDONTWRITEBYTECODE": "1",
    }
