"""One agent playing one run."""

from collections.abc import Callable, Sequence
from typing import Any

from climb.core.agent import Agent
from climb.core.documents import listing
from climb.core.errors import quote
from climb.core.game import Event
from climb.core.replay import MAX_ACTIONS
from climb.core.session import Session
from climb.lab.agents import choose
from climb.lab.bench.roster import AgentSpec, describe_error, new_agent

Watcher = Callable[[Any, str, Sequence[Event], Any], None]
"""Gets the state before, the action, its events and the state after."""


class RunFailed(Exception):
    """An agent raised, played an illegal move or never finished. The session stays where that happened."""


def play_on(
    session: Session[Any],
    player: AgentSpec | Agent[Any],
    *,
    watch: Watcher | None = None,
    until: Callable[[Any], bool] | None = None,
) -> int:
    """Let an agent play to the end, or `until` a state is reached. Returns the number of moves."""
    game = session.game
    moves = 0
    try:
        agent = player if isinstance(player, Agent) else new_agent(player, game)
        while legal := game.legal_actions(before := session.state):
            if until is not None and until(before):
                break
            if moves == MAX_ACTIONS:
                raise RunFailed(f"the run is still not over after {MAX_ACTIONS:,} moves")
            action = legal[0] if len(legal) == 1 else choose(agent, session, legal)
            if action not in legal and not (isinstance(action, str) and game.is_legal(before, action)):
                raise RunFailed(
                    f"move {moves + 1}: illegal move {quote(repr(action))}; "
                    f"the legal ones are {listing(legal)}"
                )
            events = session.advance(action)
            if watch is not None:
                watch(before, action, events, session.state)
            moves += 1
    except RunFailed:
        raise
    except (Exception, SystemExit) as error:
        raise RunFailed(f"move {moves + 1}: {describe_error(error)}") from error
    return moves
