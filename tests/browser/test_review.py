"""From a defeat to its first lesson and a side line, in each game, by touch and by keyboard."""

from functools import cache

import pytest

from climb import api
from climb.core.work import run_to_end
from climb.lab.review.analysis import Review
from climb.lab.review.deep import doubtful
from climb.registry import specs
from climb.testing.driver import PHONE
from tests.players import player_called

HARD = {
    "climb": {"slope": 2.0},
    "deck": {"slope": 2.0, "acts": 1},
    "merge": {"growth": 24},
    "risk": {"scenario": "workshop"},
}
LONGEST = 30
MOST_TABS = 120


@cache
def short_defeat(name):
    """The first whose review opens on an error."""
    game = api.load_game(name)
    for number in range(200):
        run = api.new_run(game, f"lost{number}", HARD.get(name, {}))
        agent = player_called(("random", "passive")[number % 2], game)
        while run.legal and len(run.actions) < LONGEST:
            run.apply(api.decide(agent, run))
        if run.outcome and not run.outcome.won:
            review = api.review(run)
            if review["turning_points"] and review["lessons"][0]["index"] == review["turning_points"][0]:
                return run, review
    raise AssertionError(f"no short defeat in {name}")


class Hands:
    def __init__(self, game, by_touch):
        self.game, self.by_touch = game, by_touch

    def use(self, target):
        game = self.game
        if self.by_touch:
            game.reveal(target)
            return game.tap(target)
        for _ in range(MOST_TABS):
            if game.page.evaluate("document.activeElement.dataset.id") == target:
                game.frames()
                return game.press("Enter")
            game.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def make(self, move):
        """It may take several controls, or come by itself."""
        count = len(self.game.mirror["actions"])
        for _ in range(4):
            mirror = self.game.settle()
            if len(mirror["actions"]) > count:
                break
            self.use(mirror["ways"][move])
        assert self.game.mirror["actions"][count] == move
        return self.game.mirror


def lose(open_game, name, by_touch, **options):
    run, review = short_defeat(name)
    query = {"game": name, "rules": run.game.rules, "seed": run.seed, **HARD.get(name, {})}
    game = open_game(query, size=PHONE if by_touch else (1440, 800), touch=by_touch, motion=False, **options)
    hands = Hands(game, by_touch)
    while (done := len(game.settle()["actions"])) < len(run.actions):
        hands.make(run.actions[done])
    return game, hands, review


@pytest.mark.parametrize("by_touch", [True, False], ids=["touch", "keyboard"])
@pytest.mark.parametrize("name", specs())
def test_a_lost_runs_first_lesson_is_solved_and_a_side_line_changes_nothing(open_game, name, by_touch):
    game, hands, expected = lose(open_game, name, by_touch)
    ended, stored = game.mirror, game.page.evaluate("({...localStorage})")
    assert (ended["won"], ended["record"]) == (False, {"win": 0, "lose": 1})

    mirror = hands.use("review")
    assert mirror["review"]["verdict"] == expected["verdict"] and mirror["faults"] == []
    assert expected["lessons"][0]["text"] in mirror["text"]
    error = next(each for each in expected["decisions"] if each["index"] == expected["turning_points"][0])

    mirror = hands.use("try:0")
    assert (mirror["screen"], mirror["advice"], mirror["faults"]) == ("board", None, [])
    assert mirror["actions"] == ended["actions"][: error["index"]] and error["why"] not in game.text
    mirror = hands.make(error["best"])
    assert error["why"] in game.text and mirror["faults"] == []

    if mirror["legal"]:
        assert mirror["advice"] is not None
        mirror = hands.make(mirror["advice"]["moves"][-1]["action"])
        assert len(mirror["actions"]) >= error["index"] + 2
    assert hands.use("run")["actions"] == ended["actions"][: error["index"]]

    hands.use("back")
    mirror = hands.use("back")
    kept = ("screen", "digest", "actions", "record", "marks")
    assert [mirror[field] for field in kept] == [ended[field] for field in kept]
    assert game.page.evaluate("({...localStorage})") == stored


def test_think_harder_plays_one_decision_out_and_finds_what_the_desktop_does(open_game):
    run = api.play(api.new_run("deck", "doubt", HARD["deck"]), "greedy")
    review = run_to_end(Review(run.game, run.replay()).analyse())
    stretch = review.stretches[0]
    decision = next(each for each in doubtful(stretch) if not each.is_error)
    run_to_end(review.deepen(stretch, [decision]))
    (expected,) = (each for each in stretch.decisions if each.rollouts)

    game = open_game(fragment=f"replay={run.replay().to_code()}", touch=True, motion=False)
    hands = Hands(game, by_touch=True)
    for target in ("review", "board"):
        hands.use(target)
    mirror = game.press("Home")
    while len(mirror["actions"]) < decision.index:
        mirror = game.press("ArrowRight")
    mirror = hands.use("deeper")
    (found,) = (each for each in mirror["review"]["decisions"] if each["rollouts"])
    assert (found["index"], found["rollouts"]) == (decision.index, expected.rollouts)
    assert (found["grade"], found["cost"]) == (expected.grade, expected.cost)
    assert "deeper" not in game.targets and mirror["faults"] == []
