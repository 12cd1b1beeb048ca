"""The coach's claims, against the rules themselves. The oracle knows nothing of the coach's search."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from climb import api
from climb.core.chance import Chance
from climb.core.replay import Replay
from climb.core.work import run_to_end
from climb.games.merge.ai.features import phases_after
from climb.games.merge.ai.outcomes import next_outputs, slid
from climb.games.merge.rules.market import grant
from climb.games.merge.wording import SHOWN_OUTPUT
from climb.lab.agents import advisor_of, strategy_of
from climb.locales import Catalogue
from tests.games.merge.helpers import JAMMING, position

GAME = api.load_game("merge")
ADVISOR = advisor_of(GAME)
EN, ZH = Catalogue(), Catalogue("zh")
EVERYTHING = [*GAME.ruleset.catalysts, *GAME.ruleset.signals]
PLAYS = [
    ("greedy", {}),
    ("random", {"growth": 4}),
    ("greedy", {"protocol": "sparse", "growth": 6, "unlocked": EVERYTHING}),
    ("heuristic", {"growth": 20, "ascension": 4, "unlocked": EVERYTHING}),
    ("greedy", {"protocol": "flood", "challenge": "anomaly_storm", "growth": 8}),
    ("coach", {"growth": 24, "ascension": 8}),
]


@cache
def positions():
    """The first and the last of a few runs of each player."""
    found = []
    for number, (agent, params) in enumerate(PLAYS * 2):
        run, states = api.new_run(GAME, f"claims-{number}", params), []
        while run.legal and len(states) < (30 if agent == "coach" else 200):
            states.append(run.state)
            run.apply(api.decide(agent, run))
        found += states[:-8:5][-10:] + states[-8:]
    return found


def rate(state):
    return run_to_end(ADVISOR.rate(state, GAME.legal_actions(state), Chance(0)))


@cache
def rated():
    return [(state, rate(state)) for state in positions()]


class Script:
    """Stands for chance, and gives each draw of a slide every result in turn."""

    def __init__(self, state, picks):
        self.perks, self.picks, self.widths, self.odds = state.build.perks, picks, [], Fraction(1)
        # After the last step, with room to spare, no tile can change the result.
        is_settled = state.steps == 1 and state.board.count(0) > 1 + self.perks.extra_spawns
        self.scripted = ("jackpot",) if is_settled else ("jackpot", "move")

    def stream(self, name, *place):
        self.name = name
        return self if name in self.scripted else Chance(0).stream(name, *place)

    def pick(self, results):
        results = [each for each in results if each[1]]
        self.widths.append(len(results))
        result, odds = results[(*self.picks, *[0] * len(self.widths))[len(self.widths) - 1]]
        self.odds *= odds
        return result

    def below(self, bound):
        low = Fraction(self.perks.fours if self.name == "move" else self.perks.jackpot, bound)
        rolls = ((0, low), (99, Fraction(100, bound) - low))
        return self.pick([(start + roll, odds) for start in range(0, bound, 100) for roll, odds in rolls])

    def choice(self, items):
        return self.pick([(item, Fraction(1, len(items))) for item in items])


def results(state, action):
    """Every state that a move can lead to, with its odds."""
    scripts = [()]
    while scripts:
        script = Script(state, scripts.pop())
        after = GAME.step(state, action, script)[0]
        yield script.odds, after
        for depth in range(len(script.picks), len(script.widths)):
            same = (*script.picks, *[0] * (depth - len(script.picks)))
            scripts += [(*same, other) for other in range(1, script.widths[depth])]


def is_through(before, after):
    return after.cleared > before.cleared and (after.stage != "over" or not phases_after(before))


def best_odds(state, action, slides=9):
    """Of getting through the phase within so many slides, this one included."""
    total, left = 0, slides - action.startswith("slide")
    for odds, after in results(state, action):
        if after.stage != "play" or after.cleared > state.cleared:
            total += odds * is_through(state, after)
        elif left:
            best = 0
            for move in GAME.legal_actions(after):
                best = best if best == 1 else max(best, best_odds(after, move, left))
            total += odds * best
    return total


def test_no_chance_exceeds_its_part_and_the_first_move_loses_nothing():
    for state, ratings in rated():
        assert sorted(each.action for each in ratings) == sorted(GAME.legal_actions(state))
        assert ratings[0].loss == 0
        for each in ratings:
            assert 0 <= each.chance <= ratings[0].chance <= 1 and each.loss >= 0
            assert (each.near is None) == (ADVISOR.leg(state) is None)
            assert each.near is None or each.chance <= each.near <= 1
        for percent in re.findall(r"; \D?(\d+)% to clear", ratings[0].why(EN)):
            assert ratings[0].chance * 100 <= int(percent) + 1


def test_a_plan_can_be_played_and_leaves_nothing_to_chance_before_its_end():
    assert any(len(ratings[0].plan) > 2 for _, ratings in rated())
    for state, ratings in rated():
        for each in ratings:
            assert each.plan[0] == each.action
            run = state
            for action in each.plan[:-1]:
                assert GAME.is_legal(run, action)
                other, run = (GAME.step(run, action, Chance(seed))[0] for seed in (0, 1))
                assert run == other or run.stage == "replace"
            assert GAME.is_legal(run, each.plan[-1])


def test_reasons_and_kinds_have_words_in_both_languages():
    for state, ratings in rated()[::3]:
        for each in ratings:
            assert not re.search(r"[{}]|merge\.", each.why(EN) + each.why(ZH))
            assert not re.search("[a-z]", each.why(ZH))
            for key in (f"merge.kind.{ADVISOR.kind(state, each, ratings[0])}", ADVISOR.unit(state).key):
                assert key != EN(key) != ZH(key)


def test_the_first_reason_names_the_runner_up():
    for state, (best, *others) in rated():
        if others and best.near != 0:
            assert ADVISOR.describe(state, others[0].action, EN) in best.why(EN)


def test_a_slide_that_surely_clears_is_passed_over_only_for_a_line_that_is_as_sure():
    seen = 0
    for state, ratings in rated():
        for action in state.slides if state.stage == "play" else ():
            if slid(state, action)[0].output >= state.phase.target and best_odds(state, action, 1) == 1:
                seen += 1
                assert ratings[0].near == 1
    assert seen > 20


def test_the_coach_always_gets_through_where_it_is_certain_and_never_where_it_is_hopeless():
    claims = [(state, each) for state, ratings in rated() for each in ratings if each.near in (0, 1)]
    claims = [
        (s, each) for s, each in claims if slid(s, each.plan[-1])[0].output < s.phase.target and s.steps > 1
    ]
    assert min(Counter(each.near for _, each in claims)[near] for near in (0, 1)) > 10
    for number, (state, claim) in enumerate(claims[::2]):
        run = GAME.step(state, claim.action, Chance(number))[0]
        while run.stage == "play" and run.cleared == state.cleared:
            run = GAME.step(run, rate(run)[0].action, Chance(number))[0]
        assert is_through(state, run) == claim.near


def endgame(tiles, steps, need, *items, **fields):
    run = position(tiles, params={}, steps=steps, **fields)
    run.setup = run.setup._replace(ruleset=GAME.ruleset)
    for item in items:
        grant(run, item)
    return replace(run, phase=run.phase._replace(target=400), output=400 - need)


CROWDED = "0 0 2 8 / 0 4 16 2 / 8 32 4 64 / 2 16 128 8"
PAIRED = "0 0 2 2 / 0 4 8 4 / 8 16 4 64 / 2 32 128 8"


@pytest.mark.parametrize(
    "state",
    [
        endgame(CROWDED, 3, 30),
        endgame(CROWDED, 2, 22, "pulse_boost", "corner_crown"),
        endgame(CROWDED, 2, 20, "chain_trigger", "grid_clean"),
        endgame(PAIRED, 2, 34, "lone_wolf", anomaly="entropy_tax", taxed_cell=1),
        endgame("0 0 2 8 / 0 16 16 2 / 8 32 4 64 / 2 16 128 8", 2, 140, "loaded_dice", "capacitor"),
        endgame(PAIRED, 2, 10, "hailstorm"),
        endgame(CROWDED, 2, 14, "echo_chamber", "greenhouse", anomaly="collapse_field"),
        endgame("4 4 16 32 / 64 128 256 8 / 8 16 32 64 / 64 128 256 512", 2, 5, cleared=1),
    ],
    ids=["three slides", "pulse", "two signals", "tax", "jackpot", "two tiles", "echo", "jam"],
)
def test_the_last_slides_are_searched_in_full(state):
    ratings = rate(state)
    assert any(0 < each.near < 1 for each in ratings) or state.board.count(0) == 0
    for each in ratings:
        assert each.near == pytest.approx(float(best_odds(state, each.action)), abs=1e-12)
    assert ratings[0].near == pytest.approx(max(each.near for each in ratings), abs=0.05)


def shown(text):
    return int(text.replace(",", "")) // SHOWN_OUTPUT


def next_scores(state, action):
    """The odds of what the best next slide scores, where no jackpot comes between."""
    scores, state = (
        Counter(),
        replace(state, build=state.build._replace(perks=state.build.perks._replace(jackpot=0))),
    )
    for odds, after in results(state, action):
        scores[
            max((GAME.step(after, move, Chance(0))[0].last.output for move in after.slides), default=0)
        ] += odds
    return scores


def test_every_counted_figure_in_a_reason_agrees_with_playing_it_out():
    checked = Counter()
    for state, ratings in rated()[::2]:
        for each in (each for each in ratings if each.action.startswith("slide")):
            why, after = each.why(EN), GAME.step(state, each.action, Chance(0))[0]
            is_quick = state.taxed_cell < 0 and not state.build.perks.extra_spawns
            if found := re.match(r"scores ([\d,]+)(?![\d,]*\d)", why):
                checked["scores"] += 1
                assert shown(found[1]) == after.last.output
            if found := re.match(r"clears the phase with (\d+)", why):
                checked["clears"] += 1
                assert (after.cleared, after.steps) == (state.cleared + 1, int(found[1]))
            if found := re.match(r"ends ([\d,]+) short", why):
                checked["short"] += 1
                assert shown(found[1]) == state.phase.target - state.output - after.last.output
            if is_quick and (found := re.search(r"at least ([\d,]+) whatever", why)):
                checked["at least"] += 1
                assert min(next_scores(state, each.action)) == shown(found[1])
            if is_quick and (found := re.search(r"([\d,]+) or more after (\d+)%", why)):
                checked["or more"] += 1
                odds = sum(
                    p for score, p in next_scores(state, each.action).items() if score >= shown(found[1])
                )
                assert float(100 * odds) == pytest.approx(int(found[2]), abs=1)
    assert len(checked) == 5 and min(checked.values()) >= 3


def test_what_the_next_slide_can_score_is_counted_exactly_under_the_tax():
    state = endgame(
        "0 0 2 2 / 0 4 4 0 / 8 0 8 64 / 2 0 0 8", 9, 399, "high_tribute", anomaly="entropy_tax", taxed_cell=5
    )
    for action in state.slides[:2]:
        counted = next_outputs(*slid(state, action))
        assert {score: Fraction(n, counted.total()) for score, n in counted.items()} == next_scores(
            state, action
        )


def test_a_jam_is_counted_and_named():
    state = endgame(JAMMING, 9, 399)
    for each in rate(state):
        jams = sum(odds for odds, after in results(state, each.action) if after.stage == "over")
        assert f"jams the board {round(100 * jams)}% of the time" in each.why(EN)
        assert each.near <= 1 - jams


def test_loss_tells_slides_apart_where_the_chance_is_flat():
    run, losses = api.new_run(GAME, "flat"), []
    while len(losses) < 25:
        ratings = rate(run.state)
        if run.state.stage == "play" and ratings[-1].chance > 0.9:
            losses.append(max(each.loss for each in ratings))
        run.apply(ratings[0].action)
    assert sum(loss >= 0.5 for loss in losses) > len(losses) / 2


def test_the_value_is_near_the_best_chance_and_luck_can_see_the_offers():
    gaps = [abs(ADVISOR.value(state) - ratings[0].chance) for state, ratings in rated()]
    assert sum(gaps) / len(gaps) < 0.015
    infusion = next(state for state in positions() if state.stage == "infusion")
    forges = [GAME.step(infusion, "take 2", Chance(seed))[0] for seed in range(6)]
    assert (
        len({strategy_of(GAME).essence(each) for each in forges}) == len({each.offers for each in forges}) > 1
    )
    assert len({ADVISOR.value(each) for each in forges}) > 1


def impossible_chance():
    return Replay.from_file(Path("tests/fixtures/cases/impossible_chance.json").read_bytes())


@pytest.mark.parametrize(
    "case", [impossible_chance, lambda: api.play(api.new_run(GAME, "a"), "greedy").replay()]
)
def test_the_run_is_never_likelier_than_its_phase(case):
    replay = case()
    run, tense = api.new_run(GAME, replay.seed, replay.params), 0
    for action in [*replay.actions, None]:
        for each in (
            rate(run.state) if run.legal and run.state.stage == "play" and run.state.steps < 6 else ()
        ):
            assert each.chance <= each.near
            tense += 0.05 < each.near < 0.7
        if action:
            run.apply(action)
    assert tense


def test_only_the_rules_that_the_model_was_fitted_to_are_checked():
    old = api.load_game("merge", 1)
    assert advisor_of(old).trust(api.new_run(old, "a").state) == "rough"
    assert ADVISOR.trust(api.new_run(GAME, "a").state) == "checked"
