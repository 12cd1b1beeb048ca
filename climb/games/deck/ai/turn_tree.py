"""The positions that a turn can reach through the game's own `step`, and how the turn ends from each.

The search is blind unless it is given a pile: a card that is drawn is a blank that cannot be played. So what
a blind line achieves, it achieves whatever is drawn.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from climb.core.chance import Chance
from climb.core.game import Game
from climb.core.work import Work
from climb.games.deck.ai.estimate import Estimator, hp_left
from climb.games.deck.ai.fight_cost import Prospect, is_last_fight, potion_hp
from climb.games.deck.ai.traits import card_traits
from climb.games.deck.rules.model import Card, Potion
from climb.games.deck.rules.state import PLAYER, Event, Fight, Fighter, State

FUTURES = [Chance("deck advisor").fork("future", number) for number in range(12)]
"""Always the same, so that a plan keeps its value from one card to the next."""
GOLD_HP = 0.12
_BLANK = Card("blank", "curse", None, (), rarity="token")
_THRIFT = 0.02
"""The weight of HP beside the chance. It keeps the coach saving HP in a run that is as good as decided."""
_ENERGY_HP, _ENERGY_DAMAGE, _DRAW_HP = 3.0, 8.0, 1.5
"""Rough worths, which only decide what is tried first."""
_FREE_GAIN = 0.1
"""The least HP that a point of damage or a stack saves later."""
_BEAM = 3
_STEPS_A_SLICE = 6

Use = tuple[Card | Potion, int]
"""What a move uses, and its target's slot or -1. Unlike an action, it is the same anywhere in the turn."""


class Outcome(NamedTuple):
    """Where the player stands once the enemies have answered, or the mean of that over several draws."""

    score: float
    """What lines are ranked by: the chance, and a little for HP."""
    chance: float
    near: float
    hp: float
    cost: float
    """The HP that the fight should cost after that."""
    potions: float
    worth: float
    """All of it in HP: what is left, with potions and gold, less the cost."""


class Ending:
    """How the turn ends. Positions that differ only in cards that stay unplayed share one."""

    __slots__ = ("after", "gold", "hp", "lead", "outcome", "potions", "prospect")
    outcome: Outcome
    lead: float
    """The worth, and for a death also the Block, so that of two deaths the narrower is tried first."""

    def __init__(self, after: State, hp: int, gold: int, potions: float, prospect: Prospect) -> None:
        self.after, self.hp, self.gold, self.potions, self.prospect = after, hp, gold, potions, prospect

    @property
    def wins(self) -> bool:
        return self.hp > 0 and not self.prospect.cost


class Node:
    """A position in the turn. Different orders of play that meet share one."""

    __slots__ = ("edges", "ending", "hidden", "plays", "run")

    def __init__(self, run: State, hidden: list[Card] | None, ending: Ending) -> None:
        self.run, self.ending = run, ending
        self.hidden = hidden
        """The cards for which blanks stand. None where the search is not blind."""
        self.edges: dict[str, Edge] = {}
        """The moves that have been tried."""
        self.plays: dict[str, Use] | None = None


class Edge:
    __slots__ = ("child", "drawn", "use")

    def __init__(self, use: Use, child: Node, drawn: int) -> None:
        self.use, self.child, self.drawn = use, child, drawn


class Reach(NamedTuple):
    """Which lines `explore` tries."""

    order: Callable[[Node], float]
    """The highest first."""
    potions: bool = False
    past_draws: bool = False


def before_spoils(run: State, events: Sequence[Event]) -> State:
    """`run` with the HP, gold and potions of the moment at which a step from it decides the fight."""
    run = run.copy()
    for kind, slot, amount, _ in events:
        if kind == "victory":
            break
        if kind == "drink":
            run.potions = run.potions[:amount] + run.potions[amount + 1 :]
        elif slot == PLAYER:
            run.player.hp += amount * ((kind == "heal") - (kind == "hurt"))
            run.gold += amount * (kind == "gold")
    return run


def _standing(run: State) -> tuple[object, ...]:
    """All that the cost of the rest of the fight depends on, within one search."""
    fight, player = run.in_fight, run.player
    return (
        *[(e.hp, e.block, e.enemy, frozenset(e.statuses.items())) if e.hp else None for e in fight.enemies],
        player.block, frozenset(player.statuses.items()), fight.energy, len(fight.hand),
        len(fight.draw) + len(fight.discard), frozenset(fight.burnt), len(fight.burnt),
        frozenset(fight.powers),
    )  # fmt: skip


class TurnTree:
    def __init__(self, game: Game[State], estimator: Estimator, run: State) -> None:
        self._game, self._estimator, self._kind = game, estimator, run.room.kind
        self._costs, self._stakes = estimator.costs.of(run), estimator.stakes(run)
        self.is_last = is_last_fight(run)
        blind = run.copy()
        fight = blind.in_fight
        cards = fight.hand + fight.draw + fight.discard
        self._repeats = any(card.repeats for card in cards)
        # Which of two equal cards is played matters only to a card that burns the leftmost.
        self._places_matter = any("scrap" in card_traits(card) for card in fight.hand)
        self._nodes: dict[object, Node] = {}
        self._stops: dict[object, Ending] = {}
        self._prospects: dict[object, Prospect] = {}
        self._first_gains: dict[Use, float] = {}
        self.endings: list[Ending] = []
        self.steps = 0
        self.pile, fight.draw, fight.shuffled = fight.draw, [_BLANK] * len(fight.draw), True
        self.root = self._node(blind, self.pile)

    # Endings

    def judge(self, hp: float, gold: int, potions: float, prospect: Prospect) -> Outcome:
        cost, kept = prospect.cost, 0.0 if self.is_last else potions
        total = hp + kept
        worth = total - cost + (0.0 if self.is_last else GOLD_HP * gold)
        if hp <= 0:
            return Outcome(0.0, 0.0, 0.0, 0.0, cost, kept, worth)
        near = self._estimator.survival(self._kind, hp, potions, prospect) if cost else 1.0
        chance = near * self._stakes.after(hp_left(total, cost), gold)
        return Outcome(chance + _THRIFT * total / (total + cost + 50), chance, near, hp, cost, kept, worth)

    def _ending(self, run: State, after: State, events: Sequence[Event], hidden: list[Card] | None) -> Ending:
        fight = after.fight
        if fight is None or not fight.living:
            after, prospect = before_spoils(run, events), Prospect(0.0)
        else:
            key = _standing(after)
            known = self._prospects.get(key)
            if known is None:
                cards = [card for card in fight.hand + fight.draw + fight.discard if card is not _BLANK]
                known = self._prospects[key] = self._costs.remaining(after, cards + (hidden or []))
            prospect = known
        ending = Ending(after, after.player.hp, after.gold, potion_hp(after), prospect)
        ending.outcome = self.judge(ending.hp, ending.gold, ending.potions, prospect)
        ending.lead = ending.outcome.worth + (run.player.block - 20 if ending.hp <= 0 else 0)
        self.endings.append(ending)
        return ending

    def honour_free_gains(self) -> None:
        """The network may rate an ending above one that is better in every way. Then that one goes first."""
        top = max(self.endings, key=lambda ending: ending.outcome.score)
        while top.hp > 0 and not top.wins:
            better = [(ending, gain) for ending in self.endings if (gain := _free_gain(ending, top)) > 0]
            for ending, gain in better:
                cost = max(top.prospect.cost - _FREE_GAIN * gain, top.prospect.cost * 0.8)
                outcome = self.judge(ending.hp, ending.gold, ending.potions, top.prospect._replace(cost=cost))
                if outcome.score > ending.outcome.score:
                    ending.outcome, ending.prospect = outcome, top.prospect._replace(cost=cost)
            if not better:
                return
            top = max(better, key=lambda pair: pair[0].outcome.score)[0]

    # Moves

    def _node(self, run: State, hidden: list[Card] | None) -> Node:
        fight = run.in_fight
        standing = (_standing(run), run.player.hp, run.gold, run.potions, len(fight.draw))
        key = (
            standing, fight.played, tuple(fight.hand), self._repeats and fight.last,
            None if hidden is not None else tuple(fight.draw),
        )  # fmt: skip
        node = self._nodes.get(key)
        if node is None:
            stop = (standing, *[card for card in fight.hand if card.held or card.keeps])
            ending = self._stops.get(stop)
            if ending is None:
                after, events = self._game.step(run, "end", FUTURES[0])
                ending = self._stops[stop] = self._ending(run, after, events, hidden)
            node = self._nodes[key] = Node(run, hidden, ending)
        return node

    def _step(self, run: State, hidden: list[Card] | None, action: str, future: Chance) -> tuple[Node, int]:
        self.steps += 1
        after, events = self._game.step(run, action, future)
        if after.phase != "fight":
            return Node(after, hidden, self._ending(run, after, events, hidden)), 0
        fight, before = after.in_fight, run.in_fight
        if len(fight.draw) == len(before.draw) and fight.shuffles == before.shuffles:
            return self._node(after, hidden), 0
        drawn = [event.subject for event in events if event.kind == "draw"]
        for card in drawn:
            if hidden is not None and card is not _BLANK and card in fight.hand:  # from a reshuffle
                fight.hand[_last_place(fight.hand, card)], hidden = _BLANK, [*hidden, card]
        return self._node(after, hidden), len(drawn)

    def twin(self, run: State, action: str) -> str:
        """The move that the search tries in place of `action`: the same with the last of equal cards."""
        verb, *numbers = action.split()
        if verb != "play" or self._places_matter:
            return action
        hand = run.in_fight.hand
        return " ".join([verb, str(_last_place(hand, hand[int(numbers[0])])), *numbers[1:]])

    def plays(self, node: Node) -> dict[str, Use]:
        """Every move but `end`."""
        if node.plays is None:
            run, node.plays = node.run, {}
            for action in self._game.legal_actions(run)[:-1] if run.phase == "fight" else ():
                words, hand = action.split(), run.in_fight.hand
                index, slot = int(words[1]), int(words[2]) if len(words) > 2 else -1
                if words[0] == "drink":
                    node.plays[action] = run.potions[index], slot
                elif self._places_matter or hand[index] not in hand[index + 1 :]:
                    node.plays[action] = hand[index], slot
        return node.plays

    def edge(self, node: Node, action: str) -> Edge:
        edge = node.edges.get(action)
        if edge is None:
            child, drawn = self._step(node.run, node.hidden, action, FUTURES[0])
            edge = node.edges[action] = Edge(self.plays(node)[action], child, drawn)
        return edge

    def after(self, node: Node, action: str) -> Node:
        """Where any legal move leads, without adding it to the tree."""
        return self._step(node.run, node.hidden, action, FUTURES[0])[0]

    def dealt(self, node: Node, action: str, pile: list[Card], future: Chance) -> Node:
        """Where a move leads with the pile in this order. Nothing may have been drawn before it."""
        run = node.run.copy()
        run.in_fight.draw = pile[:]
        return self._step(run, None, action, future)[0]

    # Ways to grow the tree

    def explore(self, start: Node, budget: int, reach: Reach) -> Work[bool]:
        """Tries every line, level by level. Past the budget it keeps only a beam, and then returns False."""
        level, limit, is_whole = [start] * bool(self.plays(start)), self.steps + budget, True
        while level:
            level.sort(key=reach.order, reverse=True)
            children: dict[Node, None] = {}
            for rank, node in enumerate(level):
                if self.steps > limit and rank >= _BEAM:
                    is_whole = False
                    break
                for action in self.plays(node):
                    if reach.potions or action[0] == "p":
                        is_new, edge = action not in node.edges, self.edge(node, action)
                        if self.plays(edge.child) and (reach.past_draws or not edge.drawn):
                            children[edge.child] = None
                        if is_new and self.steps % _STEPS_A_SLICE == 0:
                            yield
            level = list(children)
        return is_whole

    def play_greedily(self, node: Node) -> None:
        """One line of cards, always the one that gains most for its energy. Only the leader is tried anew."""
        gains = self._first_gains.copy()
        while plays := {use: action for action, use in self.plays(node).items() if action[0] == "p"}:
            for use, action in plays.items():
                if use not in gains:
                    gains[use] = self._first_gains[use] = _gain(node, self.edge(node, action))
            while True:
                use = max(plays, key=gains.__getitem__)
                edge = self.edge(node, plays[use])
                stale, gains[use] = gains[use], _gain(node, edge)
                if gains[use] >= stale:
                    break
            node = edge.child

    def follow(self, node: Node, uses: Sequence[Use]) -> list[tuple[Node, str]]:
        """As much of another line as can be played from here."""
        path = []
        for piece, slot in uses:
            for action, use in self.plays(node).items():
                if use[0] is piece and (use[1] == slot or use[1] < 0):
                    path.append((node, action))
                    node = self.edge(node, action).child
                    break
        return path


def _last_place(hand: list[Card], card: Card) -> int:
    return len(hand) - 1 - hand[::-1].index(card)


def promise(node: Node) -> float:
    return node.ending.lead + _ENERGY_HP * node.run.in_fight.energy


def enemy_hp(run: State) -> int:
    return sum([enemy.hp for enemy in run.fight.enemies]) if run.fight else 0


def _harm(node: Node) -> float:
    """The cost stands for what is set up but not yet dealt, such as Strength."""
    return (
        _ENERGY_DAMAGE * node.run.in_fight.energy
        - enemy_hp(node.ending.after)
        - node.ending.prospect.cost / 4
    )


CARDS, KILL = Reach(promise), Reach(_harm, past_draws=True)
POTIONS, ALL = Reach(promise, potions=True), Reach(promise, potions=True, past_draws=True)


def draw_promise(edge: Edge) -> float:
    """Roughly what the cards that a move draws may bring, in HP."""
    return _DRAW_HP * edge.drawn * min(edge.child.run.in_fight.energy + 0.3, 1.5) if edge.drawn else 0.0


def _gain(node: Node, edge: Edge) -> float:
    """What a card gains for its energy. One that is free and does no harm comes first, after a win."""
    child = edge.child
    if child.run.phase != "fight":
        return 1000.0 if child.ending.wins else -1000.0
    gain = child.ending.lead - node.ending.lead + draw_promise(edge)
    spent = node.run.in_fight.energy - child.run.in_fight.energy
    return gain / spent if spent > 0 else gain + 100 * (gain >= 0 or spent < 0)


def _free_gain(ending: Ending, other: Ending) -> int:
    """How much more HP, damage and statuses `ending` has than `other`; 0 if it is behind in anything."""
    if ending.hp < other.hp or ending.wins or ending.gold < other.gold or ending.potions != other.potions:
        return 0
    ours, theirs = ending.after.in_fight, other.after.in_fight
    if _counts(ours) != _counts(theirs):
        return 0
    leads = _leads(ending.after.player, other.after.player)
    for enemy, rival in zip(ours.enemies, theirs.enemies, strict=True):
        if enemy.hp and enemy.enemy is not rival.enemy:
            return 0
        leads += _leads(rival, enemy) if enemy.hp else [rival.hp]
    if min(leads) < 0 or set(ours.burnt) != set(theirs.burnt):
        return 0
    return sum(leads)


def _counts(fight: Fight) -> tuple[int, ...]:
    others = len(fight.draw) + len(fight.discard) + len(fight.powers)
    return fight.energy, len(fight.hand), len(fight.burnt), others, len(fight.enemies)


def _leads(fighter: Fighter, other: Fighter) -> list[int]:
    """By how much `fighter` is better off, in each respect."""
    leads = [fighter.hp - other.hp, fighter.block - other.block]
    for status in fighter.statuses | other.statuses:
        more = fighter.statuses.get(status, 0) - other.statuses.get(status, 0)
        leads.append(-more if status.harmful else more)
    return leads
