"""The coach's figures and reasons, in positions whose right move is plain."""

import re
from dataclasses import replace

import pytest

from climb.core.chance import Chance
from climb.core.session import Session
from climb.core.work import run_to_end
from climb.games.deck.ai.advisor import DeckAdvisor
from climb.games.deck.game import VERSIONS
from climb.games.deck.rules.effects import Damage
from climb.games.deck.rules.model import Card
from climb.games.deck.rules.state import Offer
from climb.lab.agents import decide, make_agent
from climb.lab.agents.advisors import advisor_of
from climb.lab.review import grades
from climb.lab.review.analysis import Review, rate
from climb.locales import LANGUAGES, Catalogue
from tests.games.deck.scenes import GAME, RULESET, act, cards, fight, new_run

EN = Catalogue("en")


def ratings(run):
    """By action, with the best first."""
    found = run_to_end(advisor_of(GAME).rate(GAME.conceal(run), GAME.legal_actions(run), Chance(0)))
    return {rating.action: rating for rating in found}


def best(run):
    return next(iter(ratings(run).values()))


def grade(run, action):
    rating = ratings(run)[action]
    return grades.grade(best(run).chance - rating.chance, rating.error)


def skirmish(*hand, enemies=("slime",), hp=40, floor=3):
    """A fight with the starter deck, in which every enemy is about to make its first move."""
    run = fight(*hand, enemies=[RULESET.enemy[name] for name in enemies], floor=floor)
    run.deck, run.route, run.player.hp = new_run().deck, Session(GAME, "map").state.route, hp
    run.fight.draw = list(run.deck)
    for enemy in run.fight.enemies:
        enemy.move = 0
    return run


def between_fights(phase, floor, hp=50, **fields):
    run = Session(GAME, "map").state
    run.path, run.phase, run.player.hp = (0,) * floor, phase, hp
    return replace(run, **fields)


def test_it_kills_the_attacker_and_says_what_that_saves():
    run = skirmish("strike", enemies=("mite", "snail"))
    run.fight.enemies[0].hp = 6
    assert best(run).action == "play 0 0"
    assert best(run).why(EN) == "kills the Mite before it acts: saves 4 HP over “Play Strike on Snail”"
    assert ratings(run)["end"].why(EN) == "leaves 3 energy unspent: costs 4 more HP"


def test_it_blocks_a_lethal_hit():
    run = skirmish("strike", "defend", hp=5)
    run.fight.energy = 1
    found = ratings(run)
    assert found["play 1"].chance > 0 == found["play 0"].chance == found["end"].chance
    assert found["play 0"].why(EN) == "loses the run this turn"


def test_missing_the_killing_blow_on_the_boss_is_a_blunder():
    run = skirmish("defend", "dent", "strike", enemies=("warden",), hp=3, floor=12)
    run.fight.enemies[0].hp, run.fight.enemies[0].statuses = 18, {}
    assert (best(run).action, best(run).chance) == ("play 1", 1)
    assert best(run).why(EN).startswith("wins the fight this turn")
    assert grade(run, "play 2") == "blunder"


def test_a_harmless_order_of_cards_costs_nothing_and_keeps_its_value():
    run = skirmish("strike", "defend", "strike")
    found = ratings(run)
    assert found["play 0"].chance == found["play 1"].chance == found["play 2"].chance > found["end"].chance
    assert best(act(run, "play 1", "play 0")).chance == found["play 1"].chance


def test_an_order_that_matters_costs_something():
    found = ratings(skirmish("strike", "dent"))
    assert found["play 1"].chance > found["play 0"].chance


def test_equal_cards_differ_when_the_leftmost_will_burn():
    found = ratings(skirmish("flick", "stone", "flick", "slag", "strike"))
    assert found["play 0"].chance > found["play 3"].chance


def test_a_draw_is_judged_without_the_order_of_the_pile():
    run = skirmish("scout", "strike")
    other = run.copy()
    other.fight.draw.reverse()
    assert act(run, "play 0").fight.hand != act(other, "play 0").fight.hand
    assert [r[:3] for r in ratings(run).values()] == [r[:3] for r in ratings(other).values()]


def test_more_hp_is_never_worse_in_a_fight():
    chances = [best(skirmish("strike", "defend", hp=hp)).chance for hp in range(4, 71, 3)]
    assert chances == sorted(set(chances))


def test_a_card_that_no_fit_has_met_is_valued_by_its_effects():
    offers = [Offer(Card(f"new_{n}", "attack", 1, (Damage(n),))) for n in (1, 9, 20)]
    found = list(ratings(between_fights("reward", 2, offers=tuple(offers))))
    assert found[:2] == ["take 2", "take 1"]


def test_it_rests_when_low_and_upgrades_when_whole():
    assert best(between_fights("rest", 11, hp=25)).action == "rest"
    assert best(between_fights("rest", 11, hp=70)).action.startswith("upgrade")


def test_the_order_of_two_good_buys_costs_nothing():
    offers = (
        Offer(RULESET.relic["kettlebell"], 20),
        Offer(RULESET.card["meteor"], 20),
        Offer(RULESET.card["debt"], 5),
    )
    run = between_fights("shop", 9, offers=offers, gold=45)
    found = ratings(run)
    assert found["buy 0"].chance == found["buy 1"].chance > max(found["leave"].chance, found["buy 2"].chance)
    assert best(act(run, "buy 1")).chance == pytest.approx(found["buy 1"].chance)


def test_it_removes_a_curse_first():
    deck = (*new_run().deck, *cards("blister"))
    assert best(between_fights("remove", 3, deck=deck)).action == f"remove {len(deck) - 1}"


def test_a_steeper_slope_starts_lower():
    runs = [Session(GAME, "start", {"slope": slope}).state for slope in (0.6, 1.2, 2.0)]
    easy, usual, hard = (advisor_of(GAME).value(run) for run in runs)
    assert 1 > easy > usual > hard + 0.1 > 0.1


@pytest.mark.parametrize("game", VERSIONS.values(), ids=VERSIONS)
def test_every_move_of_every_kind_has_a_chance_an_error_and_words(game):
    advisor, agent, phases = advisor_of(game), make_agent("heuristic", game), set()
    for number in range(6):
        hero = game.options[2].values[number % len(game.options[2].values)]
        session = Session(game, f"words {number}", {"slope": 0.6, "hero": hero})
        while session.legal and session.state.floor <= 12:
            state = session.state
            if not state.fight or len(session.actions) % 5 == 0:
                found = run_to_end(rate(advisor, session))
                assert sorted(rating.action for rating in found) == sorted(session.legal)
                assert 0 <= advisor.glance(state) <= 1
                for rating in found:
                    assert 0 <= rating.chance <= found[0].chance <= 1 and 0 < rating.error < 0.5
                    for t in map(Catalogue, LANGUAGES):
                        texts = (
                            rating.why(t),
                            advisor.describe(state, rating.action, t),
                            advisor.where(state, t),
                        )
                        assert all(texts) and not re.search(r"[{}]|-\d|[.。]$", texts[0])
                phases.add(state.phase)
            session.advance(decide(agent, session))
    assert phases >= {"map", "fight", "reward", "treasure", "rest", "shop", "event"}


def test_a_review_gives_the_figures_of_an_advisor_that_has_seen_nothing_else():
    session, agent = Session(GAME, "again"), make_agent("greedy", GAME)
    while session.legal:
        session.advance(decide(agent, session))
    whole = run_to_end(Review(GAME, session.replay()).analyse()).stretches[0]
    assert whole.start + whole.luck - whole.cost == pytest.approx(whole.end)
    for decision in whole.decisions[::9]:
        state = GAME.conceal(decision.state)
        afresh = run_to_end(DeckAdvisor(GAME).rate(state, GAME.legal_actions(state), Chance(1)))
        assert [rating[:3] for rating in afresh] == [rating[:3] for rating in decision.ratings]


def test_a_hand_of_free_cards_is_searched_in_short_slices_and_few_of_them():
    run = skirmish(
        *["dart"] * 3, "flick", "forage", "blowpipe", "trip", "barb", "tumble", "echo", enemies=("hound",) * 3
    )
    slices = sum(1 for _ in advisor_of(GAME).rate(GAME.conceal(run), GAME.legal_actions(run), Chance(0)))
    assert 30 < slices < 500
