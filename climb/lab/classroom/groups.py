"""The groups of a class, one for each lesson: what tells them apart, and how often each won."""

from collections.abc import Iterator, Sequence
from math import fsum
from typing import Any, NamedTuple

from climb.core.design import design_of
from climb.core.documents import Json
from climb.core.errors import quote
from climb.core.game import Game
from climb.core.options import Dial, Document
from climb.lab.bench.estimates import Estimate, rate, rate_gap
from climb.lab.bench.tally import Moments
from climb.lab.classroom.entries import Entry
from climb.locales import Catalogue, game_name
from climb.locales.options import option_word

_MOST_DIFFERENCES = 4
_LONGEST_LIST = 4

Path = tuple[str, ...]


class Group(NamedTuple):
    number: int
    name: str
    """The lesson's, or empty."""
    settings: list[str]
    """Those that some other group does not share."""
    entries: list[Entry]

    def title(self, t: Catalogue) -> str:
        if self.name:
            return t("classroom.group.named", number=self.number, name=self.name)
        return t("classroom.group.nameless", number=self.number)

    @property
    def finished(self) -> int:
        return sum(entry.won is not None for entry in self.entries)

    @property
    def won(self) -> int:
        return sum(bool(entry.won) for entry in self.entries)

    @property
    def helped(self) -> int:
        return sum(bool(entry.replay.marks) for entry in self.entries)

    @property
    def win_rate(self) -> Estimate | None:
        """Among the runs that are over."""
        results = [int(entry.won) for entry in self.entries if entry.won is not None]
        return rate(Moments.of(results)) if results else None

    @property
    def accuracy(self) -> int | None:
        known = [e.summary.accuracy for e in self.entries if e.summary and e.summary.accuracy is not None]
        return round(fsum(known) / len(known)) if known else None

    def to_json(self) -> dict[str, Json]:
        return {
            "lesson": self.number,
            "name": self.name,
            "settings": self.settings,
            "runs": len(self.entries),
            "finished": self.finished,
            "won": self.won,
            "win_rate": self.win_rate and self.win_rate.to_json(),
            "accuracy": self.accuracy,
        }


def make_groups(lessons: Sequence[list[Entry]], t: Catalogue) -> list[Group]:
    firsts = [entries[0] for entries in lessons]
    paths = dict.fromkeys((e.game, path) for e in firsts for path in _paths(e.params.get("design") or {}))
    described = [_settings(e, [path for game, path in paths if game is e.game], t) for e in firsts]
    seen: dict[tuple[str, Path], set[str]] = {}
    for entry, settings in zip(firsts, described, strict=True):
        for key, words in settings.items():
            seen.setdefault(_scope(entry, key), set()).add(words)
    groups = []
    for number, (entries, settings) in enumerate(zip(lessons, described, strict=True), start=1):
        own = [words for key, words in settings.items() if len(seen[_scope(entries[0], key)]) > 1]
        if len(own) > _MOST_DIFFERENCES + 1:
            own[_MOST_DIFFERENCES:] = [t("classroom.group.more", count=len(own) - _MOST_DIFFERENCES)]
        groups.append(Group(number, quote(entries[0].replay.lesson), own, entries))
    return groups


def _scope(entry: Entry, key: Path) -> tuple[str, Path]:
    """Any setting but the game and the seed is compared only within one game."""
    return "" if key in (("game",), ("seed",)) else entry.game.id, key


def _paths(design: Json, path: Path = ()) -> Iterator[Path]:
    if isinstance(design, dict):
        for key, value in design.items():
            yield from _paths(value, (*path, key))
    else:
        yield path


def _settings(entry: Entry, design_paths: Sequence[Path], t: Catalogue) -> dict[Path, str]:
    """In words. `design_paths` are the keys that any group's design changes."""
    game = entry.game
    words: dict[Path, str] = {
        ("game",): game_name(t, game.id),
        ("seed",): t("classroom.group.seed", seed=quote(entry.replay.seed)),
        ("rules",): t("classroom.group.rules", rules=game.rules),
    }
    for option in game.options:
        if not isinstance(option, Document):
            words["option", option.name] = _option_text(t, game, option, entry.params.get(option.name))
        elif option.name != "design":
            words["option", option.name] = f"{option.name}: {_value_text(t, entry.params.get(option.name))}"
    if design_paths and (keys := design_of(game.options)):
        values = keys.values(entry.params.get("design"))
        for path in design_paths:
            value = values
            for step in path:
                value = value.get(step) if isinstance(value, dict) else None
            words["design", *path] = f"{' / '.join(path)}: {_value_text(t, value)}"
    return words


def _option_text(t: Catalogue, game: Game[Any], option: Any, value: Json) -> str:
    name = option_word(t, game, "option", option.name)
    if isinstance(option, Dial):
        return f"{name} {option.format(value)}"
    shown = _value_text(t, value) if isinstance(value, list) else option_word(t, game, option.name, value)
    return t("classroom.group.setting", name=name, value=shown)


def _value_text(t: Catalogue, value: Json) -> str:
    if not isinstance(value, list | dict):
        return "–" if value is None else quote(value)
    if len(value) > _LONGEST_LIST or any(isinstance(item, list | dict) for item in value):
        return t("classroom.group.items", count=len(value))
    return quote(", ".join(map(str, value))) or "–"


def shared_settings(t: Catalogue, entries: Sequence[Entry]) -> str:
    """The game, the seed and the dials, as far as these runs agree on them."""

    def described(entry: Entry) -> list[str]:
        game, params = entry.game, entry.params
        options = [
            option
            for option in game.options
            if isinstance(option, Dial)
            or (type(params.get(option.name)) in (str, int) and params[option.name] != option.default)
        ]
        return [
            game_name(t, game.id),
            t("classroom.group.seed", seed=quote(entry.replay.seed)),
            *(_option_text(t, game, option, params[option.name]) for option in options),
            *[t("classroom.designed")] * ("design" in params),
        ]

    first, *others = map(described, entries)
    return " · ".join(part for part in first if all(part in other for other in others))


def gap(groups: Sequence[Group]) -> Estimate | None:
    """For a pair of groups, the first's win rate less the second's."""
    rates = [group.win_rate for group in groups]
    return rate_gap(rates[0], rates[1]) if len(rates) == 2 and rates[0] and rates[1] else None


def record_text(t: Catalogue, group: Group) -> str:
    """The counts behind a win rate."""
    parts = [t("classroom.group.won", won=group.won, count=group.finished)] * bool(group.finished)
    for key, count in (("open", len(group.entries) - group.finished), ("helped", group.helped)):
        parts += [t(f"classroom.group.{key}", count=count)] * bool(count)
    return " · ".join(parts)


def rate_texts(t: Catalogue, group: Group) -> tuple[str, str]:
    """The win rate, and its interval."""
    if (estimate := group.win_rate) is None:
        return t("classroom.none"), ""
    low, high = estimate.bounds
    return f"{estimate.value:.0%}", t("classroom.group.range", low=f"{low:.0%}", high=f"{high:.0%}")


def gap_text(t: Catalogue, groups: Sequence[Group]) -> str:
    """What a pair of groups shows, or nothing if they are no pair."""
    if (lead := gap(groups)) is None:
        return ""
    if not round(100 * lead.value):
        return t("classroom.gap.none")
    leader = groups[lead.value < 0]
    low, high = sorted(round(100 * bound * (1 if lead.value > 0 else -1)) for bound in lead.bounds)
    return t(
        "classroom.gap.clear" if lead.sign else "classroom.gap.unclear",
        name=leader.name if groups[0].name != groups[1].name and leader.name else leader.title(t),
        points=round(100 * abs(lead.value)),
        low=low,
        high=high,
    )
