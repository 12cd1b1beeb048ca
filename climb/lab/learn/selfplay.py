"""Plays the runs that a fit learns from, and plays stored ones again."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from climb.core.chance import Chance
from climb.core.game import State
from climb.lab.agents import make_agent
from climb.lab.agents.model import Model, digest
from climb.lab.agents.strategic import strategy_of
from climb.lab.learn.trainer import Coach, Head, Move, Trainer

_MOST_MOVES = 2000
"""A weak agent may go to and fro for ever, and so may a coach with a poor model."""


class Played(NamedTuple):
    number: int
    lead_in: Sequence[str]
    actions: Sequence[str]
    """The coach's."""
    end: str
    """A digest of the last state."""


def has_head(model: Model, head: Head) -> bool:
    return (f"{head.prefix}output" if head.units else head.name) in model.parts


def coach_of(trainer: Trainer[State], model: Model) -> Coach[State]:
    if all(has_head(model, head) for stage in trainer.stages for head in stage):
        return trainer.coach(model)
    agent = make_agent("heuristic", trainer.game)
    return lambda state, legal, chance: [agent.choose(state, legal, chance)]


def _chance(number: int) -> Chance:
    """Apart from every benchmark's seeds."""
    return Chance(f"train-{number}")


def _lead_in(trainer: Trainer[Any], number: int) -> list[str]:
    if not trainer.has_weak_start(number):
        return []
    game, chance = trainer.game, _chance(number)
    luck, state = chance.stream("weak"), trainer.begin(number, chance)
    agent, states, actions = make_agent(luck.choice(trainer.weak_agents), game), [], list[str]()
    while len(actions) < _MOST_MOVES and (legal := game.legal_actions(state)):
        own = chance.fork("weak", len(actions))
        states.append(state)
        actions.append(agent.choose(game.conceal(state), legal, own) if len(legal) > 1 else legal[0])
        state = game.step(state, actions[-1], chance)[0]
    return actions[: trainer.handover(number, states, luck)] if states else []


def _take_over(trainer: Trainer[State], number: int, lead_in: Sequence[str]) -> tuple[State, Chance] | None:
    """The luck is new, since a position that was picked for how it ended would carry its bad luck along."""
    game, chance = trainer.game, _chance(number)
    state = trainer.begin(number, chance)
    for action in lead_in:
        if not game.is_legal(state, action):
            return None
        state = game.step(state, action, chance)[0]
    chance = chance.fork("coach")
    return strategy_of(game).imagine(game.conceal(state), chance) if lead_in else state, chance


def play(trainer: Trainer[State], coach: Coach[State], number: int) -> Played:
    game, lead_in, actions = trainer.game, _lead_in(trainer, number), list[str]()
    start = _take_over(trainer, number, lead_in)
    assert start is not None
    first, chance = start
    state = first
    while len(actions) < _MOST_MOVES and (legal := game.legal_actions(state)):
        if actions and trainer.is_done(number, first, state):
            break
        own = chance.fork("agent", len(actions))
        if trainer.explores(number, len(actions)):
            legal = [own.stream("explore").choice(legal)]
        for action in coach(game.conceal(state), legal, own) if len(legal) > 1 else legal:
            state = game.step(state, action, chance)[0]
            actions.append(action)
    return Played(number, lead_in, actions, digest(game.fingerprint(state)))


def moves_of(trainer: Trainer[State], played: Played) -> list[Move[State]]:
    """The coach's moves. None are left of a run that the rules no longer play as they did."""
    game, start = trainer.game, _take_over(trainer, played.number, played.lead_in)
    if start is None:
        return []
    (state, chance), moves = start, []
    for action in played.actions:
        if not game.is_legal(state, action):
            return []
        after, events = game.step(state, action, chance)
        moves.append(Move(state, action, after, events))
        state = after
    return moves if digest(game.fingerprint(state)) == played.end else []


def random_moves(trainer: Trainer[State], number: int, most: int) -> list[Move[State]]:
    """A run that depends on no agent and no search."""
    game, chance, moves = trainer.game, _chance(number), list[Move[State]]()
    state, luck = trainer.begin(number, chance), chance.stream("random")
    while len(moves) < most and (legal := game.legal_actions(state)):
        action = luck.choice(legal)
        moves.append(Move(state, action, *game.step(state, action, chance)))
        state = moves[-1].after
    return moves
