"""The teaching guide's links open what they say, and its claims hold."""

import re
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from climb.core.session import Session
from climb.core.work import run_to_end
from climb.games.climb.content.stored import standard_odds
from climb.games.risk.ai.policy.expedition import expedition_policy
from climb.games.risk.ai.policy.workshop import first_best, workshop_policy
from climb.lab.agents import agent_factories
from climb.lab.balance.trials import play_out
from climb.lab.designs.files import lessons
from climb.registry import load_game, specs
from climb.saves.link import Link

DOCS = Path(__file__).parents[1] / "docs"
GUIDE = (DOCS / "teaching.md").read_text(encoding="utf-8")
ROWS = {name: (query, claim) for name, query, claim in re.findall(r"\| (.+?): `\?(.+?)` \| (.+) \|", GUIDE)}


def opened(name):
    query = parse_qsl(ROWS[name][0], strict_parsing=True)
    link = Link(query, specs(), lambda refusal: pytest.fail(str(refusal)))
    game = load_game(link.game, 1)
    params = link.params(game)
    assert link.seed and params and {key for key, _ in query} == {"game", "seed", *params}
    return Session(game, link.seed, params)


def percentages(name):
    return re.findall(r"\d+%", ROWS[name][1])


def shown(*chances):
    return [f"{chance:.0%}" for chance in chances]


def test_every_link_parses_and_every_game_has_one():
    assert len(ROWS) == GUIDE.count("`?")
    assert {opened(name).game.id for name in ROWS} | {
        game for game in specs() if lessons(load_game(game))
    } == set(specs())


def test_the_climb():
    names = "Gentle", "Steep", "Steep, two cards"
    runs = [opened(name) for name in names]
    gentle, steep, two = (standard_odds(round(10 * run.params["slope"]), run.params["cards"]) for run in runs)
    expected = shown(gentle.random), shown(steep.random, steep.best), shown(two.best, two.random)
    assert tuple(map(percentages, names)) == expected
    assert runs[0].data["cards"] == runs[1].data["cards"]


def lesson_runs(game, name, agent, count):
    game = load_game(game)
    lesson = lessons(game)[name]
    runs = [Session(game, f"{lesson['seed']} {number}", lesson["params"]) for number in range(count)]
    return [(run_to_end(play_out(run, agent_factories(game)[agent](game))), run) for run in runs]


def test_the_large_deck_differs_only_in_size_and_wins_less():
    lean, padded = (lesson_runs("deck", name, "heuristic", 80) for name in ("lean", "padded"))
    small, large = (
        Session(runs[0][1].game, "a", runs[0][1].start_params).data["deck"] for runs in (lean, padded)
    )
    assert large == small * 3
    assert sum(won for won, _ in lean) >= sum(won for won, _ in padded) + 8


def test_the_blank_card_can_be_tried():
    game = load_game("deck")
    params = Session(game, "a", lessons(game)["invent"]["params"]).start_params
    assert [item.id for item in game.design.new_items(params["design"])] == ["mine"]


@pytest.mark.parametrize(
    ("game", "names"), [("climb", ("Gentle", "Steep")), ("risk", ("Cheap credit", "Dear credit"))]
)
def test_the_ready_made_lessons_are_those_whose_claims_are_checked_here(game, names):
    game = load_game(game)
    offered = [Session(game, each["seed"], each["params"]).digest for each in lessons(game).values()]
    assert offered == [opened(name).digest for name in names]


def test_the_intent_is_what_lands():
    run = opened("Intents")
    run.apply("go 0")
    hp, intents = run.data["player"]["hp"], [enemy["intent"] for enemy in run.data["enemies"]]
    run.apply("end")
    assert hp - run.data["player"]["hp"] == sum(intent["damage"] * intent["hits"] for intent in intents) > 0


def test_ordinary_players_live_to_feel_merges_growth():
    slow, fast = (
        [run.state.cleared for _, run in lesson_runs("merge", name, "greedy", 20)]
        for name in ("slow", "fast")
    )
    assert sum(cleared >= 6 for cleared in fast) >= 16
    assert sum(slow) > sum(fast) + 2 * 20


@pytest.mark.parametrize(("name", "place"), [("One more cache", 3), ("A quick turn", 0)])
def test_the_expeditions(name, place):
    state = opened(name).state
    plan, cache = (
        run_to_end(expedition_policy(state.rules, state.rate).advise(state)).plan,
        state.caches[place],
    )
    assert plan.actions[:3] == ("out", f"wait {cache.depth}", "home")
    assert f"holds {cache.xp:,} XP" in ROWS[name][1]
    assert percentages(name) in ([], shown(plan.survival))


def test_the_workshops():
    states = [opened(name).state for name in ("Cheap credit", "Dear credit")]
    cheap, dear = (run_to_end(workshop_policy(s.rules, s.interest, s.builds).chances(s)) for s in states)
    assert (first_best(cheap), first_best(dear), states[0].builds[1].id) == ("borrow 1", "work", "boat")
    assert percentages("Cheap credit") == shown(cheap["borrow 1"])
    assert percentages("Dear credit") == shown(dear["borrow 1"], dear["work"])
