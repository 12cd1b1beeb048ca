"""Steps that several tests of the whole program share."""

from urllib.parse import urlsplit

from climb import api
from climb.lab.designs.files import lessons
from climb.saves.making import start_link
from tests.headless import Player


def open_link(link, **options):
    parts = urlsplit(link)
    return Player(parts.query, fragment=parts.fragment, reduced_motion=True, **options)


def deck_lesson(name):
    """A ready-made lesson's link, from the `?` on."""
    game = api.load_game("deck")
    lesson = lessons(game)[name]
    return start_link(
        game, api.new_run("deck", "a", lesson["params"]).start_params, lesson["seed"], lock=True
    )


def play_out(player, agent="random"):
    table = player.table
    while table.session.legal:
        table.act(api.decide(agent, table.session))
    player.settle()


def reach(player, target_id):
    """Click a control of a long list, which draws only the rows near those on show."""
    for distance in (-(10**6), *[400] * 60):
        if target_id in player.ids:
            break
        player.app.controls.scroll(distance)
        player.app.redraw()
        player.settle()
    player.click(target_id)
