"""Links that start a run."""

from typing import Any
from urllib.parse import urlencode

from climb.core.codes import to_code
from climb.core.design import design_of
from climb.core.game import Game
from climb.core.options import Document, Params


def start_link(
    game: Game[Any], params: Params, seed: str | None = None, *, lock: bool = False, lesson: str = ""
) -> str:
    """From the `?` on. It ends in its version or its code, since autolinkers may drop a seed's last mark."""
    query: dict[str, object] = {"game": game.id, **({} if seed is None else {"seed": seed})}
    for option in game.options:
        value = params.get(option.name)
        if value is not None and value != option.default and not isinstance(option, Document):
            query[option.name] = ",".join(value) if isinstance(value, list) else str(value).lower()
    query |= {"lesson": lesson} if lesson else {}
    query |= {**({"lock": 1} if lock else {}), "rules": game.rules}
    keys, design = design_of(game.options), params.get("design")
    return f"?{urlencode(query)}" + (f"#design={to_code(keys.named(design))}" if keys and design else "")
