"""The passing effects of a fight: flying cards, rising numbers, shakes and sounds."""

from collections.abc import Callable, Sequence

from climb.games.deck.rules.model import Card
from climb.games.deck.rules.state import PLAYER, Fighter
from climb.games.deck.view.faces import token
from climb.games.deck.view.layout import Layout
from climb.games.deck.view.pictures.pen import Pose
from climb.games.deck.view.staging import AFTERGLOW, Beat, Held
from climb.games.deck.view.symbols import symbol
from climb.host.base import Tone
from climb.ui import sounds
from climb.ui.frame import Ui
from climb.ui.geometry import Box
from climb.ui.motion import arc, ease_out, lerp, shake
from climb.ui.painter import Sprite
from climb.ui.theme import Hue
from climb.ui.typeset import Content, Icon

Point = tuple[float, float]
Picture = Callable[[Ui, Held], Sprite]

FLIGHT, JOLT, _LAST_FLINCH = 240, 250, 110
SOUNDS: dict[str, sounds.Sound] = {
    "play": (Tone(320, 0.1, wave="triangle", volume=0.1, glide_to=640),),
    "draw": (Tone(700, 0.04, wave="triangle", volume=0.04, glide_to=1000),),
    "hurt": sounds.HIT,
    "absorb": (Tone(1250, 0.09, wave="square", volume=0.03, glide_to=900),),
    "block": (Tone(260, 0.16, wave="triangle", volume=0.14, glide_to=390),),
    "heal": sounds.HEAL,
    "drink": sounds.melody(330, 440, 587, gap=0.05, volume=0.08),
    "burn": (Tone(520, 0.22, wave="square", volume=0.03, glide_to=110),),
    "empower": sounds.melody(392, 523, 784, gap=0.05, volume=0.08),
    "death": (Tone(300, 0.35, wave="triangle", glide_to=50),),
    "victory": sounds.buzzing(sounds.melody(523, 659, 784, gap=0.07, volume=0.11), 0.03),
}
_POSES: dict[str, Pose] = {"act": "windup", "strike": "strike", "hurt": "hurt"}
_STEPS: dict[Pose, float] = {"windup": -14, "strike": 72, "hurt": -9}
"""How far each pose takes a fighter towards the other side."""


def _centre(box: Box) -> Point:
    return box.cx, box.cy


class Animations:
    """The effects of the beats so far, at one moment."""

    def __init__(self, beats: Sequence[Beat], now: float, slots: int, layout: Layout) -> None:
        self._recent = [(beat, now - beat.at) for beat in beats if now - beat.at < AFTERGLOW]
        self._slots, self._layout = slots, layout

    def progress(self, kind: str, slot: int, subject: object = None, ms: float = JOLT) -> float:
        """How far the latest such jolt has come; 1 if there is none."""
        for beat, age in reversed(self._recent):
            event = beat.event
            if event.kind == kind and event.slot == slot and (subject is None or subject is event.subject):
                return min(1.0, age / ms)
        return 1.0

    def pose(self, fighter: Fighter) -> tuple[Pose, float]:
        """How it stands, and how far right of its place. It winds up, lunges, flinches and falls."""
        forward = 1 if fighter.slot == PLAYER else -1
        for beat, age in reversed(self._recent):
            kind, slot, _, subject = beat.event
            if kind == "victory" and fighter.slot == PLAYER:
                return "cheer", 0
            if kind == "play" and subject.kind == "attack":
                kind, slot = "act", PLAYER
            if kind in _POSES and slot == fighter.slot and age < (JOLT if fighter.hp > 0 else _LAST_FLINCH):
                pose, share = _POSES[kind], age / JOLT
                step = ease_out(share) if pose == "windup" else 1 - share**2
                if pose == "windup" and slot == PLAYER:  # the hero has no room behind
                    step = -step
                return pose, forward * _STEPS[pose] * step + 5 * shake(share) * (pose == "hurt")
        has_fallen = fighter.hp <= 0 and self.progress("leave", fighter.slot) == 1
        return "down" if has_fallen else "ready", 0

    def draw(self, ui: Ui, places: dict[int, Point], picture: Picture) -> None:
        """`places` says where each card of the hand last was."""
        stacked: dict[int, int] = {}
        for beat, age in self._recent:
            if age < FLIGHT:
                self._fly(ui, beat, age / FLIGHT, places, picture)
            label = _label(ui, beat)
            if label is not None:
                slot = beat.event.slot
                x, y = self._layout.heart(slot, self._slots)
                lane = stacked[slot] = stacked.get(slot, -1) + 1
                x = max(40, min(ui.canvas.w - 40, x + (0, 34, -34)[lane % 3]))
                self._float(ui, *label, x, y + 38 - 12 * ease_out(age / AFTERGLOW))  # under the face

    def _float(self, ui: Ui, content: Content, hue: Hue, x: float, y: float) -> None:
        pill = Box.around(x, y, ui.text_width(content, 22, bold=True) + 14, 30)
        ui.box(pill, hue.ink, 15)
        ui.text(content, pill, 22, ui.theme.on_ink, bold=True, align="centre", floating=True)

    def _fly(self, ui: Ui, beat: Beat, progress: float, places: dict[int, Point], picture: Picture) -> None:
        kind, slot, _, subject = beat.event
        layout = self._layout
        table, (draw, discard, burnt) = (layout.info.cx, layout.info.y), map(_centre, layout.piles)

        def send(card: Card | None, start: Point, end: Point, share: float = progress) -> None:
            x, y = lerp(start[0], end[0], share), lerp(start[1], end[1], share) - 24 * arc(share)
            ui.place(token(ui, card), x, y)

        if kind == "play":
            x, y = places.get(beat.cards[0].number, table)
            goal = layout.heart(slot, self._slots) if subject.aimed else table
            if progress < 0.5:  # it fades short of the fighter, who is about to flinch
                share = ease_out(progress / 0.5)
                ui.place(
                    picture(ui, beat.cards[0]),
                    lerp(x, goal[0], share),
                    lerp(y, goal[1] + 100 * subject.aimed, share),
                    alpha=min(1, 2 - 4 * progress),
                    floating=True,
                )
        elif kind == "discard":
            for held in beat.cards:
                send(held.card, places.get(held.number, table), discard)
        elif kind in ("spend", "litter", "burn"):
            send(subject, table, burnt if kind == "burn" else discard)
        elif kind == "empower":
            send(subject, table, layout.heart(PLAYER, self._slots))
        elif kind == "shuffle":
            for lag in (0.0, 0.15, 0.3):
                send(None, discard, draw, min(1, max(0, progress * 1.3 - lag)))


def _label(ui: Ui, beat: Beat) -> tuple[Content, Hue] | None:
    kind, _, amount, subject = beat.event
    theme = ui.theme
    if kind in ("hurt", "heal"):
        return (f"−{amount}", theme.red) if kind == "hurt" else (f"+{amount}", theme.green)
    if kind in ("block", "absorb") and amount:
        return (Icon("shield"), f"+{amount}" if kind == "block" else f"−{amount}"), theme.blue
    if kind == "status" and amount > 0:
        icon, hue = symbol(theme, subject)
        return (Icon(icon), f"+{amount}"), hue
    if kind == "gold" and amount:
        return (Icon("circle-multiple"), f"−{-amount}"), theme.gold
    return ((Icon("shield-star"),), theme.gold) if kind == "warded" else None
