"""The frame loop: input, update, draw, present, and then sleep until something can change."""

from functools import partial

from climb.host import inputs
from climb.host.base import Host
from climb.host.fit import FIXED, Shape
from climb.locales import game_name
from climb.shell import mirror, opening
from climb.shell.app import App
from climb.shell.navigator import Navigator
from climb.shell.router import Router
from climb.shell.side import SidePanel
from climb.ui.frame import Ui

_LONGEST_STEP_MS = 250
"""A stall longer than this costs a real-time game no more than this."""


async def run(host: Host) -> None:
    loop = Loop(host)
    await loop.start()
    while not loop.quit:
        loop.frame(await host.next_frame(loop.sleep))


class Loop:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.app = App(host, Navigator)
        self.side = SidePanel(self.app)
        self.quit = False
        self._router = Router(self.app)
        self._visible = True
        self._ticking = False
        self._shown: Ui | None = None
        self._last_time = host.now()

    async def start(self) -> None:
        await opening.open_link(self.app, self.host.launch.query, self.host.launch.fragment)
        self.frame([])

    @property
    def sleep(self) -> float | None:
        """How long nothing will change without input."""
        app = self.app
        if app.stale or app.motion.moving or app.jobs.working or self._ticking:
            return 0
        dues = [
            due for due in (app.jobs.next_due, app.notices.next_due, app.guard.next_due) if due is not None
        ]
        return max(0.0, min(dues) - self.host.now()) if dues else None

    def frame(self, events: list[inputs.Input]) -> None:
        """One frame. An error in it opens the crash screen."""
        try:
            self.step(events)
        except Exception as error:
            from climb.shell.screens.crash import CrashScreen

            if isinstance(self.app.screen, CrashScreen):
                raise
            self._ticking = False
            CrashScreen.show(self.app, error)

    def step(self, events: list[inputs.Input]) -> None:
        """One frame. Unlike `frame`, it raises any error."""
        app = self.app
        elapsed = self._advance_clock(events)
        was_moving = app.motion.moving
        app.stale |= was_moving and bool(events)
        self._take_input(events)
        self._update(elapsed)
        if app.stale or was_moving:
            self._draw(only_time_passed=not app.stale)
            self._present()

    def _advance_clock(self, events: list[inputs.Input]) -> float:
        """The milliseconds that a real-time game gets: none for sleep, a hidden tab or ignored input."""
        now = self.app.motion.now = self.host.now()
        elapsed, self._last_time = min(now - self._last_time, _LONGEST_STEP_MS), now
        is_paused = self.app.guard.is_new or any(isinstance(event, inputs.Visibility) for event in events)
        return elapsed if self._ticking and not is_paused else 0.0

    def _take_input(self, events: list[inputs.Input]) -> None:
        for index, event in enumerate(events):
            # Each input must meet the controls that the one before it left behind.
            if index and self.app.stale and not (isinstance(event, inputs.Pointer) and event.kind == "move"):
                self._draw()
                self.app.redraw()
            self._dispatch(event)

    def _update(self, elapsed: float) -> None:
        app, now = self.app, self.app.motion.now
        # After the input, which may have waited in the queue while the guard was up.
        app.stale |= app.guard.expire(now)
        app.stale |= app.jobs.run(animating=app.motion.moving)
        app.stale |= app.notices.expire(now)
        was_ticking, self._ticking = self._ticking, self._visible and app.screen.advance(elapsed)
        app.stale |= self._ticking or was_ticking

    def _draw(self, only_time_passed: bool = False) -> None:
        """Lay the screens out as strokes and controls. No pixel changes yet."""
        app = self.app
        app.stale = False
        app.motion.reduced = app.reduced_motion
        app.motion.begin_frame()
        tall = app.shown_table.view.tall
        lowest = max(index for index, screen in enumerate(app.stack) if not screen.see_through)
        shape = app.stack[lowest].shape or (Shape() if tall else FIXED)
        ui = Ui(app.display.render_cache(app.theme, app.t, shape), app.controls, app.motion)
        if only_time_passed and self._shown is not None:
            ui.reuse_parts(self._shown)
        ui.has_notice, app.controls.canvas = bool(app.notices.shown), ui.canvas
        ui.box(ui.canvas, ui.theme.background)
        for screen in app.stack[lowest:]:
            screen.draw(ui)
        ui.draw_overlays()
        app.notices.draw(ui, floating=not tall)
        ui.draw_focus_ring()
        if self._shown is not None:
            self._shown.release()
        app.ui = self._shown = ui
        app.stale |= app.controls.replace(ui.targets, ui.scrollers)
        app.stale |= self._router.after_draw()

    def _present(self) -> None:
        """Paint the pixels that changed, and bring the page and the mirror up to date."""
        app, now = self.app, self.app.motion.now
        title = app.t("shell.title", game=game_name(app.t, app.shown_table.game.id))
        app.display.update_page_style(app.ui, title, pointing=app.controls.hovered is not None)
        settled = not (app.motion.moving or self._ticking or app.jobs.working)
        app.display.show(app.ui, now, settled)
        self.side.show(now, settled)
        self._router.after_present()
        self.host.publish(partial(mirror.snapshot, app))

    def _dispatch(self, event: inputs.Input) -> None:
        app = self.app
        if inputs.is_press(event) or isinstance(event, inputs.Visibility | inputs.Quit):
            app.profile.store.flush()  # a full storage may have room again
        match event:
            case inputs.Visibility(visible):
                self._visible = visible
            case inputs.Changed():
                app.display.invalidate()
                app.refresh()
            case inputs.LinkOpened(fragment, query):
                app.jobs.spawn(opening.open_link(app, query, fragment))
            case inputs.Typed(None, text) if opening.is_pasted_link(app, text):
                self._dispatch(inputs.FileOpened(app.t("shell.pasted"), text.encode(errors="replace")))
            case inputs.FileOpened(name, content):
                if not app.screen.on_file(name, content):
                    app.jobs.spawn(opening.open_file(app, name, content))
            case inputs.Quit():
                self.quit = True
            case _:
                if not self._router.handle(event):
                    return
        app.redraw()
