"""Beam search: follow only the most promising lines, one action deeper at a time."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from math import inf
from typing import Generic

from climb.core.agent import Thought
from climb.core.chance import Chance
from climb.core.game import State
from climb.lab.agents.strategic import StrategicAgent


@dataclass(slots=True)
class _Line(Generic[State]):
    state: State
    value: float
    openings: frozenset[str]
    """The first actions that lead here: several, when different orders of play meet."""


class BeamAgent(StrategicAgent[State]):
    """Searches several imagined futures, and takes the opening whose best lines are best on average."""

    def search(self, state: State, candidates: Sequence[str], chance: Chance) -> Thought:
        totals = dict.fromkeys(candidates, 0.0)
        for index in range(self.strategy.budget(state).beam_futures):
            ends = yield from self._explore(state, candidates, chance.fork("future", index))
            for action in totals:
                totals[action] += max((line.value for line in ends if action in line.openings), default=-inf)
        return max(totals, key=totals.__getitem__)

    def _explore(
        self, root: State, candidates: Sequence[str], future: Chance
    ) -> Generator[None, None, list[_Line[State]]]:
        """The lines that reach the horizon or the full depth in one future."""
        budget = self.strategy.budget(root)
        start = _Line(self.strategy.imagine(root, future), 0.0, frozenset())
        beam = [(start, candidates)]
        ends: list[_Line[State]] = []
        for _ in range(budget.beam_depth):
            lines = yield from self._extend(beam, future)
            beam = []
            covered: set[str] = set()
            for line in sorted(lines, key=lambda line: -line.value):
                actions = self.onward(root, line.state)
                if not actions:
                    ends.append(line)
                # Each opening keeps its best line even outside the width, or futures could not be averaged.
                elif len(beam) < budget.beam_width or not line.openings <= covered:
                    beam.append((line, actions))
                    covered |= line.openings
        return ends + [line for line, _ in beam]

    def _extend(
        self, beam: Sequence[tuple[_Line[State], Sequence[str]]], future: Chance
    ) -> Generator[None, None, list[_Line[State]]]:
        """Every line one action on, with those that meet merged."""
        essence = self.strategy.essence
        # States need not be hashable, but equal states have equal values.
        by_value: dict[float, list[_Line[State]]] = {}
        for line, actions in beam:
            for action in actions:
                state = self.game.step(line.state, action, future)[0]
                value = self.value(state)
                openings = line.openings or frozenset((action,))
                peers = by_value.setdefault(value, [])
                for peer in peers:
                    if essence(peer.state) == essence(state):
                        peer.openings |= openings
                        break
                else:
                    peers.append(_Line(state, value, openings))
                yield
        return [line for peers in by_value.values() for line in peers]
