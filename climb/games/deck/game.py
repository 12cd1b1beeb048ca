"""Deck Climb on the common protocol."""

from collections.abc import Sequence
from functools import partial

from climb.core.chance import Chance
from climb.core.documents import Json, match_name, table
from climb.core.errors import InputError, Refusal, quote
from climb.core.game import Game, Outcome, Progress
from climb.core.options import Choice, Dial, Document, Flag, Names, Option, Params
from climb.core.unlocks import read_unlocks, unlocked_among, with_unlocks
from climb.games.deck.content import v1, v2, v3
from climb.games.deck.content.starter_file import check_starters, complete, profile_name
from climb.games.deck.design import DeckDesign
from climb.games.deck.rules import rooms, snapshot, turn
from climb.games.deck.rules.battle import Battle
from climb.games.deck.rules.route import draw_route
from climb.games.deck.rules.ruleset import Ruleset
from climb.games.deck.rules.starter import CLASSIC, Dealer, Slot
from climb.games.deck.rules.state import PLAYER, Event, Fighter, State
from climb.games.deck.rules.visit import Visit

SLOPE = Dial("slope", 0.6, 2.0, 0.1, 1.2)


class OwnProfile(Option):
    """A profile that only a designer's file knows. It takes the place of `profile` while the file has it.

    It is the player's choice and so is remembered, perhaps for longer than the file is in use. A name that
    the file lacks is therefore no error; `DeckClimb.ignored` explains it.
    """

    def parse(self, value: Json) -> str | None:
        return None if value is None else profile_name(value)


class DeckClimb(Game[State]):
    id = "deck"

    def __init__(self, rules: int, ruleset: Ruleset) -> None:
        self.rules = rules
        self.ruleset = ruleset
        self.rares = [card.id for card in ruleset.pool(None, "rare")]
        self.design = DeckDesign(rules, ruleset)
        self.ladder_by: Choice = Choice("hero", list(ruleset.hero), ruleset.heroes[0].id)
        self.options = (
            SLOPE,
            Dial("cards", 2, 4, 1, 3),
            self.ladder_by,
            Choice("profile", [CLASSIC, *complete(ruleset)["profiles"]], CLASSIC),
            Flag("all_colours"),
            Names("unlocked", self.rares),
            Document("starters", partial(check_starters, ruleset)),
            OwnProfile("own_profile", None),
            self.design,
            *(
                [Choice("acts", range(1, len(ruleset.acts) + 1), len(ruleset.acts))]
                if ruleset.later_acts
                else ()
            ),
        )

    def ruleset_for(self, params: Params) -> Ruleset:
        return self.design.built(params["design"]) if "design" in params else self.ruleset

    def profile(self, params: Params) -> str:
        """The profile that the starter deck comes from."""
        own = params.get("own_profile")
        known = complete(self.ruleset, params.get("starters"))["profiles"]
        return str(own if own in known else params["profile"])

    def ignored(self, params: Params) -> Refusal | None:
        """Why `own_profile` has no effect, if it has none."""
        own, used = params.get("own_profile"), self.profile(params)
        return None if own in (None, used) else Refusal("deck.error.no_profile", name=quote(own), used=used)

    def check_params(self, params: Params) -> None:
        if "own_profile" in params:
            if not (profiles := params.get("starters", {}).get("profiles")):
                raise InputError("own_profile names a profile in the file of --starters")
            match_name(params["own_profile"], profiles, "own_profile")

    def starter_deck(self, params: Params, chance: Chance) -> list[Slot]:
        config = complete(self.ruleset, params.get("starters"))
        dealer = Dealer(
            self.ruleset_for(params), config, params["hero"], params["all_colours"], params["unlocked"]
        )
        return next(dealer.decks(self.profile(params), chance))

    def start(self, params: Params, chance: Chance) -> State:
        ruleset = self.ruleset_for(params)
        hero = ruleset.hero[params["hero"]]
        hp = ruleset.first_hp(hero, drawn=self.profile(params) != CLASSIC)
        run = State(
            ruleset=ruleset,
            hero=hero,
            all_colours=params["all_colours"],
            slope=SLOPE.units(params["slope"]),
            rewards=params["cards"],
            route=draw_route(ruleset, chance.stream("map")),
            boss=chance.stream("boss").choice(ruleset.bosses),
            player=Fighter(PLAYER, hp, hp, 0, {}),
            gold=ruleset.start_gold,
            deck=tuple(slot.card for slot in self.starter_deck(params, chance)),
            relics=() if ruleset.strict_designs else (ruleset.relic[hero.relic],),
            hp_by_floor=(hp,),
            acts=params.get("acts", 1),
        )
        for gift in (
            *map(ruleset.relic.get, (hero.relic, *ruleset.first_relics)),
            *map(ruleset.potion.get, ruleset.first_potions),
        ):
            if gift and gift not in run.relics:
                Visit(run, chance, []).gain(gift)
        return run

    def legal_actions(self, state: State) -> Sequence[str]:
        if state.phase == "fight" and state.fight:
            return turn.fight_actions(state, state.fight)
        return rooms.room_actions(state)

    def step(self, state: State, action: str, chance: Chance) -> tuple[State, Sequence[Event]]:
        run = state.copy()
        events: list[Event] = []
        verb, *numbers = action.split()
        if run.phase != "fight":
            rooms.VERBS[verb](Visit(run, chance, events), int(numbers[0]) if numbers else 0)
        if run.phase == "fight":
            battle = Battle(run, chance, events)
            if verb == "play":
                turn.play(battle, *map(int, numbers))
            elif verb == "drink":
                turn.drink(battle, *map(int, numbers))
            elif verb == "end":
                turn.advance(battle, "enemy")
            if battle.over:
                rooms.end_fight(Visit(run, chance, events))
        return run, events

    def set_dial(self, state: State, name: str, value: float, chance: Chance) -> State:
        """A fight under way and cards on offer stay as they are, so that nothing shown becomes untrue."""
        run = state.copy()
        if name == "slope":
            run.slope = SLOPE.units(value)
        else:
            run.rewards = int(value)
        return run

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(state.player.hp > 0, self.score(state)) if state.phase == "over" else None

    def score(self, state: State) -> int:
        hp = state.player.hp
        cleared = len(state.hp_by_floor) - 1 - (hp <= 0)
        won = state.phase == "over" and hp > 0
        ruleset = state.ruleset if self.ruleset.strict_designs else self.ruleset
        return ruleset.floor_points * cleared + (ruleset.win_points + hp) * won

    def data(self, state: State) -> dict[str, Json]:
        return snapshot.visible(state)

    def fingerprint(self, state: State) -> Json:
        return snapshot.fingerprint(state)

    def conceal(self, state: State) -> State:
        """Rooms, rewards and moves are drawn as they are shown, so only the draw pile hides anything."""
        run = state.copy()
        if run.fight:
            run.fight.draw.sort(key=lambda card: card.key)
            run.fight.shuffled = False
        return run

    def daily_params(self) -> Params:
        return {"acts": 1} if self.ruleset.later_acts else {}

    def read_progress(self, stored: Json) -> Progress:
        rares = (game.rares for game in (*VERSIONS.values(), self))
        return {"unlocked": read_unlocks(table(stored, ["unlocked"], "deck"), "unlocked", rares)}

    def progress_params(self, progress: Progress) -> Params:
        return {"unlocked": unlocked_among(progress, "unlocked", self.rares)}

    def progress_after_step(self, progress: Progress, events: Sequence[Event]) -> Progress:
        taken = (event.subject.id for event in events if event.kind == "gain_card")
        return with_unlocks(progress, "unlocked", (name for name in taken if name in self.rares))


VERSIONS = {1: DeckClimb(1, v1.RULESET), 2: DeckClimb(2, v2.RULESET), 3: DeckClimb(3, v3.RULESET)}
