"""The self-play that Deck's two models are fitted to. `python -m climb.lab.review.fitting deck` runs it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from climb.core.chance import Chance
from climb.core.game import Game
from climb.core.options import Choice, resolve_params
from climb.core.work import conclude
from climb.games.deck.ai.card_values import reserve
from climb.games.deck.ai.estimate import Estimator
from climb.games.deck.ai.expectations import EXPECTED, FIRMNESS, MISLEADING
from climb.games.deck.ai.fight_cost import fight_features
from climb.games.deck.ai.network_fitting import Turns, fit_network
from climb.games.deck.ai.outlook import FIGHTS, later_features, room_features, survival_features
from climb.games.deck.ai.room_search import RoomSearch
from climb.games.deck.ai.traits import Traits, card_traits, effect_traits, perk_traits
from climb.games.deck.ai.turn_search import TurnSearch, before_spoils, potions_left
from climb.games.deck.rules.rooms import end_fight
from climb.games.deck.rules.state import State
from climb.games.deck.rules.visit import Visit
from climb.lab.agents import make_agent
from climb.lab.review.calibration import PARTS
from climb.lab.review.calibration_fitting import Varied
from climb.lab.review.fitting import Parts, Trainer
from climb.lab.review.model import Model, load_model
from climb.lab.review.regression import Example, fit_parts

_TRUST, _LATER_TRUST = 0.6, 0.85
"""How far a room's target rests on what really followed, rather than on the next room's estimate."""
_SWEEPS = 5
_DECAY, _LONG_DECAY = 12.0, 250.0
_SPARRING, _LONG_RUNS = (3000, 6000), 700
"""With several acts, single fights come first, starting from version 1's model. Each has a deck of its own,
whereas a long run's fights share one, and so say little about what each effect is worth."""
_AGAIN = 1_000_000
"""Added to the number of a run that must be started anew."""
_LONG_WEIGHTS = {"room": 0.25, "later": 0.08}
"""The long runs are few, and all the rooms of one share its result."""


class Played(NamedTuple):
    number: int
    actions: list[str]


class Fought(NamedTuple):
    kind: str
    won: bool
    turns: list[tuple[Traits, float]]
    """The features and the HP at the start of each turn. Here and below, potions count as HP."""
    last_hp: float


class Stop(NamedTuple):
    """A room that is entered, or whose fight is won."""

    run: State
    hp: float
    gold: int
    taken: int = 0
    """How many of a boss's rewards are behind."""


class Sight(NamedTuple):
    """A stop's features for each model that has a say there."""

    act: int
    room: Traits | None
    later: Traits | None


class DeckTrainer(Trainer[State, Played]):
    passes: Sequence[int] = (500, 400, 800, 2600)
    ridge = 0.7
    probes = 4
    further_weak_runs = 400
    varied: Varied = {"hero": 10}

    def __init__(self, game: Game[State]) -> None:
        super().__init__(game)
        self._model: Model | None = None
        self._sparring = sum(_SPARRING) if game.rules > 1 else 0
        if self._sparring:
            first = load_model(__file__, 1).parts
            self.first_model = Model({name: first[name] for name in first if name not in PARTS} | EXPECTED)
            self.passes = (*_SPARRING, _LONG_RUNS)
            self.calibration_runs, self.further_weak_runs, self.hard_coach_runs = 1200, 600, 1600

    def _is_one_fight(self, number: int) -> bool:
        return number % _AGAIN < self._sparring

    def _start(self, number: int) -> tuple[State, Chance]:
        """Two runs in three are handed to the coach part of the way up, in whatever state weak play left."""
        game, chance = self.game, Chance(f"fit-{number}")
        luck = chance.stream("setting")
        params: dict[str, object] = {"all_colours": luck.happens(1, 10)}
        for dial in game.dials:
            params[dial.name] = luck.choice(dial.values)
        # Easy runs of one act are nearly all won, and so teach little.
        slopes = [luck.choice(game.dials[0].values) for _ in range(2)]
        params["slope"] = slopes[0] if self._sparring else max(slopes)
        for option in game.options:
            if isinstance(option, Choice) and (option.name == "hero" or luck.happens(1, 5)):
                params[option.name] = luck.choice(option.values)
        run = game.start(resolve_params(game.options, params), chance)
        if luck.happens(1, 3) and not self._is_one_fight(number):
            return run, chance
        floor, weak = (
            luck.between(1, len(run.route) * run.acts),
            make_agent(luck.choice(("random", "greedy")), game),
        )
        if self._is_one_fight(number) and luck.happens(1, 4):
            floor += -floor % len(run.route)  # a boss, as decks are judged by those
        chooser = luck.choice((weak, make_agent("heuristic", game)))
        skips = luck.happens(1, 6)
        while run.depth < floor or (run.fight is None and run.phase != "map"):
            if run.fight:
                end_fight(Visit(run, chance, []))
                run.player.hp = luck.between(run.player.max_hp // 3, run.player.max_hp)
            elif skips and run.phase == "reward":
                run = game.step(run, "skip", chance)[0]
            else:
                own = chance.fork("weak", run.depth, run.gold)
                run = game.step(run, chooser.choose(run, game.legal_actions(run), own), chance)[0]
        tries = 6 if self._is_one_fight(number) else 2  # a fight that is lost tells less of its cost
        run.player.hp = max(luck.between(1, run.player.max_hp) for _ in range(tries))
        turns = luck.between(1, 4)
        while run.fight and run.fight.turn < turns:
            own = chance.fork("weak", run.fight.turn, run.fight.played)
            after = game.step(run, weak.choose(game.conceal(run), game.legal_actions(run), own), chance)[0]
            if after.phase != "fight":
                return self._start(number + _AGAIN)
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
        has_fought = False
        while run.phase != "over" and not (has_fought and not run.fight and self._is_one_fight(index)):
            has_fought = run.fight is not None
            for action in self._plan(self.game.conceal(run), model, chance.fork("agent", len(actions))):
                run = self.game.step(run, action, chance)[0]
                actions.append(action)
        return Played(index, actions)

    def _replay(self, played: Played) -> tuple[list[Fought], list[Stop], bool]:
        run, chance = self._start(played.number)
        fights, stops = [], []
        turns = [(fight_features(run), _vitality(run))] if run.fight else []
        for action in played.actions:
            after, events = self.game.step(run, action, chance)
            if run.phase == "map" and after.room.kind in FIGHTS and after.fight:
                turns = [(fight_features(after, begun=False), _vitality(run))]
            elif run.phase == "map":
                stops.append(Stop(after, _vitality(after), after.gold))
            elif run.fight is None and not run.room.exits:
                kept = run.copy()
                kept.deck, kept.relics, kept.player.max_hp = after.deck, after.relics, after.player.max_hp
                stops.append(Stop(kept, _vitality(run), after.gold, 1 + (run.phase == "treasure")))
            if run.fight and after.phase != "fight":
                left, gold = before_spoils(run, events)
                hp = left + potions_left(run, events) if left > 0 else left
                if hp <= 0 and after.in_fight.living:
                    turns.append((fight_features(after), 0))
                fights.append(Fought(run.room.kind, hp > 0, turns, hp))
                if after.phase != "over":
                    stops.append(Stop(run, hp, gold))
            elif after.fight and (run.phase == "map" or action == "end"):
                turns.append((fight_features(after), _vitality(after)))
            run = after
        return fights, stops, run.player.hp > 0

    def fit(self, passes: Sequence[Sequence[Played]], model: Model) -> Parts:
        turns, climbs, survivals = Turns(), [], []
        # The stand-in's runs only get the coach started, and the coach's first are its weakest.
        skipped = min(len(passes) - 1, not self.first_model.parts)
        for played in (played for records in passes[skipped:][-2:] for played in records):
            fights, stops, won = self._replay(played)
            if not self._is_one_fight(played.number):
                climbs.append((stops, won))
            for fight in fights:
                hps = [hp for _, hp in fight.turns] + [fight.last_hp]
                turns.add_fight((f, hp - hps[i + 1] if hp else None) for i, (f, hp) in enumerate(fight.turns))
                part = "boss" if fight.kind == "boss" else "survival"
                survivals += [(part, hp, fight.won) for hp in hps[:-1]]
        parts, costs = fit_network(turns, _LONG_DECAY if self._sparring else _DECAY)
        examples = [
            Example(part, survival_features(hp, cost), won)
            for (part, hp, won), cost in zip(survivals, costs, strict=True)
            if hp
        ]
        parts |= fit_parts(examples, self.ridge)
        if not climbs:
            return {**parts, **EXPECTED}
        return {**parts, **self._fit_rooms(climbs, Estimator(Model(parts)))}

    def _fit_rooms(self, climbs: Sequence[tuple[list[Stop], bool]], estimator: Estimator) -> Parts:
        def sight(run: State, hp: float, gold: int, taken: int) -> Sight:
            deck = estimator.strength(run)
            room = room_features(run, run.floor, run.path[-1], hp, gold, deck) if run.room.exits else None
            later = later_features(run, run.floor, hp, gold, deck, taken) if run.acts_left else None
            return Sight(run.act, room, later)

        seen = [([sight(*stop) for stop in stops], won) for stops, won in climbs]

        def examples(model: Model) -> Iterator[Example]:
            for sights, won in seen:
                for example in _room_examples(sights, won, model):
                    yield _of_long_run(example) if self._sparring else example

        model = Model({})
        ridge, expected = (FIRMNESS, EXPECTED) if self._sparring else (self.ridge, None)
        for _ in range(_SWEEPS):
            model = Model(fit_parts(examples(model), ridge, expected))
        return model.parts

    def fingerprint_runs(self) -> range:
        return range(self._sparring, self._sparring + self.probes)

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
            *([list(effect_traits(potion.effects))] for potion in ruleset.potions),
        ]


def _vitality(run: State) -> float:
    return run.player.hp + reserve(run)


def _of_long_run(example: Example) -> Example:
    kept = {name: amount for name, amount in example.features.items() if not name.startswith(MISLEADING)}
    return example._replace(features=kept, weight=_LONG_WEIGHTS[example.part])


def _room_examples(sights: Sequence[Sight], won: bool, model: Model) -> Iterator[Example]:
    """TD(λ), from the last room down. The later acts are known only where this one was cleared."""
    clear, act, onward = float(won), sights[-1].act if sights else 0, 1.0
    later: float | None = None
    for number, room, ahead in reversed(sights):
        if number != act or (room is None and later is None):
            clear, later, act = 1.0, clear * onward, number
        if room is not None:
            yield Example("room", room, clear)
            if model.parts:
                clear += (1 - _TRUST) * (model.chance("room", room) - clear)
        if ahead is not None:
            onward = model.chance("later", ahead)
            if later is not None:
                yield Example("later", ahead, later)
                onward = later = later + (1 - _LATER_TRUST) * (onward - later) * bool(model.parts)


TRAINER = DeckTrainer
