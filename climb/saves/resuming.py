"""Which saved run a visit or a link means, and which runs may push each other out of Saved runs."""

from collections.abc import Mapping
from typing import NamedTuple

from climb.core.options import Params
from climb.saves.records import Record, SavedRun


class RunFilter(NamedTuple):
    """Picks out saved runs. A field that is None matches any value."""

    params: Params
    seed: str | None = None
    daily: bool | None = None
    """None on a plain visit, which asks for no particular run."""
    rules: int | None = None
    locked: bool | None = None
    defaults: Params = {}
    """The default of each option that a link does not name. A run on older rules may lack some."""

    def matches(self, run: SavedRun) -> bool:
        replay = run.replay
        return (
            self.seed in (None, replay.seed)
            and self.daily in (None, run.daily)
            and self.locked in (None, run.locked)
            and self.rules in (None, replay.rules)
            and all(replay.params.get(key) == value for key, value in self.params.items())
            and all(replay.params.get(key, value) == value for key, value in self.defaults.items())
        )

    def keeps_after_reload(self, own: SavedRun) -> bool:
        """A plain visit keeps the tab's run, unless it has no move yet or the site has a new design."""
        is_from_link = own.locked or own.lesson or own.rival or own.replay.params.get("design")
        is_stale = (own.status == "ready" and not is_from_link) or any(self.params.values())
        return self.daily is None and self.rules in (None, own.replay.rules) and (own.daily or not is_stale)


def run_to_resume(runs: Mapping[str, SavedRun], own: str | None, wanted: RunFilter) -> str | None:
    """`own` names the run that this tab had open. It comes first, even if finished, or deleted elsewhere.

    A run that the player left comes back only from the list of saved runs, or as today's daily run.
    """
    if own is not None and own in runs and wanted.keeps_after_reload(runs[own]):
        return own
    for name in sorted(runs, key=lambda name: name != own):
        run = runs[name]
        is_open = run.shelf == "open" or (run.shelf == "left" and wanted.daily)
        if wanted.matches(run) and (name == own or (run.status == "playing" and is_open)):
            return name
    return None


def is_counted_daily(run: SavedRun, record: Record) -> bool:
    """Whether this is the try that the record holds for its day."""
    day = record.daily.get(run.replay.seed)
    return run.daily and not run.marks and day is not None and (day.won, day.score) == (run.won, run.score)


def beyond_limit(runs: Mapping[str, SavedRun], record: Record, limit: int) -> list[str]:
    """The runs to forget, given the latest first. Repeats and daily runs each have a limit of their own."""
    kinds: dict[str, list[str]] = {"run": [], "daily": [], "repeat": []}
    for name, run in runs.items():
        is_later_try = run.daily and run.replay.seed in record.daily and not is_counted_daily(run, record)
        is_repeat = is_later_try or "retried" in run.marks or "autoplay" in run.marks
        kinds["repeat" if is_repeat else "daily" if run.daily else "run"].append(name)
    return [name for names in kinds.values() for name in names[limit:]]
