"""Whether the frozen corpus alone notices each change to a version's content.

    python -m tests.benchmarks.mutation [GAME]... [--version N]

Prints the mutants that survive, and exits with 1 if any piece of content could be changed unnoticed.
"""

import argparse
import time

from climb.registry import load_game, specs
from tests.corpus import runs
from tests.corpus.mutants import catch, likeliest_first, mutants
from tests.corpus.pieces import pieces_of


def measure(game):
    """Prints the figures, and returns the pieces of which no mutant was caught."""
    pieces, started = pieces_of(game), time.process_time()
    corpus = [(run, pieces.exercised(run)) for run in runs.read(game)]
    every = list(mutants(pieces))
    caught = []
    for mutant in every:
        if catch(game, mutant, likeliest_first(corpus, mutant)):
            caught.append(mutant)
        else:
            print("  survived:", mutant, flush=True)
    if any(runs.first_difference(game, run) is not None for run, _ in corpus):
        raise SystemExit(f"{game.id} differs from its corpus even without a mutant")
    changed = {mutant.piece for mutant in every} - {None}
    unguarded = changed - {mutant.piece for mutant in caught}
    print(
        f"{game.id}: caught {len(caught):,} of {len(every):,} mutants, in {len(changed) - len(unguarded)} of "
        f"{len(changed)} pieces ({time.process_time() - started:.0f} s of CPU)"
    )
    return unguarded


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(specs()))
    parser.add_argument("--version", type=int, default=1)
    args = parser.parse_args()
    raise SystemExit(any([measure(load_game(name, args.version)) for name in args.games]))  # noqa: C419
