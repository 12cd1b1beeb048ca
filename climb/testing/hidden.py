"""Whether agents know less than a player does, or more. The contract asks both."""

import gc
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import Any

from climb.core.chance import Chance, Stream
from climb.core.documents import Json
from climb.core.game import Game
from climb.core.session import Session
from climb.lab.agents.strategic import strategy_of

_MOVES, _FUTURES, _NUDGES, _LOOKAHEAD = 60, 200, 8, 40


def _turns(game: Game[Any]) -> Iterator[tuple[Any, str, Chance]]:
    """The states of a few random runs, each with the move that was made and the run's chance."""
    for seed in "abc":
        session, chance = Session(game, seed), Chance(seed)
        moves = chance.stream("contract")
        while session.legal and len(session.actions) < _MOVES:
            action = moves.choice(session.legal)
            yield session.state, action, chance
            session.advance(action)


def _look(game: Game[Any], state: Any) -> dict[str, Json]:
    """All that the player sees."""
    return {**game.data(state), "legal_actions": list(game.legal_actions(state))}


def unimagined(game: Game[Any]) -> list[str]:
    """The keys of `data` that depend on what `conceal` removes, yet are the same in every imagined future."""
    imagine, suspects, varied = strategy_of(game).imagine, set[str](), set[str]()
    for state, action, chance in _turns(game):
        concealed = game.conceal(state)
        if game.fingerprint(concealed) == game.fingerprint(state):
            continue
        imagined = imagine(concealed, Chance(0))
        assert _look(game, imagined) == _look(game, state), "`imagine` changes what the player can see"
        real, guessed = (_look(game, game.step(each, action, chance)[0]) for each in (state, imagined))
        missed = {key for key in real if real[key] != guessed.get(key)} - varied
        suspects |= missed
        for future in map(Chance, range(_FUTURES)):
            if missed <= varied:
                break
            other = _look(game, game.step(imagine(concealed, future), action, future)[0])
            varied |= {key for key in missed if other.get(key) != guessed.get(key)}
    return sorted(suspects - varied)


class _Nudged(Chance):
    """A chance in which one draw comes out otherwise. Two seeds would hardly ever deal the same hand."""

    def __init__(self, chance: Chance, draw: int = -1) -> None:
        self.chance, self.draw, self.draws = chance, draw, count()

    def stream(self, name: str, *position: int) -> Stream:
        return _NudgedStream(self.chance.stream(name, *position), self)


class _NudgedStream(Stream):
    def __init__(self, stream: Stream, owner: _Nudged) -> None:
        self.stream, self.owner = stream, owner

    def below(self, bound: int) -> int:
        return (self.stream.below(bound) + (next(self.owner.draws) == self.owner.draw)) % bound


def reachable(*values: object) -> Iterable[object]:
    """Every object that these hold, at any depth, leaving out code."""
    found, pending = {}, list(values)
    while pending:
        value = pending.pop()
        if id(value) not in found and not callable(value):
            found[id(value)] = value
            pending += gc.get_referents(value)
    return found.values()


def leaked(game: Game[Any]) -> list[str]:
    """The keys of `data` whose future an agent can read in a concealed state, and a player cannot."""
    params = Session(game, "a").start_params
    found = _leaked_by(game, lambda chance: game.start(params, chance), Chance("a"))
    for state, action, chance in _turns(game):
        found = found or _leaked_by(game, lambda luck: game.step(state, action, luck)[0], chance)  # noqa: B023
    return found


def _leaked_by(game: Game[Any], moment: Callable[[Chance], Any], chance: Chance) -> list[str]:
    counter = _Nudged(chance)
    first = game.conceal(moment(counter))
    draws = next(counter.draws)
    for draw in range(0, draws, 1 + draws // _NUDGES):
        twin = game.conceal(moment(_Nudged(chance, draw)))
        differs = game.fingerprint(twin) != game.fingerprint(first)
        if differs and _look(game, twin) == _look(game, first) and (keys := _parting(game, first, twin)):
            return keys
    return []


def _parting(game: Game[Any], *concealed: Any) -> list[str]:
    """Where two states that look alike first differ, when an agent gives them the same luck and moves."""
    future = Chance("future")
    states, moves = [strategy_of(game).imagine(state, future) for state in concealed], future.stream("moves")
    for _ in range(_LOOKAHEAD):
        if not (legal := game.legal_actions(states[0])):
            break
        action = moves.choice(legal)
        states = [game.step(state, action, future)[0] for state in states]
        one, other = (_look(game, state) for state in states)
        if one != other:
            return sorted(key for key in one | other if one.get(key) != other.get(key))
    return []
