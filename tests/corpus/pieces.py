"""What each game's content is made of, and how to tell from a run's `data` which pieces it exercises."""

from climb.core.options import Choice, Flag
from tests.corpus.runs import positions


class Pieces:
    """Every game has its settings and both endings. A subclass adds the content."""

    agents = ("random", "greedy", "heuristic")
    """Who plays the recorder's runs, where no wanted piece is in reach."""

    def __init__(self, game):
        self.game = game

    @property
    def ruleset(self):
        """Release 1, whose code recorded version 1, calls it `table`."""
        return getattr(self.game, "ruleset", None) or self.game.table

    def content(self):
        """The name of each piece, such as `card:strike+`, and the object that defines it."""
        return {}

    def settings(self):
        """The values of each simple option, and each dial's ends and default."""
        simple = [option for option in self.game.options if isinstance(option, Choice | Flag)]
        return {option.name: option.values for option in simple} | {
            dial.name: (dial.values[0], dial.default, dial.values[-1]) for dial in self.game.dials
        }

    def names(self):
        settings = [f"{name}={value}" for name, values in self.settings().items() for value in values]
        return {*self.content(), *settings, *(f"set {dial.name}" for dial in self.game.dials), "won", "lost"}

    def used(self, data, action):
        """The pieces that act when this move is made here."""
        return set()

    def nearness(self, data, wanted):
        """How close a position is to using the wanted pieces."""
        return 0

    def params(self, wanted, luck):
        """Settings under which the wanted pieces may turn up."""
        chosen = {}
        for name, values in self.settings().items():
            needed = [value for value in values if f"{name}={value}" in wanted]
            chosen[name] = luck.choice(needed or values)
        return chosen

    def exercised(self, run):
        found = {f"{name}={value}" for name, value in run.params.items() if name in self.settings()}
        played = positions(self.game, run.seed, run.params, run.actions)
        for action, session in zip([*run.actions, None], played, strict=True):
            if action is not None:
                is_dial = action.startswith("set ")
                found |= {action.rpartition(" ")[0]} if is_dial else self.used(session.data, action)
        return found | ({"won" if session.outcome.won else "lost"} if session.outcome else set())


class Climb(Pieces):
    agents = ("random", "greedy")

    def content(self):
        suits = zip(("atk", "def", "gold"), self.game.ruleset.suits, strict=True)
        return {f"card:{kind}": suit for kind, suit in suits} | {"design": None}

    def used(self, data, action):
        return {f"card:{data['cards'][int(action[-1])]['type']}"} if action != "next" else set()

    def params(self, wanted, luck):
        design = {"rounds": 8, "guardian": {"hp_growth": 3.6, "min_damage": 2}, "camp": {"heal": 6}}
        return super().params(wanted, luck) | ({"design": design} if "design" in wanted else {})

    def exercised(self, run):
        return super().exercised(run) | ({"design"} & run.params.keys())


class Deck(Pieces):
    agents = ("greedy", "heuristic")

    def content(self):
        ruleset = self.ruleset
        # A token is never in the deck, so nothing can upgrade it.
        cards = {
            key: card for key, card in ruleset.card.items() if not card.upgraded or card.rarity != "token"
        }
        return {
            **{f"card:{key}": card for key, card in cards.items()},
            **{f"relic:{name}": relic for name, relic in ruleset.relic.items()},
            **{f"potion:{name}": potion for name, potion in getattr(ruleset, "potion", {}).items()},
            **{f"enemy:{name}": enemy for name, enemy in ruleset.enemy.items()},
            **{f"hero={name}": hero for name, hero in ruleset.hero.items()},
            **{
                f"event:{story.id}:{index}": changes
                for story in ruleset.stories
                for index, changes in enumerate(story.choices.values())
            },
        }

    def used(self, data, action):
        verb, *numbers = action.split()
        found = {f"relic:{name}" for name in data["relics"]}
        if verb == "play":
            found.add(f"card:{data['hand'][int(numbers[0])]}")
        elif verb == "drink":
            found.add(f"potion:{data['potions'][int(numbers[0])]}")
        elif verb == "choose":
            found.add(f"event:{data['event']}:{numbers[0]}")
        elif verb == "end":
            found |= {f"enemy:{enemy['id']}" for enemy in data["enemies"] if enemy["intent"]}
            found |= {f"card:{key}" for key in data["hand"] if self.ruleset.card[key].rarity == "curse"}
        return found

    def nearness(self, data, wanted):
        held = {*(f"card:{key}" for key in data["deck"]), *(f"relic:{name}" for name in data["relics"])}
        return 3 * len(held & wanted) + len({f"{name}+" for name in held} & wanted)

    def params(self, wanted, luck):
        params = super().params(wanted, luck) | {"unlocked": self.game.rares}
        easy = {"slope": 0.6, "cards": 4} | ({"acts": 3} if "acts" in params else {})
        return params | (easy if luck.random() < 0.6 else {})


class Merge(Pieces):
    def content(self):
        ruleset = self.ruleset
        kinds = {
            "item:": {**ruleset.catalysts, **ruleset.signals, **ruleset.supplies},
            "synergy:": ruleset.synergies,
            "protocol=": ruleset.protocols,
            "challenge=": ruleset.challenges,
            "ascension=": dict(enumerate(ruleset.ascension, start=1)),
            "template:": {template.id: template for template in ruleset.templates},
            "anomaly:": dict.fromkeys(ruleset.anomaly_targets),
            "infusion:": ruleset.infusions,
        }
        return {f"{kind}{name}": piece for kind, pieces in kinds.items() for name, piece in pieces.items()}

    def used(self, data, action):
        verb, _, number = action.partition(" ")
        if verb == "slide":
            return {
                *(f"item:{name}" for name in (*data["catalysts"], *data["queued"])),
                *(f"synergy:{name}" for name in data["synergies"]),
                f"template:{data['template']}",
                f"anomaly:{data['anomaly']}",
            }
        if verb in ("take", "buy"):
            name, ruleset = data["offers"][int(number)]["id"], self.ruleset
            if name in ruleset.infusions or name in ruleset.supplies:
                return {f"infusion:{name}" if name in ruleset.infusions else f"item:{name}"}
        return set()

    def _items(self, wanted):
        synergies = self.ruleset.synergies.items()
        pairs = [item for name, synergy in synergies if f"synergy:{name}" in wanted for item in synergy.pair]
        return {*pairs, *(name.removeprefix("item:") for name in wanted)}

    def nearness(self, data, wanted):
        return len({*data["catalysts"], *data["signals"], *data["queued"]} & self._items(wanted))

    def params(self, wanted, luck):
        ruleset, items = self.ruleset, self._items(wanted)
        pool = [
            name for name in (*ruleset.catalysts, *ruleset.signals) if name in items or luck.random() < 0.3
        ]
        params = super().params(wanted, luck) | {"unlocked": pool}
        easy = {"growth": 4, "ascension": 0, "challenge": "none"}
        unneeded = {name: value for name, value in easy.items() if f"{name}={params[name]}" not in wanted}
        return params | (unneeded if luck.random() < 0.6 else {})


class Risk(Pieces):
    agents = ("random", "optimal", "push")

    def content(self):
        builds = [build for catalogue in self.game.workshop.catalogues for build in catalogue]
        moves = dict.fromkeys(["out", "home", "bank", "wait", "work", "repay", "build", "borrow"])
        scenarios = {"scenario=expedition": self.game.expedition, "scenario=workshop": self.game.workshop}
        return {f"build:{build.id}": build for build in builds} | moves | scenarios

    def used(self, data, action):
        verb, _, number = action.partition(" ")
        return {verb, f"build:{data['offers'][int(number)]['id']}"} if verb == "build" else {verb}

    def params(self, wanted, luck):
        builds = any(name.startswith("build:") for name in wanted)
        return super().params({"scenario=workshop"} if builds else wanted, luck)


def pieces_of(game):
    return {"climb": Climb, "deck": Deck, "merge": Merge, "risk": Risk}.get(game.id, Pieces)(game)
