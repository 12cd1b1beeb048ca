"""What a site was built with. The site's folder remembers it, so that `climb serve` can rebuild the same."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from climb.core.documents import Json

RECORD = ".climb-options"


class SiteOptions(NamedTuple):
    documents: Mapping[str, Mapping[str, Json]] = {}
    """Params from designers' files, by game."""
    url: str = ""
    single_file: bool = False
    zipped: bool = False
    games: Sequence[str] = ()
    """Empty for all that are installed."""

    def to_bytes(self) -> bytes:
        return json.dumps(self._asdict()).encode()

    @classmethod
    def of_site(cls, folder: Path) -> "SiteOptions":
        try:
            options = cls(**json.loads((folder / RECORD).read_bytes()))
            return options._replace(games=tuple(options.games))
        except (OSError, ValueError, TypeError):  # no site yet, or not one that this version can read
            return cls()
