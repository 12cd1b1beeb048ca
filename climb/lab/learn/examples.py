"""One head's examples as arrays, and their TD(λ) targets."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from climb.lab.learn.trainer import Example

Array = NDArray[np.floating]
MOST_FEATURES = 600


class Examples(NamedTuple):
    names: Sequence[str]
    rows: Array
    rewards: Array
    discounts: Array
    weights: Array
    runs: NDArray[np.int64]
    """The number of each row's run."""

    def targets(self, estimates: Array, lookahead: float) -> Array:
        if not self.discounts.any():
            return self.rewards
        guesses = estimates.tolist()
        targets, onward = guesses[:], 0.0
        rewards, discounts, weights = self.rewards.tolist(), self.discounts.tolist(), self.weights.tolist()
        for row in reversed(range(len(targets))):
            if weights[row]:
                targets[row] = rewards[row] + discounts[row] * onward
            onward = guesses[row] + lookahead * (targets[row] - guesses[row])
        return np.array(targets, np.float32)

    def of_runs(self, chosen: NDArray[np.bool_]) -> "Examples":
        """`chosen` must take all of a run's rows or none."""
        return Examples(self.names, *(column[chosen] for column in self[1:]))  # type: ignore[arg-type]


def gather(runs: Sequence[tuple[int, Sequence[Example]]]) -> Examples:
    """From each run's number and its examples."""
    flat, numbers = list[Example](), list[int]()
    for number, examples in runs:
        flat += examples
        numbers += [number] * len(examples)
        if examples and examples[-1].discount:
            flat[-1] = flat[-1]._replace(weight=0.0)
    columns: dict[str, int] = {}
    places = [columns.setdefault(name, len(columns)) for each in flat for name in each.features]
    rows = np.zeros((len(flat), len(columns)), np.float32)
    owners = np.repeat(np.arange(len(flat)), [len(each.features) for each in flat])
    rows[owners, places] = [amount for each in flat for amount in each.features.values()]
    rewards, discounts, weights = np.array([each[2:] for each in flat], np.float32).reshape(-1, 3).T
    return Examples(list(columns), rows, rewards, discounts, weights, np.array(numbers, np.int64))


def join(pieces: Sequence[Examples]) -> Examples:
    """Of more features than a small model can hold, the rarest are dropped."""
    counts = Counter[str]()
    for piece in pieces:
        counts.update(dict(zip(piece.names, np.count_nonzero(piece.rows, axis=0).tolist(), strict=True)))
    common = {name for name, _ in counts.most_common(MOST_FEATURES)}
    names = [name for name in counts if name in common]
    columns = {name: column for column, name in enumerate(names)}
    rows, start = np.zeros((sum(len(piece.rows) for piece in pieces), len(names)), np.float32), 0
    for piece in pieces:
        kept = [column for column, name in enumerate(piece.names) if name in common]
        rows[start : start + len(piece.rows), [columns[piece.names[each]] for each in kept]] = piece.rows[
            :, kept
        ]
        start += len(piece.rows)
    return Examples(
        names, rows, *(np.concatenate(column) for column in zip(*(p[2:] for p in pieces), strict=True))
    )
