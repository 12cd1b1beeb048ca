"""What a move sets off: motion, sound, and words for a screen reader.

This only starts each effect, by name. `arena` and `hand` follow it with `ui.motion.progress` as they draw.
"""

from climb.games.climb.rules.engine import Report, State
from climb.games.climb.view.fight import BLOWS_FROM, BLOWS_UNTIL, FIGHT_MS, blows
from climb.games.climb.wording import card_name
from climb.host.base import Tone
from climb.ui import sounds
from climb.ui.context import Context
from climb.ui.hand import deal

_CLIMB_MS = 300
_SWISH = (Tone(900, 0.07, wave="sawtooth", volume=0.05, glide_to=260),)


def show_fight(app: Context, report: Report) -> None:
    app.motion.start(("gain", report.card.kind), 250)  # the stat hops
    app.motion.start("fight", FIGHT_MS)
    app.motion.start("pass", 100)  # the other cards are turned down
    tones, row = list(sounds.COIN if report.card.kind == "gold" else sounds.PICK), blows(report)
    for index, blow in enumerate(row):
        share = BLOWS_FROM + (BLOWS_UNTIL - BLOWS_FROM) * index / len(row)
        tones += _later(_SWISH if blow.by_climber else sounds.HIT, share)
    if report.recovered:
        tones += _later(sounds.HEAL, BLOWS_UNTIL)
    app.sound(tones)
    numbers = {"damage": report.damage, "healed": report.recovered, "hp": report.player.hp}
    app.announce(app.t("climb.announce.fight", card=card_name(app.t, report.card), **numbers))


def show_deal(app: Context, state: State) -> None:
    app.motion.start("climb", _CLIMB_MS)  # the stair slides down by a landing
    deal(app.motion, range(len(state.cards)))
    app.announce(app.t("climb.announce.round", round=state.round, hp=state.enemy.hp, atk=state.enemy.atk))


def _later(sound: sounds.Sound, share: float) -> list[Tone]:
    return [tone._replace(delay=tone.delay + share * FIGHT_MS / 1000) for tone in sound]
