import pytest

from climb.core.work import conclude
from climb.games.climb.ai.solver import review
from climb.games.climb.ai.solver.advice import pick_chances
from climb.games.climb.ai.solver.wording import coach_line, points, verdict_text
from climb.games.climb.content.stored import standard_odds
from climb.games.climb.rules.ruleset import Card, Guardian, Player
from climb.locales import LANGUAGES, Catalogue
from tests.games.climb.runs import GAME, best_pick, play, start, throw_round, worst_pick


def turns_of(session):
    return conclude(review.review(review.decisions(GAME, session.replay())))


def verdict_of(session):
    return review.verdict(turns_of(session), session.outcome.won)


@pytest.mark.parametrize("seed", "abcd")
def test_luck_picks_and_dials_add_up_to_the_result(seed):
    session = play(start(seed, ["set cards 2"], slope=2.0), best_pick, until_round=6)
    for action in ("set slope 1.8", "pick 0", "set cards 4", "next"):
        if session.legal:
            session.apply(action)
    turns = turns_of(play(session, lambda state: 0))
    assert turns[0].before == pytest.approx(standard_odds(20, 2).best, abs=1e-6)
    changes = sum(turn.luck + turn.dials - turn.cost for turn in turns)
    assert turns[0].before + changes == pytest.approx(float(session.outcome.won), abs=1e-5)
    assert {turn.round for turn in turns if turn.dials} <= {6, 7}


def test_a_thrown_round_is_named():
    session = throw_round(4, "s46", slope=2.0)
    verdict = verdict_of(session)
    assert (session.outcome.won, verdict.cause, verdict.turn.round) == (False, "pick", 4)
    text = "Round 4 lost it: your chance was 13% with Economy +11, and 79% with Shield +3."
    assert verdict_text(verdict, Catalogue()) == text
    assert [turn.round for turn in turns_of(session) if turn.grade != "best"] == [4]


def test_best_play_is_never_blamed():
    sessions = [play(start(str(seed), slope=2.0, cards=2), best_pick) for seed in range(15)]
    assert {(each.outcome.won, verdict_of(each).cause) for each in sessions} == {
        (True, "flawless"),
        (False, "deals"),
    }


def test_the_dials_can_be_to_blame():
    session = play(start("a", slope=0.6), worst_pick, until_round=7)
    session.apply("set slope 2.0")
    verdict = verdict_of(play(session, best_pick))
    assert (verdict.cause, verdict.turn.round) == ("dials", 7)


def test_an_easy_win_was_never_in_doubt():
    assert verdict_of(play(start(), best_pick)).cause == "safe"


def test_hopeless_rules_blame_nothing():
    session = play(start(design={"rounds": 3, "guardian": {"hp_base": 90, "atk_base": 50}}), best_pick)
    assert verdict_of(session).cause == "odds"


@pytest.mark.parametrize(
    ("cost", "grade"),
    [(0, "best"), (0.049, "fine"), (0.05, "slip"), (0.099, "slip"), (0.1, "mistake"), (0.15, "blunder")],
)
def test_grades(cost, grade):
    decision = review.Decision(start().state, start().state, picked=0, position=0)
    assert review.Turn(decision, 0.5, 0, 0, [0.0, cost]).grade == grade


def test_a_decision_knows_where_to_retry_from():
    session = play(start(actions=["set slope 0.9", "pick 1", "set cards 4", "next"]), best_pick)
    for decision in review.decisions(GAME, session.replay()):
        assert start(actions=session.actions[: decision.position]).state == decision.facing


ATTACK, SHIELD, GOLD = Card("atk", 4), Card("def", 4), Card("gold", 17)


@pytest.mark.parametrize(
    ("player", "cards", "line"),
    [
        (Player(30, 60, 30, 0), (ATTACK, GOLD), "Take any card: all are as good as certain."),
        (Player(1, 5, 1, 0), (ATTACK, GOLD), "No card can save this run."),
        (Player(25, 17, 10, 0), (ATTACK, ATTACK), "These cards give the same chance."),
        (Player(4, 47, 5, 0), (ATTACK, GOLD), "Only Attack +4 survives this fight."),
        (Player(14, 17, 10, 0), (SHIELD, Card("def", 5)), "Shield +5 is simply the highest."),
        (Player(20, 17, 12, 0), (SHIELD, GOLD), "Shield +4 is best: it saves 8 HP now and more later."),
    ],
)
def test_the_coach_explains(player, cards, line):
    state = start(slope=2.0).state._replace(round=10, player=player, enemy=Guardian(50, 17), cards=cards)
    assert coach_line(state, conclude(pick_chances(state)), Catalogue()) == line


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_position_and_run_gets_words(language):
    t = Catalogue(language)
    for seed in range(12):
        session = play(start(str(seed), slope=1.6), lambda state: 0)
        assert verdict_text(verdict_of(session), t)
        for turn in turns_of(session):
            assert coach_line(turn.decision.facing, turn.options, t)


def test_points():
    assert [points(each) for each in (0.574, -0.004, -1e-9)] == ["+57", "−0.4", "0"]
