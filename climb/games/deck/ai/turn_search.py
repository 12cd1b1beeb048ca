"""Searches the rest of a turn through the game's own `step`, and judges each line by where it ends up."""

from collections.abc import Sequence
from math import fsum, inf, sqrt
from typing import NamedTuple

from climb.core.chance import Chance
from climb.core.game import Game
from climb.core.work import Work
from climb.games.deck.ai.card_values import reserve
from climb.games.deck.ai.estimate import Estimator, Stakes
from climb.games.deck.ai.traits import card_traits
from climb.games.deck.rules.model import Card, Potion
from climb.games.deck.rules.state import PLAYER, Event, State

FUTURES = [Chance("deck advisor").fork("future", number) for number in range(6)]
"""Always the same, so that a plan keeps its value from one card to the next."""
_DRAWS = 4
"""How many ways the first draw of a line is tried."""
_EFFORT = 1500
"""Divided by the square of the hand's size, it is how many lines are followed to their end."""
_MOST_STEPS = 4000
"""After so many, only the likeliest card is followed. Free cards can make a turn's lines endless."""
_LATE_DRAWS, _LATE_EFFORT, _LATE_WIDTH = 2, 250, 2
"""Later acts have far more lines, so there each step tries only the plays that did best when last tried."""
_STEPS_A_SLICE = 6

Passed = frozenset[Card | Potion]
"""The cards that draw, and that a line could have played earlier. Drawing later only means knowing less."""
_NONE: Passed = frozenset()


class Line(NamedTuple):
    """The best way on to the end of the turn. Past a draw, the numbers are means."""

    chance: float
    hp: float
    """Once the enemies have answered."""
    cost: float
    """The HP that the fight should cost after that."""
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


def potions_left(run: State, events: Sequence[Event]) -> float:
    """Their worth at that same moment."""
    if events and events[0].kind == "drink":
        run = run.copy()
        run.potions = run.potions[: events[0].amount] + run.potions[events[0].amount + 1 :]
    return reserve(run)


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

    def __init__(self, run: State, stop: Line) -> None:
        self.run, self.stop = run, stop
        self.best: dict[Passed, Line] = {}


class TurnSearch:
    def __init__(self, game: Game[State], estimator: Estimator, run: State) -> None:
        self._game, self._costs = game, estimator.costs.of(run)
        self.stakes = Stakes(estimator, run)
        self._root = run.copy()
        fight = self._root.in_fight
        fight.draw, fight.shuffled = FUTURES[0].stream("pile", fight.turn).shuffled(fight.draw), True
        self._repeats = any(card.repeats for card in fight.hand + fight.draw + fight.discard)
        self._nodes: dict[object, _Node] = {}
        self._stops: dict[object, Line] = {}
        self._remaining: dict[object, float] = {}
        self._effort = (_LATE_EFFORT if run.act else _EFFORT) / max(len(fight.hand) * len(fight.hand), 25)
        self._draws = _LATE_DRAWS if run.act else _DRAWS
        self._promises: dict[tuple[Card | Potion, str], float] = {}
        self._steps = 0
        self._wanted: Potion | None = None

    def best(self) -> Work[Line]:
        """Quicker than `lines`, as it need not do justice to a first move that is not the best."""
        return self._best(_Node(self._root, self._stop(self._root)), self._effort / 2, None, _NONE)

    def lines(self, legal: Sequence[str]) -> Work[dict[str, Line]]:
        """The best line that begins with each action."""
        root, hand = self._root, self._root.in_fight.hand
        # Which of two equal cards is played matters only to a card that burns the leftmost.
        places_matter = any("scrap" in card_traits(card) for card in hand)
        twins = {action: action if places_matter else _twin(root, action) for action in legal[:-1]}
        distinct = list(dict.fromkeys(twins.values()))
        effort = self._effort / max(len(distinct), 1)
        found = yield from self._open_with(distinct, effort)
        best = max(found, key=lambda action: found[action].chance, default="end")
        if best.startswith("drink"):
            # It can as well be drunk after a card, or each card played before it would look like an error.
            self._wanted = root.potions[int(best.split()[1])]
            self._nodes.clear()
            self._steps = 0
            found |= yield from self._open_with([action for action in distinct if action != best], effort)
        return {action: found[twin] for action, twin in twins.items()} | {"end": self._stop(root)}

    def _open_with(self, actions: Sequence[str], effort: float) -> Work[dict[str, Line]]:
        found = {}
        for action in actions:
            node = self._play(self._root, action, FUTURES[0])
            found[action] = yield from self._follow(self._root, action, node, effort, None, _NONE)
        return found

    def _decided(self, run: State, after: State, events: Sequence[Event], plan: tuple[str, ...]) -> Line:
        hp, gold = before_spoils(run, events)
        return Line(self.stakes.chance(hp, gold, 0.0, potions_left(run, events)), hp, 0.0, plan)

    def _stop(self, run: State) -> Line:
        after, events = self._game.step(run, "end", FUTURES[0])
        if after.phase != "fight":
            return self._decided(run, after, events, ("end",))
        key = _standing(after)
        cost = self._remaining.get(key)
        if cost is None:
            cost = self._remaining[key] = self._costs.remaining(after)
        hp = after.player.hp
        return Line(self.stakes.chance(hp, after.gold, cost, reserve(after)), hp, cost, ("end",))

    def _play(self, run: State, action: str, future: Chance) -> _Node:
        self._steps += 1
        after, events = self._game.step(run, action, future)
        if after.phase != "fight":
            return _Node(after, self._decided(run, after, events, ()))
        fight, standing = after.in_fight, (_standing(after), after.player.hp, after.gold, after.potions)
        key = (standing, *fight.hand, None, *fight.draw, self._repeats and fight.last)
        node = self._nodes.get(key)
        if node is None:
            # Most cards that are left in the hand have no say in how the turn ends.
            ending = (standing, len(fight.draw), *[card for card in fight.hand if card.held or card.keeps])
            stop = self._stops.get(ending)
            if stop is None:
                stop = self._stops[ending] = self._stop(after)
            node = self._nodes[key] = _Node(after, stop)
        return node

    def _follow(
        self, run: State, action: str, node: _Node, effort: float, future: Chance | None, passed: Passed
    ) -> Work[Line]:
        """The line through `node`, where `action` has led. `future` is None until a card is drawn."""
        drawn = 0 if future else _drawn(run, node.run)
        if not drawn:
            line = yield from self._best(node, effort, future, passed)
            return line if future else line._replace(plan=(action, *line.plan))
        cases, pile = [], run.in_fight.draw
        for number, each in enumerate(FUTURES[: self._draws]):
            # Cutting one shuffled pile deals different cards each time, which is steadier than reshuffling.
            cut, other = number * drawn % max(len(pile), 1), run.copy()
            other.in_fight.draw = pile[cut:] + pile[:cut]
            node = self._play(other, action, each)
            cases.append((yield from self._best(node, effort / self._draws, each, _NONE)))
        chance, hp, cost = (fsum(case[field] for case in cases) / self._draws for field in range(3))  # type: ignore[misc]
        spread = fsum((case.chance - chance) * (case.chance - chance) for case in cases) / (self._draws - 1)
        return Line(chance, hp, cost, (action,), sqrt(spread / self._draws), True)

    def _plays(self, run: State, passed: Passed) -> list[tuple[str, Card | Potion, str]]:
        """Each action that is worth trying, with what it uses and its target."""
        plays: list[tuple[str, Card | Potion, str]] = []
        for action in dict.fromkeys([_twin(run, action) for action in self._game.legal_actions(run)[:-1]]):
            verb, index, *target = action.split()
            card = run.in_fight.hand[int(index)] if verb == "play" else run.potions[int(index)]
            # Other potions are weighed as a line's first move only, which keeps the search small.
            if card not in passed and (verb == "play" or run is self._root or card is self._wanted):
                plays.append((action, card, "".join(target)))
        known = [play for play in plays if play[1:] in self._promises]
        poor = sorted(known, key=lambda play: -self._promises[play[1], play[2]])[_LATE_WIDTH:]
        return [play for play in plays if play not in poor]

    def _best(self, node: _Node, effort: float, future: Chance | None, passed: Passed) -> Work[Line]:
        run, options = node.run, []
        if run.phase != "fight":
            return node.stop
        if passed in node.best:
            return node.best[passed]
        # Free cards can lead back to this very position, which is then worth no more than stopping.
        node.best[passed], onward = node.stop, passed
        for action, card, target in self._plays(run, passed):
            child = self._play(run, action, future or FUTURES[0])
            options.append((action, child, card))
            if self._root.act:
                self._promises[card, target] = _promise(node, child) if child.run.phase == "fight" else inf
            if self._steps % _STEPS_A_SLICE == 0:
                yield
        if len(options) > max(effort, 1) or (options and self._steps > _MOST_STEPS):
            likeliest = max(options, key=lambda option: _promise(node, option[1]))[0]
            options = [
                o for o in options if o[0] == likeliest or passed in o[1].best or o[1].run.phase != "fight"
            ]
        elif not future:
            onward = passed.union([card for _, child, card in options if _only_draws(run, child.run, card)])
        best = node.stop
        for action, child, _ in options:
            line = yield from self._follow(run, action, child, effort / len(options), future, onward)
            if line.chance > best.chance:
                best = line
        node.best[passed] = best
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
    if after.phase != "fight":
        return 0
    old, new = before.in_fight, after.in_fight
    return max(len(old.draw), 1) if new.shuffles > old.shuffles else len(old.draw) - len(new.draw)


def _only_draws(before: State, after: State, card: Card | Potion) -> bool:
    """Whether a play draws, and would gain nothing by waiting for another, as an attack might."""
    return isinstance(card, Card) and card.kind != "attack" and not card.repeats and _drawn(before, after) > 0


def _promise(node: _Node, child: _Node) -> float:
    """What a play gains for its energy. One that is free and does no harm comes first."""
    gain = child.stop.chance - node.stop.chance
    if child.run.phase != "fight":
        return -inf
    spent = node.run.in_fight.energy - child.run.in_fight.energy
    return gain / spent if spent > 0 else gain + (gain >= 0 or spent < 0)
