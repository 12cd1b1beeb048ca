"""What a package says about its game before any of the game's code is loaded."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple


class GameSpec(NamedTuple):
    """The object that an entry point in the group `climb.games` names. See docs/adding-a-game.md."""

    id: str
    package: str
    """It holds `game` and `view`, and may hold `strategy`, `study`, `ai`, `designs` and `locales`."""
    icon: str = "dice-5"
    """A Material Design Icons name."""
    titles: Mapping[str, Sequence[str]] = {}
    """By language, the name and a one-line pitch."""
    order: int = 100
    """The lowest comes first, and is the game that a bare address opens."""
    commands: Mapping[str, str] = {}
    """More `climb` commands with their summaries. Each is the module `PACKAGE.cli.NAME`."""
    files: Mapping[str, str] = {}
    """Flags with their help, for `Document` options. `PACKAGE.cli.files.read_NAME` reads each file."""

    @property
    def folder(self) -> Path:
        file = getattr(sys.modules.get(self.package), "__file__", None)
        return Path(file).parent if file else Path(__file__).parents[1].joinpath(*self.package.split("."))
