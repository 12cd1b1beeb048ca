"""The xz decoder that the page unpacks its first files with. Browsers have none of their own."""

import shutil
import tarfile
from pathlib import Path, PurePosixPath

from climb.bundle.cache import cached_folder
from climb.bundle.runtime import pins
from climb.bundle.runtime.official import download, mirror
from climb.bundle.tools import run_tool

_NAME = PurePosixPath(pins.XZ_FILE).name


def xz_decoder() -> str:
    return (cached_folder(f"runtime/{pins.XZ_PACKAGE}", _fill) / _NAME).read_text(encoding="utf-8")


def _fill(folder: Path) -> None:
    npm = shutil.which("npm")
    if mirror() or npm is None:
        address = f"https://cdn.jsdelivr.net/npm/{pins.XZ_PACKAGE}/{pins.XZ_FILE}"
        download(mirror() + _NAME if mirror() else address, folder / _NAME)
    else:
        archive = folder / run_tool(npm, "pack", "--silent", pins.XZ_PACKAGE, cwd=folder).strip()
        with tarfile.open(archive) as package:
            content = package.extractfile(f"package/{pins.XZ_FILE}")
            (folder / _NAME).write_bytes(content.read() if content else b"")
    pins.verify(folder / _NAME, pins.XZ_SUM)
