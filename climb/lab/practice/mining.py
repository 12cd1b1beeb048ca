"""Finds puzzles in weak runs: positions whose best move is clear, and is not what `greedy` plays."""

from collections.abc import Mapping, Sequence
from typing import Any

from climb.core.advisor import NOTABLE, Rating
from climb.core.chance import Chance
from climb.core.difficulty import dials_that_act
from climb.core.game import Game
from climb.core.options import Names
from climb.core.session import Session
from climb.core.work import Work
from climb.lab.agents import agent_factories, make_agent, own_chance, think
from climb.lab.agents.advisors import advisor_of
from climb.lab.practice.pupils import Habit, Pupil, any_track
from climb.lab.practice.puzzles import Puzzle
from climb.lab.practice.ratings import performance
from climb.lab.practice.turns import sure_answers
from climb.lab.review.analysis import rate
from climb.lab.review.deep import Rollouts

CLEAR_GAP = 0.08
PANEL = {"random": 600, "greedy": 900, "heuristic": 1200, "beam": 1500, "mcts": 1800, "coach": 2100}
"""The ratings that the agents are given."""
_TRIES = {"random": 24, "greedy": 4, "heuristic": 2}
_TIE, _CLEARLY_UNSURE, _LEAST_CHANCE = 0.002, 0.85, 0.12
_HABITS = (Habit("heuristic"), Habit("heuristic", 15), Habit("heuristic", 35), Habit("greedy"))
_LAST_POSITIONS, _MOST_MOVES, _MOST_IN_A_RUN = 12, 400, 3


def first_position(game: Game[Any], name: str) -> Session[Any]:
    """Toward the hard end of the dial, where choices matter more, and mostly with all unlocks."""
    luck = Chance(name).stream("setting")
    params = dict(any_track(game, luck))
    for dial in dials_that_act(game, params)[:1]:
        params[dial.name] = luck.choice(dial.values[len(dial.values) // 3 :])
    if luck.happens(2, 3):
        params |= {option.name: [*option.known] for option in game.options if isinstance(option, Names)}
    return Session(game, name, params)


def mine(game: Game[Any], name: str, deep: bool, shares: Mapping[str, float] = {}) -> Work[list[Puzzle]]:
    """The puzzles of one run. With `deep`, one estimate is also put to rollouts.

    `shares` says how much of the stock each theme has. The rarest gets the rollouts.
    """
    advisor, session, luck = advisor_of(game), first_position(game, name), Chance(name).stream("mine")
    pupil, positions = Pupil(game, luck.choice(_HABITS)), []
    while session.legal and not advisor.stretch(session.state) and len(session.actions) < _MOST_MOVES:
        move = yield from think(pupil, session)
        if len(session.legal) > 1 and advisor.is_choice(session.state, move):
            positions.append(session.branch(list(session.actions)))
        session.advance(move)
    found, estimates = list[Puzzle](), []
    for number, position in reversed(list(enumerate(positions))):
        # What matters most comes just before the end. Elsewhere one position in eight is rated.
        is_rated = number >= len(positions) - _LAST_POSITIONS or luck.happens(1, 8)
        puzzle = yield from _of_a_turn(position)
        has_proofs = advisor.leg(position.state) is not None and not advisor.questions
        if puzzle is None and is_rated and (deep or has_proofs or advisor.exact(position.state)):
            ratings = yield from rate(advisor, position)
            puzzle = yield from _of_a_move(position, ratings)
            if puzzle and not puzzle.exact:
                estimates.append((position, ratings, puzzle))
        if puzzle and puzzle.exact and len(found) < _MOST_IN_A_RUN:
            found.append(puzzle)
    if deep and estimates:
        position, ratings, puzzle = max(
            estimates, key=lambda e: (-shares.get(e[2].theme, 0), _margin(e[1], e[2]))
        )
        found += [puzzle] * (yield from _is_confirmed(position, ratings, puzzle))
    return found


def _of_a_turn(position: Session[Any]) -> Work[Puzzle | None]:
    advisor, state = advisor_of(position.game), position.state
    for name in (name for name, question in advisor.questions.items() if question.asks(state)):
        puzzle = Puzzle(position.replay(), (), "", exact=True, question=name)
        is_obvious = yield from attempt(puzzle, position, "greedy", 0)
        # The coach gives the reason, so it must find the answer. That also spares most searches.
        if not is_obvious and (yield from attempt(puzzle, position, "coach", 0)):
            answers = yield from sure_answers(position.game, state, advisor.questions[name])
            ratings = yield from rate(advisor, position)
            if ratings[0].action in answers and len(answers) < len(ratings):
                return (yield from _themed(puzzle._replace(answers=(*answers,)), position, ratings))
    return None


def _of_a_move(position: Session[Any], ratings: Sequence[Rating]) -> Work[Puzzle | None]:
    advisor, best = advisor_of(position.game), ratings[0]
    sure, unsure = [r for r in ratings if r.near == 1], [r for r in ratings if r.near != 1]
    is_counted = all(r.near is not None and r.near <= _CLEARLY_UNSURE and not r.loss_error for r in unsure)
    is_proved = best.near == 1 and bool(unsure) and is_counted and not advisor.questions
    good = sure if is_proved else [r for r in ratings if r.chance >= best.chance - _TIE]
    exact = is_proved or advisor.exact(position.state)
    puzzle = Puzzle(position.replay(), tuple(r.action for r in good), "", exact=exact)
    if not is_proved and (best.chance < _LEAST_CHANCE or _margin(ratings, puzzle) < 0):
        return None
    is_obvious = yield from attempt(puzzle, position, "greedy", 0)
    return None if is_obvious else (yield from _themed(puzzle, position, ratings))


def _refused(ratings: Sequence[Rating], puzzle: Puzzle) -> list[Rating]:
    return [rating for rating in ratings if rating.action not in puzzle.answers]


def _margin(ratings: Sequence[Rating], puzzle: Puzzle) -> float:
    """By how much the nearest wrong move is more than clearly worse."""
    gaps = (ratings[0].chance - r.chance - max(CLEAR_GAP, r.error) for r in _refused(ratings, puzzle))
    return min(gaps, default=-1.0)


def _themed(puzzle: Puzzle, position: Session[Any], ratings: Sequence[Rating]) -> Work[Puzzle]:
    """By the error that a hasty player would make."""
    hasty, refused = (
        (yield from think(make_agent("greedy", position.game), position)),
        _refused(ratings, puzzle),
    )
    played = next((rating for rating in refused if rating.action == hasty), refused[0])
    return puzzle._replace(theme=advisor_of(position.game).kind(position.state, played, ratings[0]))


def _is_confirmed(position: Session[Any], ratings: Sequence[Rating], puzzle: Puzzle) -> Work[bool]:
    advisor, state = advisor_of(position.game), position.state
    if advisor.value(position.game.conceal(state)) is None:
        return True  # its ratings are rollouts already
    rival, rollouts = _refused(ratings, puzzle)[0], Rollouts(advisor, advisor.stretch(state))
    gap = yield from rollouts.compare(state, ratings[0].action, rival.action, own_chance(position))
    return gap.mean >= max(NOTABLE, gap.error)


def attempt(puzzle: Puzzle, position: Session[Any], agent: str, number: int) -> Work[bool]:
    game, state, player, moves = position.game, position.state, make_agent(agent, position.game), list[str]()
    while True:
        legal, chance = game.legal_actions(state), own_chance(position).fork("attempt", number, len(moves))
        moves.append((yield from player.think(game.conceal(state), legal, chance)) if legal[1:] else legal[0])
        state = game.step(state, moves[-1], chance)[0]
        if (verdict := puzzle.verdict(game, position.state, state, moves)) is not None:
            return verdict


def rated(puzzle: Puzzle, position: Session[Any]) -> Work[Puzzle]:
    """With the rating at which the agents would be expected to fail it as often as they do."""
    failures = {}
    for agent in filter(PANEL.__contains__, agent_factories(position.game)):
        tries, solved = _TRIES.get(agent, 1), 0
        for number in range(tries):
            solved += yield from attempt(puzzle, position, agent, number)
        failures[PANEL[agent]] = 1 - solved / tries
    return puzzle._replace(rating=10 * round(performance(failures) / 10))
