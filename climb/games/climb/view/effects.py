"""What a move sets off: motion, sound, and words for a screen reader.

This only starts each effect, by name. `arena` and `hand` follow it with `ui.motion.progress` as they draw.
"""

from climb.games.climb.rules.engine import Report, State
from climb.games.climb.wording import card_name
from climb.host.base import Tone
from climb.ui import sounds
from climb.ui.context import Context


def show_fight(app: Context, report: Report) -> None:
    motion = app.motion
    motion.start(("gain", report.card.kind), 250)  # the stat's tile hops
    motion.start("strike", 250)  # the guardian is slashed, and shakes
    motion.start("pass", 150, delay=30)  # the other cards fade
    motion.start("fall", 200, delay=250)  # the guardian sinks
    tones = list(sounds.COIN if report.card.kind == "gold" else sounds.PICK)
    if report.damage:
        motion.start("hurt", 250, delay=120)  # the HP tile shakes
        tones += _later(sounds.HIT, 0.12)
    if report.recovered:
        tones += _later(sounds.HEAL, 0.3)
    app.sound(tones)
    numbers = {"damage": report.damage, "healed": report.recovered, "hp": report.player.hp}
    app.announce(app.t("climb.announce.fight", card=card_name(app.t, report.card), **numbers))


def show_deal(app: Context, state: State) -> None:
    app.motion.start("deal", 220)  # the guardian drops in
    for index in range(len(state.cards)):
        app.motion.start(("card", index), 160, delay=10 + index * 30)
    app.announce(app.t("climb.announce.round", round=state.round, hp=state.enemy.hp, atk=state.enemy.atk))


def show_slope(app: Context) -> None:
    app.motion.start("slope", 120)  # the next guardian swells


def _later(sound: sounds.Sound, seconds: float) -> list[Tone]:
    return [tone._replace(delay=tone.delay + seconds) for tone in sound]
