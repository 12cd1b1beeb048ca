"""What the screen says of a move is what the move then does."""

import re
from itertools import takewhile

import pytest

from climb.core.chance import Chance
from climb.core.options import resolve_params
from climb.games.deck.game import VERSIONS
from climb.games.deck.rules.effects import Block, Damage, unwrapped
from climb.games.deck.rules.state import PLAYER
from climb.games.deck.view.foresight import foresee, live_numbers
from climb.games.deck.view.preview import card_notes, forecast_words
from climb.games.deck.wording import Wording
from climb.locales import Catalogue
from tests.games.deck.scenes import BRUTE, CHANCE, RULESET, fight
from tests.games.deck.screens import case, playing, taking_over
from tests.games.deck.test_version_2 import PLAYABLE, scene
from tests.headless import Player

FIRST = VERSIONS[1]


def positions(game, runs):
    """Each fight position of random runs with random cards and relics, and the run's luck."""
    for seed in map(str, range(runs)):
        chance = Chance(seed)
        stream = chance.stream("setup")
        run = game.start(
            resolve_params(game.options, {"hero": stream.choice(list(game.ruleset.hero))}), chance
        )
        run.player.hp = run.player.max_hp = stream.between(40, 300)
        run.deck += tuple(stream.shuffled(game.ruleset.card.values())[:16])
        run.relics = tuple(stream.shuffled(game.ruleset.relics)[:8])
        while legal := game.legal_actions(run):
            action = stream.choice(legal)
            if run.phase == "fight":
                yield run, action, chance
            run = game.step(run, action, chance)[0]


def total(events, kind, slot):
    return sum(event.amount for event in events if (event.kind, event.slot) == (kind, slot))


def hp_in_words(text):
    """The printed sum, worked out."""
    return sum(int(sign + n) for sign, n in re.findall(r"([+-]?) ?(\d+)", text.replace("−", "-")))


@pytest.mark.parametrize("game", [FIRST, VERSIONS[max(VERSIONS)]], ids=lambda game: f"v{game.rules}")
def test_forecasts_and_previews_come_true(game):
    words, checked, unsure = Wording(Catalogue("en"), game.ruleset), 0, 0
    for run, action, chance in positions(game, 40):
        for move in {action, "end"}:
            outlook = foresee(game, run, move)
            after, events = game.step(run, move, chance)
            events = list(takewhile(lambda event: event.kind != "victory", events))
            checked, unsure = checked + 1, unsure + (not outlook.sure)
            if not outlook.sure:
                continue
            change = total(events, "hurt", PLAYER) - total(events, "heal", PLAYER)
            assert (outlook.fatal, outlook.wins) == (after.player.hp <= 0, after.fight is None)
            assert outlook.lost - outlook.healed == change
            assert after.fight is None or run.player.hp - change == after.player.hp
            for enemy in run.fight.living:
                assert dict(outlook.dealt).get(enemy.slot, 0) == total(events, "hurt", enemy.slot)
            if move == "end" and not outlook.fatal:
                assert hp_in_words(forecast_words(words, outlook)[1]) == change
            if move.startswith("play"):
                check_face(game, run, move, events)
    assert checked > 2000 and unsure <= checked / (1000 if game is FIRST else 10)


def check_face(game, run, move, events):
    index, *slot = map(int, move.split()[1:])
    effects = run.fight.hand[index].effects
    for live in (live_numbers(game, run, index, *slot), live_numbers(game, run, index)):
        for kind, name in ((Damage, "strike"), (Block, "block")):
            shown = [number for effect, number in zip(effects, live, strict=False) if type(effect) is kind]
            real = [event.amount for event in events if (event.kind, event.slot) == (name, PLAYER)]
            if len(shown) == 1 and shown[0] and real:
                assert any(shown[0][0] <= number <= shown[0][1] for number in real)


def test_a_preview_does_not_depend_on_the_hidden_order():
    for run, action, _ in positions(FIRST, 4):
        other = run.copy()
        other.fight.draw.reverse()
        assert foresee(FIRST, run, action) == foresee(FIRST, other, action)


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("poison_kill", ["Poison will kill you"]),
        ("coffee_kill", ["Black Coffee will kill you"]),
        ("puffcap", ["You will lose 11 HP", "22 incoming − 14 Block + 3 Poison"]),
    ],
)
def test_the_forecast_counts_what_is_no_attack(name, says):
    assert all(map(taking_over(case(name)).says, says))


def test_the_forecast_allows_for_an_enemy_that_poison_kills_and_for_plating():
    run = fight("strike", enemies=(BRUTE, BRUTE))
    run.player.statuses = {RULESET.status["plating"]: 4}
    run.fight.enemies[0].statuses = {RULESET.status["poison"]: 100}
    outlook = foresee(FIRST, run, "end")
    assert (outlook.incoming, outlook.blocked, outlook.lost, outlook.slain) == (10, 4, 6, {0})


def test_an_area_attack_allows_for_each_enemy_s_statuses():
    session = case("meteor")
    assert foresee(FIRST, session.state, "play 4").dealt == ((0, 12), (1, 24))
    assert taking_over(session).says("12–24")


def test_bamboo_counts_the_poise_that_it_gives():
    assert live_numbers(FIRST, fight("bamboo"), 0) == (None, (4, 4))
    assert playing(fight("bamboo", enemies=(FIRST.ruleset.enemy["mite"],))).says("4")


def test_the_end_screen_names_the_killer():
    player = taking_over(case("blame", but=1))
    player.click("end")
    watched = Player(fragment=f"replay={case('blame').replay().to_code()}", reduced_motion=True)
    assert player.says("You fell to the Snail") and watched.says("You fell to the Snail")
    player = taking_over(case("poison_kill"))
    player.click("end")
    assert player.says("Poison ended your climb on floor 12")


def test_the_coupon_says_that_it_waits_for_the_next_shop():
    player = taking_over(case("coupon"))
    player.tap("buy 4")
    assert player.says("from the next shop on")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_all_that_an_event_brought_is_named(language):
    player = taking_over(case("star"), language, size=(320, 568))
    before = player.table.state.deck
    player.click("choose 0")
    player.check_layout()
    gained = set(player.table.state.deck) - set(before)
    assert len(gained) > 3 and all(player.says(Wording(player.app.t).name(card)) for card in gained)


def sum_and_hit(run, index, slot):
    """The result of the sum in a card's notes, and its first hit on that enemy. Either may be None."""
    game, card = VERSIONS[2], run.fight.hand[index]
    notes = card_notes(Wording(Catalogue("en"), run.ruleset), run, card, slot)
    shown = next((int(note.text.split("=")[-1]) for note in notes if note.subject == "sum"), None)
    events = game.step(run, f"play {index} {slot}", CHANCE)[1]
    hits = (event.amount for event in events if event.kind == "strike" and event.subject == slot)
    return shown, next(hits, None)


def test_every_cards_sum_is_what_it_deals():
    attacks = [card for card in PLAYABLE if any(isinstance(unwrapped(e), Damage) for e in card.effects)]
    assert len(attacks) > 100
    for card in attacks:
        for kind, slot in (("bare", 0), ("rich", 0), ("rich", 1)):
            run = scene(kind)
            run.fight.hand.insert(0, card)
            shown, hit = sum_and_hit(run, 0, slot)
            assert shown == hit or (shown is None and kind == "bare"), (card.key, kind)


def test_star_chart_does_not_count_itself():
    run = case("wrong_sum").state
    index = next(at for at, card in enumerate(run.fight.hand) if card.id in ("star_chart", "atlas"))
    shown, hit = sum_and_hit(run, index, run.fight.living[0].slot)
    assert shown == hit > 0
