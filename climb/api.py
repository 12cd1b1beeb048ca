"""The public Python API: make a game, step it, write an agent and benchmark it. See docs/api.md."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from climb.core.agent import Agent
from climb.core.chance import Chance
from climb.core.documents import Json
from climb.core.errors import InputError
from climb.core.game import Game, Outcome
from climb.core.options import Params
from climb.core.session import IllegalAction, Session
from climb.core.work import run_to_end
from climb.lab import agents as built_in
from climb.lab.balance import engine
from climb.lab.balance.runner import run_balance
from climb.lab.balance.wording import Wording
from climb.lab.bench.plan import DEFAULT_SEED, DEFAULT_SUITE, make_plan
from climb.lab.bench.playing import RunFailed, play_on
from climb.lab.bench.roster import AgentSpec, check_agent, new_agent
from climb.lab.bench.runner import DEFAULT_OUT, run_benchmark
from climb.lab.practice.runs import level_of
from climb.lab.review import analysis
from climb.lab.review.report import review_json
from climb.locales import Catalogue
from climb.registry import load_game

__all__ = [
    "Agent",
    "Chance",
    "Game",
    "IllegalAction",
    "InputError",
    "Outcome",
    "RunFailed",
    "Session",
    "advise",
    "agent_names",
    "balance",
    "benchmark",
    "decide",
    "level",
    "load_game",
    "make_agent",
    "new_run",
    "play",
    "review",
]


def _game(game: str | Game[Any]) -> Game[Any]:
    return game if isinstance(game, Game) else load_game(game)


def new_run(game: str | Game[Any], seed: str, params: Params | None = None) -> Session[Any]:
    """A run at its start, with a fresh profile. `params` sets dials and start options."""
    return Session(_game(game), seed, params)


def agent_names(game: str | Game[Any]) -> Sequence[str]:
    """The built-in agents that can play a game."""
    return built_in.agent_names(_game(game))


def make_agent(name: AgentSpec, game: str | Game[Any]) -> Agent[Any]:
    """An agent for one run, from its name or its class."""
    rules = _game(game)
    return new_agent(check_agent(name, rules), rules)


def decide(agent: AgentSpec | Agent[Any], run: Session[Any]) -> str:
    """The agent's next action, which is not played."""
    if run.outcome is not None:
        raise InputError("the run is over, so there is nothing to decide")
    return built_in.decide(agent if isinstance(agent, Agent) else make_agent(agent, run.game), run)


def play(run: Session[Any], agent: AgentSpec | Agent[Any]) -> Session[Any]:
    """Let an agent play a run to its end. Returns the run, or raises `RunFailed`."""
    play_on(run, agent if isinstance(agent, Agent) else check_agent(agent, run.game))
    return run


def advise(run: Session[Any]) -> dict[str, Json]:
    """Each legal move's chance of reaching the goal, with the best first."""
    if run.outcome is not None:
        raise InputError("the run is over, so there is nothing to advise on")
    return run_to_end(analysis.advise(run)).to_json(Catalogue())


def review(run: Session[Any], deep: bool = False) -> dict[str, Json]:
    """What luck and each choice were worth so far. `deep` also plays the doubtful choices out."""
    return review_json(run_to_end(analysis.Review(run.game, run.replay()).analyse(deep)), Catalogue())


def level(runs: Iterable[Session[Any]]) -> dict[str, Json]:
    """The `params` at which the player of these runs would win about 60%, with that `win_rate`."""
    return level_of([run.replay() for run in runs]).to_json()


def balance(
    game: str | Game[Any],
    params: Params | None = None,
    *,
    minutes: float | None = None,
    quick: bool = False,
    seed: str = engine.DEFAULT_SEED,
    out: str | Path | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
    quiet: bool = False,
) -> dict[str, Json]:
    """What `climb balance --json` prints, for `params["design"]` or else for the standard game's items.

    With `out`, it also writes the report there, and can resume. `jobs` is as in `benchmark`.
    """
    folder = None if out is None else Path(out)
    found = run_balance(
        _game(game),
        params or {},
        folder,
        minutes=minutes,
        quick=quick,
        seed=seed,
        jobs=jobs,
        scheduler=scheduler,
        quiet=quiet,
    )
    return Wording(found, Catalogue()).to_json()


def benchmark(
    game: str | Game[Any],
    agents: AgentSpec | Sequence[AgentSpec] | None = None,
    *,
    suite: str = DEFAULT_SUITE,
    runs: int | None = None,
    seed: str = DEFAULT_SEED,
    params: Params | None = None,
    out: str | Path = DEFAULT_OUT,
    jobs: int | None = 1,
    scheduler: str | None = None,
    fresh: bool = False,
    quiet: bool = False,
) -> dict[str, Json]:
    """Do what `climb bench` does, and return the content of summary.json.

    `jobs=None` uses every core. With more than one job, other processes import the calling script, so
    it needs an `if __name__ == "__main__":` guard, and agent classes must be at the top of a file.
    """
    from climb.lab.bench.report.data import summary  # matplotlib comes with it

    specs = [agents] if isinstance(agents, str | type) else agents
    plan = make_plan(_game(game), suite, specs, runs, seed, params)
    return summary(run_benchmark(plan, Path(out), jobs=jobs, scheduler=scheduler, fresh=fresh, quiet=quiet))
