"""Searches the rest of a turn through the game's own `step`, and judges each line by where it ends up."""

from collections.abc import Sequence
from math import fsum, inf, sqrt
from typing import NamedTuple

from climb.core.chance import Chance
from climb.core.game import Game
from climb.core.work import Work
from climb.games.deck.ai.estimate import Estimator, Stakes
from climb.games.deck.ai.traits import card_traits
from climb.games.deck.rules.state import PLAYER, Event, State

FUTURES = [Chance("deck advisor").fork("future", number) for number in range(6)]
"""Always the same, so that a plan keeps its value from one card to the next."""
_DRAWS = 4
"""How many ways the first draw of a line is tried."""
_EFFORT = 1500
"""Divided by the square of the hand's size, it is how many lines are followed to their end."""
_STEPS_A_SLICE = 6


class Line(NamedTuple):
    """The best way on to the end of the turn. Past a draw, the numbers are means and the states one case."""

    chance: float
    hp: float
    """Once the enemies have answered."""
    cost: float
    """The HP that the fight should cost after that."""
    last: State
    """Before the turn is ended, or the fight."""
    plan: tuple[str, ...]
    """The actions, as far as the first that draws."""
    noise: float = 0.0
    """The standard error that comes of trying only a few draws."""
    draws: bool = False


def before_spoils(run: State, events: Sequence[Event]) -> tuple[int, int]:
    """The HP and gold at the moment that a step from `run` decides the fight."""
    hp, gold = run.player.hp, run.gold
    for kind, slot, amount, _ in events:
        if kind == "victory":
            break
        if slot == PLAYER:
            hp += amount * ((kind == "heal") - (kind == "hurt"))
            gold += amount * (kind == "gold")
    return hp, gold


def _standing(run: State) -> tuple[object, ...]:
    """All that the cost of the rest of the fight depends on, within one search."""
    fight, player = run.in_fight, run.player
    return (
        *[(e.hp, e.block, e.enemy, frozenset(e.statuses.items())) if e.hp else None for e in fight.enemies],
        player.block, frozenset(player.statuses.items()), fight.energy, len(fight.hand),
        len(fight.draw) + len(fight.discard), frozenset(fight.burnt), len(fight.burnt),
        frozenset(fight.powers),
    )  # fmt: skip


class _Node:
    """A position in the turn. Different orders of play that meet share one."""

    __slots__ = ("best", "run", "stop")

    def __init__(self, run: State, stop: Line, best: Line | None = None) -> None:
        self.run, self.stop, self.best = run, stop, best


class TurnSearch:
    def __init__(self, game: Game[State], estimator: Estimator, run: State) -> None:
        self._game, self._costs = game, estimator.costs.of(run)
        self.stakes = Stakes(estimator, run)
        self._root = run.copy()
        fight = self._root.in_fight
        fight.draw, fight.shuffled = FUTURES[0].stream("pile", fight.turn).shuffled(fight.draw), True
        self._repeats = any(card.repeats for card in fight.hand + fight.draw + fight.discard)
        self._nodes: dict[object, _Node] = {}
        self._remaining: dict[object, float] = {}
        self._steps = 0

    def lines(self, legal: Sequence[str]) -> Work[dict[str, Line]]:
        """The best line that begins with each action."""
        root, hand = self._root, self._root.in_fight.hand
        # Which of two equal cards is played matters only to a card that burns the leftmost.
        places_matter = any("scrap" in card_traits(card) for card in hand)
        twins = {action: action if places_matter else _twin(root, action) for action in legal[:-1]}
        distinct = list(dict.fromkeys(twins.values()))
        effort = _EFFORT / max(len(hand) * len(hand), 25) / max(len(distinct), 1)
        found = {}
        for action in distinct:
            node = self._play(root, action, FUTURES[0])
            found[action] = yield from self._follow(root, action, node, effort, None)
        return {action: found[twin] for action, twin in twins.items()} | {"end": self._stop(root)}

    def _decided(self, run: State, after: State, events: Sequence[Event], plan: tuple[str, ...]) -> Line:
        hp, gold = before_spoils(run, events)
        return Line(self.stakes.chance(hp, gold, 0.0), hp, 0.0, after if after.fight else run, plan)

    def _stop(self, run: State) -> Line:
        after, events = self._game.step(run, "end", FUTURES[0])
        if after.phase != "fight":
            return self._decided(run, after, events, ("end",))
        key = _standing(after)
        cost = self._remaining.get(key)
        if cost is None:
            cost = self._remaining[key] = self._costs.remaining(after)
        hp = after.player.hp
        return Line(self.stakes.chance(hp, after.gold, cost), hp, cost, run, ("end",))

    def _play(self, run: State, action: str, future: Chance) -> _Node:
        self._steps += 1
        after, events = self._game.step(run, action, future)
        if after.phase != "fight":
            line = self._decided(run, after, events, ())
            return _Node(after, line, line)
        fight = after.in_fight
        key = (
            _standing(after),
            after.player.hp,
            *fight.hand,
            None,
            *fight.draw,
            self._repeats and fight.last,
        )
        node = self._nodes.get(key)
        if node is None:
            node = self._nodes[key] = _Node(after, self._stop(after))
        return node

    def _follow(
        self, run: State, action: str, node: _Node, effort: float, future: Chance | None
    ) -> Work[Line]:
        """The line through `node`, where `action` has led. `future` is None until a card is drawn."""
        drawn = 0 if future or node.run.phase != "fight" else _drawn(run, node.run)
        if not drawn:
            line = node.best or (yield from self._best(node, effort, future))
            return line._replace(plan=(action, *line.plan))
        cases, pile = [], run.in_fight.draw
        for number, each in enumerate(FUTURES[:_DRAWS]):
            # Cutting one shuffled pile deals different cards each time, which is steadier than reshuffling.
            cut, other = number * drawn % max(len(pile), 1), run.copy()
            other.in_fight.draw = pile[cut:] + pile[:cut]
            node = self._play(other, action, each)
            cases.append(node.best or (yield from self._best(node, effort / _DRAWS, each)))
        chance, hp, cost = (fsum(case[field] for case in cases) / _DRAWS for field in range(3))  # type: ignore[misc]
        spread = fsum((case.chance - chance) * (case.chance - chance) for case in cases) / (_DRAWS - 1)
        return Line(chance, hp, cost, cases[0].last, (action,), sqrt(spread / _DRAWS), True)

    def _best(self, node: _Node, effort: float, future: Chance | None) -> Work[Line]:
        run, options = node.run, []
        for action in dict.fromkeys([_twin(run, action) for action in self._game.legal_actions(run)[:-1]]):
            options.append((action, self._play(run, action, future or FUTURES[0])))
            if self._steps % _STEPS_A_SLICE == 0:
                yield
        if len(options) > max(effort, 1):
            likeliest = max(options, key=lambda option: _promise(node, option[1]))
            options = [option for option in options if option is likeliest or option[1].best]
        best = node.stop
        for action, child in options:
            line = yield from self._follow(run, action, child, effort / len(options), future)
            if line.chance > best.chance:
                best = line
        node.best = best
        return best


def _twin(run: State, action: str) -> str:
    """The same play with the last of the equal cards in the hand."""
    verb, index, *target = action.split()
    if verb != "play":
        return action
    hand = run.in_fight.hand
    return " ".join([verb, str(len(hand) - 1 - hand[::-1].index(hand[int(index)])), *target])


def _drawn(before: State, after: State) -> int:
    """How many cards a play drew; at least 1 if it shuffled."""
    old, new = before.in_fight, after.in_fight
    return max(len(old.draw), 1) if new.shuffles > old.shuffles else len(old.draw) - len(new.draw)


def _promise(node: _Node, child: _Node) -> float:
    """What a play gains for its energy. One that is free and does no harm comes first."""
    gain = child.stop.chance - node.stop.chance
    if child.run.phase != "fight":
        return -inf
    spent = node.run.in_fight.energy - child.run.in_fight.energy
    return gain / spent if spent > 0 else gain + (gain >= 0 or spent < 0)
