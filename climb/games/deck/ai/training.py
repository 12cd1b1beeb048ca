"""The self-play that Deck's two models are fitted to. `python -m climb.review.fitting deck` runs it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from climb.agents import make_agent
from climb.core.chance import Chance
from climb.core.game import Game
from climb.core.options import Choice, resolve_params
from climb.core.work import conclude
from climb.games.deck.ai.estimate import Estimator
from climb.games.deck.ai.fight_cost import fight_features
from climb.games.deck.ai.network_fitting import Turns, fit_network
from climb.games.deck.ai.outlook import FIGHTS, room_features, survival_features
from climb.games.deck.ai.room_search import RoomSearch
from climb.games.deck.ai.traits import Traits, card_traits, effect_traits, perk_traits
from climb.games.deck.ai.turn_search import TurnSearch, before_spoils
from climb.games.deck.rules.rooms import end_fight
from climb.games.deck.rules.state import State
from climb.games.deck.rules.visit import Visit
from climb.review.fitting import Parts, Trainer
from climb.review.model import Model
from climb.review.regression import Example, fit_parts

_TRUST = 0.6
"""How far a room's target rests on what really followed, rather than on the next room's estimate."""
_SWEEPS = 5


class Played(NamedTuple):
    number: int
    actions: list[str]


class Fought(NamedTuple):
    kind: str
    won: bool
    turns: list[tuple[Traits, int]]
    """The features and the HP at the start of each turn."""
    last_hp: int


class Stop(NamedTuple):
    """A room that is entered, or whose fight is won."""

    run: State
    hp: int
    gold: int


class DeckTrainer(Trainer[State, Played]):
    passes = (500, 400, 800, 2600)
    ridge = 0.7
    probes = 4

    def __init__(self, game: Game[State]) -> None:
        super().__init__(game)
        self._model: Model | None = None

    def _start(self, number: int) -> tuple[State, Chance]:
        """Two runs in three are handed to the coach part of the way up, in whatever state weak play left."""
        game, chance = self.game, Chance(f"fit-{number}")
        luck = chance.stream("setting")
        params: dict[str, object] = {"all_colours": luck.happens(1, 10)}
        for dial in game.dials:
            params[dial.name] = luck.choice(dial.values)
        # Easy runs are nearly all won, and so teach little.
        params["slope"] = max(luck.choice(game.dials[0].values) for _ in range(2))
        for option in game.options:
            if isinstance(option, Choice) and (option.name == "hero" or luck.happens(1, 5)):
                params[option.name] = luck.choice(option.values)
        run = game.start(resolve_params(game.options, params), chance)
        if luck.happens(1, 3):
            return run, chance
        floor, weak = luck.between(1, len(run.route)), make_agent(luck.choice(("random", "greedy")), game)
        chooser = luck.choice((weak, make_agent("heuristic", game)))
        skips = luck.happens(1, 6)
        while run.floor < floor or (run.fight is None and run.phase != "map"):
            if run.fight:
                end_fight(Visit(run, chance, []))
                run.player.hp = luck.between(run.player.max_hp // 3, run.player.max_hp)
            elif skips and run.phase == "reward":
                run = game.step(run, "skip", chance)[0]
            else:
                own = chance.fork("weak", run.floor, run.gold)
                run = game.step(run, chooser.choose(run, game.legal_actions(run), own), chance)[0]
        run.player.hp = max(luck.between(1, run.player.max_hp) for _ in range(2))
        turns = luck.between(1, 4)
        while run.fight and run.fight.turn < turns:
            own = chance.fork("weak", run.fight.turn, run.fight.played)
            after = game.step(run, weak.choose(game.conceal(run), game.legal_actions(run), own), chance)[0]
            if after.phase != "fight":
                return self._start(number + 1_000_000)
            run = after
        return run, chance

    def _plan(self, run: State, model: Model, luck: Chance) -> Sequence[str]:
        """The coach's next moves. Before there is a model, `heuristic` stands in."""
        game, legal = self.game, self.game.legal_actions(run)
        if len(legal) == 1:
            return legal
        if not model.parts:
            return [make_agent("heuristic", game).choose(run, legal, luck)]
        if model is not self._model:
            self._model, self._estimator = model, Estimator(model)
        if run.fight:
            return conclude(TurnSearch(game, self._estimator, run).best()).plan
        results = conclude(RoomSearch(game, self._estimator).results(run, legal))
        return [max(results, key=lambda action: results[action].chance)]

    def play(self, model: Model, pass_number: int, index: int) -> Played:
        (run, chance), actions = self._start(index), list[str]()
        while run.phase != "over":
            for action in self._plan(self.game.conceal(run), model, chance.fork("agent", len(actions))):
                run = self.game.step(run, action, chance)[0]
                actions.append(action)
        return Played(index, actions)

    def _replay(self, played: Played) -> tuple[list[Fought], list[Stop], bool]:
        run, chance = self._start(played.number)
        fights, stops = [], []
        turns = [(fight_features(run), run.player.hp)] if run.fight else []
        for action in played.actions:
            after, events = self.game.step(run, action, chance)
            if run.phase == "map" and after.room.kind in FIGHTS and after.fight:
                turns = [(fight_features(after, begun=False), run.player.hp)]
            elif run.phase == "map":
                stops.append(Stop(after, after.player.hp, after.gold))
            if run.fight and after.phase != "fight":
                hp, gold = before_spoils(run, events)
                if hp <= 0 and after.in_fight.living:
                    turns.append((fight_features(after), 0))
                fights.append(Fought(run.room.kind, hp > 0, turns, hp))
                if after.phase != "over":
                    stops.append(Stop(run, hp, gold))
            elif after.fight and (run.phase == "map" or action == "end"):
                turns.append((fight_features(after), after.player.hp))
            run = after
        return fights, stops, run.player.hp > 0

    def fit(self, passes: Sequence[Sequence[Played]], model: Model) -> Parts:
        turns, climbs, survivals = Turns(), [], []
        # The stand-in's runs only get the coach started, and the coach's first are its weakest.
        for played in (played for records in passes[min(len(passes) - 1, 1) :][-2:] for played in records):
            fights, stops, won = self._replay(played)
            climbs.append((stops, won))
            for fight in fights:
                hps = [hp for _, hp in fight.turns] + [fight.last_hp]
                turns.add_fight((f, hp - hps[i + 1] if hp else None) for i, (f, hp) in enumerate(fight.turns))
                part = "boss" if fight.kind == "boss" else "survival"
                survivals += [(part, hp, fight.won) for hp in hps[:-1]]
        parts, costs = fit_network(turns)
        examples = [
            Example(part, survival_features(hp, cost), won)
            for (part, hp, won), cost in zip(survivals, costs, strict=True)
            if hp
        ]
        parts |= fit_parts(examples, self.ridge)
        return {**parts, **self._fit_rooms(climbs, Estimator(Model(parts)))}

    def _fit_rooms(self, climbs: Sequence[tuple[list[Stop], bool]], estimator: Estimator) -> Parts:
        rooms = [
            [
                room_features(run, run.floor, run.path[-1], hp, gold, estimator.strength(run))
                for run, hp, gold in stops
            ]
            for stops, _ in climbs
        ]

        def examples(model: Model) -> Iterator[Example]:
            """TD(λ), from the last room down."""
            for visited, (_, won) in zip(rooms, climbs, strict=True):
                target = float(won)
                for features in reversed(visited):
                    yield Example("room", features, target)
                    if model.parts:
                        target += (1 - _TRUST) * (model.chance("room", features) - target)

        model = Model({})
        for _ in range(_SWEEPS):
            model = Model(fit_parts(examples(model), self.ridge))
        return model.parts

    def behaviour(self, record: Played) -> object:
        fights, _, won = self._replay(record)
        return [record.actions, fights, won]

    def content(self) -> object:
        ruleset = self._start(0)[0].ruleset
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
        ]


TRAINER = DeckTrainer
