from climb import api
from climb.core.game import Outcome
from climb.core.session import Session
from climb.lab.agents import decide, make_agent
from climb.lab.learn.contest import TRAINED, UNTRAINED, is_beaten
from tests.learn.test_solving import pig_by_hand

SETTLE = """
from climb.core.game import Outcome
from climb.lab.learn import contest, models
ends = lambda score: [Outcome(False, score + n % 2) for n in range(10)]
results = {{contest.UNTRAINED: ends(20), contest.TRAINED: ends({score})}}
contest.settle(models.trainer_of(run.game), results)
print(json.dumps(["keeps to its search" in " ".join(contest.report_lines(results, [])), api.advise(run)]))
"""


def test_a_model_is_set_aside_once_it_trails_by_a_standard_error():
    def trailing(points):  # the gaps' standard error is 1
        scores = {UNTRAINED: [0] * 10, TRAINED: [3 - points, -3 - points] * 5}
        return {player: [Outcome(False, score) for score in each] for player, each in scores.items()}

    assert [is_beaten(trailing(points)) for points in (-2, 0.5, 1.5)] == [False, False, True]


def test_the_untrained_coach_ranks_by_score_where_nobody_wins_and_says_so(pig):
    class Hopeless(type(pig)):
        def outcome(self, state):
            return Outcome(False, state.banked) if state.turn > state.turns else None

    run = Session(Hopeless(), "a", {"design": {"turns": 1, "sides": 20}})
    advice = api.advise(run)
    assert advice["trust"] == "none"
    assert all(move["error"] == 1 and "%" not in move["why"] for move in advice["moves"])
    assert [move["action"] for move in advice["moves"]] == ["roll", "bank"]
    assert advice["moves"][1]["loss"] > 5

    # With so much in the pot, the first legal move is no longer the best.
    run = Session(Hopeless(), "a", {"design": {"turns": 1, "sides": 3}})
    run.state = run.state._replace(pot=30)
    assert api.advise(run)["moves"][0]["action"] == "bank"


def test_the_untrained_coach_admits_its_doubt_and_does_not_praise_random_play(pig):
    run, agent = Session(pig, "b", {"target": 20}), make_agent("random", pig)
    advice = api.advise(run)
    assert advice["trust"] == "rough" and 0 < advice["chance"] < 1
    assert all(move["error"] > 0 for move in advice["moves"])
    while run.legal:
        run.apply(decide(agent, run))
    assert api.review(run)["accuracy"] < 60


def test_training_gives_a_sound_coach_until_the_rules_change(author):
    before = author.advice()
    cache = ("--cache", str(author.folder / "cache"), "--jobs", "1")
    printed = author.climb("train", "--game", "pig", "--rounds", "1", *cache)
    assert "Round 1: " in printed and "new seeds at the default dials" in printed
    assert (author.package / "climb_pig/ai/models/v1.json").exists()
    after = author.advice()
    assert after["moves"][0]["action"] == "roll"
    # One round learns from weak play, so it states less than the best chance.
    assert 0.5 < after["chance"] < pig_by_hand(40, 6, 6)(6, 0, 0)
    assert after["moves"][0]["why"] != before["moves"][0]["why"]

    # A model that loses to the search is set aside, until it has caught up.
    assert author.ask({}, SETTLE.format(score=15)) == [True, before]
    assert author.ask({}, SETTLE.format(score=20)) == [False, after]

    author.edit("face == 1", "face <= 2")
    stale = author.advice()
    (author.package / "climb_pig/ai/models/v1.json").unlink()
    assert stale == author.advice()
