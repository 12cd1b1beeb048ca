"""Each kind of key that the form offers is changed in turn, and the game must play differently."""

import json
from copy import copy
from functools import cache
from itertools import islice, product, tee, zip_longest

import pytest

from climb.core.chance import Chance
from climb.core.design import changed, design_of
from climb.core.errors import Refusal
from climb.core.keys import Family, Kinds, Number, Pick, Rows, Switch, Table, Text
from climb.core.session import Session
from climb.games.merge.wording import Wording
from climb.locales import Catalogue
from climb.registry import load_game

_RACK = {
    "catalysts": ["corner_crown", "frozen_cell", "greenhouse", "nest_egg"],
    "start_energy": 30,
    "jackpot": 50,
}
_STOCK = ["twin_burst", "reserve", "flywheel", "pulse_boost", "grid_clean"]
STAGES = {
    "climb": [{"slope": 1.4}, {"slope": 2.0}],
    "risk": [{"scenario": "workshop"}, {"rate": 0.01}],
    "merge": [
        {"design": {"start": _RACK, "ramp": [40] * 7}, "unlocked": _STOCK},
        {"design": {"start": _RACK | {"start_energy": 3}, "ramp": [300] * 7}, "unlocked": _STOCK},
        {"design": {"start": _RACK, "ramp": [10] * 7}, "unlocked": _STOCK, "growth": 4},
    ],
}
"""Runs that between them meet all of a game's content."""
SEEDS, MOST_MOVES = 6, 400


def seen(name, params, seed):
    """What a player sees of a random run, move by move. The design itself is no part of it."""
    session, luck = Session(load_game(name), str(seed), params), Chance(seed).stream("keys")
    for _ in range(MOST_MOVES):
        legal = session.legal
        yield session.data, legal, session.outcome
        if not legal:
            return
        # Mostly waiting, where that is a move, so that a walk gets somewhere.
        session.advance(legal[-1] if "wait" in legal[-1] and luck.happens(4, 5) else luck.choice(legal))


@cache
def _kept(name, params, seed):
    return tee(seen(name, json.loads(params), seed))[0]


def seen_before(name, params, seed):
    """Played only once, and only as far as it is needed."""
    return copy(_kept(name, json.dumps(params), seed))


def others(node, value):
    match node:
        case Number(low, high, step):
            ends = sorted((low, high), key=lambda end: -abs(end - value))
            near = [round(value + way * step, 3) for way in (4, -1)]  # an end may not fit with other keys
            return [number for number in (*ends, *near) if low <= number <= high and number != value]
        case Switch():
            return [not value]
    return [each for each in node.values if each != value]


def edits(option, node, value, path=()):
    """For each kind of key, its name and the pairs of values, before and after, of which one must differ."""

    def within(key, inner, path):
        for name, pairs in edits(option, *inner, path):
            yield name, [({key: before}, {key: after}) for before, after in pairs]

    match node:
        case Table():
            for key, field in node.fields.items():
                yield from within(key, (field, value[key]), (*path, key))
        case Family():
            by_name = {}
            for member in islice(value, 3):
                for name, pairs in within(member, (node.item, value[member]), (*path, "*")):
                    by_name.setdefault(name, []).extend(pairs)
            yield from by_name.items()
        case Rows(Number() as item):
            for at, number in enumerate(value):
                if option.acts(option.standard, (*path, at)):
                    rows = [[*value[:at], other, *value[at + 1 :]] for other in others(item, number)]
                    yield (*path, at), [(None, each) for each in rows]
        case Rows(Pick() as item):
            yield path, [([], [item.values[0]])]
        case Rows(Kinds(kinds)):
            for kind, row in kinds.items():
                head, *modifiers = row.fields
                for first in getattr(row.fields[head], "values", [None]):
                    yield from row_edits(option, row, kind, first, modifiers, value[:1], path)
        case Text():
            pass  # see the test of names
        case _:
            yield path, [(None, other) for other in others(node, value)]


def row_edits(option, table, kind, first, modifiers, rest, path):
    """A new row must act, and so must each modifier that the form offers beside it."""
    if first is None:
        amounts = [table.blank[kind], *others(table.fields[kind], table.blank[kind])]
        yield (*path, kind), [(rest, [*rest, {kind: amount}]) for amount in amounts if amount]
        return
    row = {kind: first} | ({"count": 2048} if first.endswith("_most") else {})
    yield (*path, first), [(rest, [*rest, row])]
    for key in modifiers:
        if option.acts([row], (0, key)):
            numbers = others(table.fields[key], (table.blank | row)[key])
            yield (*path, first, key), [([row], [row | {key: number}]) for number in numbers]


def is_nothing(design):
    return is_nothing(next(iter(design.values()))) if isinstance(design, dict) else design is None


def differs(name, pairs, seeds=SEEDS):
    for seed, pair, stage in product(range(seeds), pairs, STAGES[name]):
        before, after = (
            stage if is_nothing(design) else stage | {"design": changed(stage.get("design"), design)}
            for design in pair
        )
        try:
            design_of(load_game(name).options).parse(after["design"])
        except Refusal:
            continue
        if any(a != b for a, b in zip_longest(seen_before(name, before, seed), seen(name, after, seed))):
            return True
    return False


@pytest.mark.parametrize(("name", "least"), [("climb", 28), ("risk", 59), ("merge", 450)])
def test_every_kind_of_key_changes_the_game(name, least):
    option = design_of(load_game(name).options)
    kinds = dict(edits(option, option.keys, option.standard))
    assert len(kinds) >= least
    assert [path for path, pairs in kinds.items() if not differs(name, pairs)] == []


def test_a_key_that_does_nothing_would_be_noticed():
    assert not differs("climb", [({"rounds": None}, {"rounds": 12})], 1)
    assert not differs("merge", [({"chain": None}, {"chain": [900, 100, 120, 150, 200]})], 1)


def test_a_catalysts_name_is_shown():
    session = Session(load_game("merge"), "a", {"design": {"catalysts": {"reserve": {"name": "Hoard"}}}})
    assert Wording(session.state.ruleset, Catalogue()).name("reserve") == "Hoard"
