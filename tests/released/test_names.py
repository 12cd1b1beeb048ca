"""The imports, functions, arguments and flags that the docs offer, and the examples of the guides."""

import csv
import inspect
import json
import pkgutil
import re
import runpy
from dataclasses import replace
from pathlib import Path

import pytest

from climb import api
from climb.cli import main

HERE = Path(__file__).parent
NAMES = [line for line in (HERE / "names.txt").read_text().splitlines() if not line.startswith("#")]
FLAGS = {
    "play": "--game --lang --seed --set --daily --replay --rules --starters",
    "build": "--out --runtime --rules --starters --zip --single-file --url",
    "serve": "--port --out --runtime --rules --starters",
    "replay": "--json --trace",
    "solve": "--set --rules --replay --grid --svg --curves --fresh --json",
    "run": "--game --set --rules --starters --agent --seed",
    "bench": "--game --set --rules --starters --suite --agents --runs --seed --jobs --scheduler --out "
    "--fresh",
    "starter": "--profile --hero --all-colours --seed --count --config --json",
}


@pytest.mark.parametrize("line", NAMES)
def test_a_name_still_takes_its_arguments(line):
    name, _, arguments = line.removesuffix(")").partition("(")
    found = pkgutil.resolve_name(name)
    if "(" not in line:
        return
    signature = inspect.signature(found)
    positional, _, named = (part.replace(",", " ").split() for part in re.split(r"(\*\w*|$)", arguments)[:3])
    assert list(signature.parameters)[: len(positional)] == [each.rstrip("=") for each in positional]
    signature.bind(*positional, **{each.rstrip("="): None for each in named})
    signature.bind(*(each for each in positional if "=" not in each), **{e: 0 for e in named if "=" not in e})


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_still_has_its_flags(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert set(FLAGS[command].split()) <= set(re.findall(r"--[\w-]+", capsys.readouterr().out))


def test_the_commands_json(capsys, tmp_path):
    def printed(*arguments):
        assert main(list(arguments)) == 0
        return json.loads(capsys.readouterr().out)

    file = tmp_path / "run.json"
    file.write_text(json.dumps(printed("run", "--agent", "greedy", "--seed", "hello", "--set", "slope=0.6")))
    assert set(printed("replay", str(file), "--json")) >= {
        *("state", "won", "score", "params", "data", "legal", "digest")
    }
    solved = printed("solve", "--replay", str(file), "--json")
    assert set(solved) >= {"slope", "cards", "best", "random", "attack", "shield", "economy", "picks"}
    assert set(solved["review"][0]) >= {
        *("round", "before", "luck", "dials", "cost", "after", "grade", "picks", "picked")
    }
    drawn = json.dumps(printed("starter", "--profile", "brute", "--count", "2", "--json"))
    assert all(f'"{key}"' in drawn for key in ("id", "category", "colour", "rarity"))


def test_the_built_in_agents_and_suites():
    from climb.lab.bench.plan import SUITES

    general = {"random", "greedy", "heuristic", "beam", "mcts"}
    own = {"climb": {"optimal"}, "deck": set(), "merge": set(), "risk": {"optimal", "safe", "push"}}
    for game, names in own.items():
        assert general | names <= set(api.agent_names(api.load_game(game, rules=1)))
    assert set(SUITES) >= {"smoke", "baseline", "long", "balance", "phase_stress"}


def test_the_api_pages_example(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(HERE.parents[1] / "docs/examples/own_agent.py"), run_name="__main__")
    assert capsys.readouterr().out.splitlines() == [
        "('pick 0', 'pick 1', 'pick 2') {'hp': 7, 'atk': 3}",
        "Outcome(won=False, score=153)",
        "random wins 16% (12% to 22%)",
        "Careful wins 40% (33% to 46%)",
    ]
    out = tmp_path / "artifacts/benchmark/latest"
    files = {"balance_report.md", "comparison.md", "summary.json", "per_agent.json", "runs.csv", "charts"}
    assert files <= {file.name for file in out.iterdir()}
    columns = next(csv.reader((out / "runs.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert set(columns) >= {"agent", "seed", "setting", "won", "score", "stage", "merit", "moves"}


def test_the_card_guides_example():
    from climb.core.session import Session
    from climb.games.deck.content.v1 import RULESET
    from climb.games.deck.game import DeckClimb
    from climb.games.deck.rules.effects import Damage, Inflict
    from climb.games.deck.rules.model import Hero, card, shelf
    from climb.games.deck.rules.statuses import WEAK

    effects = [Damage(2, everyone=True), Inflict(WEAK, 1, everyone=True)]
    (hail,) = shelf("jade", "common", card("hail", "attack", 1, effects))
    tester = Hero("jade", 64, "thorn_pouch", classic=("hail",) * 10)
    session = Session(DeckClimb(1, replace(RULESET, cards=(*RULESET.cards, hail), heroes=(tester,))), "demo")
    session.apply("go 0")
    session.apply("play 0")
    assert [enemy["statuses"]["weak"] for enemy in session.data["enemies"]][:1] == [1]


def test_the_card_guides_status_relic_enemy_and_event():
    from climb.games.deck.content.v1 import RULESET
    from climb.games.deck.game import DeckClimb
    from climb.games.deck.rules.changes import Hp, MaxHp
    from climb.games.deck.rules.effects import Blast, Energy, Gain, Scrap
    from climb.games.deck.rules.model import Enemy, Hero, Move, Relic, Status, Story, card, shelf

    cinders = Status("cinders", when="burn", react=Blast)
    (spark,) = shelf("amber", "common", card("spark", "buff", 1, [Gain(cinders, 5), Scrap(1)]))
    ruleset = replace(
        RULESET,
        cards=(*RULESET.cards, spark),
        heroes=(Hero("amber", 70, "hourglass", classic=("spark",) * 10),),
        relics=(Relic("hourglass", "third_turn", (Energy(2),)),),
        fights={1: ((Enemy("ram", 64, (Move(9), Move(block=8), Move(18))),),)},
        stories=(Story("spring", {"soak": (Hp(18),), "drink": (MaxHp(6),)}),),
    )
    run = api.new_run(DeckClimb(1, ruleset), "demo")
    for action in ("go 0", "play 0", "end", "end"):
        run.apply(action)
    assert (run.data["enemies"][0]["hp"], run.data["player"]["hp"], run.data["energy"]) == (59, 61, 5)


def test_the_catalyst_guides_example():
    from climb.games.merge.content import v1
    from climb.games.merge.game import MergeCatalyst
    from climb.games.merge.rules.effects import Boost
    from climb.games.merge.rules.ruleset import RARE, Catalyst

    open_field = Catalyst(RARE, (Boost("empty", 200, least=10),))
    table = replace(v1.RULESET, catalysts=v1.CATALYSTS | {"open_field": open_field})
    run = api.new_run(MergeCatalyst(2, table), "demo", {"unlocked": ["open_field"]})
    while "open_field" not in run.data["catalysts"]:
        offers = [offer and offer["id"] for offer in run.data["offers"]]
        run.apply(
            f"take {offers.index('open_field')}" if "open_field" in offers else api.decide("greedy", run)
        )
    assert run.replay().to_json()["rules"] == 2
