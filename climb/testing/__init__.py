"""For the tests of a game: the contract that all games keep, and a driver for the built site.

Both load when first asked for, since one needs pytest and the other Playwright.
"""

from importlib import import_module
from typing import Any

_HOMES = {"GameContract": "contract", "play_replay": "replaying"} | dict.fromkeys(
    ("Driver", "build_site", "launch_chromium", "new_context", "serving"), "driver"
)
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
