import pytest

from climb.core.chance import Chance
from climb.core.work import run_to_end
from climb.games.climb.ai.advisor import ClimbAdvisor
from climb.locales import LANGUAGES, Catalogue
from tests.games.climb.runs import GAME, play, start, throw_round

ADVISOR = ClimbAdvisor(GAME)


def ratings(session):
    return run_to_end(ADVISOR.rate(session.state, session.legal, Chance("coach")))


def test_a_reason_is_a_fact_of_the_formula():
    session = start("s46", throw_round(4, "s46", slope=2.0).actions[:6], slope=2.0)
    state, first = session.state, ratings(session)[0]
    card = state.cards[int(first.action[-1])]
    saved = state.foresee(card._replace(value=0)).damage - state.foresee(card).damage
    assert saved and first.why(Catalogue()).startswith(f"saves {saved} HP now")


@pytest.mark.parametrize("seed", "abcd")
def test_every_move_has_a_chance_and_words(seed):
    session = start(seed, slope=1.8)
    for action in play(start(seed, slope=1.8), lambda state: state.round % 3).actions:
        rated = ratings(session)
        assert sorted(each.action for each in rated) == sorted(session.legal)
        assert rated[0].chance == max(each.chance for each in rated)
        for t in map(Catalogue, LANGUAGES):
            assert all(each.why(t) and ADVISOR.describe(session.state, each.action, t) for each in rated)
        session.apply(action)
    assert rated[0].chance == session.outcome.won
