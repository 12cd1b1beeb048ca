"""Asks an agent for a move without holding up the frame."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from climb.ui.controller import RunController

if TYPE_CHECKING:
    from climb.core.agent import Agent


def ask_agent(
    table: RunController[Any], agent: "Callable[[], Agent[Any]]", answer: Callable[[str | None], object]
) -> None:
    """Load what the agent needs and let it think. The answer is None if the run has moved on meanwhile."""
    app, session = table.app, table.session
    asked_at = (table.token, dict(session.params))

    def unless_stale(action: str | None) -> None:
        answer(action if asked_at == (table.token, session.params) else None)

    def load_tables() -> None:
        from climb.agents import packs_needed

        app.need(packs_needed(table.game, table.state), start, lambda: answer(None))

    def start() -> None:
        from climb.agents import think

        if asked_at == (table.token, session.params):
            app.jobs.think(think(agent(), session), unless_stale)
        else:
            answer(None)

    app.need(["lab"], load_tables, lambda: answer(None))


def suggest(table: RunController[Any], describe: Callable[[str], str]) -> None:
    """The default hint: the game's best agent names a move, and its control is ringed."""
    app = table.app

    def best_agent() -> "Agent[Any]":
        from climb.agents import best_agent_name, make_agent

        return make_agent(best_agent_name(table.game), table.game)

    def show(action: str | None) -> None:
        if action is not None:
            key = "shell.hint.again" if table.run.marks else "shell.hint.first"
            table.suggestion = action
            table.mark("coached")
            app.notify(app.t(key, move=describe(action)), icon="lightbulb-on")

    ask_agent(table, best_agent, show)
