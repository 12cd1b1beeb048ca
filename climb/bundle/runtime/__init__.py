"""The browser runtime, Pyodide and pygame-ce, from either of two providers.

A runtime is a cached folder that holds the files of `pins.CORE`, and `pygame.zip`, laid out like a wheel.
"""

from pathlib import Path
from typing import Protocol

from climb.bundle.cache import cache_folder, cached_folder
from climb.bundle.runtime import pins
from climb.bundle.runtime.official import Official, mirror
from climb.bundle.runtime.source import Source
from climb.bundle.tools import BuildError


class Provider(Protocol):
    name: str
    revision: int
    """Raised whenever `fill` would give something else for the same pins."""

    def missing(self) -> list[str]:
        """What must be installed first. Asks no server."""

    def fill(self, folder: Path) -> None: ...


PROVIDERS: tuple[Provider, ...] = (Source(), Official())
"""In the order that `auto` prefers."""

REMEDIES = (
    "--runtime official needs to reach cdn.jsdelivr.net, or a copy named by CLIMB_MIRROR; "
    "--runtime source needs Debian 12 with micromamba and npm"
)


def _cache_name(provider: Provider) -> str:
    return f"runtime/{provider.name}-{pins.PYODIDE}-{pins.PYGAME}-{provider.revision}"


def choose(choice: str) -> Provider:
    """The named provider; for `auto`, one whose runtime is cached, or else the first that has its tools."""
    candidates = [provider for provider in PROVIDERS if choice in ("auto", provider.name)]
    candidates.sort(key=lambda provider: bool(mirror()) and provider.name != "official")
    cached = [provider for provider in candidates if (cache_folder() / _cache_name(provider)).is_dir()]
    usable = cached or [provider for provider in candidates if not provider.missing()]
    if not usable:
        raise BuildError(f"this machine lacks {', '.join(candidates[0].missing())} ({REMEDIES})")
    return usable[0]


def get_runtime(choice: str = "auto") -> Path:
    provider = choose(choice)
    try:
        return cached_folder(_cache_name(provider), provider.fill)
    except BuildError as error:
        raise BuildError(f"cannot get the {provider.name} runtime: {error} ({REMEDIES})") from None
