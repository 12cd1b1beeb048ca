import pytest

from climb.core.chance import Chance
from climb.core.work import run_to_end
from climb.games.climb.ai.advisor import ClimbAdvisor
from climb.games.climb.ai.solver.policies import card_odds
from climb.games.climb.content.stored import standard_odds
from climb.games.climb.rules.engine import play_card
from climb.games.climb.rules.ruleset import Card, Guardian, Player
from climb.lab.review.analysis import Review
from climb.lab.review.report import review_lines
from climb.lab.review.verdict import verdict
from climb.locales import LANGUAGES, Catalogue
from tests.games.climb.runs import GAME, best_pick, play, start, throw_round, worst_pick


def review_of(session):
    return run_to_end(Review(GAME, session.replay()).analyse())


def verdict_of(session):
    review = review_of(session)
    return verdict(review, review.stretches[0], Catalogue())


def coach_pick(state):
    return int(ratings(state)[0].action[-1])


def ratings(state):
    return run_to_end(ClimbAdvisor(GAME).rate(state, GAME.legal_actions(state), Chance("coach")))


@pytest.mark.parametrize("seed", "abcd")
def test_luck_picks_and_dials_add_up_to_the_result(seed):
    session = play(start(seed, ["set cards 2"], slope=2.0), best_pick, until_round=6)
    for action in ("set slope 1.8", "pick 0", "set cards 4", "next"):
        if session.legal:
            session.apply(action)
    (stretch,) = review_of(play(session, lambda state: 0)).stretches
    assert stretch.start == pytest.approx(standard_odds(20, 2).best, abs=1e-6)
    changes = sum(each.luck + each.dials - each.cost for each in stretch.decisions)
    assert stretch.start + changes == pytest.approx(float(session.outcome.won), abs=1e-5)
    assert {each.state.round for each in stretch.decisions if each.dials} <= {6, 7}
    assert stretch.unplaced == 0


def test_a_thrown_round_is_named():
    session = throw_round(4, "s46", slope=2.0)
    assert verdict_of(session) == "One move lost it (round 4): your chance fell from 79% to 13%."
    assert [each.state.round for each in review_of(session).stretches[0].decisions if each.cost] == [4]


def test_best_play_is_never_blamed():
    sessions = [play(start(str(seed), slope=2.0, cards=2), coach_pick) for seed in range(15)]
    assert {(each.outcome.won, verdict_of(each)[:11]) for each in sessions} == {
        (True, "A clean win"),
        (False, "Luck counte"),
    }


def test_the_dials_can_be_to_blame():
    session = play(start("a", slope=0.6), worst_pick, until_round=7)
    session.apply("set slope 2.0")
    assert verdict_of(play(session, best_pick)).startswith("The dials lost it: your change (round 7)")


def test_an_easy_win_was_never_in_doubt():
    assert verdict_of(play(start(), coach_pick)).startswith("Never in doubt")


def test_hopeless_rules_blame_nothing():
    session = play(start(design={"rounds": 3, "guardian": {"hp_base": 90, "atk_base": 50}}), best_pick)
    assert verdict_of(session).startswith("The odds were against you")


def test_a_decision_knows_where_to_retry_from():
    session = play(start(actions=["set slope 0.9", "pick 1", "set cards 4", "next"]), best_pick)
    for decision in review_of(session).stretches[0].decisions:
        assert start(actions=session.actions[: decision.index]).state == decision.state


ATTACK, SHIELD, GOLD = Card("atk", 4), Card("def", 4), Card("gold", 17)


@pytest.mark.parametrize(
    ("player", "cards", "best", "why"),
    [
        (Player(1, 5, 1, 0), (ATTACK, GOLD), "pick 0", "loses this fight, for 80 damage"),
        (Player(4, 47, 5, 0), (ATTACK, GOLD), "pick 0", "is the only card that survives this fight"),
        (
            Player(14, 17, 10, 0),
            (SHIELD, Card("def", 5)),
            "pick 1",
            "saves 10 HP now, and about ",
        ),
        (Player(20, 17, 12, 0), (SHIELD, GOLD), "pick 0", "saves 8 HP now, and about "),
    ],
)
def test_the_coach_explains(player, cards, best, why):
    state = start(slope=2.0).state._replace(round=10, player=player, enemy=Guardian(50, 17), cards=cards)
    first = ratings(state)[0]
    assert first.action == best and first.why(Catalogue()).startswith(why)


def test_in_a_lost_run_the_coach_still_takes_the_card_that_survives():
    cards = (ATTACK, Card("gold", 40))
    state = start(slope=2.0).state._replace(
        round=6, player=Player(3, 5, 1, 0), enemy=Guardian(20, 5), cards=cards
    )
    assert [state.foresee(card).player.hp > 0 for card in cards] == [False, True]
    assert [(rating.action, rating.chance) for rating in ratings(state)] == [("pick 1", 0), ("pick 0", 0)]


def test_a_loss_is_the_hp_that_playing_on_for_hp_would_miss():
    """Against plain recursion over every hand, with gold at what it buys."""
    session = start("a", design={"rounds": 3}, cards=2)
    rules = session.state.ruleset

    def worth(round_, player):
        if round_ > 3:
            return player.hp + player.gold * rules.lot_hp / rules.lot_price
        odds, enemy = card_odds(rules, round_), rules.guardian(round_, 12)
        after = {
            card: worth(round_ + 1, play_card(rules, round_, player, enemy, card).player) for card in odds
        }
        return sum(odds[a] * odds[b] * max(after[a], after[b]) for a in odds for b in odds)

    worths = [worth(2, session.state.foresee(card).player) for card in session.state.cards]
    assert max(worths) > min(worths)
    for rating in ratings(session.state):
        assert rating.loss == pytest.approx(max(worths) - worths[int(rating.action[-1])])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_run_gets_words(language):
    for seed in range(12):
        review = review_of(play(start(str(seed), slope=1.6), lambda state: 0))
        assert all("{" not in line for line in review_lines(review, Catalogue(language)))
