"""One gesture is one action: made again 50 to 300 ms later, it must not act on what has come up since."""

import json
from itertools import cycle
from pathlib import Path

import pytest

from climb.core.chance import Chance
from climb.host.inputs import Focus, Key
from tests.gestures import SMALL, changes, make, player_at, press_at, shortest_run
from tests.headless import Player

GAMES = ("climb", "deck", "merge", "risk")
MEANS = ("finger", "mouse", "enter", "shortcut")
CASES = Path(__file__).parents[1] / "fixtures" / "cases"


def repeat(player, gesture, delays):
    start = player.host.time
    for delay in delays:
        player.frame(ms=start + delay - player.host.time - 1)
        assert player.app.busy or not player.app.guard.is_up
        player.frame(*gesture, ms=1)
    rest(player)


def rest(player):
    player.wait(600, step=200) if player.app.screen.name == "autoplay" else player.settle()


def choices(player):
    """All that the player has chosen, in the run and around it."""
    mirror = player.mirror
    run = {name: mirror[name] for name in ("game", "lang", "params", "marks", "daily", "record", "screen")}
    moves = [action for action in mirror["actions"] if action != "next"]
    return run | {"moves": moves, "settings": player.app.settings, "depth": len(player.app.stack)}


@pytest.mark.parametrize("game", GAMES)
def test_a_move_that_changes_the_phase_is_made_once(game):
    # Seven timings against four means, so that every pairing comes up.
    timings = cycle([(False, [50]), (True, [300]), (False, [300]), (True, [50]), (False, [150]),
                     (True, [100, 200, 300]), (False, [100, 200, 300])])  # fmt: skip
    assert changes(game)
    for name, (seed, params, actions) in changes(game).items():
        for means in MEANS:
            still, delays = next(timings)
            player = player_at(game, seed, params, actions[:-1], reduced_motion=still)
            gesture = make(player, actions[-1], means)
            meant = choices(player)
            repeat(player, gesture, delays)
            ending = {"screen": "end"} if player.table.session.outcome else {}
            assert choices(player) == meant | ending, f"{name} by {means}, again after {delays} ms"


def ended(game):
    return player_at(game, *shortest_run(game), reduced_motion=True)


def playing(game):
    seed, params, actions = min(changes(game).values(), key=lambda way: len(way[2]))
    return player_at(game, seed, params, actions, reduced_motion=True)


def fresh(game):
    return Player(f"game={game}", size=SMALL, reduced_motion=True)


WAYS = [
    *((fresh, game, "start") for game in ("deck", "merge")),
    *((ended, game, way) for game in GAMES for way in ("again", "games")),
    *((playing, game, way) for game in GAMES for way in ("menu", "menu back", "help back", "new")),
    *(
        (playing, game, f"menu game:{other}")
        for game, other in zip(GAMES, (*GAMES[1:], GAMES[0]), strict=True)
    ),
    *((playing, "deck", f"new {answer}") for answer in ("confirm", "cancel")),
    *((playing, "climb", f"menu {way}") for way in ("daily", "stats", "stats back", "runs", "autoplay")),
    (ended, "climb", "review"),
    (ended, "climb", "review back"),
]


@pytest.mark.parametrize(("begin", "game", "way"), WAYS)
def test_a_control_that_changes_the_screen_is_used_once(begin, game, way):
    *lead, last = way.split()

    def outcome(means, delays):
        player = begin(game)
        for target_id in lead:
            player.click(target_id)
        if means == "enter":
            player.frame(Focus(last))
        gesture = [Key("enter")] if means == "enter" else press_at(player, last, touch=means == "finger")
        player.frame(*gesture)
        seed = player.table.session.seed
        repeat(player, gesture, delays)
        return choices(player), player.table.session.seed == seed

    once = outcome("finger", [])
    assert outcome("finger", [50, 300]) == outcome("enter", [50, 300]) == once


@pytest.mark.parametrize(
    ("game", "kind", "opener"),
    [("risk", "risk-borrow", "offer:{}"), ("deck", "deck-shop-remove-shop", "removal")],
)
@pytest.mark.parametrize("delay", [50, 300])
def test_what_opens_a_question_does_not_answer_it(game, kind, opener, delay):
    seed, params, (*before, answer) = changes(game)[kind]
    player = player_at(game, seed, params, before)
    click = press_at(player, opener.format(answer.split()[1]), touch=False)
    player.frame(*click)
    repeat(player, click, [delay])
    assert player.mirror["actions"] == before and answer in player.ids


def case(name, **options):
    replay = json.loads((CASES / f"{name}.json").read_text())
    return player_at("deck", replay["seed"], replay["params"], replay["actions"], **options)


def move_into(player, phase):
    session = player.table.session
    steps = {move: session.game.step(session.state, move, Chance(session.seed)) for move in session.legal}
    return next(move for move, (state, _) in steps.items() if state.phase == phase)


@pytest.mark.parametrize("delay", [50, 300, 500])
def test_a_number_key_during_the_killing_blow_takes_no_reward(delay):
    player = case("killing_blow")
    blow = move_into(player, "reward")
    make(player, blow, "shortcut")
    player.wait(delay, step=50)
    assert player.mirror["busy"]
    player.frame(Key("1"))
    player.settle()
    assert (player.mirror["actions"][-1], player.mirror["data"]["phase"]) == (blow, "reward")
    player.frame(Key("1"))
    assert player.mirror["actions"][-1] == "take 0"


@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize("means", MEANS)
def test_the_way_into_an_event_does_not_answer_it(means, still):
    player = case("to_event", reduced_motion=still)
    way = move_into(player, "event")
    repeat(player, make(player, way, means), [100, 200, 300])
    assert (player.mirror["actions"][-1], player.mirror["data"]["phase"]) == (way, "event")


def test_a_held_key_ends_with_its_scene():
    player = Player("game=deck&seed=abc", size=SMALL)
    player.frame(Key("1"))
    for _ in range(60):
        player.frame(Key("1", repeat=True), Key("e", repeat=True), Key("enter", repeat=True), ms=50)
    assert player.mirror["actions"] == ["go 0"]


def test_taps_that_hurry_a_move_along_never_choose_what_follows():
    player = case("killing_blow")
    blow = move_into(player, "reward")
    seen = case("killing_blow", reduced_motion=True)
    make(seen, blow, "finger")
    seen.settle()
    tap = press_at(seen, "take 1", touch=True)
    make(player, blow, "finger")
    for _ in range(6):
        player.frame(*tap, ms=150)
    player.settle()
    assert player.mirror["actions"][-1] == blow


def test_a_turn_cannot_be_ended_before_its_hand_was_seen():
    player = Player("game=deck&seed=abc", size=SMALL)
    make(player, "go 0", "mouse")
    player.settle()
    make(player, "end", "shortcut")
    while player.says("Enemy turn"):
        player.frame(Key("e"), ms=100)
    assert player.mirror["actions"] == ["go 0", "end"]


@pytest.mark.parametrize("game", GAMES)
def test_input_counts_as_soon_as_the_mirror_is_not_busy(game):
    for seed, params, actions in list(changes(game).values())[:3]:
        player = player_at(game, seed, params, actions[:-1])
        player.frame(Key("escape"))
        while player.mirror["busy"]:
            player.frame(ms=50)
        assert not player.app.guard.is_up
        player.frame(Key("escape"))
        assert player.mirror["screen"] == "play"


def test_fast_slides_and_fast_cards_all_count():
    merge = Player("game=merge&seed=abc", size=SMALL)
    for _ in range(3):
        merge.frame(Key(merge.mirror["legal"][0].split()[1]), ms=40)
    assert len(merge.mirror["actions"]) == 3
    deck = Player("game=deck&seed=abc&profile=classic", size=SMALL)
    make(deck, "go 0", "mouse")
    deck.settle()
    for _ in range(2):
        move = next(move for move in deck.mirror["legal"] if len(move.split()) == 2)
        deck.frame(Key(str(int(move.split()[1]) + 1)), ms=80)
    assert len(deck.mirror["actions"]) == 3
