"""Writes a site into a folder, and never touches a file there that a build did not write."""

from collections.abc import Mapping
from pathlib import Path

from climb.bundle.tools import BuildError
from climb.core.files import write_whole

INVENTORY = ".climb-site"


def check_folder(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise BuildError(f"{out} is a file, not a folder")
    if out.is_dir() and not (out / INVENTORY).is_file() and any(out.iterdir()):
        raise BuildError(f"{out} holds files that climb build did not write; choose a new or empty folder")


def write_site(files: Mapping[str, bytes], out: Path) -> None:
    check_folder(out)
    inventory = out / INVENTORY
    earlier = set(inventory.read_text(encoding="utf-8").splitlines()) if inventory.exists() else set()
    # Listed before they are written, so that an interrupted build leaves nothing unaccounted for.
    write_whole(inventory, "\n".join(sorted({*earlier, *files})).encode())
    for name, content in files.items():
        if not (out / name).is_file() or (out / name).read_bytes() != content:
            write_whole(out / name, content)
    for name in earlier - set(files):
        stale = (out / name).resolve()
        if stale.is_relative_to(out.resolve()) and stale.is_file():
            stale.unlink()
            if not any(stale.parent.iterdir()):
                stale.parent.rmdir()
    write_whole(inventory, "\n".join(sorted(files)).encode())
