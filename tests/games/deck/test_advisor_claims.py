"""What the coach claims is true: in the reported cases, and across weak and strong play."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from climb.core.chance import Chance
from climb.core.session import Session
from climb.core.work import run_to_end
from climb.games.deck.game import VERSIONS
from climb.games.deck.rules.state import PLAYER
from climb.lab.agents import decide
from climb.lab.agents.advisors import advisor_of
from climb.locales import Catalogue
from tests.players import player_called

GAME = VERSIONS[max(VERSIONS)]
EN, ZH = Catalogue("en"), Catalogue("zh")
FUTURES = [Chance(f"claims {number}") for number in range(3)]


def rated(run, game=GAME):
    return run_to_end(advisor_of(game).rate(game.conceal(run), game.legal_actions(run), Chance(0)))


def case(name):
    replay = json.loads((Path(__file__).with_name("cases") / f"{name}.json").read_text())
    session = Session(VERSIONS[replay["rules"]], replay["seed"], replay["params"])
    for action in replay["actions"]:
        session.advance(action)
    return session.game, session.state, rated(session.state, session.game)


def played(run, plan, future=FUTURES[0], game=GAME):
    """The state after a plan, and the events before any spoils."""
    run, events = game.conceal(run), []
    for action in plan:
        assert action in game.legal_actions(run)
        run, more = game.step(run, action, future)
        events += more
    kinds = [event.kind for event in events]
    return run, events[: kinds.index("victory")] if "victory" in kinds else events


def total(events, kind, own):
    return sum(event.amount for event in events if event.kind == kind and (event.slot == PLAYER) == own)


def hp_change(events):
    return total(events, "heal", True) - total(events, "hurt", True)


def is_won(run):
    return run.phase != "fight" and run.player.hp > 0


def ends(run, potions, seen):
    """Where every line that draws nothing ends the turn. It shares no code with the coach's search."""
    for action in GAME.legal_actions(run):
        if potions or not action.startswith("drink"):
            after, events = GAME.step(run, action, FUTURES[0])
            if action == "end" or after.phase != "fight":
                yield after
            elif all(event.kind != "draw" for event in events):
                key = json.dumps(GAME.data(after))
                if key not in seen:
                    seen.add(key)
                    yield from ends(after, potions, seen)


@cache
def positions():
    """Turns from all acts: fresh ones, and the same with little HP left on either side."""
    found = []
    for number, name in enumerate(("passive", "random", "greedy", "greedy", "heuristic", "heuristic")):
        hero = ("amber", "jade", "azure")[number % 3]
        session = Session(GAME, f"claims {number}", {"hero": hero, "slope": 0.6 if number > 2 else 1.6})
        player, states = player_called(name, GAME), []
        while session.legal:
            if number == 5:  # it must see the last act
                session.state.player.hp = max(session.state.player.hp, 60)
            states.append(session.state)
            session.advance(decide(player, session))
        turns = [run for run in states if run.fight and len(run.fight.hand) <= 6]
        for index, run in enumerate(turns[:: -(len(turns) // 14 + 1)]):
            close = run.copy()
            if index % 2:
                close.player.hp = min(run.player.hp, 1 + index)
            for enemy in close.fight.living[: 3 * (index % 3 > 0)]:
                enemy.hp = min(enemy.hp, 6 + 2 * index)
            found += [run, close]
        rooms = [run for run in states if not run.fight]
        found += rooms[:: len(rooms) // 8 + 1]
    return [(run, rated(run)) for run in found]


def turns():
    return [(run, ratings) for run, ratings in positions() if run.fight]


def test_it_takes_a_kill_of_two_cards_in_a_later_act():
    game, run, ratings = case("missed_kill")
    after, events = played(run, ratings[0].plan, game=game)
    assert is_won(after) and hp_change(events) == 0 and ratings[0].near == 1
    assert next(rating for rating in ratings if rating.action == "play 1").loss >= 16


def test_it_plays_a_free_strike():
    _, run, ratings = case("unplayed_strike")
    assert run.fight.hand[int(ratings[0].action.split()[1])].kind != "defend"
    assert next(rating for rating in ratings if rating.action == "end").loss > 0


def test_a_turn_that_a_draw_can_save_is_not_called_lost():
    _, _, ratings = case("no_line_survives")
    assert 0.05 < ratings[0].near < 0.95
    assert [rating.action for rating in ratings if rating.near == 0] == ["end"]
    assert all("no line survives" not in rating.why(EN) for rating in ratings)


def test_a_reason_speaks_for_the_best_choice_and_against_the_other():
    _, _, (best, other) = case("backwards_reason")
    assert re.search(r"\d+ more gold than|HP less than after", best.why(EN))
    assert re.search(r"\d+ gold less than|HP more than after", other.why(EN))


def test_a_shops_reason_says_when_its_figure_includes_other_buys():
    session, player = Session(GAME, "c"), player_called("heuristic", GAME)
    while session.state.phase != "shop" or session.state.gold != 267:
        session.advance(decide(player, session))
    best, *others = rated(session.state)
    # The Apple alone costs 130 gold, and the Acid 39.
    assert best.why(EN) == "with 1 other buy, leaves 39 more gold than “Buy Acid and 2 other buys”"
    assert "另外 1 样" in best.why(ZH) and "另外 2 样" in best.why(ZH)
    leave = next(rating for rating in others if rating.action == "leave")
    assert leave.why(EN).endswith("“Buy Apple and 1 other buy”")


def test_the_positions_cover_every_act_and_every_kind_of_claim():
    assert {run.act for run, _ in turns()} == {0, 1, 2}
    nears = [ratings[0].near for _, ratings in turns()]
    assert min(nears.count(0), nears.count(1), sum(0.05 < near < 0.95 for near in nears)) >= 5


def test_no_chance_exceeds_its_parts_and_the_first_move_loses_nothing():
    for run, ratings in positions():
        assert sorted(rating.action for rating in ratings) == sorted(GAME.legal_actions(run))
        assert ratings[0].loss == 0 and 0 <= advisor_of(GAME).value(GAME.conceal(run)) <= 1
        for rating in ratings:
            assert 0 <= rating.chance <= ratings[0].chance and rating.loss >= 0
            assert rating.chance <= rating.near <= 1 if run.fight else rating.near is None
            assert f"deck.kind.{advisor_of(GAME).kind(run, rating, ratings[0])}" in ZH


def test_every_plan_can_be_played_whatever_the_luck():
    for run, ratings in positions():
        for rating in ratings:
            assert rating.plan[0] == rating.action
            played(run, rating.plan, FUTURES[1])


def test_what_is_called_certain_happens():
    for run, ratings in turns():
        for future in FUTURES if ratings[0].near == 1 else ():
            now, plan = run, ratings[0].plan
            while (now := played(now, plan, future)[0]).phase == "fight":
                assert now.fight.turn == run.fight.turn
                plan = rated(now)[0].plan
            assert is_won(now)


def test_what_is_called_impossible_has_no_way_out():
    for run, ratings in turns():
        for rating in ratings:
            if rating.near == 0:
                after, events = played(run, [rating.action])
                assert rating.action == "end" or all(event.kind != "draw" for event in events)
                lines = ends(after, True, set()) if after.phase == "fight" else [after]
                assert all(end.player.hp == 0 for end in lines)
            else:
                assert not re.search("loses the run|no line survives", rating.why(EN))


def test_it_takes_every_kill_and_survival_that_an_exhaustive_search_finds():
    for run, ratings in turns():
        lines = list(ends(run, False, set()))
        if any(map(is_won, lines)):
            assert ratings[0].near == 1
        elif any(end.player.hp for end in lines):
            assert played(run, ratings[0].plan)[0].player.hp > 0


def test_it_never_ends_a_turn_while_a_card_would_only_deal_damage():
    def rest(run):
        return run.player, run.fight.burnt, [enemy.statuses for enemy in run.fight.enemies]

    for run, ratings in turns():
        *cards, last = ratings[0].plan
        if last == "end" and (stop := played(run, ratings[0].plan)[0]).phase == "fight":
            before = played(run, cards)[0]
            for action in GAME.legal_actions(before):
                if action.startswith("play") and (after := played(before, [action])[0]).phase == "fight":
                    other = played(after, ["end"])[0]
                    if other.phase == "fight" and rest(other) == rest(stop):
                        assert sum(e.hp for e in other.fight.enemies) >= sum(e.hp for e in stop.fight.enemies)


def test_every_plain_number_in_a_reason_agrees_with_playing_it_out():
    checked = set()
    for run, ratings in turns():
        by_name = {advisor_of(GAME).describe(run, rating.action, EN): rating for rating in ratings[::-1]}
        for rating in ratings:
            text, events = rating.why(EN), played(run, rating.plan, FUTURES[2])[1]
            cards = played(run, [action for action in rating.plan if action != "end"], FUTURES[2])[1]
            rival = by_name[named[1]] if (named := re.search("“(.*)”", text)) else ratings[0]
            lead = hp_change(events) - hp_change(played(run, rival.plan, FUTURES[2])[1])
            for pattern, truth in {
                r"(\d+) damage": total(cards, "hurt", False),
                r"(\d+) Block": total(cards, "block", True),
                r"(\d+) HP of healing|heals (\d+)": total(cards, "heal", True),
                r"(\d+) HP down": -hp_change(events),
                r"(\d+) energy": run.fight.energy,
                r"saves (\d+) HP": lead,
                r"costs (\d+) (?:more )?HP": -lead,
            }.items():
                if found := re.search(pattern, text):
                    assert int(found[found.lastindex]) == truth, text
                    assert str(truth) in rating.why(ZH)
                    checked.add(pattern)
    assert len(checked) >= 6


def test_it_names_healing():
    run = next(run for run, _ in turns() if run.fight.living[0].hp > 40 and run.player.hp > 30).copy()
    run.player.hp, run.potions = 30, (run.ruleset.potion["elixir"],)
    drink = next(rating for rating in rated(run) if rating.action == "drink 0")
    assert re.search(r"12 HP of healing|heals 12 HP", drink.why(EN)) and "回复" in drink.why(ZH)


@pytest.mark.parametrize("verb", ["rest", "skip"])
def test_a_poor_choice_between_fights_has_a_loss_in_hp(verb):
    session = Session(GAME, "losses", {"slope": 0.6, "acts": 1})
    player = player_called("heuristic", GAME)
    while session.state.phase != ("rest" if verb == "rest" else "treasure"):
        session.advance(decide(player, session))
    run = session.state.copy()
    run.player.hp = run.player.max_hp
    ratings = rated(run)
    poor = next(rating for rating in ratings if rating.action == verb)
    assert 1 < poor.loss <= run.player.max_hp
    assert EN(advisor_of(GAME).unit(run).key) == "HP"
