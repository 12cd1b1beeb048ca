"""The runtime as the Pyodide project publishes it."""

import http.client
import os
import ssl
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
            download((mirror() or self.address) + name, folder / name)
            pins.verify(folder / name, expected)
        (folder / pins.WHEEL).rename(folder / "pygame.zip")


def mirror() -> str:
    """`CLIMB_MIRROR`, an address or a folder with the same files, as a URL that ends in a slash."""
    place = os.environ.get("CLIMB_MIRROR", "")
    return place and (place if "://" in place else Path(place).resolve().as_uri()).rstrip("/") + "/"


def download(url: str, target: Path) -> None:
    import truststore  # python.org's Python for macOS comes without certificates

    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with (
            urllib.request.urlopen(url, timeout=PATIENCE_SECONDS, context=trust) as response,
            target.open("wb") as file,
        ):
            size = int(response.headers.get("Content-Length", 0)) or None
            with tqdm(desc=target.name, total=size, unit="B", unit_scale=True) as progress:
                while chunk := response.read(1 << 16):
                    progress.update(file.write(chunk))
            if size is not None and file.tell() < size:
                raise BuildError(f"{url} was cut short after {file.tell()} of {size} bytes")
    except (OSError, http.client.HTTPException) as error:
        raise BuildError(f"cannot download {url}: {error}") from None
