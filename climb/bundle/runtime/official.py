"""The runtime as the Pyodide project publishes it."""

import http.client
import urllib.request
from collections.abc import Mapping
from pathlib import Path

from tqdm import tqdm

from climb.bundle.runtime import pins
from climb.bundle.tools import BuildError

ADDRESS = f"https://cdn.jsdelivr.net/pyodide/v{pins.PYODIDE}/full/"
SUMS = pins.CORE | {pins.WHEEL: pins.WHEEL_SUM}
PATIENCE_SECONDS = 30


class Official:
    name = "official"
    revision = 1

    def __init__(self, address: str = ADDRESS, sums: Mapping[str, str] = SUMS) -> None:
        self.address = address
        self.sums = sums

    def missing(self) -> list[str]:
        return []

    def fill(self, folder: Path) -> None:
        for name, expected in self.sums.items():
            _download(self.address + name, folder / name)
            pins.verify(folder / name, expected)
        (folder / pins.WHEEL).rename(folder / "pygame.zip")


def _download(url: str, target: Path) -> None:
    try:
        with urllib.request.urlopen(url, timeout=PATIENCE_SECONDS) as response, target.open("wb") as file:
            size = response.length
            with tqdm(desc=target.name, total=size, unit="B", unit_scale=True) as progress:
                while chunk := response.read(1 << 16):
                    progress.update(file.write(chunk))
            if size is not None and file.tell() < size:
                raise BuildError(f"{url} was cut short after {file.tell()} of {size} bytes")
    except (OSError, http.client.HTTPException) as error:
        raise BuildError(f"cannot download {url}: {error}") from None
