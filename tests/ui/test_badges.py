import pytest

from climb.core.advisor import Advice, Rating, Unit
from climb.lab.agents import decide
from climb.locales import LANGUAGES, Catalogue
from climb.registry import specs
from climb.ui.badges import badge_text
from tests.headless import Player
from tests.players import player_called


def badges(*moves, exact=True):
    ratings = [Rating(str(at), chance, 0, str, loss) for at, (chance, loss) in enumerate(moves)]
    advice = Advice(ratings, exact, str, Unit("review.unit.points", 1))
    return [badge_text(advice, rating, Catalogue()) for rating in ratings]


def test_a_badge_shows_a_chance_only_where_chances_differ():
    assert badges((0.99, 0), (0.99, 0), (0.985, 7)) == ["", "=", "−7 points"]
    assert badges((0.6, 0), (0.6, 2), (0.3, 9), exact=False) == ["≈60%", "−2 points", "≈30%"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", specs())
def test_badges_cover_no_text_and_no_other_badge(game, language):
    player = Player(f"game={game}&lang={language}&seed=badges", size=(320, 568), reduced_motion=True)
    table, agent, checked = player.table, player_called("casual", player.table.game), 0
    table.coach(True)
    while table.session.legal and checked < 45:
        while table.advice is None or player.app.stale or player.app.motion.effects_running:
            player.frame(ms=1 if table.advice is None else 50)
        player.check_layout()
        checked += 1
        table.act(decide(agent, table.session))
    assert checked > 8
