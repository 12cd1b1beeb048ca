"""The screens, through the whole program without a browser."""

import json
from dataclasses import replace
from itertools import groupby

import pytest

from climb.core.chance import Chance
from climb.games.merge.rules.progress import payout
from climb.games.merge.view.art import ART
from climb.games.merge.view.collection import TABS
from climb.games.merge.view.style import ICONS
from climb.games.merge.view.tiles import THEMES
from climb.games.merge.wording import Wording
from climb.host.inputs import Pointer
from climb.lab.agents import decide, make_agent
from climb.locales import LANGUAGES, Catalogue
from climb.saves.storage import MemoryStorage
from tests.games.merge.helpers import (
    CORNER,
    GAME,
    JAMMING,
    QUIET,
    RULESET,
    cleared,
    forge,
    next_phase,
    play,
    position,
)
from tests.headless import SIZES, Player

AGENT = make_agent("heuristic", GAME)
LADDER = " ".join(str(2**rank) for rank in (*range(1, 15), 17, 40))
WORDY = ["frozen_cell", "corner_crown", "nest_egg", "capacitor", "time_crystal", "reserve"]


def opened(query="seed=b", **options):
    return Player(f"game=merge&{query}", reduced_motion=True, **options)


def with_progress(query="", **progress):
    storage = MemoryStorage()
    storage.write("climb.record.merge", json.dumps({"format": 1, "progress": progress}))
    return opened(query, storage=storage)


def show(player, run):
    player.table.session.state = run
    player.app.redraw()
    player.settle()
    player.check_layout()


def advance(player, until):
    """Let an agent make the player's moves, without drawing each."""
    session = player.table.session
    while not until(session.state):
        player.table.act(decide(AGENT, session))
    player.settle()


def lose(player):
    while legal := player.table.session.legal:
        player.table.act(legal[-1] if legal[-1] != "cancel" else legal[0])
    player.settle()


def test_the_start_screen_sets_up_a_run():
    player = opened("")
    assert player.mirror["screen"] == "start"
    for control in ("protocol:overload", "challenge:next", "start"):
        player.click(control)
    params = player.mirror["params"]
    assert (player.mirror["screen"], params["protocol"], params["challenge"]) == (
        "play",
        "overload",
        "no_corners",
    )
    assert player.says("No Corners")


@pytest.mark.parametrize("query", ["seed=a", "protocol=sparse", "daily"])
def test_a_link_goes_straight_to_play(query):
    assert opened(query).mirror["screen"] == "play"


def test_locked_options_lead_to_the_collection_and_work_once_bought():
    player = with_progress(shards=80)
    player.click("protocol:flood")
    for control in ("unlock:flood", "tab:ascension", "unlock:ascension", "tab:catalysts", "unlock:zigzag"):
        assert player.mirror["screen"] == "collection"
        player.click(control)
    assert player.mirror["progress"]["shards"] == 5
    assert not [name for name in player.ids if name.startswith("unlock:")]
    for control in ("back", "protocol:flood", "ascension:next", "start"):
        player.click(control)
    mirror = player.mirror
    assert (mirror["params"]["protocol"], mirror["params"]["ascension"]) == ("flood", 1)
    assert "zigzag" in mirror["data"]["pool"]


def test_a_link_does_not_unlock_its_options():
    player = opened("protocol=flood&ascension=8")
    player.click("new")
    player.click("start")
    assert (player.mirror["params"]["protocol"], player.mirror["params"]["ascension"]) == ("corner", 0)


def test_the_daily_run_ignores_the_profile_and_keeps_the_best_output_and_round():
    player = with_progress("daily", unlocked=list(RULESET.catalysts))
    assert player.mirror["digest"] == opened("daily").mirror["digest"]
    lose(player)
    (best,) = player.table.record.daily.values()
    assert (best.score, best.stage) == (player.mirror["score"], player.mirror["data"]["round"])


def test_keys_pressed_within_one_frame_all_count():
    keys = ["left", "s", "d", "up", "a", "down"]
    player, patient = Player("game=merge&seed=b"), opened()
    player.press(*keys)
    for key in keys:
        patient.press(key)
    assert player.mirror["actions"] == patient.mirror["actions"] and len(player.mirror["actions"]) >= 5


def test_a_swipe_slides_once_and_a_tap_not_at_all():
    player = opened()
    player.drag((200, 300), (203, 304))
    player.drag((300, 300), (60, 320))
    player.drag((200, 80), (210, 400))
    assert (player.mirror["actions"], player.mirror["screen"]) == (["slide left", "slide down"], "play")


@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize("pause", [200, 700, 1500])
def test_swiping_on_past_the_end_of_a_round_leaves_the_dial_alone(pause, still):
    player = Player("game=merge&seed=b&growth=4", reduced_motion=still)
    session = player.table.session
    while True:
        move = decide(AGENT, session)
        after = session.game.step(session.state, move, Chance(session.seed))[0]
        if after.stage == "round_end":
            break
        session.apply(move)
    show(player, session.state)
    dx, dy = {"left": (-80, 0), "right": (80, 0), "up": (0, -80), "down": (0, 80)}[move.split()[1]]
    player.drag((200, 450), (200 + dx, 450 + dy), wait=False)
    assert session.state.stage == "round_end"
    for _ in range(3000 // pause + 1):
        player.wait(pause, step=100)
        y = player.app.controls.find("dial:growth").box.cy / player.app.ui.canvas.h
        for kind, x in (("down", 0.3), ("move", 0.5), ("move", 0.9), ("up", 0.9)):
            player.frame(Pointer(kind, x, y if "next" in player.ids else 0.6, True))
    assert "next" in player.ids and session.params["growth"] == 4
    player.wait(2100, step=300)
    player.drag("dial:growth", (380, y * player.app.ui.canvas.h))
    assert session.params["growth"] > 4


def test_the_arrows_are_large_enough_at_every_height():
    player = opened()
    for size in [(393, 727), *((390, height) for height in range(695, 745))]:
        player.resize(size)
        player.check_layout()


def test_tiles_glide_between_two_boards():
    player = Player("game=merge&seed=b")
    player.press("left", wait=False)
    pictures = set()
    for _ in range(5):
        player.frame()
        pictures.add(player.picture().subsurface(12, 170, 366, 274).copy().get_buffer().raw)
    assert len(pictures) == 5 and player.mirror["busy"]


@pytest.mark.parametrize("index", [0, 1])
def test_a_double_tap_spends_one_signal(index):
    player = opened()
    show(player, position(signals=("pulse_boost", "grid_clean")))
    box = player.app.controls.find(f"signal {index}").box
    for _ in range(2):
        player.drag((box.cx, box.cy), (box.cx, box.cy))
    assert player.mirror["actions"] == [f"signal {index}"]


def test_restarting_asks_first():
    player = opened()
    player.press("left")
    player.click("new")
    player.click("cancel")
    assert player.mirror["actions"] == ["slide left"]


def test_changing_the_theme_changes_only_the_looks_and_is_remembered():
    player = opened()
    player.press("left")
    digest = player.mirror["digest"]
    assert player.says("Seed")
    for control in ("themes", "tiles:science", "back"):
        player.click(control)
    for session in (player, player.reloaded()):
        assert session.says("Quark") and session.mirror["digest"] == digest


def test_shards_are_paid_exactly_once_across_reloads():
    player = opened()
    advance(player, lambda run: run.cleared == 1)
    player = player.reloaded(reduced_motion=True)
    assert player.mirror["progress"]["shards"] == 0
    lose(player)
    paid = sum(payout(player.table.state))
    assert player.mirror["progress"]["shards"] == paid >= 15
    player = player.reloaded().reloaded()
    player.click("new")
    assert player.reloaded().mirror["progress"]["shards"] == paid


@pytest.mark.parametrize(
    ("until", "shards"), [(lambda run: run.moves == 1, 0), (lambda run: run.cleared, 15)]
)
def test_a_run_given_up_pays_only_after_its_first_phase(until, shards):
    player = opened()
    advance(player, until)
    player.click("new")
    player.click("confirm")
    assert player.mirror["progress"]["shards"] == shards


def test_autoplay_pays_and_unlocks_nothing():
    player = opened()
    player.table.mark("autoplay")
    advance(player, lambda run: run.cleared == 4)
    lose(player)
    assert player.mirror["progress"] == GAME.read_progress({})
    assert player.says("A run with a retry or autoplay pays nothing")


def test_a_catalyst_taken_after_an_anomaly_is_saved_at_once():
    player = opened()
    advance(player, lambda run: run.anomalies)
    name = player.mirror["data"]["offers"][0]["id"]
    assert name not in player.mirror["progress"]["unlocked"] and player.says("New")
    player.click("take 0")
    assert player.says("unlocked for good")
    assert name in player.reloaded().mirror["progress"]["unlocked"]


def test_the_forge_points_out_a_synergy():
    player = opened()
    show(player, forge("frozen_cell", "twin_burst", catalysts=["corner_crown"]))
    assert player.says("Ice Throne, a synergy with Corner Crown") and not player.says("Live Wire")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_full_rack_shows_whole_when_one_must_go(language):
    player = opened(f"seed=b&lang={language}")
    show(player, play(forge("twin_burst", catalysts=WORDY), "buy 0"))
    slots = [player.app.controls.find(f"replace {slot}") for slot in range(6)]
    assert [slot.shown.h for slot in slots] == pytest.approx([slot.box.h for slot in slots])


def test_tapping_the_formula_tells_where_each_factor_came_from():
    player = opened()
    show(player, play(position(CORNER, ["corner_crown", "twin_burst"])))
    player.tap("formula")
    player.check_layout()
    assert all(map(player.says, ("Corner Crown", "×1.5", "Corner protocol", "Rounded down", "3,600")))
    assert not player.says("Twin Burst")


def test_a_new_phase_starts_with_an_empty_formula():
    player = opened()
    show(player, next_phase(cleared(multiplier=125)))
    assert "Tiles × 10 × 1.25 Multiplier = 0 Output" in " ".join(player.mirror["text"])


def test_the_plan_explains_anomalies_before_they_come_and_counts_extra_steps():
    player = opened()
    show(player, play(forge("overtime"), "buy 0", "leave"))
    player.click("details")
    assert player.says("Every 4th move halves") and player.says("21 steps")


def test_the_collection_starts_with_what_can_be_bought_and_a_purchase_moves_nothing():
    player = with_progress(shards=80)
    player.click("collection")
    second = player.app.controls.find("unlock:lone_wolf")
    player.click("unlock:edge_runner")
    assert second.shown and player.app.controls.find("unlock:lone_wolf").box == second.box


def test_a_jam_on_the_last_step_is_called_a_jam():
    player = opened()
    show(player, play(position(JAMMING, steps=1)))
    assert player.says("The board jammed")


def tallest_gap(player):
    """The most rows in a run that show only the page."""
    picture, rows = player.host.surface, []
    for y in range(picture.get_height()):
        rows.append(len({tuple(picture.get_at((x, y))) for x in range(0, picture.get_width(), 6)}) == 1)
    longest = max(len(list(run)) for is_blank, run in groupby(rows) if is_blank)
    return longest * player.app.ui.canvas.h / len(rows)


@pytest.mark.parametrize("height", [585, 625, 660, 693, 740, 790, 867])
@pytest.mark.parametrize("tile", [512, 16384])
def test_a_jam_shows_its_board_and_no_end_screen_has_a_hole(height, tile):
    player = opened(size=(390, height))
    tiles = JAMMING.replace("512", str(tile))
    ended = position(tiles.replace("0 8", "8 8", 1), target=1, cleared=5)
    ended.phase = ended.phase._replace(number=6)
    show(player, play(ended))
    assert "next" in player.ids and tallest_gap(player) < 50
    show(player, play(position(tiles)))
    assert player.says("The board jammed") and tallest_gap(player) < 50
    assert sum(label.text == "256" and bool(label.box) for label in player.app.ui.labels) == 2


def test_a_merge_vibrates_and_a_bare_slide_does_not():
    for tiles, buzzes in ((CORNER, True), (QUIET, False)):
        player = opened()
        show(player, position(tiles))
        player.press("left")
        assert any(tone.buzz for sound in player.host.sounds for tone in sound) == buzzes


def test_players_see_output_times_ten_and_the_mirror_raw():
    player = opened()
    show(player, play(position(target=777)))
    assert player.says("1,000") and player.says("7,770")
    assert (player.mirror["data"]["output"], player.mirror["data"]["target"]) == (100, 777)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", SIZES)
def test_every_tile_theme_fits_with_tiles_beyond_the_ladder(language, size):
    player = opened(f"seed=b&lang={language}", size=size, dark=size == SIZES[0])
    for _ in THEMES:
        player.press("t")
        show(player, position(LADDER, WORDY, anomaly="collapse_field"))
        assert player.says("16384") and player.says("131K")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_item_fits_wherever_it_is_shown(language):
    player = with_progress(f"lang={language}", shards=123456, ascension=8, unlocked=list(RULESET.protocols))
    options = (
        [f"protocol:{name}" for name in RULESET.protocols] + ["challenge:next"] * 5 + ["ascension:next"] * 8
    )
    for control in (*options, "collection", *(f"tab:{tab}" for tab in TABS)):
        player.click(control)
        player.check_layout()
    player.click("back")
    player.click("start")
    goods = list(RULESET.rarity)
    for index in range(0, len(goods), 3):
        show(
            player, forge(*goods[index : index + 3], catalysts=WORDY, energy=4, signals=("pulse_boost",) * 2)
        )
    for synergy in RULESET.synergies.values():
        show(
            player, replace(cleared(synergy.pair[0], cleared=1), offers=(synergy.pair[1], *RULESET.infusions))
        )
    show(player, play(forge("clean_room", catalysts=WORDY), "buy 0"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_large_numbers_fit(language):
    player = opened(f"seed=b&lang={language}")
    params = {"protocol": "overload", "ascension": 8, "challenge": "anomaly_storm"}
    build = ["corner_crown", "mirror_pair", "glass_cannon", "flywheel", "heirloom"]
    tiles = "4096 4096 0 0 / 4096 4096 0 0 / 0 0 0 0 / 0 0 0 2"
    for target in (99_999_999, 10**14):
        late = position(tiles, build, params, target, "entropy_tax", cleared=239, multiplier=1234, energy=999)
        late.phase, late.signals = late.phase._replace(round=40, number=6), ("grid_clean", "chain_trigger")
        show(player, replace(play(late), output=target - 1, stage="play"))
        show(player, play(late, "signal 0", "signal 0"))
        ended = play(replace(late, output=target))
        show(player, ended)
        show(player, play(ended, "next"))
    show(player, late)
    for control in ("details", "back", "formula", "back", "themes", "back", "help", "back"):
        player.click(control)
        player.check_layout()
    show(player, play(replace(late, steps=1)))
    assert player.mirror["screen"] == "end"


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_has_a_name_and_a_text(language):
    words = Wording(RULESET, Catalogue(language))
    items = [*RULESET.rarity, *RULESET.synergies, *RULESET.protocols, *RULESET.challenges, *RULESET.infusions]
    assert len({words.name(item) for item in items}) == len(items)
    assert all(len(words.describe(item)) >= 4 for item in items)


def test_everything_but_a_synergy_has_an_icon():
    assert [
        item for item in (*RULESET.rarity, *RULESET.protocols, *RULESET.infusions) if item not in ICONS | ART
    ] == []
