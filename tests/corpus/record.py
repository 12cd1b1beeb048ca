"""Freezes a version of a game when it is released: `python -m tests.corpus.record GAME VERSION`.

Agents play until every piece of content has acted. Then, for each mutant that those runs miss, they look
for a run that shows it, and keep that run up to the move where it does. A corpus is never recorded twice.
"""

import argparse
import random
from itertools import count

from climb.api import Chance, Session, decide, load_game
from tests.corpus import runs
from tests.corpus.mutants import catch, likeliest_first, mutants
from tests.corpus.pieces import pieces_of

MOST_MOVES = 1500
MOST_RUNS = 3000
TRIES_A_MUTANT = 200


def play(pieces, seed, wanted):
    """A run that goes for the wanted pieces, with some slips and dial changes for variety."""
    game, luck, wanted = pieces.game, random.Random(seed), set(wanted)
    params = pieces.params(wanted, luck)
    session, agent, actions = Session(game, seed, params), luck.choice(pieces.agents), []
    slips, turns_dials = luck.choice((0, 0.03, 0.15)), luck.random() < 0.2
    while session.legal and len(actions) < MOST_MOVES:
        if turns_dials and luck.random() < 0.05:
            dial = luck.choice(game.dials)
            action = f"set {dial.name} {dial.format(luck.choice(dial.values))}"
        else:
            choices = _towards(pieces, session, wanted) or (session.legal if luck.random() < slips else ())
            action = luck.choice(choices) if choices else decide(agent, session)
            if len(wanted) > 1:
                wanted -= pieces.used(session.data, action)
        session.apply(action)
        actions.append(action)
    return runs.freeze(game, seed, params, actions)


def _towards(pieces, session, wanted):
    """The moves that use a wanted piece or bring one nearer, if only some do."""
    if not wanted:
        return []
    game, data, chance = pieces.game, session.data, Chance(session.seed)
    worth = {
        action: (
            action != "end" and bool(pieces.used(data, action) & wanted),
            pieces.nearness(game.data(game.step(session.state, action, chance)[0]), wanted),
        )
        for action in session.legal
    }
    best = [action for action in worth if worth[action] == max(worth.values())]
    return best if len(best) < len(worth) else []


def record(pieces, with_mutants=True):
    game, seeds = pieces.game, (f"frozen-{number}" for number in count())
    corpus, missing = [], pieces.names()
    for _ in range(MOST_RUNS):
        run = play(pieces, next(seeds), missing)
        if missing & (exercised := pieces.exercised(run)):
            corpus.append((run, exercised))
            missing -= exercised
        if not missing:
            break
    else:
        raise SystemExit(f"no run reached {sorted(missing)}")
    spare = []
    for mutant in list(mutants(pieces)) if with_mutants else ():
        if catch(game, mutant, likeliest_first(corpus, mutant)):
            continue
        caught = None if mutant.piece else catch(game, mutant, spare)
        for _ in range(TRIES_A_MUTANT if mutant.piece or not spare else 0):
            if caught:
                break
            run = play(pieces, next(seeds), {mutant.piece} - {None})
            spare.append(run)
            caught = catch(game, mutant, [run])
        if not caught:
            print("no run shows", mutant, flush=True)
            continue
        run, index = caught
        run = runs.freeze(game, run.seed, run.params, run.actions[: index + 1])
        corpus.append((run, pieces.exercised(run)))
    return [run for run, _ in corpus]


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("version", type=int)
    parser.add_argument("--pieces-only", action="store_true", help="skip the mutants, which can take hours")
    args = parser.parse_args(arguments)
    game = load_game(args.game, args.version)
    if runs.path(game).exists():
        parser.error(f"{runs.path(game).name} is frozen; to change the rules, add a version")
    corpus = record(pieces_of(game), not args.pieces_only)
    runs.write(game, corpus)
    print(f"{runs.path(game).name}: {len(corpus)} runs, {sum(len(run.actions) for run in corpus):,} steps")


if __name__ == "__main__":
    main()
