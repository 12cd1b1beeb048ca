"""Deck Climb's numbers and content as the keys of a design."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from climb.core.design import Design, Item, changed
from climb.core.documents import Json
from climb.core.options import Params
from climb.games.deck.design import keys
from climb.games.deck.design.building import Builder
from climb.games.deck.design.idle_keys import is_offered, refuse_idle_keys
from climb.games.deck.design.vocabulary import Vocabulary
from climb.games.deck.rules.ruleset import Ruleset

_FIT_COVERS = {"heroes", "start", "start_gold", "floor_points", "win_points"}
"""The model was fitted to runs with all manner of decks, HP and gold."""


class DeckDesign(Design):
    def __init__(self, version: int, rules: Ruleset) -> None:
        super().__init__(
            "deck", version, lambda: keys.keys(rules, self._words), lambda: keys.standard(rules, self._words)
        )
        self._ruleset = rules

    @cached_property
    def _words(self) -> Vocabulary:
        return Vocabulary(self._ruleset)

    def build(self, design: Json) -> Ruleset:
        values = self.values(design)
        if self._ruleset.strict_designs:
            refuse_idle_keys(self._ruleset, self.standard, design, values)
        return Builder(self._ruleset, self._words, design, values).ruleset()

    def acts(self, values: Json, path: Sequence[str | int]) -> bool:
        return is_offered(self._ruleset, self.standard, values, path)

    def suited(self, design: Json, item: Item) -> Params:
        colour = (
            item.id if item.family == "heroes" else self.values(design)[item.family][item.id].get("colour")
        )
        return {"hero": colour} if colour in self._ruleset.hero else {}

    def setting(self, design: Json) -> Params:
        needs_all_acts = self._ruleset.later_acts and {*(design or ())} & {
            "enemies",
            "act_heal",
            "boss_relics",
        }
        return {**super().setting(design), **({"acts": len(self._ruleset.acts)} if needs_all_acts else {})}

    def followed(self, built: Ruleset, item: Item) -> Mapping[str, Json]:
        card = built.card.get(item.id) if item.family == "cards" else None
        if card is None or card.upgrade is None:
            return {}
        return {
            "upgraded_cost": card.upgrade.cost or 0,
            "upgraded_effects": self._words.rows(card.upgrade.effects),
        }

    def gift(self, params: Params, item: Item) -> Params | None:
        design, hero = params.get("design"), params.get("hero", self._ruleset.heroes[0].id)
        if item.family == "cards":
            deck = [item.id, *self.values(design)["heroes"][hero]["classic"]][:40]
            return {**params, "design": changed(design, {"heroes": {hero: {"classic": deck}}})}
        if item.family in ("relics", "potions"):
            return {**params, "design": changed(design, {"start": {item.family: [item.id]}})}
        return None

    def sandbox(self, design: Json, item: Item) -> tuple[Params, Sequence[str]] | None:
        params = {"hero": self._ruleset.heroes[0].id, **self.suited(design, item)}
        if item.family == "cards":
            others = self.values(design)["heroes"][params["hero"]]["classic"][2:5]
            change: Json = {"heroes": {params["hero"]: {"classic": [item.id, item.id, *others]}}}
        elif item.family in self.standard["start"]:
            change = {"start": {item.family: [item.id]}}
        else:
            return None
        change["floors"] = {"1": self.standard["floors"]["1"]}
        return {**params, "design": changed(design, change)}, ("go 0",)

    def beyond_fit(self, design: Json) -> bool:
        heroes = (design or {}).get("heroes", {}).values()
        return bool(design and design.keys() - _FIT_COVERS) or any(hero.get("hp", 0) > 100 for hero in heroes)
