"""The runs that Deck's model is fitted to, and what they teach. `climb train --game deck` plays them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from climb.core.chance import Chance, Stream
from climb.core.game import Game
from climb.core.options import Choice
from climb.core.work import run_to_end
from climb.games.deck.ai import priors
from climb.games.deck.ai.estimate import Estimator, survival_head
from climb.games.deck.ai.fight_cost import fight_features, potion_hp, survival_features
from climb.games.deck.ai.outlook import FIGHTS, later_features, room_features
from climb.games.deck.ai.room_search import RoomSearch
from climb.games.deck.ai.traits import card_traits, effect_traits, perk_traits
from climb.games.deck.ai.turn_search import TurnSearch
from climb.games.deck.ai.turn_tree import before_spoils
from climb.games.deck.rules.rooms import end_fight
from climb.games.deck.rules.state import State
from climb.games.deck.rules.visit import Visit
from climb.lab.agents import make_agent
from climb.lab.agents.model import Model, exp
from climb.lab.learn.trainer import Coach, Example, Head, Move, Trainer

_KINDS_OF_RUN = ("whole", "act", "weak", "weak", *["fight"] * 5, "whole", "whole", *["first act"] * 5)
"""`act` and `fight` start on a random floor with another agent's deck, and `weak` in a weak agent's fight.

The coach must draft many of the decks itself. It takes whatever the model overrates, and only so finds out.
"""
_RUNS, _USUAL_RUNS = 2000, 160
"""The rest of a round are short drills from just before a weak player's death, where survival is in doubt."""
_FIGHTS_ONLY = ("weak", "fight", "last stand")
_ROOM_WEIGHT, _LATER_WEIGHT = 0.5, 0.15
"""Examples count for less where they share one result."""
_USUAL_COST = 25
"""A cost scatters in proportion to its size, so the hopeless fights would otherwise outweigh all others."""


class _Turn(NamedTuple):
    """The start of one, or the moment before the fight."""

    run: State
    hp: float
    potions: float
    begun: bool = True


class _Stop(NamedTuple):
    """A room that is entered, or whose fight is won."""

    run: State
    hp: float
    gold: int
    reached: float = 1.0
    """The model's chance of getting here from the stop before."""
    taken: int = 0
    """How many of a boss's rewards are behind."""
    is_real: bool = True
    """False for where a fight that was lost would have led."""


def _kind(number: int) -> str:
    if number % _RUNS >= _USUAL_RUNS:
        return "last stand" if number % 3 else "weak"
    return _KINDS_OF_RUN[number % len(_KINDS_OF_RUN)]


class DeckTrainer(Trainer[State]):
    stages = (
        (Head("", units=9, is_amount=True, lookahead=0.85, firmness=250_000),),
        (Head("survival", firmness=1), Head("boss", firmness=2)),
        (Head("room", lookahead=0.8, firmness=12, priors=priors.ROOM),),
        (Head("later", lookahead=0.9, firmness=12, priors=priors.LATER),),
    )
    rounds, runs, window = 3, _RUNS, 4
    weak_agents = ("random", "greedy")

    def __init__(self, game: Game[State]) -> None:
        super().__init__(game)
        self._heroes = next(o.values for o in game.options if isinstance(o, Choice) and o.name == "hero")
        self._begun: dict[int, State] = {}
        self._estimator: Estimator | None = None

    # Play

    def setting(self, luck: Stream) -> dict[str, object]:
        params = super().setting(luck)
        params["all_colours"] = luck.happens(1, 10)
        params["hero"] = luck.choice(self._heroes)
        if luck.happens(1, 3):
            params |= {dial.name: dial.default for dial in self.game.dials}
        return params

    def has_weak_start(self, number: int) -> bool:
        return _kind(number) == "weak"

    def begin(self, number: int, chance: Chance) -> State:
        """Kept, since every stage of a fit plays each run again."""
        if number not in self._begun:
            run = super().begin(number, chance)
            kind = _kind(number)
            if kind in ("act", "fight", "last stand"):
                run = self._played_weakly(self._part_way_up(run, kind, chance), kind, chance)
            self._begun[number] = run
        return self._begun[number]

    def _part_way_up(self, run: State, kind: str, chance: Chance) -> State:
        """Its fights are given to it, and an agent of any strength drafts."""
        game, luck = self.game, chance.stream("way up")
        floor = luck.between(1, len(run.route) * run.acts)
        if kind == "last stand":  # weak players seldom get far
            floor = min(floor, luck.between(1, len(run.route) * run.acts))
        if kind == "fight" and luck.happens(1, 4):
            floor += -floor % len(run.route)  # a boss, as decks are judged by those
        agent = make_agent(luck.choice(("random", "greedy", "heuristic", "heuristic")), game)
        skips = luck.happens(1, 8)
        while run.depth < floor or not (run.fight or (kind == "act" and run.phase == "map")):
            if run.fight:
                end_fight(Visit(run, chance, []))
                run.player.hp = luck.between(run.player.max_hp // 3 + 1, run.player.max_hp)
            elif skips and run.phase == "reward":
                run = game.step(run, "skip", chance)[0]
            else:
                own = chance.fork("weak", run.depth, run.gold)
                run = game.step(run, agent.choose(run, game.legal_actions(run), own), chance)[0]
        run.player.hp = max(luck.between(1, run.player.max_hp) for _ in range(2 if kind == "fight" else 3))
        return run

    def _played_weakly(self, run: State, kind: str, chance: Chance) -> State:
        """By a weak agent or a player who only ends the turn: up to three turns, or nearly to the end."""
        game, luck = self.game, chance.stream("first turns")
        turn, name, starts = luck.between(1, 4), luck.choice(("random", "greedy", "greedy", "")), [run]
        name = luck.choice(("random", "")) if kind == "last stand" else name
        while run.phase == "fight" and (kind == "last stand" or run.in_fight.turn < turn):
            action, own = "end", chance.fork("weak", run.in_fight.turn, run.in_fight.played)
            if name:
                action = make_agent(name, game).choose(game.conceal(run), game.legal_actions(run), own)
            run = game.step(run, action, chance)[0]
            if action == "end" and run.phase == "fight":
                starts.append(run)
        return luck.choice(starts[-3:]) if kind == "last stand" else starts[-1]

    def is_done(self, number: int, first: State, state: State) -> bool:
        if _kind(number) in _FIGHTS_ONLY:
            return state.fight is None
        return _kind(number) != "whole" and state.act > first.act

    def coach(self, model: Model) -> Coach[State]:
        game, estimator = self.game, Estimator(model)

        def plan(run: State, legal: Sequence[str], chance: Chance) -> Sequence[str]:
            if run.fight:
                return run_to_end(TurnSearch(game, estimator, run).best()).plan
            results = run_to_end(RoomSearch(game, estimator).results(run, legal))
            return max(results.values(), key=lambda result: result.chance).plan

        return plan

    # Targets

    def examples(
        self, stage: int, number: int, moves: Sequence[Move[State]], model: Model
    ) -> Iterable[Example]:
        if stage == 0:  # a hopeless fight's cost is mostly the network's own guess, and would inflate it
            return () if _kind(number) == "last stand" else _costs(moves)
        if stage > 1 and _kind(number) in _FIGHTS_ONLY:
            return ()
        if self._estimator is None or model is not self._estimator.model:
            self._estimator = Estimator(model)
        return (_survivals, _rooms, _later_acts)[stage - 1](self._estimator, moves)

    def content(self) -> object:
        ruleset = super().begin(0, Chance(0)).ruleset
        return [
            {key: card_traits(card) for key, card in ruleset.card.items()},
            {r.id: [r.when, list(effect_traits(r.effects)), perk_traits(r)] for r in ruleset.relics},
            {
                name: [enemy.hp, enemy.odds, [[*m[:3], list(effect_traits(m.effects))] for m in enemy.moves]]
                for name, enemy in ruleset.enemy.items()
            },
            {hero.id: [hero.hp, hero.relic, hero.classic] for hero in ruleset.heroes},
            {
                story.id: [
                    [type(c).__name__, getattr(c, "amount", 0)] for cs in story.choices.values() for c in cs
                ]
                for story in ruleset.stories
            },
            *([list(effect_traits(potion.effects))] for potion in ruleset.potions),
        ]


def _turn(run: State) -> _Turn:
    return _Turn(run, run.player.hp, potion_hp(run))


def _fights(moves: Sequence[Move[State]]) -> Iterator[tuple[list[_Turn], State]]:
    """The turns of each fight that ends, and the moment at which it does."""
    first = moves[0].before
    turns = [_turn(first)] if first.fight and not first.fight.played else []
    for before, action, after, events in moves:
        if before.phase == "map" and after.phase == "fight":
            turns = [_Turn(after, before.player.hp, potion_hp(before), begun=False), _turn(after)]
        elif before.phase == "fight" and after.phase != "fight":
            yield turns, after if after.fight and after.fight.living else before_spoils(before, events)
        elif action == "end":
            turns.append(_turn(after))


def _costs(moves: Sequence[Move[State]]) -> Iterator[Example]:
    """The HP lost in each turn. A defeat only lends its estimate of what the fight would still have cost."""
    for turns, last in _fights(moves):
        is_lost = last.player.hp <= 0
        totals = [turn.hp + turn.potions for turn in turns] + [last.player.hp + potion_hp(last)]
        for index, turn in enumerate(turns):
            goes_on = index + 1 < len(turns) or is_lost
            lost = totals[index] - totals[index + 1]
            features = fight_features(turn.run, turn.begun)
            weight = _USUAL_COST / (_USUAL_COST + exp(features["net"]) / 2) / 2
            yield Example("", features, lost, goes_on, weight)
        if is_lost:
            yield Example("", fight_features(last), weight=0.0)


def _survivals(estimator: Estimator, moves: Sequence[Move[State]]) -> Iterator[Example]:
    for turns, last in _fights(moves):
        for run, hp, potions, begun in turns:
            costs, fight = estimator.costs.of(run), run.in_fight
            group = tuple(enemy.species for enemy in fight.enemies)
            features = survival_features(
                hp, potions, costs.remaining(run) if begun else costs.whole(group, fight.growth)
            )
            yield Example(survival_head(run.room.kind), features, last.player.hp > 0)


def _stops(estimator: Estimator, moves: Sequence[Move[State]]) -> Iterator[_Stop]:
    """A fight counts with the model's chance rather than with its result, which takes most luck out."""
    chance = hp = 1.0
    for before, _, after, events in moves:
        if before.phase == "map":
            chance, hp = estimator.passage(before, after.room.kind)
            if after.room.kind not in FIGHTS:
                yield _Stop(after, hp, after.gold)
        elif before.phase == "fight" and after.phase != "fight":
            last = before_spoils(before, events)
            is_won = last.player.hp > 0
            left = last.player.hp + potion_hp(last) if is_won else hp
            if not last.room.exits:  # most runs end at a boss, so there the model must answer to the result
                chance = (chance + is_won) / 2
            yield _Stop(last, left, last.gold, chance, is_real=is_won)
        elif before.phase != "fight" and not before.room.exits:
            kept = before.copy()
            kept.deck, kept.relics, kept.player.max_hp = after.deck, after.relics, after.player.max_hp
            taken = 1 + (before.phase == "treasure")
            yield _Stop(kept, before.player.hp + potion_hp(before), after.gold, taken=taken)


def _rooms(estimator: Estimator, moves: Sequence[Move[State]]) -> Iterator[Example]:
    stops = list(_stops(estimator, moves))
    for index, (run, hp, gold, _, _, is_real) in enumerate(stops):
        if run.room.exits:
            features = room_features(run, run.floor, run.path[-1], hp, gold, estimator.strength(run))
            if not is_real or index + 1 == len(stops):
                yield Example("room", features, weight=0.0)
            elif (onward := stops[index + 1]).run.room.exits:
                yield Example("room", features, discount=onward.reached, weight=_ROOM_WEIGHT)
            else:
                yield Example("room", features, onward.reached, weight=_ROOM_WEIGHT)


def _later_acts(estimator: Estimator, moves: Sequence[Move[State]]) -> Iterator[Example]:
    """An act's stops lead up to the model's own chance at the foot of the next."""
    feet = {move.after.act: move.after for move in moves if move.after.act > move.before.act}
    stops = list(_stops(estimator, moves))
    for index, (run, hp, gold, _, taken, _) in enumerate(stops):
        if run.acts_left:
            features = later_features(run, run.floor, hp, gold, estimator.strength(run), taken)
            if index + 1 < len(stops) and stops[index + 1].run.act == run.act:
                yield Example("later", features, discount=1.0, weight=_LATER_WEIGHT)
            elif foot := feet.get(run.act + 1):
                yield Example("later", features, estimator.on_map(foot), weight=_LATER_WEIGHT)
            else:
                yield Example("later", features, weight=0.0)


TRAINER = DeckTrainer
