"""Deck Climb's drawn starter decks: what each card is worth in one, and how each profile fares.

python -m tests.benchmarks.deck_starters worths [FIGHTS]
python -m tests.benchmarks.deck_starters balance [RUNS_A_HERO] [AGENT]
"""

import math
import statistics
import sys

import numpy as np

from climb import api
from climb.core.chance import Chance
from climb.games.deck.content.starter_file import complete
from climb.games.deck.rules.rooms import begin_fight
from climb.games.deck.rules.starter import CLASSIC, Dealer
from climb.games.deck.rules.visit import Visit
from climb.lab.agents import make_agent

GAME = api.load_game("deck", 3)
RULESET = GAME.ruleset
PROFILES = list(complete(RULESET)["profiles"])
GROUPS = [*RULESET.fights[max(RULESET.fights)], *RULESET.elites, *RULESET.bosses]
EVEN = {"rarity": {"basic": 3, "common": 5, "uncommon": 3, "rare": 1}, "colour": {"own": 2}}
"""Weights under which every card is seen often enough."""
RIDGE = 0.5


def hp_lost(start, deck, group, chance, agent):
    run = start.copy()
    run.deck, run.path = deck, (0,)
    run.player.hp = run.player.max_hp = 200
    begin_fight(Visit(run, chance, []), group)
    while run.phase == "fight":
        hp = run.player.hp
        action = agent.choose(GAME.conceal(run), GAME.legal_actions(run), chance.fork("agent"))
        run = GAME.step(run, action, chance)[0]
    return 200 - min(hp, run.player.hp)


def worths(fights="12000"):
    """Ridge regression of log(5 + HP lost) on each card's share of the deck, its rarity and the setting."""
    agent, config = make_agent("heuristic", GAME), complete(RULESET, EVEN)
    cards = [card for card in RULESET.cards if card.rarity not in ("token", "curse")]
    names = [*cards, *dict.fromkeys(card.rarity for card in cards), *RULESET.hero, *PROFILES, *GROUPS]
    column = {name: index for index, name in enumerate(names)}
    starts = {hero: api.new_run(GAME, "worths", {"hero": hero}).state for hero in RULESET.hero}
    sources = [
        (
            hero,
            profile,
            Dealer(RULESET, config, hero, False, GAME.rares).decks(profile, Chance(hero + profile)),
        )
        for hero in starts
        for profile in PROFILES
    ]
    rows, losses = np.zeros((int(fights), len(names))), []
    for number, row in enumerate(rows):
        chance, (hero, profile, decks) = Chance(f"worths {number}"), sources[number % len(sources)]
        deck, group = tuple(slot.card for slot in next(decks)), chance.stream("group").choice(GROUPS)
        losses.append(math.log(5 + hp_lost(starts[hero], deck, group, chance, agent)))
        row[[column[hero], column[profile], column[group]]] = 1
        for card in filter(column.__contains__, deck):
            row[[column[card], column[card.rarity]]] += 1 / len(deck)
    fit = np.linalg.solve(rows.T @ rows + RIDGE * np.eye(len(names)), rows.T @ losses)
    cost = {card.id: fit[column[card]] + fit[column[card.rarity]] for card in cards}
    print({name: round(100 * (cost["strike"] - each)) for name, each in cost.items()})


def balance(runs="20", agent="beam"):
    """Win rates over all heroes, and the gap to `classic` on the same seeds, with its 95% interval."""
    wins = {}
    for profile in (CLASSIC, *PROFILES):
        played = [
            api.play(api.new_run(GAME, f"balance {hero} {n}", {"hero": hero, "profile": profile}), agent)
            for hero in RULESET.hero
            for n in range(int(runs))
        ]
        wins[profile] = [run.outcome.won for run in played]
        gaps = [100 * (own - classic) for own, classic in zip(wins[profile], wins[CLASSIC], strict=True)]
        gap, margin = statistics.mean(gaps), 1.96 * statistics.stdev(gaps) / math.sqrt(len(gaps))
        print(
            f"{profile:<9}won {sum(wins[profile])} of {len(played)},",
            f"{gap:+.0f} points ({gap - margin:+.0f} to {gap + margin:+.0f}),",
            f"mean floor {statistics.mean(run.data['floor'] for run in played):.1f}",
            flush=True,
        )


if __name__ == "__main__":
    {"worths": worths, "balance": balance}[sys.argv[1]](*sys.argv[2:])
