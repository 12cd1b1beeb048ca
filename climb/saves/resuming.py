"""Which saved run a visit or a link means."""

from collections.abc import Mapping
from typing import NamedTuple

from climb.core.options import Params
from climb.saves.records import SavedRun


class Wanted(NamedTuple):
    """What is not given may be anything."""

    params: Params
    seed: str | None = None
    daily: bool | None = None
    """None on a plain visit, which asks for no particular run."""
    rules: int | None = None
    locked: bool | None = None
    defaults: Params = {}
    """What a link leaves unsaid. A run on older rules may lack some of these options."""

    def fits(self, run: SavedRun) -> bool:
        replay = run.replay
        return (
            self.seed in (None, replay.seed)
            and self.daily in (None, run.daily)
            and self.locked in (None, run.locked)
            and self.rules in (None, replay.rules)
            and all(replay.params.get(key) == value for key, value in self.params.items())
            and all(replay.params.get(key, value) == value for key, value in self.defaults.items())
        )

    def keeps(self, own: SavedRun) -> bool:
        """A plain reload keeps a run on other rules too, unless it is untouched or the design is new."""
        is_sent = own.locked or own.rival or own.replay.params.get("design")
        is_stale = (own.status == "ready" and not is_sent) or any(self.params.values())
        return self.daily is None and self.rules in (None, own.replay.rules) and (own.daily or not is_stale)


def run_to_resume(runs: Mapping[str, SavedRun], own: str | None, wanted: Wanted) -> str | None:
    """`own` names the run that this tab had open. It comes first, even if finished, or deleted elsewhere.

    A run that the player left comes back only from the list of saved runs, or as today's daily run.
    """
    if own is not None and own in runs and wanted.keeps(runs[own]):
        return own
    for name in sorted(runs, key=lambda name: name != own):
        run = runs[name]
        is_open = run.shelf == "open" or (run.shelf == "left" and wanted.daily)
        if wanted.fits(run) and (name == own or (run.status == "playing" and is_open)):
            return name
    return None
