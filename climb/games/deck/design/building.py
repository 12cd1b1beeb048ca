"""Makes a ruleset from a checked design. What a design leaves alone stays the very same object."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from climb.core.chance import Chance
from climb.core.documents import Json
from climb.core.errors import Refusal
from climb.games.deck.content.starter_file import complete
from climb.games.deck.design.keys import MOVE, TIERS, numbers
from climb.games.deck.design.vocabulary import Vocabulary, changes_of
from climb.games.deck.rules import effects as do
from climb.games.deck.rules.model import Card, Effect, Enemy, Hero, Move, Potion, Relic
from climb.games.deck.rules.ruleset import Act, Group, Ruleset
from climb.games.deck.rules.starter import Dealer

MOST_REACTIONS = 100
_WORDS = {"cards": "card.{}", "relics": "relic.{}", "potions": "potion.{}", "enemies": "enemy.{}.name"}


class Builder:
    def __init__(self, rules: Ruleset, words: Vocabulary, design: Json, values: Json) -> None:
        self._rules, self._words, self._design, self._values = rules, words, design, values

    def ruleset(self) -> Ruleset:
        rules, values = self._rules, self._values
        cards = self._family("cards", {card.id: card for card in rules.cards}, self._card)
        relics = self._family("relics", rules.relic, self._relic)
        potions = self._family("potions", rules.potion, self._potion)
        enemies = self._family("enemies", rules.enemy, self._enemy)
        heroes = tuple(
            Hero(name, now["hp"], now["relic"], tuple(now["classic"]))
            for name, now in values["heroes"].items()
        )
        start, acts = values["start"], [self._act(number, enemies) for number in range(len(rules.acts))]
        for hero in heroes:
            _need("cards", hero.classic, cards, f"heroes.{hero.id}.classic")
            _need("relics", [hero.relic], relics, f"heroes.{hero.id}.relic")
        _need(
            "cards", (card.id for card in rules.cards if card.rarity in ("token", "curse")), cards, "create"
        )
        for key, kept in (("relics", relics), ("potions", potions), ("enemies", enemies)):
            _need(key, start.get(key, ()), kept, f"start.{key}")
        stories = tuple(story for story in rules.stories if not values["events"][story.id]["remove"])
        if not stories:
            raise Refusal("error.none_left", where="events")
        built = replace(
            rules,
            **{key: values[key] for key in numbers(rules)},
            **acts[0]._asdict(),
            later_acts=tuple(acts[1:]),
            heroes=heroes,
            cards=tuple(cards.values()),
            relics=tuple(relics.values()),
            potions=tuple(potions.values()),
            stories=stories,
            prices=values["prices"],
            gold={kind: _span(f"gold.{kind}", span) for kind, span in values["gold"].items()},
            rooms_a_floor=_span("rooms_a_floor", values["rooms_a_floor"]),
            pipeline=tuple(
                step._replace(**values["pipeline"].get(step.status.id, {})) for step in rules.pipeline
            ),
            floors=tuple(map(self._floor, range(len(rules.floors)))),
            names=self._names(),
            first_relics=tuple(start["relics"]),
            first_potions=tuple(start.get("potions", ())[: values.get("potion_slots", 0)]),
            first_fight=tuple(enemies[name] for name in start["enemies"]),
            most_reactions=MOST_REACTIONS,
        )
        _check_playable(built, enemies)
        return built

    def _family(
        self, key: str, pieces: Mapping[str, Any], make: Callable[[str, Json, Json], Any]
    ) -> dict[str, Any]:
        changes = self._design.get(key, {})
        return {
            name: make(name, now, changes[name]) if name in changes else pieces[name]
            for name, now in self._values.get(key, {}).items()
            if not now["remove"]
        }

    def _names(self) -> dict[str, str]:
        names = {}
        for family, key in _WORDS.items():
            for name, changes in self._design.get(family, {}).items():
                if "name" in changes:
                    names[key.format(name)] = changes["name"]
                if family == "enemies" and name not in self._rules.enemy:
                    names[f"enemy.{name}.text"] = changes["name"]
        return names

    def _effects(
        self, name: str, now: Json, key: str = "effects", family: str = "cards"
    ) -> tuple[Effect, ...]:
        for number, row in enumerate(now[key], start=1):
            if "per" in row and "hits" in row:
                at = f"{family}.{name}.{key}[{number}]"
                raise Refusal("deck.error.per_and_hits", where=f"{at}.per", other=f"{at}.hits")
        return self._words.effects(now[key], family)

    def _potion(self, name: str, now: Json, _: Json) -> Potion:
        return Potion(name, self._effects(name, now, family="potions"))

    def _card(self, name: str, now: Json, changes: Json) -> Card:
        old = self._rules.card.get(name) or Card(name, "attack", 1, (), upgrade=Card(name, "attack", 1, ()))
        is_new = name not in self._rules.card
        effects = self._effects(name, now) if is_new or "effects" in changes else old.effects
        traits = {key: now[key] for key in ("kind", "colour", "rarity", "burns", "quick", "keeps")}
        card = replace(old, **traits, effects=effects, cost=changes.get("cost", old.cost))
        if old.upgrade is None:
            return card
        if changes.get("upgraded_effects"):
            effects = self._effects(name, now, "upgraded_effects")
        else:
            effects = (
                _improved(effects)
                if is_new or changes.keys() & {"effects", "upgraded_effects"}
                else old.upgrade.effects
            )
        saving = (old.cost or 0) - (old.upgrade.cost or 0)
        cost = changes.get("upgraded_cost", max(0, now["cost"] - saving))
        return replace(card, upgrade=replace(card, effects=effects, cost=cost, upgrade=None, upgraded=True))

    def _relic(self, name: str, now: Json, changes: Json) -> Relic:
        old = self._rules.relic.get(name, Relic(name))
        if old.perk:
            if changes.keys() & {"when", "effects", "changes"} or (
                old.perk == "extra_reward" and now["amount"] > 1
            ):
                raise Refusal("deck.error.perk", where=f"relics.{name}")
            return replace(old, amount=now["amount"], colour=now["colour"])
        outside = now["when"] in ("victory", "pickup")
        if not now[needed := "changes" if outside else "effects"]:
            raise Refusal("deck.error.moment", where=f"relics.{name}.{needed}", other=f"relics.{name}.when")
        if "amount" in changes:
            raise Refusal("deck.error.no_perk", where=f"relics.{name}.amount")
        effects = (
            old.effects
            if old.when and "effects" not in changes
            else self._words.effects(now["effects"], "relics")
        )
        shifts = old.changes if old.when and "changes" not in changes else changes_of(now["changes"])
        relic = replace(old, when=now["when"], colour=now["colour"])
        relic = replace(relic, effects=() if outside else effects, changes=shifts if outside else ())
        # A list that the design gives, and that cannot act at `when`, gets a moment of its own.
        if not self._rules.strict_designs or not changes.get("effects" if outside else "changes"):
            return relic
        extra = Relic(name, "fight_start", effects) if outside else Relic(name, "pickup", changes=shifts)
        return replace(relic, extra=extra)

    def _enemy(self, name: str, now: Json, _: Json) -> Enemy:
        rows = [MOVE | row for row in now["moves"]]
        moves = tuple(
            Move(r["damage"], r["hits"], r["block"], self._words.effects(r["effects"])) for r in rows
        )
        odds = tuple(row["odds"] for row in rows)
        statuses = {
            self._rules.status[row.get("status", "strength")]: row.get("amount", 1) for row in now["statuses"]
        }
        loop_from = min(now["loop_from"], len(moves) - 1)
        opening = loop_from if self._rules.strict_designs and any(odds) else 0
        odds = (0,) * opening + odds[opening:]
        return Enemy(name, now["hp"], moves, odds * any(odds), loop_from, statuses, opening)

    def _act(self, number: int, enemies: Mapping[str, Enemy]) -> Act:
        act, tiers = self._rules.acts[number], []
        floors = list(act.fights)
        homes = dict(
            zip(TIERS, (0, len(floors) // 2, len(floors) - 1, len(floors), len(floors) + 1), strict=True)
        )
        added = {name: now for name, now in self._values["enemies"].items() if now.get("act") == number + 1}
        for place, tier in enumerate((*act.fights.values(), act.elites, act.bosses)):
            names = [[enemy.id for enemy in group] for group in tier]
            names += [[name] for name, now in added.items() if homes[now["tier"]] == place]
            groups: list[Group] = [
                tuple(enemies[name] for name in group if name in enemies) for group in names
            ]
            if not any(groups):
                raise Refusal("error.none_left", where=f"enemies ({', '.join(group[0] for group in names)})")
            tiers.append(tuple(filter(None, groups)))
        return Act(dict(zip(floors, tiers, strict=False)), *tiers[-2:])

    def _floor(self, index: int) -> Mapping[str, int]:
        if str(index + 1) not in self._design.get("floors", {}):
            return self._rules.floors[index]
        weights = {kind: weight for kind, weight in self._values["floors"][str(index + 1)].items() if weight}
        if len(weights) != 1 and not weights.keys() - self._rules.once_a_floor:
            raise Refusal("deck.error.floor", where=f"floors.{index + 1}")
        return weights


def _improved(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """The upgrade of a card that names none: its first number, unless that is a price, grows by a third."""

    def grown(effect: Any) -> Any:
        if isinstance(effect, do.Wrapper):
            return replace(effect, effect=grown(effect.effect))  # type: ignore[type-var]
        return replace(effect, amount=effect.amount + max(1, effect.amount // 3))

    for place, effect in enumerate(effects):
        inner = do.unwrapped(effect)
        if isinstance(inner, do.Sized) and not isinstance(inner, do.Bleed | do.Scrap):
            return (*effects[:place], grown(effect), *effects[place + 1 :])
    return effects


def _need(family: str, names: Iterable[str], kept: Mapping[str, object], user: str) -> None:
    for name in names:
        if name not in kept:
            raise Refusal("error.needed", where=f"{family}.{name}", user=user)


def _span(where: str, span: Json) -> tuple[int, int]:
    if span["least"] > span["most"]:
        raise Refusal("error.above", where=f"{where}.least", other=f"{where}.most")
    return span["least"], span["most"]


def _check_playable(rules: Ruleset, enemies: Mapping[str, Enemy]) -> None:
    for name, enemy in enemies.items():
        called = (e.enemy_id for move in enemy.moves for e in move.effects if isinstance(e, do.Summon))
        _need("enemies", called, rules.enemy, f"enemies.{name}")
    config = complete(rules) | {"measured": []}  # one draw shows whether a profile can be filled
    for hero in rules.hero:
        for profile in config["profiles"]:
            next(Dealer(rules, config, hero, False).decks(profile, Chance(0)))
