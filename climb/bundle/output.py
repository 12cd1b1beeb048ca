"""Writes a site into a folder, and never touches a file there that a build did not write."""

from collections.abc import Mapping
from pathlib import Path

from climb.bundle.tools import BuildError
from climb.lab.outputs import OutputFolder

INVENTORY = ".climb-site"


def check_folder(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise BuildError(f"{out} is a file, not a folder")
    if out.is_dir() and not (out / INVENTORY).is_file() and any(out.iterdir()):
        raise BuildError(f"{out} holds files that climb build did not write; choose a new or empty folder")


def write_site(files: Mapping[str, bytes], out: Path) -> None:
    check_folder(out)
    OutputFolder(out, INVENTORY, "climb build").write(files, remove_others=True)
