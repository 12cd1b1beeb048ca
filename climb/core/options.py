"""What can be set about a run: dials, which also move mid-run, and start options."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence

from climb.core.documents import Json, decimal, fold, match_name, sequence, table
from climb.core.errors import Refusal, quote

Params = Mapping[str, Json]


class Option(ABC):
    """One named entry of a run's `params`. An option whose value is None is left out of them."""

    def __init__(self, name: str, default: Json) -> None:
        self.name = name
        self.default = default

    @abstractmethod
    def parse(self, value: Json) -> Json:
        """The canonical form of a value from a URL, a command line or a file, or a `Refusal`."""


class Dial(Option):
    """A number on a slider. Its values are ints if `step` is, else short decimals."""

    def __init__(self, name: str, low: float, high: float, step: float, default: float) -> None:
        super().__init__(name, default)
        self.step = step
        self.values = tuple(round(low + index * step, 9) for index in range(round((high - low) / step) + 1))
        self._decimals = len(str(step).partition(".")[2])

    def parse(self, value: Json) -> float:
        number = value if type(value) in (int, float) and value in self.values else decimal(value)
        if number not in self.values:
            low, high = self.format(self.values[0]), self.format(self.values[-1])
            raise Refusal(
                "error.dial", name=self.name, value=quote(value), low=low, high=high, step=self.step
            )
        return self.values[self.values.index(number)]

    def format(self, value: float) -> str:
        return f"{value:.{self._decimals}f}"

    def units(self, value: float) -> int:
        """The value as a whole number of its last decimal place (1.2 gives 12), for exact rules."""
        return round(float(value * 10**self._decimals))


class Choice(Option):
    """One of a few names, or of a few whole numbers."""

    def __init__(self, name: str, values: Sequence[str] | Sequence[int], default: str | int) -> None:
        super().__init__(name, default)
        self.values: tuple[str | int, ...] = tuple(values)

    def parse(self, value: Json) -> str | int:
        by_name = {str(choice): choice for choice in self.values}
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        return by_name[match_name(value, by_name, self.name)]


class Flag(Option):
    """On or off. A bare `?name` in a URL turns it on."""

    values = (False, True)

    def __init__(self, name: str, default: bool = False) -> None:
        super().__init__(name, default)

    def parse(self, value: Json) -> bool:
        word = fold(str(value))
        if word in ("", "1", "true", "yes", "on"):
            return True
        if word in ("0", "false", "no", "off"):
            return False
        raise Refusal("error.flag", name=self.name, value=quote(value))


class Names(Option):
    """A set of known names, such as the unlocks that a run depends on. As text, they are comma-separated."""

    def __init__(self, name: str, known: Sequence[str], default: Sequence[str] = ()) -> None:
        self.known = tuple(known)
        super().__init__(name, [item for item in self.known if item in default])

    def parse(self, value: Json) -> list[str]:
        items = [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value
        chosen = {match_name(item, self.known, self.name) for item in sequence(items, self.name)}
        return [item for item in self.known if item in chosen]


class Document(Option):
    """The content of a designer's file. `check` returns its canonical JSON form, or refuses it."""

    def __init__(self, name: str, check: Callable[[Json], Json]) -> None:
        super().__init__(name, None)
        self._check = check

    def parse(self, value: Json) -> Json:
        return None if value is None else self._check(value)


def parse_params(options: Sequence[Option], given: Json) -> dict[str, Json]:
    """Only the given values, checked and canonical."""
    by_name = {option.name: option for option in options}
    return {name: by_name[name].parse(value) for name, value in table(given, by_name, "params").items()}


def resolve_params(options: Sequence[Option], given: Json = None) -> dict[str, Json]:
    """The given values, checked, with defaults for the rest."""
    values = {option.name: option.default for option in options}
    if given is not None:
        values |= parse_params(options, given)
    return {name: value for name, value in values.items() if value is not None}
