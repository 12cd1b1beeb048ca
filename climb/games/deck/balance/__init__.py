"""Deck Climb's experiments: single fights with dealt decks, counted in the HP that they cost."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import Any

from climb.core.agent import Agent
from climb.core.chance import Chance, Stream
from climb.core.design import Item
from climb.core.work import Work
from climb.games.deck.ai.card_values import card_worth, deck_worth, habits, relic_worth
from climb.games.deck.balance.loops import is_endless
from climb.games.deck.balance.planner import Planner
from climb.games.deck.content.ways import WAYS
from climb.games.deck.game import DeckClimb
from climb.games.deck.rules import changes
from climb.games.deck.rules.model import COLOURLESS, Card, Enemy, Relic
from climb.games.deck.rules.rooms import begin_fight
from climb.games.deck.rules.route import Room
from climb.games.deck.rules.ruleset import REWARD_RARITIES, Ruleset
from climb.games.deck.rules.ruleset import Group as Foes
from climb.games.deck.rules.state import PLAYER, State
from climb.games.deck.rules.visit import Visit
from climb.games.deck.wording import Wording
from climb.lab.agents.model import exp, log
from climb.lab.balance.trials import Group, Row, Setup, Trials
from climb.lab.balance.verdicts import Measure
from climb.lab.designs.editing import Path
from climb.locales import Catalogue

_SOFTENING, _USUAL_COST = 10, 30


def _merit(lost: int) -> float:
    """A logarithm, so that halving a boss's toll counts like halving a small fight's, and 0 is no ceiling."""
    return -log(1 + lost / _SOFTENING) if lost > 0 else log(1 - lost / _SOFTENING)


def _hp_saved(merit: float) -> float:
    """In a fight that would cost `_USUAL_COST`."""
    return (_USUAL_COST + _SOFTENING) * (1 - exp(-merit))


_CARDS = Measure("deck.balance.cards", 0.3, 1.5, probe=128, far=1.3, amount=_hp_saved)
_BY_RARITY = {
    "uncommon": _CARDS._replace(weak=0.2, strong=1.9),
    "rare": _CARDS._replace(weak=0.1, strong=2.4),
}
"""Rarer cards are built around, so a dealt deck shows them more unevenly."""
_OTHERS = Measure("deck.balance.others", 0.12, 2.2, probe=128, amount=_hp_saved)
_FOES = Measure("deck.balance.enemies", 0.35, 1.7, slack=3.0, most=128, probe=64)
_WAYS = Measure("deck.balance.ways", 0, 0, amount=_hp_saved)
_BLANK = Card("blank", "curse", None, ())
"""Stands where a tested card would, so that both decks shuffle alike."""
_COPIES = 2
_MAX_HP, _A_LIFE, _MOST_LOST = 1000, 80, 200
"""A fight counts up to a life's HP. One that tests an enemy goes on, to show how much worse it gets."""
_PARTNERS = 2


def _tiers(rules: Ruleset) -> dict[tuple[int, int], tuple[Foes, ...]]:
    """By act and a floor on which they are met: the ordinary fights, then the elites, then the bosses."""
    top = len(rules.floors)
    return {
        (number, floor): groups
        for number, act in enumerate(rules.acts)
        for floor, groups in (*act.fights.items(), (top - 2, act.elites), (top, act.bosses))
    }


def _acts_in_fights(relic: Relic) -> bool:
    heals = relic.when == "victory" and all(isinstance(change, changes.Hp) for change in relic.changes)
    return heals or (bool(relic.effects) and not relic.extra)


class DeckTrials(Trials[State]):
    game: DeckClimb
    opposition = ("enemies", "growth")
    player = "planner"
    way_trials, way_measure, way_margin = 128, _WAYS, 0.15

    def agent(self) -> Agent[State]:
        return Planner(self.game)

    @cached_property
    def _start(self) -> State:
        return self.game.start({**self.params, "profile": "classic", "own_profile": None}, Chance(0))

    def _piece(self, item: Item) -> Any:
        rules = self._start.ruleset
        families = {"cards": rules.card, "relics": rules.relic, "potions": rules.potion}
        return (rules.enemy if item.family == "enemies" else families[item.family])[item.id]  # type: ignore[index]

    def place(self, state: State) -> str:
        return state.fight.enemies[0].species.id if state.fight else ""

    def place_name(self, place: str, t: Catalogue) -> str:
        return Wording(t, self._start.ruleset)(f"enemy.{place}.name")

    def culprit(self, place: str) -> Item | None:
        return Item("enemies", place) if place else None

    # Peers

    def group(self, item: Item) -> Group | None:
        if item.family not in ("cards", "relics", "potions", "enemies"):
            return None
        stock, piece, hero = self.game.ruleset, self._piece(item), self._start.hero.id
        name: str
        peers: Sequence[Any]
        if isinstance(piece, Enemy):
            tiers = _tiers(self._start.ruleset)
            tier = next((at for at, groups in tiers.items() if any(piece in foes for foes in groups)), None)
            if tier is None:
                return None
            names = dict.fromkeys(foes[0].id for foes in _tiers(stock)[tier])
            kind = {0: "boss", 2: "elite"}.get(len(stock.floors) - tier[1], "enemy")
            foes = tuple(Item("enemies", name) for name in names)
            return Group(f"deck.balance.peer.{kind}", foes, _FOES, ("enemy", *tier))
        if isinstance(piece, Card):
            name, peers = piece.rarity, stock.pool(hero, piece.rarity) * (piece.rarity in REWARD_RARITIES)
        elif isinstance(piece, Relic):
            if piece.id in (each.relic for each in stock.heroes):
                return None
            name = "boss_relic" if piece.drawback else "relic"
            peers = [
                relic
                for relic in self._relics(bool(piece.drawback))
                if _acts_in_fights(relic) == _acts_in_fights(piece)
            ]
        else:
            name, peers = "potion", stock.potions
        group = Group(f"deck.balance.peer.{name}", tuple(Item(item.family, peer.id) for peer in peers))
        # A dealt fight has no potion to drink.
        if not peers or (isinstance(piece, Relic) and (piece.when == "drink" or not _acts_in_fights(piece))):
            return group if peers else None
        is_card = isinstance(piece, Card)
        measure = _BY_RARITY.get(name, _CARDS) if is_card else _OTHERS
        return group._replace(measure=measure, setup=("item", "", int(is_card)))

    def _relics(self, of_bosses: bool = False) -> list[Relic]:
        stock = self.game.ruleset
        return [
            relic
            for relic in stock.relics
            if relic.colour in (COLOURLESS, self._start.hero.id)
            and bool(relic.drawback) == of_bosses
            and relic.id not in (hero.relic for hero in stock.heroes)
        ]

    def setup(self, group: Group, items: Sequence[Item]) -> Setup:
        if group.setup[:1] != ("item",):
            return group.setup
        home = next(filter(None, map(self._home, items)), "")
        return "item", home, sum(item.family == "cards" for item in items)

    def peer(self, peers: Sequence[Item], seed: str, index: int) -> Item:
        """One that suits this trial's deck, as the item under test does."""
        ways = list(self._ways)
        suited = [peer for peer in peers if self._home(peer) in ("", ways[index % len(ways)])]
        return super().peer(suited or peers, f"{seed}-{index % len(ways)}", index // len(ways))

    @cached_property
    def _ways(self) -> dict[str, list[Card]]:
        ways: dict[str, list[Card]] = {}
        for card in self.game.ruleset.cards:
            if card.id in WAYS and card.colour == self._start.hero.id:
                ways.setdefault(WAYS[card.id], []).append(card)
        return ways

    def _home(self, item: Item) -> str:
        """The way to win that it needs around it, if any. This reads its effects, and never its id."""
        piece = self._piece(item)
        if not isinstance(piece, Card | Relic):
            return ""
        worth: Any = card_worth if isinstance(piece, Card) else relic_worth
        worths = {way: worth(piece, habits((*self._start.deck, *cards))) for way, cards in self._ways.items()}
        best, *others = sorted(worths, key=lambda way: -worths[way])
        return best if others and worths[best] > worths[others[-1]] + 0.8 else ""

    # Fights

    def trial(self, setup: Setup, given: Sequence[Item], seed: str, index: int) -> Work[Row]:
        if not setup:
            return (yield from super().trial(setup, given, seed, index))
        chance, ways = Chance(f"{seed}-{index}"), list(self._ways)
        way = ways[index % len(ways)]
        if setup[0] == "enemy":
            if not given:
                return [0]
            tier, enemy = (int(setup[1]), int(setup[2])), self._piece(given[0])
            foes = chance.stream("foes").choice([f for f in _tiers(self._start.ruleset)[tier] if enemy in f])
            run = self._dealt(tier, self._ways[way], chance)
            lost, harm = yield from self._fight(run, foes, chance, _MOST_LOST)
            return [lost, way, {str(move): amount for (who, move), amount in harm.items() if who is enemy}]
        tier, foes = self._some_fight(chance.stream("foes"))
        run = self._dealt(tier, self._ways[str(setup[1]) or way], chance)
        pieces = [self._piece(item) for item in given]
        cards = [piece for piece in pieces if isinstance(piece, Card)]
        for card in (*cards, *[_BLANK] * (int(setup[2]) - len(cards))):
            run.deck += (card,) * (_COPIES - 1) + ((index % 2 and card.upgrade) or card,)
        for piece in pieces:
            if not isinstance(piece, Card):
                Visit(run, chance, []).gain(piece)
        return [_merit((yield from self._fight(run, foes, chance))[0])]

    def _some_fight(self, luck: Stream) -> tuple[tuple[int, int], Foes]:
        """Of the standard game, around the first boss. Earlier ones are over before slow cards can act."""
        tiers = _tiers(self.game.ruleset)
        first, second = ([tier for tier in tiers if tier[0] == act] for act in (0, 1))
        tier = luck.choice([*first[2:], *second[1:3]])
        return tier, luck.choice(tiers[tier])

    def _dealt(self, tier: tuple[int, int], way: Sequence[Card], chance: Chance) -> State:
        """A run as it might stand on that floor, with most of its new cards from one way to win."""
        run, stock, luck = self._start.copy(), self.game.ruleset, chance.stream("deck")
        run.route = ((Room("fight", (0,)),),) * len(run.route)
        run.walked, run.path = ("fight",) * len(run.route) * tier[0], (0,) * tier[1]
        run.acts, run.potions = len(stock.acts) + 1, ()
        deck = tuple(stock.card.get(card.id, card) for card in run.deck)
        for _ in range(run.depth * 2 // 5):
            pool = stock.pool(run.hero.id, REWARD_RARITIES[luck.weighted((5, 4, 1))])
            offers = [(*deck, luck.choice(way if way and luck.happens(3, 4) else pool)) for _ in range(2)]
            deck = max(offers, key=deck_worth)
        better = luck.shuffled(range(len(deck)))[: run.depth // 4]
        run.deck = tuple((at in better and card.upgrade) or card for at, card in enumerate(deck))
        run.relics += tuple(luck.shuffled(filter(_acts_in_fights, self._relics()))[: run.depth // 3])
        run.player.max_hp, run.player.hp = _MAX_HP, _MAX_HP * luck.choice((2, 4, 4)) // 5
        return run

    def _fight(
        self, run: State, foes: Foes, chance: Chance, most: int = _A_LIFE
    ) -> Work[tuple[int, Counter[tuple[Enemy, int]]]]:
        """The HP lost, and how much of it to each enemy's each move."""
        game, agent, hp = self.game, Planner(self.game, keeps_potions=False), run.player.hp
        harm, own = Counter[tuple[Enemy, int]](), chance.fork("agent")
        begin_fight(Visit(run, chance, []), foes)
        while run.phase == "fight" and hp - run.player.hp < most:
            legal = game.legal_actions(run)
            action = "end" if len(legal) == 1 else (yield from agent.think(game.conceal(run), legal, own))
            enemies, actor = run.in_fight.enemies, None
            run, events = game.step(run, action, chance)
            for event in events if action == "end" else ():
                if event.kind == "act":
                    actor = enemies[event.slot]
                elif event.kind == "hurt" and event.slot == PLAYER and actor:
                    harm[actor.species, actor.move] += event.amount
        return min(hp - run.player.hp, most), harm

    # Fixes

    def levers(self, item: Item, keys: Sequence[Path], rows: Sequence[Row]) -> Sequence[Path]:
        piece, group = self._piece(item), self.group(item)
        if not isinstance(piece, Enemy) or group is None:
            cost = [key for key in keys if key[2] == "cost"]
            sizes = [key for key in keys if key not in cost and not str(key[2]).startswith("upgraded")][:3]
            # Cards and energy come in steps too coarse to be a fix.
            return [*cost, *sizes] if all(key[-1] in ("draw", "energy") for key in sizes) else [*sizes, *cost]
        peers = [self.game.ruleset.enemy[peer.id] for peer in group.peers]
        harm, hp = _harm(rows), [(*item, "hp")]
        worst = [key for at in harm for key in keys if key[2:4] == ("moves", at) and "odds" not in key][:3]

        def build(enemy: Enemy) -> float:
            return max(move.damage * move.hits for move in enemy.moves) / enemy.hp

        # Whichever of its blows and its HP is further out of line with its peers'.
        is_large = piece.hp * len(peers) > sum(peer.hp for peer in peers)
        is_stout = build(piece) * len(peers) < sum(map(build, peers))
        return [*hp, *worst] if is_stout and is_large else [*worst, *hp]

    # Combos

    def _on_offer(self) -> list[Item]:
        stock, hero = self.game.ruleset, self._start.hero.id
        cards = [Item("cards", card.id) for rarity in REWARD_RARITIES for card in stock.pool(hero, rarity)]
        relics = [Item("relics", relic.id) for relic in self._relics() if _acts_in_fights(relic)]
        return [item for item in cards + relics if not self.values[item.family][item.id]["remove"]]

    def partners(self, item: Item, own: Sequence[Item]) -> Sequence[Item]:
        """The cards beside which it gains most, or that gain most beside it, by the agents' reckoning."""
        piece, deck = self._piece(item), self._start.deck

        def gain(one: Any, beside: Any) -> float:
            if not isinstance(beside, Card) or not isinstance(one, Card | Relic):
                return 0.0
            worth: Any = card_worth if isinstance(one, Card) else relic_worth
            with_it, without = (habits((*deck, card, card)) for card in (beside, _BLANK))
            return float(worth(one, with_it) - worth(one, without))

        others = {other: self._piece(other) for other in (*own, *self._on_offer()) if other != item}
        gains = {other: gain(piece, each) + gain(each, piece) for other, each in others.items()}
        return [other for other in sorted(gains, key=lambda at: -gains[at])[:_PARTNERS] if gains[other] > 1]

    def endless(self, items: Sequence[Item]) -> Work[list[list[Item]]]:
        own = [item for item in items if item.family in ("cards", "relics")]
        others = dict.fromkeys([*own, *self._on_offer()])
        combos: list[list[Item]] = []
        for combo in (*([item] for item in own), *map(list, product(own, others))):
            is_open = len({*combo}) == len(combo) and not any({*each} <= {*combo} for each in combos)
            if is_open and is_endless(self._dealt((0, 1), (), Chance(0)), list(map(self._piece, combo))):
                combos.append(combo)
            yield None
        return combos

    # Ways to win

    @property
    def ways(self) -> Mapping[str, None]:
        return dict.fromkeys(f"deck.balance.way.{way.replace(' ', '_')}" for way in self._ways)

    def way(self, name: str, seed: str, index: int) -> Work[Row]:
        """With the design's own cards, each in the way that it suits, or in all."""
        chance, rules = Chance(f"{seed}-{index}"), self._start.ruleset
        way = dict(zip(self.ways, self._ways, strict=True)).get(name)
        offered = [card for rarity in REWARD_RARITIES for card in rules.pool(self._start.hero.id, rarity)]
        cards = [
            card
            for card in offered
            if not way
            or WAYS.get(card.id) == way
            or (card.id not in self.game.ruleset.card and self._home(Item("cards", card.id)) in ("", way))
        ]
        tier, foes = self._some_fight(chance.stream("foes"))
        return [_merit((yield from self._fight(self._dealt(tier, cards, chance), foes, chance))[0])]

    # Words

    def about(self, item: Item, rows: Sequence[Row], t: Catalogue) -> str:
        piece, words = self._piece(item), Wording(t, self._start.ruleset)
        if isinstance(piece, Enemy):
            return self._about_enemy(piece, rows, words)
        if not isinstance(piece, Card):
            return words.text(piece)
        for kind in ("damage", "block"):
            stock, size = self.option.standard["cards"], _size(self.values["cards"][item.id], kind)
            peers = self.game.ruleset.pool(None, piece.rarity)
            sizes = [_size(stock[c.id], kind) for c in peers if c.cost == piece.cost and c.id != item.id]
            if size and any(sizes):
                low, high = min(filter(None, sizes)), max(sizes)
                span = words("balance.span", low=low, high=high) if low < high else low
                rarity = words(f"balance.peers.{piece.rarity}")
                return words(f"balance.{kind}", size=size, cost=piece.cost, peers=rarity, span=span)
        return words("balance.for_energy", cost=piece.cost, text=words.text(piece))

    def _about_enemy(self, enemy: Enemy, rows: Sequence[Row], words: Wording) -> str:
        parts, hp = [], self._start.hero.hp
        for at, share in list(_harm(rows).items())[:1]:
            move = enemy.moves[at]
            size = f"{move.damage} × {move.hits}" if move.hits > 1 else move.damage
            parts.append(words("balance.move", number=at + 1, size=size, share=share))
        alive = {way: [row[0] < hp for row in rows if row[1] == way] for way in self._ways}
        shares = sorted(((sum(each) / len(each), way) for way, each in alive.items() if each), reverse=True)
        if shares and shares[-1][0] < 1:
            decks = (f"{words('balance.way.' + way.replace(' ', '_'))} {share:.0%}" for share, way in shares)
            parts.append(words("balance.survive", decks=words("text.list").join(decks)))
        return words("text.between").join(parts)


def _harm(rows: Sequence[Row]) -> dict[int, float]:
    """Each move's share of the damage that an enemy did, the largest first."""
    harm = Counter[str]()
    for row in rows:
        harm.update(row[2])
    return {int(at): amount / harm.total() for at, amount in harm.most_common() if amount}


def _size(card: Any, kind: str) -> int:
    """All that a card gives of one thing, or 0 if that depends on something."""
    rows = [row for row in card["effects"] if kind in row]
    is_plain = not any(row.keys() - {kind, "hits", "everyone"} for row in rows)
    return is_plain * sum(row[kind] * row.get("hits", 1) for row in rows)


TRIALS = DeckTrials
