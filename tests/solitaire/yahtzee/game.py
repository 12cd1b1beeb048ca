"""Solitaire Yahtzee, with the upper bonus, extra Yahtzees and free jokers. 200 points win."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from climb.core.game import Game, Outcome

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
BOXES = (*UPPER, "three", "four", "house", "small", "large", "yahtzee", "chance")
TARGET = 200


class State(NamedTuple):
    dice: tuple
    rolls_left: int = 2
    open: tuple = BOXES
    upper: int = 0
    has_yahtzee: bool = False
    total: int = 0


@cache
def points(dice, box, is_joker):
    counts, faces = sorted(map(dice.count, set(dice))), set(dice)
    if box in UPPER:
        return dice.count(UPPER.index(box) + 1) * (UPPER.index(box) + 1)
    run = max(length for length in range(1, 6) for low in faces if faces >= set(range(low, low + length)))
    return {
        "three": sum(dice) * (counts[-1] >= 3),
        "four": sum(dice) * (counts[-1] >= 4),
        "house": 25 * (counts == [2, 3] or is_joker),
        "small": 30 * (run >= 4 or is_joker),
        "large": 40 * (run == 5 or is_joker),
        "yahtzee": 50 * (counts == [5]),
        "chance": sum(dice),
    }[box]


@cache
def keeps(dice):
    kept = (each for size in range(5) for each in combinations(dice, size))
    return tuple(dict.fromkeys(" ".join(["keep", *map(str, each)]) for each in kept))


def roll(kept, chance, *position):
    stream = chance.stream("dice", *position)
    return tuple(sorted([*kept, *(stream.between(1, 6) for _ in range(5 - len(kept)))]))


class Yahtzee(Game):
    id, rules, options = "yahtzee", 1, ()

    def start(self, params, chance):
        return State(roll((), chance, 13, 2))

    def legal_actions(self, state):
        boxes = [f"score {box}" for box in state.open]
        return [*boxes, *keeps(state.dice)] if boxes and state.rolls_left else boxes

    def step(self, state, action, chance):
        verb, *words = action.split()
        if verb == "keep":
            dice = roll(list(map(int, words)), chance, len(state.open), state.rolls_left - 1)
            return State(dice, state.rolls_left - 1, *state[2:]), ()
        box, dice, is_five = words[0], state.dice, state.dice[0] == state.dice[4]
        is_joker = is_five and "yahtzee" not in state.open and UPPER[dice[0] - 1] not in state.open
        gain = points(dice, box, is_joker)
        upper = min(63, state.upper + gain * (box in UPPER))
        total = state.total + gain + 35 * (state.upper < 63 == upper) + 100 * (is_five and state.has_yahtzee)
        left = tuple(each for each in state.open if each != box)
        has_yahtzee = state.has_yahtzee or (box == "yahtzee" and is_five)
        return State(roll((), chance, len(left), 2) if left else dice, 2, left, upper, has_yahtzee, total), ()

    def set_dial(self, state, name, value, chance):
        return state

    def outcome(self, state):
        return None if state.open else Outcome(state.total >= TARGET, state.total)

    def score(self, state):
        return state.total

    def data(self, state):
        return {
            "round": 14 - len(state.open),
            "dice": list(state.dice),
            "rolls_left": state.rolls_left,
            "open": {box: box in state.open for box in BOXES},
            "upper": state.upper,
            "has_yahtzee": state.has_yahtzee,
            "total": state.total,
        }

    def fingerprint(self, state):
        return list(state)


VERSIONS = {1: Yahtzee()}
