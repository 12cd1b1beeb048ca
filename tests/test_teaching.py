"""The teaching guide's links open what they say, and its claims hold."""

import re
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from climb.core.session import Session
from climb.core.work import conclude
from climb.games.climb.content.stored import standard_odds
from climb.games.deck.content.v1.colourless import CURSES
from climb.games.merge.rules.schedule import scheduled
from climb.games.risk.ai.policy.expedition import expedition_policy
from climb.games.risk.ai.policy.workshop import first_best, workshop_policy
from climb.registry import GAMES, load_game
from climb.saves.link import Link

DOCS = Path(__file__).parents[1] / "docs"
GUIDE = (DOCS / "teaching.md").read_text(encoding="utf-8")
ROWS = {name: (query, claim) for name, query, claim in re.findall(r"\| (.+?): `\?(.+?)` \| (.+) \|", GUIDE)}


def opened(name):
    query = parse_qsl(ROWS[name][0], strict_parsing=True)
    link = Link(query, GAMES, lambda refusal: pytest.fail(str(refusal)))
    game = load_game(link.game)
    params = link.params(game)
    assert link.seed and params and {key for key, _ in query} == {"game", "seed", *params}
    return Session(game, link.seed, params)


def percentages(name):
    return re.findall(r"\d+%", ROWS[name][1])


def shown(*chances):
    return [f"{chance:.0%}" for chance in chances]


def test_every_link_parses_and_every_game_has_one():
    assert len(ROWS) == GUIDE.count("`?")
    assert {opened(name).game.id for name in ROWS} == set(GAMES)


def test_the_climb():
    names = "Gentle", "Steep", "Steep, two cards"
    runs = [opened(name) for name in names]
    gentle, steep, two = (standard_odds(round(10 * run.params["slope"]), run.params["cards"]) for run in runs)
    expected = shown(gentle.random), shown(steep.random, steep.best), shown(two.best, two.random)
    assert tuple(map(percentages, names)) == expected
    assert runs[0].data["cards"] == runs[1].data["cards"]


def test_the_decks():
    small, large = opened("Small deck"), opened("Large deck")
    assert small.data["map"] == large.data["map"]
    assert sum(large.data["deck"].count(curse.id) for curse in CURSES) == 1
    for run, name, share in (small, "Small deck", 1 / 2), (large, "Large deck", 1 / 4):
        run.apply("go 0")
        assert f"ith {len(run.data['deck'])} cards" in ROWS[name][1]
        assert len(run.data["hand"]) / len(run.data["deck"]) == share


def test_the_intent_is_what_lands():
    run = opened("Intents")
    run.apply("go 0")
    hp, intents = run.data["player"]["hp"], [enemy["intent"] for enemy in run.data["enemies"]]
    run.apply("end")
    assert hp - run.data["player"]["hp"] == sum(intent["damage"] * intent["hits"] for intent in intents) > 0


def test_merge_growth():
    slow, fast = opened("Slow growth"), opened("Fast growth")
    assert list(slow.data["last"]) == ["base", "chain", "condition", "catalyst", "global", "output"]
    assert percentages("Slow growth") == [f"{slow.params['growth']}%"]

    def ratio(phase):
        low, high = (scheduled(run.state.setup, run.params["growth"], phase).target for run in (slow, fast))
        return high / low

    assert [ratio(phase) for phase in range(6)] == [1] * 6
    assert ratio(4 * 6) == pytest.approx(2, abs=0.05)


@pytest.mark.parametrize(("name", "place"), [("One more cache", 3), ("A quick turn", 0)])
def test_the_expeditions(name, place):
    state = opened(name).state
    plan, cache = conclude(expedition_policy(state.rules, state.rate).advise(state)).plan, state.caches[place]
    assert plan.actions[:3] == ("out", f"wait {cache.depth}", "home")
    assert f"holds {cache.xp:,} XP" in ROWS[name][1]
    assert percentages(name) in ([], shown(plan.survival))


def test_the_workshops():
    states = [opened(name).state for name in ("Cheap credit", "Dear credit")]
    cheap, dear = (conclude(workshop_policy(s.rules, s.interest, s.builds).chances(s)) for s in states)
    assert (first_best(cheap), first_best(dear), states[0].builds[1].id) == ("borrow 1", "work", "boat")
    assert percentages("Cheap credit") == shown(cheap["borrow 1"])
    assert percentages("Dear credit") == shown(dear["borrow 1"], dear["work"])
