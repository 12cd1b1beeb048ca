"""pygbag packs the first load and renders the page's template."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from climb.bundle.archives import as_tar, from_tar
from climb.bundle.cache import cached_folder, fingerprint
from climb.bundle.packs import FIRST
from climb.bundle.tools import BuildError, run_tool

ROOT = "assets/"
"""Where pygbag puts the program, and so where the other packs go too."""


def run_pygbag(files: Mapping[str, bytes], template: Path, title: str) -> tuple[bytes, str]:
    """pygbag's tar archive of `files`, and the page."""

    def fill(folder: Path) -> None:
        with TemporaryDirectory() as temporary:
            # pygbag packs all that it finds, so it gets a folder of its own.
            app = Path(temporary, FIRST)
            for name, content in files.items():
                (app / name).parent.mkdir(parents=True, exist_ok=True)
                (app / name).write_bytes(content)
            # Without a local icon pygbag would try to download one, for ever.
            icon = Path(temporary, "icon.png")
            icon.touch()
            options = ("--build", "--no_opt", "--title", title, "--template", template, "--icon", icon)
            env = os.environ | {"PYTHONUTF8": "1"}
            run_tool(sys.executable, "-m", "pygbag", *options, app, cwd=Path(temporary), env=env)
            packed = from_tar((app / f"build/web/{FIRST}.tar.gz").read_bytes())
            if left_out := [name for name in files if ROOT + name not in packed]:
                raise BuildError(f"pygbag left out {', '.join(left_out)}")
            # Sorted, since pygbag's order is the file system's and would change the archive's hash.
            (folder / "app.tar").write_bytes(as_tar(packed))
            (folder / "index.html").write_bytes((app / "build/web/index.html").read_bytes())

    folder = cached_folder(f"pygbag/{fingerprint(as_tar(files), template.read_bytes(), title)}", fill)
    return (folder / "app.tar").read_bytes(), (folder / "index.html").read_text(encoding="utf-8")
