"""The decisions that cost a group most."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from climb.lab.classroom.entries import Choice, Entry
from climb.locales import Catalogue
from climb.locales.numbers import amount_text

_SHOWN = 5


class Hard(NamedTuple):
    """A place where runs erred."""

    place: str
    count: int  # type: ignore[assignment]
    """The runs that erred there."""
    cost: float
    """The chance that it cost each, on average."""
    loss: float
    """The same in `unit`."""
    unit: str
    by_loss: bool
    """Whether the chance was too flat to grade most of the harm, so that `loss` is the figure to show."""
    example: tuple[Entry, Choice]
    """An error in the position in which most of them erred."""
    chosen: Counter[str]
    """By everyone who stood in that position."""

    @property
    def title(self) -> str:
        return self.place[:1].upper() + self.place[1:]

    def lost(self, t: Catalogue) -> str:
        if self.by_loss:
            return t("classroom.lost.unit", amount=amount_text(self.loss), unit=self.unit)
        return t("classroom.lost.chance", points=round(100 * self.cost))

    def toll(self, t: Catalogue) -> str:
        """How many erred, and what they lost."""
        return t("classroom.erred", count=self.count, lost=self.lost(t))


def hardest(entries: Sequence[Entry]) -> list[Hard]:
    """By their total harm, which puts a lost chance and a loss in the game's unit on one scale."""
    errors: dict[tuple[str, str], list[tuple[Entry, Choice]]] = defaultdict(list)
    chosen: dict[str, Counter[str]] = defaultdict(Counter)
    for entry in entries:
        for choice in entry.summary.choices if entry.summary else ():
            chosen[choice.position][choice.action] += 1
            if choice.harm:
                errors[choice.place, choice.unit].append((entry, choice))
    ranked = sorted(errors.values(), key=lambda made: -fsum(choice.harm for _, choice in made))
    return [_add_up(made, chosen) for made in ranked[:_SHOWN]]


def _add_up(made: list[tuple[Entry, Choice]], chosen: dict[str, Counter[str]]) -> Hard:
    choices, count = [choice for _, choice in made], len({id(entry) for entry, _ in made})
    shared = Counter(choice.position for choice in choices)
    entry, worst = max(made, key=lambda pair: (shared[pair[1].position], pair[1].harm))
    return Hard(
        worst.place,
        count,
        fsum(choice.cost for choice in choices) / count,
        fsum(choice.loss for choice in choices) / count,
        worst.unit,
        2 * fsum(c.harm for c in choices if c.by_loss) > fsum(c.harm for c in choices),
        (entry, worst),
        chosen[worst.position],
    )
