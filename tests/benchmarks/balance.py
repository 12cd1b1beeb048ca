"""Whether planted faults are found, and nothing else is accused: `python -m tests.benchmarks.balance`.

Each design has one fault, or is a renamed copy of a stock item drawn at random, and each has its own seeds.
Every fix is then applied and judged on other seeds. No fault here was used to set the engine's bands.
"""

import argparse
import time
from functools import partial
from statistics import fmean, stdev

from climb.core.chance import Chance
from climb.core.design import with_setting
from climb.core.work import run_to_end
from climb.lab.balance.changes import key_of
from climb.lab.balance.engine import Balance
from climb.lab.balance.series import frozen, play, trials_of
from climb.lab.balance.trials import Trials
from climb.lab.balance.verdicts import STRONG, WEAK
from climb.registry import load_game


def new(family, **members):
    return {family: {name: {"name": name.title(), **keys} for name, keys in members.items()}}


def card(colour, rarity, kind, cost, *effects):
    return {"colour": colour, "rarity": rarity, "kind": kind, "cost": cost, "effects": list(effects)}


def catalyst(rarity, *effects):
    return {"rarity": rarity, "effects": list(effects)}


FAULTS = [
    (
        "deck",
        STRONG,
        new("cards", gale=card("jade", "common", "attack", 1, {"damage": 8, "hits": 3, "everyone": True})),
    ),
    (
        "deck",
        STRONG,
        new("cards", crown=card("amber", "uncommon", "power", 1, {"gain": "strength", "amount": 9})),
    ),
    ("deck", STRONG, new("relics", shell={"when": "turn_start", "effects": [{"shield": 9}]})),
    (
        "deck",
        STRONG,
        new("potions", venom={"effects": [{"inflict": "poison", "amount": 35, "everyone": True}]}),
    ),
    ("deck", STRONG, {"cards": {"belay": {"effects": [{"block": 28}]}}}),
    ("deck", WEAK, new("cards", twig=card("azure", "common", "attack", 1, {"damage": 1}))),
    ("deck", WEAK, new("cards", rag=card("amber", "uncommon", "defend", 3, {"block": 6}))),
    (
        "deck",
        "pair",
        new(
            "cards",
            prism=card("jade", "uncommon", "buff", 0, {"gain": "starlight", "amount": 7}),
            veil=card(
                "jade",
                "uncommon",
                "defend",
                1,
                {"block": 4, "per": "starlight"},
                {"damage": 3, "per": "starlight"},
            ),
        ),
    ),
    (
        "deck",
        "pair",
        new(
            "cards",
            coin=card("amber", "common", "buff", 0, {"gain": "starlight", "amount": 5}),
            cannon=card(
                "amber",
                "rare",
                "attack",
                0,
                {"damage": 70, "everyone": True, "spend": "starlight", "price": 5},
            ),
        ),
    ),
    (
        "deck",
        "spike",
        new("enemies", giant={"hp": 90, "act": 2, "tier": "early", "moves": [{"block": 8}, {"damage": 48}]}),
    ),
    ("deck", "spike", {"enemies": {"owl": {"moves": [{"damage": 9, "hits": 4}]}}}),
    ("merge", STRONG, new("catalysts", moon=catalyst("common", {"boost": "vertical", "percent": 260}))),
    ("merge", STRONG, new("catalysts", rim=catalyst("rare", {"boost": "edge", "percent": 320}))),
    ("merge", STRONG, new("catalysts", vine=catalyst("epic", {"scale": "move", "percent": 35, "most": 20}))),
    ("merge", STRONG, {"catalysts": {"crosswind": {"effects": [{"boost": "horizontal", "percent": 300}]}}}),
    ("merge", WEAK, new("catalysts", dud=catalyst("epic", {"boost": "twins", "percent": 104}))),
    (
        "merge",
        WEAK,
        new("catalysts", peak=catalyst("rare", {"boost": "largest_least", "count": 1024, "percent": 200})),
    ),
    (
        "merge",
        "pair",
        new(
            "catalysts",
            ice=catalyst("common", {"frozen_corner": 1}, {"boost": "always", "percent": 115}),
            skate=catalyst("rare", {"boost": "frozen", "percent": 500}, {"boost": "always", "percent": 115}),
        ),
    ),
    ("merge", "spike", {"ramp": [70, 1300, 670, 930, 1080, 1190, 1280]}),
    ("merge", "spike", {"templates": {"standard_circuit": {"targets": [92, 102, 106, 700, 112, 112]}}}),
]
COPIES = [
    ("deck", "cards", ("common", "uncommon"), 10),
    ("deck", "potions", (None,), 2),
    ("merge", "catalysts", ("common", "rare"), 8),
]


def copies():
    for game, family, rarities, count in COPIES:
        stock = load_game(game).design.standard[family]
        names = [name for name, keys in stock.items() if keys.get("rarity") in rarities]
        for name in Chance("copies").stream(family).shuffled(names)[:count]:
            yield game, {family: {f"{name}_copy": stock[name] | {"name": "Copy"}}}


def judged(name, design, seed, until):
    game = load_game(name)
    balance = Balance(game, with_setting(game, {"design": game.design.parse(design)}), seed)
    schedule = balance.schedule
    while schedule.left:
        if not schedule.advance():
            if until(balance):
                break
            batch = schedule.take()
            schedule.add(batch, run_to_end(play(game, batch)))
    return balance


def has_verdicts(balance):
    return not any(change.is_open for change in balance.changes)


def is_found(kind, balance):
    if kind == "pair":
        own = {change.item for change in balance.changes}
        return any(pair.is_broken and {*pair.items} == own for pair in balance.pairs)
    if kind == "spike" and not balance.changes[0].group:
        return bool(balance.overall.spike and balance.overall.spike.is_new)
    return balance.changes[0].verdict == (STRONG if kind == "spike" else kind)


def plant(number, game, kind, design, seed):
    """Whether it is found, and for each fix, whether it holds."""

    def is_over(balance):
        is_fixed = has_verdicts(balance) and not any(change.is_fixing for change in balance.changes)
        return is_fixed and (kind in (STRONG, WEAK) or is_found(kind, balance))

    balance = judged(game, design, f"{seed}-{number}", is_over)
    print(f"{game} {kind}: {'found' if is_found(kind, balance) else 'MISSED'}")
    fixes = {change.path: change.fix for change in balance.changes if change.fix}
    after = judged(game, balance.fixed, f"{seed}-again-{number}", has_verdicts).changes if fixes else []
    verdicts = {change.path: change.verdict for change in after}
    for change in balance.changes:
        fix = change.fix
        said = (
            fix and f"{key_of(fix.path)} {fix.was} to {fix.value}, then {verdicts.get(change.path, 'stock')}"
        )
        print(
            f"  {key_of(change.path)}: {change.verdict} in {len(change.rows)} trials; fix: {said}", flush=True
        )
    return is_found(kind, balance), [verdicts.get(path) not in (STRONG, WEAK) for path in fixes]


def saving(name, params, design, size=192):
    """The trials, and the paired whole runs, that give an interval of ± half of an item's effect."""
    game = load_game(name)
    params = frozen(params | {"design": design})
    (item,), trials = game.design.items(design), trials_of(game, params)
    for kind, setup in (("trials", trials.setup(trials.group(item), [item])), ("runs", ())):
        trial, began = partial(Trials.trial, trials) if kind == "runs" else trials.trial, time.process_time()
        gaps = [
            run_to_end(trial(setup, [item], "saving", n))[0] - run_to_end(trial(setup, [], "saving", n))[0]
            for n in range(size)
        ]
        needed = (2 * 1.96 * stdev(gaps) / fmean(gaps)) ** 2
        seconds = (time.process_time() - began) / size * needed
        print(f"{name}: {needed:.0f} pairs of {kind}, {seconds:.1f} s (effect {fmean(gaps):.2f})", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="planted")
    parser.add_argument("--saving", action="store_true", help="instead, compare trials with paired win rates")
    args = parser.parse_args()
    seed = args.seed
    if args.saving:
        saving(
            "deck", {"slope": 0.8}, new("cards", maul=card("amber", "common", "attack", 1, {"damage": 26}))
        )
        saving("merge", {"growth": 18}, new("catalysts", sun=catalyst("common", {"boost": "always"})))
        return
    results = [plant(number, *fault, seed) for number, fault in enumerate(FAULTS)]
    verdicts = []
    for number, (game, design) in enumerate(copies()):
        (change,) = judged(game, design, f"{seed}-copy-{number}", has_verdicts).changes
        print(f"{game} {key_of(change.path)}: {change.verdict} in {len(change.rows)} trials", flush=True)
        verdicts.append(change.verdict)
    fixes = [holds for _, each in results for holds in each]
    print(f"Faults found: {sum(found for found, _ in results)} of {len(results)}")
    print(f"Fixes that hold: {sum(fixes)} of {len(fixes)}")
    print(f"Copies accused: {verdicts.count(STRONG) + verdicts.count(WEAK)} of {len(verdicts)}")
    print(f"CPU time: {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
