"""Random play that checks what must always hold. The tests run a little of it and a benchmark a lot."""

from collections import Counter

from climb.core.chance import Chance
from climb.core.options import resolve_params
from climb.games.deck.rules.state import PLAYER
from tests.games.deck.scenes import GAME, RULESET

MOST_ACTIONS = 12 * 32 * 32


def random_start(seed):
    """Any options. Every other run gets random cards, relics and much HP, to reach the late floors."""
    stream = Chance(seed).stream("setup")
    options = {option.name: stream.choice(option.values) for option in GAME.options[:5]}
    run = GAME.start(resolve_params(GAME.options, options), Chance(seed))
    if stream.below(2):
        run.player.hp = run.player.max_hp = 600
        run.deck += tuple(stream.shuffled(RULESET.card.values())[:12])
        run.relics = tuple(stream.shuffled(RULESET.relics)[:6])
    return run


def _all_cards(fight):
    return Counter(fight.draw + fight.hand + fight.discard + fight.burnt + fight.powers)


def _check_intents(before, events):
    """Each enemy that acts does what it showed, unless a death cuts it short."""
    acted = {event.slot for event in events if event.kind == "act"}
    died = {event.slot for event in events if event.kind == "death"}
    for slot, enemy in enumerate(GAME.data(before)["enemies"]):
        shown = enemy["intent"]
        hits = [event.amount for event in events if event.kind == "strike" and event.slot == slot]
        block = sum(event.amount for event in events if event.kind == "block" and event.slot == slot)
        if shown is None:
            assert slot not in acted
        elif died & {slot, PLAYER}:
            assert hits == [shown["damage"]] * len(hits) and len(hits) <= shown["hits"]
        else:
            assert slot in acted and (hits, block) == ([shown["damage"]] * shown["hits"], shown["block"])


def play_checked(seed):
    """Play one run to its end and return its last state."""
    chance = Chance(seed)
    run, choices = random_start(seed), chance.stream("choices")
    for _ in range(MOST_ACTIONS):
        legal = GAME.legal_actions(run)
        if not legal:
            assert GAME.outcome(run) is not None
            return run
        action, before = choices.choice(legal), run
        run, events = GAME.step(before, action, chance)
        assert 0 <= run.player.hp <= run.player.max_hp and run.gold >= 0
        if action == "end":
            _check_intents(before, events)
        if run.fight:
            made = Counter(event.subject for event in events if event.kind in ("create", "litter"))
            assert (
                _all_cards(run.fight)
                == (_all_cards(before.fight) if before.fight else Counter(run.deck)) + made
            )
            assert run.fight.energy >= 0 and len(run.fight.hand) <= 10 and len(run.fight.enemies) <= 3
    raise AssertionError(f"run {seed} did not end")
