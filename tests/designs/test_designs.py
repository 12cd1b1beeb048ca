"""Designs, for every game that has keys."""

import json
import tomllib

import pytest

from climb import api
from climb.cli import main
from climb.core.chance import Chance
from climb.core.design import design_of
from climb.core.errors import Refusal
from climb.core.keys import Family, Kinds, Number, Pick, Rows, Switch, Text
from climb.core.replay import Replay
from climb.core.session import Session, restore
from climb.games.deck.view.preview import card_notes
from climb.games.deck.wording import Wording
from climb.lab.designs.files import design_text, examples, standard_text
from climb.locales import LANGUAGES, Catalogue
from climb.registry import load_game, specs, versions
from climb.saves.making import start_link
from climb.testing.camera import Camera
from climb.testing.contract import finished, random_play

VERSIONS = [game for name in specs() for game in versions(name).values()]
every_game = pytest.mark.parametrize("game", VERSIONS, ids=lambda game: f"{game.id}-v{game.rules}")
HAIL = """
game = "deck"
[heroes.amber]
hp = 50
classic = ["hail", "hail", "hail", "strike", "defend"]
[cards.strike]
cost = 0
[cards.hail]
name = "冰雹"
colour = "amber"
rarity = "common"
kind = "attack"
cost = 1
effects = [{ damage = 2, everyone = true }, { inflict = "weak", amount = 1 }]
"""


def printed(capsys, *arguments):
    assert main([*map(str, arguments)]) == 0
    return capsys.readouterr().out


@every_game
def test_the_standard_file_plays_the_standard_game(game, capsys, tmp_path):
    which = ("--game", game.id, "--rules-version", game.rules)
    file = tmp_path / "standard.toml"
    file.write_text(printed(capsys, "rules", *which), encoding="utf-8")
    run = ("run", "--agent", "random", "--seed", "a")
    assert printed(capsys, *run, "--rules", file) == printed(capsys, *run, *which)
    assert "  # 1 to " in standard_text(design_of(game.options))


@pytest.mark.parametrize("name", specs())
def test_three_examples_each_change_the_game_and_survive_their_file(name):
    game = load_game(name)
    option = design_of(game.options)
    assert len(examples(game)) == 3
    for document in examples(game).values():
        design = option.parse(document)
        assert option.parse(tomllib.loads(design_text(option, design))) == design
        run = finished(game, "a", {"design": design})
        assert run.digest != finished(game, "a").digest
        assert restore(game, Replay.from_code(run.replay().to_code())).digest == run.digest


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_new_card_acts_however_its_file_was_saved(encoding, capsys, tmp_path):
    file = tmp_path / "hail.toml"
    file.write_bytes(
        HAIL.replace("[cards.", "[Cards.").replace(".hail", ".HAIL").replace("\n", "\r\n").encode(encoding)
    )
    replay = json.loads(printed(capsys, "run", "--rules", file, "--agent", "random", "--seed", "a"))
    run = api.new_run("deck", "a", replay["params"])
    run.apply("go 0")
    before = [enemy["hp"] for enemy in run.data["enemies"]]
    run.apply(next(move for move in run.legal if move.startswith(f"play {run.data['hand'].index('hail')}")))
    assert [enemy["hp"] + 2 for enemy in run.data["enemies"]] == before
    assert (run.data["enemies"][0]["statuses"]["weak"], run.data["player"]["max_hp"]) == (1, 50)
    assert "冰雹" in run.state.ruleset.names.values() and run.state.ruleset.card["strike+"].cost == 0


@pytest.mark.parametrize(
    ("design", "words"),
    [
        ({"cards": {"strke": {"cost": 0}}}, 'did you mean "strike"'),
        ({"cards": {"strike": {"cots": 0}}}, 'did you mean "cost"'),
        ({"cards": {"strike": {"effects": [{"damgae": 3}]}}}, 'did you mean "damage"'),
        ({"energy": 99}, "energy must be a whole number from 1 to 9"),
        ({"cards": {"strike": {"remove": True}}}, "heroes.amber.classic needs it"),
        ({"cards": {f"c{n}": {"name": "x"} for n in range(21)}}, "at most 20"),
        ({"cards": {"x": {"name": "x" * 25}}}, "at most 24 characters"),
        ({"game": "merge"}, 'for the game "merge"'),
        ({"rules": 1}, "version 1 of the rules"),
    ],
)
def test_a_bad_design_names_its_key(design, words):
    with pytest.raises(Refusal) as refusal:
        api.new_run("deck", "a", {"design": design})
    assert words in str(refusal.value)


def test_an_endless_combo_ends():
    echo = {"name": "Echo", "when": "block", "effects": [{"shield": 1}] * 3}
    design = {
        "relics": {"echo": echo},
        "start": {"relics": ["echo"]},
        "heroes": {"amber": {"classic": ["defend"] * 5}},
    }
    run = api.new_run("deck", "a", {"design": design})
    run.apply("go 0")
    run.apply("play 0")
    assert 100 < run.data["player"]["block"] < 400


def test_the_standard_content_is_within_its_own_ranges_and_means_what_it_says():
    """Or editing one number of a card would be refused, or would change another."""
    game = load_game("deck")
    for family in ("cards", "potions"):
        for name, values in game.design.standard[family].items():
            if rows := values["effects"]:
                built = game.design.built(
                    game.design.parse({family: {"twin": {"name": "x", "effects": rows}}})
                )
                things = {"cards": built.card, "potions": built.potion}[family]
                assert things["twin"].effects == things[name].effects
    for name, values in game.design.standard["enemies"].items():
        built = game.design.built(game.design.parse({"enemies": {"twin": values | {"name": "x"}}}))
        assert built.enemy["twin"].statuses == built.enemy[name].statuses
        assert [move[:3] for move in built.enemy["twin"].moves] == [
            move[:3] for move in built.enemy[name].moves
        ]


def any_value(node, luck, standard=None):
    match node:
        case Number(low, high, step):
            step = max(1, step)
            return luck.choice([low, high, *[luck.between(low // step, high // step) * step] * 3])
        case Text():
            return luck.choice(["Hail", "冰雹", "=1+1<b>{x}", "W" * 24])
        case Switch():
            return luck.happens(1, 3)
        case Pick():
            return luck.choice(node.values)
        case Rows(item, least, most):
            return [any_value(item, luck) for _ in range(luck.between(least, most))]
        case Kinds(kinds):
            head = luck.choice(list(kinds))
            return {head: any_value(kinds[head].fields[head], luck)} | any_value(kinds[head], luck)
        case Family():
            members = {luck.choice(list(standard)): any_value(node.item, luck)}
            if node.blank:
                members["mine"] = any_value(node.table_for(True), luck) | {
                    "name": any_value(Text(), luck),
                    "remove": False,
                }
            return members
    chosen = [key for key in node.fields if luck.happens(1, 3 if len(node.fields) < 13 else 6)]
    return {key: any_value(node.fields[key], luck, standard and standard[key]) for key in chosen}


@pytest.mark.parametrize(("name", "count"), [("climb", 40), ("deck", 100), ("merge", 60), ("risk", 40)])
def test_random_designs_play_to_their_end_and_draw(name, count):
    game, camera, luck = load_game(name), Camera(), Chance(name).stream("designs")
    option, played = design_of(game.options), 0
    while played < count:
        try:
            params = {"design": option.parse(any_value(option.keys, luck, option.standard))}
        except Refusal as refusal:
            assert str(refusal)
            continue
        played += 1
        for item in option.new_items(params["design"])[played % 3 :][:1]:
            params = option.sandbox(params["design"], item)[0]
        params |= game.daily_params_on(f"2027-01-{played % 2 + 1:02}") if name == "risk" else {}
        session = Session(game, str(played), params)
        for number, _ in enumerate(random_play(session)):
            if number % 40 == 1:
                camera.picture(session)
                assert camera.faults() == [], params
            if number == 1 and name in ("deck", "merge") and played % 4 == 0:
                assert api.advise(session)["moves"]
        camera.picture(session)
        assert (session.status, camera.faults()) == ("over", []), params


def modified(kinds, kind, luck):
    """An effect with about half of its modifiers, each beside the key that it needs."""
    fields = kinds.kinds[kind].fields
    row = {key: any_value(node, luck) for key, node in fields.items() if key == kind or luck.happens(1, 2)}
    row |= {"burn_hand": luck.happens(1, 2)} if "burn_hand" in fields else {}
    row |= {kind: True} if isinstance(fields[kind], Switch) else {}
    has = {key for key in row if row[key] != "none"}
    idle = {"base": "per" not in has, "price": "spend" not in has, "hits": "per" in has}
    return {key: value for key, value in row.items() if not idle.get(key)}


@pytest.mark.parametrize(
    "kind", load_game("deck").design.keys.fields["cards"].item.fields["effects"].item.kinds
)
def test_random_effects_with_their_modifiers_play_and_have_words(kind):
    game, luck = load_game("deck"), Chance(kind).stream("modifiers")
    of_card, of_relic = (game.design.keys.fields[key].item.fields for key in ("cards", "relics"))

    def effects(fields, *kinds):
        node = fields["effects"].item
        return [modified(node, name, luck) for name in (*kinds, luck.choice(list(node.kinds)))]

    for number in range(8):
        design = {
            "cards": {"strike": {"effects": effects(of_card, kind)}},
            "potions": {"acid": {"effects": effects(of_card, kind)}},
            "relics": {
                name: {
                    "when": luck.choice(["burn", "card", "block", "spend", "death"]),
                    "effects": effects(of_relic),
                }
                for name in ("cactus", "candle")
            },
            "start": {"relics": ["cactus", "candle"], "potions": ["acid"], "enemies": ["mite", "ram"]},
        }
        run = api.new_run(game, str(number), {"design": design})
        run.apply("go 0")
        ruleset = run.state.ruleset
        for words in (Wording(Catalogue(language), ruleset) for language in LANGUAGES):
            for item in (ruleset.card["strike+"], ruleset.potion["acid"], ruleset.relic["candle"]):
                assert words.text(item) and all(map(words.caption, item.effects))
            assert card_notes(words, run.state, ruleset.card["strike"], 0)
        for _ in range(20):
            if run.data["phase"] == "fight":
                run.apply(luck.choice(run.legal[:-1] or run.legal))
                assert run.data["energy"] >= 0 and len(run.data["hand"]) <= ruleset.hand_limit


def test_a_link_with_five_new_cards_is_short():
    effects = [{"damage": 7, "hits": 2}, {"inflict": "weak", "amount": 2}, {"draw": 1, "only_if": "first"}]
    cards = {f"new_{n}": {"name": f"冰雹之{n}", "cost": n % 3, "effects": effects[n % 2 :]} for n in range(5)}
    game = load_game("deck")
    assert len(start_link(game, Session(game, "a", {"design": {"cards": cards}}).start_params)) < 2000


def test_a_huge_card_is_too_strong():
    nuke = {"name": "Nuke", "cost": 0, "effects": [{"damage": 99, "everyone": True}]}
    params = {"acts": 1, "slope": 1.8, "design": {"cards": {"nuke": nuke}}}
    assert api.balance("deck", params, quick=True, quiet=True)["changes"][0]["verdict"] == "too strong"


def test_tune_lands_near_a_reachable_target_and_says_when_there_is_none(capsys):
    found = json.loads(printed(capsys, "tune", "--agent", "random", "--target", "50%", "--json"))
    fresh = [
        api.play(api.new_run("climb", f"fresh {n}", found["params"]), "random").outcome.won
        for n in range(1500)
    ]
    assert abs(sum(fresh) / len(fresh) - 0.5) < 0.05
    assert main(["tune", "--agent", "random", "--target", "0", "--dial", "slope"]) == 0
    assert "no setting comes within" in capsys.readouterr().err


def test_bench_compares_a_design_with_the_standard(capsys, tmp_path):
    (tmp_path / "easy.toml").write_text("rounds = 1")
    options = (
        "--agents",
        "random",
        "--runs",
        "30",
        "--jobs",
        "1",
        "--set",
        "slope=2.0",
        "--out",
        tmp_path / "out",
    )
    printed(capsys, "bench", "--rules", tmp_path / "easy.toml", *options)
    assert "your design" in (tmp_path / "out/balance_report.md").read_text(encoding="utf-8")
    assert (tmp_path / "out/runs.csv").read_text(encoding="utf-8-sig").count("standard rules") == 30
