"""Dispatches input to controls and screens, unless the guard ignores it."""

from collections.abc import Sequence
from typing import Any

from climb.host import inputs
from climb.shell.app import App
from climb.shell.focus import FocusKeeper
from climb.shell.guard import Spot
from climb.shell.screens.play import PlayScreen
from climb.ui.context import Screen
from climb.ui.controls import Target
from climb.ui.view import GameView

_USE_KEYS = ("enter", "space")
_ARROW_KEYS = ("left", "right", "up", "down")
_TAB_KEYS = {"tab": 1, "shift+tab": -1}
_SHELL_KEYS = ("escape", "?")
"""They leave the game, so they need not wait for a move to be acted out."""


class Router:
    def __init__(self, app: App) -> None:
        self._app = app
        self._focus = FocusKeeper(app.controls)
        self._heard_in: dict[str, int] = {}
        """The scene in which each key last went down and was heard. Its auto-repeat ends with that scene."""
        self._hurry_at: Spot | None = None
        """Where a press began that only skips to the end of a move, and so is kept from the view."""
        self._depth: int | None = 0
        self._page_focus: str | None = None
        """Where the accessible layer has its focus."""

    @property
    def _view(self) -> GameView[Any] | None:
        screen = self._app.screen
        return screen.table.view if isinstance(screen, PlayScreen) else None

    @property
    def _closable(self) -> Sequence[Screen]:
        """The screens over the game. Closing the one after a crash would only lead back to the bug."""
        return () if self._app.screen.name == "crash" else self._app.stack[1:]

    # Input

    def handle(self, event: inputs.Gesture) -> bool:
        """Say whether anything needs drawing."""
        app = self._app
        match event:
            case inputs.Pointer():
                return self._pointer(event)
            case inputs.Key():
                self._key(event)
            case inputs.Wheel(pixels):
                app.controls.scroll(pixels)
            case inputs.Focus(target_id):
                self._page_focus = target_id
                self._move_focus(target_id)
            case inputs.Activate(target_id, notch):
                self._note_press()
                if notch is None:
                    self._use(app.controls.find(target_id))
                elif app.guard.admits(target_id):
                    app.controls.activate(target_id, notch)
            case inputs.Typed(target_id, text):
                field = app.controls.find(target_id or app.controls.focused)
                if field and (typing := field.typing) and typing.change:
                    typing.change((text if target_id else typing.text + text)[: typing.limit])
            case inputs.Back(depth):
                self._depth = None
                for screen in reversed(self._closable[depth:]):
                    screen.close()
        return True

    def _note_press(self) -> None:
        self._app.notices.give_way()
        self._app.guard.on_press(self._app.motion.now)

    def _pointer(self, event: inputs.Pointer) -> bool:
        app = self._app
        controls, guard = app.controls, app.guard
        spot = Spot(*controls.locate(event), event.touch)
        aimed = not event.touch and guard.on_aim(spot)
        is_press = event.kind == "down"
        if is_press:
            self._note_press()
            self._focus.put(None)
            under = controls.at(spot.x, spot.y)
            control_id, is_double = under.id if under else None, guard.is_double(spot)
            self._hurry_at = spot if guard.acting_out and not (control_id or is_double) else None
            if self._hurry_at or is_double or not guard.admits(control_id):
                controls.drop_press()
                event = event._replace(kind="move")
        elif controls.is_tap(event):
            guard.on_tap(spot, controls.at(spot.x, spot.y))
        elif event.kind == "up" and guard.acting_out and self._hurry_at and self._hurry_at.is_near(spot):
            app.motion.finish()
            return True
        return controls.pointer(event, app.motion.now) or aimed or is_press

    def _key(self, key: inputs.Key) -> None:
        app, name = self._app, key.name
        controls, guard = app.controls, app.guard
        if name in _TAB_KEYS:
            self._move_focus(controls.next_id(_TAB_KEYS[name]))
            return
        if (field := controls.find(controls.focused)) and (typing := field.typing):
            if name == "backspace" and typing.change:
                typing.change(typing.text[:-1] if typing.lines == 1 else "")
            elif name in ("enter", "escape"):
                self._move_focus(None)
            return
        if key.repeat and self._heard_in.get(name) != guard.scene_number:
            return
        self._note_press()
        self._heard_in.pop(name, None)
        focused = controls.find(controls.focused)
        if focused and focused.on_use and name in _USE_KEYS:
            if not key.repeat:
                self._use(focused)
        elif guard.admits(controls.focused) and controls.slider_key(name):
            self._heard_in[name] = guard.scene_number
        elif not guard.holds_keys or (guard.acting_out and not guard.is_new and name in _SHELL_KEYS):
            self._heard_in[name] = guard.scene_number
            self._screen_key(key, focused)
        elif name in _USE_KEYS and not guard.is_new:
            app.motion.finish()

    def _use(self, target: Target | None) -> None:
        guard = self._app.guard
        if target and guard.admits(target.id) and not guard.is_double(None):
            guard.on_tap(None, target)
            self._app.controls.activate(target.id)

    def _screen_key(self, key: inputs.Key, focused: Target | None) -> None:
        screen, controls, view = self._app.screen, self._app.controls, self._view
        names = key.readings(view.keys_by_place if view else "")
        if not any(screen.on_key(key._replace(name=name)) for name in names):
            controls.scroll_key(key.name)
        elif view and key.name in _ARROW_KEYS and controls.focused == (focused and focused.id):
            self._focus.put(None)  # Enter now belongs to whatever the arrows point at

    def _move_focus(self, target_id: str | None) -> None:
        self._app.guard.on_aim(None)
        self._focus.put(target_id)

    # Frames

    def after_draw(self) -> bool:
        """Update the guard and the focus for the frame just drawn. True if it must be drawn again."""
        app, view = self._app, self._view
        screen, controls, guard = app.screen, app.controls, app.guard
        scene = (screen, screen.name, screen.scene)
        animating = view is not None and screen.name != "end" and app.motion.effects_running
        # A press belongs to the scene in which it began.
        dropped = guard.follow(scene, controls, self._moves, animating) and not guard.admits(controls.pressed)
        dropped = dropped and controls.drop_press()
        waiting = guard.acting_out or (view is not None and view.automatic() is not None)
        moved = self._focus.follow(screen, self._first_focus, settled=not waiting)
        guard.check_tap(controls, view.table.token if view else 0)
        return dropped or moved

    def after_present(self) -> None:
        app = self._app
        app.guard.on_shown(app.host.now())
        if self._depth != len(self._closable):
            self._depth = len(self._closable)
            app.host.set_depth(self._depth)
        if self._page_focus != app.controls.focused:
            self._page_focus = app.controls.focused
            app.host.set_focus(self._page_focus)
            field = app.controls.find(self._page_focus)
            app.host.set_typing(bool(field and field.typing))

    def _moves(self) -> Sequence[str]:
        view = self._view
        return view.table.session.legal if view else ()

    def _first_focus(self) -> Sequence[str]:
        view = self._view
        return view.first_focus if view else ()
