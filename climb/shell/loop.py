"""The frame loop: input, time, drawing, then sleep until something can change."""

from collections.abc import Callable
from functools import partial

from climb.host import inputs
from climb.host.base import Host
from climb.locales import DEFAULT_LANGUAGE, game_name, match_language
from climb.registry import default_game, specs
from climb.saves.link import Link
from climb.shell import mirror, opening
from climb.shell.program import Program
from climb.shell.router import Router
from climb.shell.side import SidePanel
from climb.ui.frame import Ui

_LONGEST_STEP_MS = 250
"""A stall longer than this costs a real-time game no more than this."""
_FRAME_BUDGET_MS, _MOST_HELD = 18, 4
"""A new screen with much to rasterise is spread over a few frames, while the old picture stays."""


async def run(host: Host) -> None:
    loop = Loop(host)
    await loop.start()
    while not loop.quit:
        loop.frame(await host.next_frame(loop.sleep))


class Loop:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.app = Program(host)
        self.side = SidePanel(self.app)
        self.quit = False
        self._router = Router(self.app)
        self._visible = True
        self._ticking = False
        self._shown: Ui | None = None
        self._held = 0
        self._last_time = host.now()

    async def start(self) -> None:
        app, launch = self.app, self.host.launch
        link = Link(launch.query, specs(), app.warn, launch.fragment)
        language = match_language([link.lang or "", app.settings.lang or "", *launch.languages])
        if language and language != DEFAULT_LANGUAGE and await app.load([f"lang.{language}"]):
            app.use_language(language)
        if link.lang == app.t.language:
            app.change_settings(lambda settings: settings._replace(lang=link.lang))
        design = opening.read_design(app, link.fragment)
        named = (link.game, design and design.get("game"), app.settings.game)
        game = next((name for name in named if isinstance(name, str) and name in specs()), default_game())
        if not await app.load([f"game.{game}"]):
            game = default_game()
        app.runs.follow(link, game, design)
        if app.runs.table.run.design and design:
            await opening.tell_design(app)
        elif design is None:
            await opening.open_link(app, link.fragment, designs=False)
        if link.opens_class and await app.load(["lab", "studio"]):
            app.open_later("classroom.page:ClassPage")
        self.frame([])

    @property
    def sleep(self) -> float | None:
        """How long nothing will change without input."""
        app = self.app
        if app.stale or app.motion.moving or app.jobs.working or self._ticking or app.rehearsal.is_pending:
            return 0
        dues = [
            due for due in (app.jobs.next_due, app.notices.next_due, app.guard.next_due) if due is not None
        ]
        return max(0.0, min(dues) - self.host.now()) if dues else None

    def frame(self, events: list[inputs.Input]) -> None:
        try:
            self.step(events)
        except Exception as error:
            from climb.shell.screens.crash import CrashScreen

            if isinstance(self.app.screen, CrashScreen):
                raise
            self._ticking = False
            CrashScreen.show(self.app, error)

    def step(self, events: list[inputs.Input]) -> None:
        """A frame, with any error raised rather than shown."""
        app = self.app
        now = app.motion.now = self.host.now()
        # Only time that the last frame asked for counts, so a game loses nothing to sleep or a hidden tab.
        # Nor does the clock run while the player cannot act.
        elapsed = min(now - self._last_time, _LONGEST_STEP_MS) if self._ticking else 0.0
        self._last_time = now
        if app.guard.is_new or any(isinstance(event, inputs.Visibility) for event in events):
            elapsed = 0.0
        was_moving = app.motion.moving
        app.stale |= was_moving and bool(events)
        acted = False
        for event in events:
            # Each input must meet the controls that the one before it left behind.
            if acted and app.stale and not (isinstance(event, inputs.Pointer) and event.kind == "move"):
                self._compose(is_late=lambda: True)  # nobody sees this one, so its art can wait
                app.stale = True
            self._handle(event)
            acted = True
        # After the input, which may have waited in the queue while the guard was up.
        app.stale |= app.guard.expire(now)
        app.stale |= app.jobs.run(animating=app.motion.moving)
        app.stale |= app.notices.expire(now)
        was_ticking, self._ticking = self._ticking, self._visible and app.screen.advance(elapsed)
        has_changed = app.stale or self._ticking or was_ticking
        if has_changed or was_moving:
            self._draw(now, only_time=not (has_changed or self._held))
        elif app.rehearsal.is_pending:
            app.rehearsal.go_on(self.host.now)
            self.host.publish(partial(mirror.snapshot, app))

    def _draw(self, now: float, only_time: bool) -> None:
        def is_late() -> bool:
            return self._held < _MOST_HELD and self.host.now() > now + _FRAME_BUDGET_MS

        is_whole = self._compose(is_late, only_time)
        # Painting a new screen is slow too. Where layout alone is late, only one frame is given up for it.
        may_wait = self.app.display.has_picture and (not self._held or self.app.ui.render_cache.made)
        if not is_whole or (may_wait and is_late()):
            self._held += 1
            self.app.motion.moving = True
            self.host.publish(partial(mirror.snapshot, self.app))  # it is busy, though nothing shows yet
        else:
            self._held = 0
            self._show(now)

    def _handle(self, event: inputs.Input) -> None:
        app = self.app
        if inputs.is_press(event) or isinstance(event, inputs.Visibility | inputs.Quit):
            app.profile.store.flush()  # a full storage may have room again
        match event:
            case inputs.Visibility(visible):
                self._visible = visible
            case inputs.Changed():
                app.display.forget()
                app.refresh()
            case inputs.LinkOpened(fragment):
                app.jobs.spawn(opening.open_link(app, fragment))
            case inputs.FileOpened(name, content):
                if not app.screen.on_file(name, content):
                    app.jobs.spawn(opening.open_file(app, content))
            case inputs.Quit():
                self.quit = True
            case _:
                if not self._router.handle(event):
                    return
        app.redraw()

    def _compose(self, is_late: Callable[[], bool] | None = None, only_time: bool = False) -> bool:
        """Whether nothing was put off."""
        app = self.app
        app.stale = False
        app.motion.reduced = app.reduced_motion
        app.motion.begin_frame()
        tall = app.shown_table.view.tall
        ui = Ui(app.display.render_cache(app.theme, app.t, tall), app.controls, app.motion)
        if only_time and self._shown is not None:
            ui.follow(self._shown)
        ui.render_cache.is_late = is_late if app.display.has_picture else None
        ui.render_cache.put_off = ui.render_cache.made = 0
        ui.has_notice, app.controls.canvas = bool(app.notices.shown), ui.canvas
        ui.box(ui.canvas, ui.theme.background)
        lowest = max(index for index, screen in enumerate(app.stack) if not screen.see_through)
        for screen in app.stack[lowest:]:
            screen.draw(ui)
        ui.catch_up()
        app.notices.draw(ui, floating=not tall)
        ui.finish()
        if self._shown is not None:
            self._shown.release()
        app.ui = self._shown = ui
        app.rehearsal.follow(ui.plan)
        app.stale |= app.controls.replace(ui.targets, ui.scrollers)
        app.stale |= self._router.on_compose()
        ui.render_cache.is_late = None
        return not ui.render_cache.put_off

    def _show(self, now: float) -> None:
        app = self.app
        title = app.t("shell.title", game=game_name(app.t, app.shown_table.game.id))
        app.display.dress_page(app.ui, title, pointing=app.controls.hovered is not None)
        settled = not (app.motion.moving or self._ticking or app.jobs.working)
        app.display.show(app.ui, now, settled)
        self.side.show(now, settled)
        self._router.on_show()
        self.host.publish(partial(mirror.snapshot, app))
