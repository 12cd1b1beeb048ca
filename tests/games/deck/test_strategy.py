import pytest

from climb.core.session import Session
from climb.games.deck.ai.rooms import best_errand
from climb.games.deck.rules.state import Offer
from climb.games.deck.study import DeckStudy
from climb.lab.agents import decide, make_agent
from tests.games.deck.scenes import BRUTE, CHANCE, GAME, act, cards, fight, new_run


def best(run):
    return make_agent("beam", GAME).choose(GAME.conceal(run), GAME.legal_actions(run), CHANCE)


def test_it_finds_the_order_that_kills():
    run = fight("strike", "defend", "dent", enemies=(BRUTE,))
    run.fight.enemies[0].hp = 18
    assert best(run) == "play 2"


def test_it_blocks_what_would_kill_it():
    run = fight("meteor", "defend", enemies=(BRUTE,))
    run.player.hp = 8
    assert best(run) == "play 1"


@pytest.mark.parametrize(("held", "choice"), [("blowpipe", "take 0"), ("hemlock", "take 1")])
def test_it_drafts_for_synergy(held, choice):
    run = new_run(hero="jade")
    run.deck += tuple(cards(held, "defend") * 4)
    run.phase, run.offers = "reward", tuple(map(Offer, cards("viper", "full_bloom")))
    assert best_errand(run, GAME.legal_actions(run)) == choice


def test_it_rests_only_when_hurt():
    run = act(new_run(room="rest"), "go 0")
    assert best_errand(run, GAME.legal_actions(run)).startswith("upgrade")
    run.player.hp = 12
    assert best_errand(run, GAME.legal_actions(run)) == "rest"


def test_the_study_accounts_for_every_play_and_the_fatal_fight():
    class Notes:
        plays, fatal = 0, ()

        def choice(self, topic, offered, taken=()):
            assert set(taken) <= set(offered) <= set(known[topic])

        def count(self, topic, item, plays=0, **_):
            self.plays += plays

        def encounter(self, topic, item, *, fatal, **_):
            self.fatal += (item,) * fatal

    session, agent, notes = Session(GAME, "study", {"slope": 2.0}), make_agent("greedy", GAME), Notes()
    study = DeckStudy(GAME, session.params)
    known = dict(study.topics)
    while session.legal:
        before, action = session.state, decide(agent, session)
        study.watch(notes, before, action, session.apply(action), session.state)
    assert notes.plays == sum(action.startswith("play") for action in session.actions)
    assert set(notes.fatal) == {enemy["id"] for enemy in session.data["enemies"]} != set()
