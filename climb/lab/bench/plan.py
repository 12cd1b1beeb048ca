"""What a benchmark plays: every agent, on every seed, in every setting."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from climb.core.documents import Json, match_name, whole
from climb.core.errors import InputError
from climb.core.game import Game
from climb.core.options import Params, parse_params, resolve_params
from climb.core.replay import check_seed
from climb.core.study import Study
from climb.lab.agents import agent_names
from climb.lab.bench.roster import AgentSpec, agent_name, check_agent
from climb.registry import is_registered, load_game, part_of

SUITES = {"smoke": 5, "baseline": 100, "long": 500, "balance": 100, "phase_stress": 50}
"""The runs that each suite plays for an agent in a setting."""
DEFAULT_SUITE = "baseline"
DEFAULT_SEED = "bench"
MAX_RUNS = 100_000_000
MAX_PREFIX = 48


class Setting(NamedTuple):
    name: str
    params: Params
    start: int = 1
    """The stage at which the agents take over."""


class Plan(NamedTuple):
    game_id: str
    rules: int
    suite: str
    agents: tuple[AgentSpec, ...]
    runs: int
    seed: str
    """What the seeds start with."""
    settings: tuple[Setting, ...]
    """The first is the base, from which the others differ in one way each."""
    sweeps: dict[str, list[tuple[Json, int]]]
    """For each swept option, its values with the indices of their settings."""
    own_game: Game[Any] | None = None
    """A game that no other process could find by its id."""

    @property
    def game(self) -> Game[Any]:
        return self.own_game or load_game(self.game_id, self.rules)

    @property
    def names(self) -> list[str]:
        return [agent_name(spec) for spec in self.agents]

    @property
    def total(self) -> int:
        return len(self.settings) * len(self.agents) * self.runs

    def seed_of(self, index: int) -> str:
        return f"{self.seed}-{index + 1}"

    def study(self, setting: int = 0) -> Study[Any]:
        return make_study(self.game, self.settings[setting].params)


def value_text(value: Json) -> str:
    """An option's value as `--set` takes it."""
    if isinstance(value, list):
        return ",".join(map(str, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def make_study(game: Game[Any], params: Params) -> Study[Any]:
    study: Study[Any] = part_of(game, "study", "STUDY", Study)(game, params)
    return study


def make_plan(
    game: Game[Any],
    suite: str = DEFAULT_SUITE,
    agents: Sequence[AgentSpec] | None = None,
    runs: int | None = None,
    seed: str = DEFAULT_SEED,
    params: Params | None = None,
) -> Plan:
    """Check a request and list its settings. Options given in `params` stay fixed, even in a sweep."""
    suite = match_name(suite, SUITES, "suite")
    runs = SUITES[suite] if runs is None else whole(runs, "runs", 1, MAX_RUNS)
    if len(seed := check_seed(seed)) > MAX_PREFIX:
        raise InputError(f"a benchmark's seed may have {MAX_PREFIX} characters, since runs add their number")
    fixed = parse_params(game.options, dict(params or {}))
    base = resolve_params(game.options, fixed)
    study = make_study(game, base)

    if agents is None:
        agents = study.sweep_agents if suite == "balance" else agent_names(game)
    specs = tuple(dict.fromkeys(check_agent(spec, game) for spec in agents))
    if not specs:
        raise InputError("name at least one agent")
    if len({agent_name(spec) for spec in specs}) < len(specs):
        raise InputError("two agents have the same name")

    settings = [Setting("base", base)]
    sweeps: dict[str, list[tuple[Json, int]]] = {}
    if "design" in base and suite != "phase_stress":
        standard = {name: value for name, value in base.items() if name != "design"}
        sweeps["design"] = [("your design", 0), ("standard", 1)]
        settings.append(Setting("standard rules", standard))
    if suite == "phase_stress":
        stages = sorted(set(study.stress_stages) - {1})
        settings += [Setting(f"from {study.stage_unit} {stage}", base, stage) for stage in stages]
    elif suite == "balance":
        for option, value in _swept_values(study, fixed):
            is_base = value == base[option]
            sweeps.setdefault(option, []).append((value, 0 if is_base else len(settings)))
            if not is_base:
                settings.append(Setting(f"{option}={value_text(value)}", base | {option: value}))
    own_game = None if is_registered(game) else game
    return Plan(game.id, game.rules, suite, specs, runs, seed, tuple(settings), sweeps, own_game)


def _swept_values(study: Study[Any], fixed: Params) -> Iterator[tuple[str, Json]]:
    for option, values in study.sweep().items():
        if option not in fixed:
            checked = [parse_params(study.game.options, {option: value})[option] for value in values]
            unique = list(dict.fromkeys([*checked, study.params[option]]))
            for value in unique if isinstance(unique[0], str) else sorted(unique):
                yield option, value
