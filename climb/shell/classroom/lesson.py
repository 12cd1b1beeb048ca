"""A teacher sets a lesson, and gets its link and a QR code."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module

from climb.core.design import design_of
from climb.core.documents import Json
from climb.core.errors import Refusal
from climb.core.replay import MAX_LESSON_LENGTH, MAX_SEED_LENGTH, check_lesson
from climb.core.session import Session
from climb.host.fit import Shape
from climb.lab.designs.editing import Editing, setting_in
from climb.lab.designs.files import examples, lessons
from climb.lab.designs.setting import shown_options
from climb.locales import game_name
from climb.registry import load_game, specs
from climb.saves.drafts import Drafts
from climb.saves.making import start_link
from climb.saves.records import Draft
from climb.shell import sharing
from climb.shell.app import App
from climb.shell.designer.form import Chooser
from climb.shell.designer.setting import draw_option
from climb.shell.runs import new_seed
from climb.ui.controls import Typing
from climb.ui.fields import link_row, text_field
from climb.ui.frame import Column, Ui
from climb.ui.geometry import MARGIN, TOUCH, Box
from climb.ui.screen import Page
from climb.ui.widgets import button, heading, paragraph

_QUIET_ZONE = 4
_LEAST_WORDS = 290
"""The width that is kept beside the code in a wide window."""
_LONGEST_LINK = 1270
"""It fills version 26. A denser code cannot be read from a phone's screen or across a room."""


class LessonPage(Page):
    app: App
    name = "lesson"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._title, self._seed, self._locked = "", new_seed(), True
        self._use_game(app.runs.table.game.id)

    def _use_game(self, name: str) -> None:
        self._game = game = load_game(name)
        self._params: dict[str, Json] = {
            key: value for key, value in game.daily_params().items() if not isinstance(value, list)
        }
        self._design_name, self._lessons = "", lessons(game)

    def title(self, ui: Ui) -> str:
        return ui.t("shell.menu.lesson")

    def _choose(self, title: str, choices: dict[str, str], choose: Json) -> None:
        self.app.open(Chooser(self.app, title, choices, choose))

    def _choose_design(self) -> None:
        t, game = self.app.t, load_game(self._game.id)
        drafts = Drafts(self.app.profile).all()
        named = [Draft(game.id, game.rules, t("classroom.standard"))]
        named += [d._replace(title=d.title or t("designer.untitled")) for d in drafts if d.game == game.id]
        keys = {f"{game.id}.example.{name}.name": design for name, design in examples(game).items()}
        named += [Draft(game.id, game.rules, t(key), design) for key, design in keys.items() if key in t]

        def take(at: str) -> None:
            draft = named[int(at)]
            try:
                editing = Editing(load_game(draft.game, draft.rules or None), draft.design, draft.params)
            except Refusal as refusal:
                self.app.warn(Refusal("error.bad_design", reason=refusal))
                return
            self._game, self._design_name = editing.game, draft.title
            self._params = setting_in(editing.game, self._params) | editing.params

        self._choose(t("classroom.rules"), {str(at): draft.title for at, draft in enumerate(named)}, take)

    def draw_content(self, ui: Ui, box: Box) -> None:
        t, game, params = ui.t, self._game, self._params
        make, box = box.cut_bottom(48, 8)
        on_make = partial(self._show, self._title, params, self._seed.strip()) if self._seed.strip() else None
        button(ui, "lesson:make", t("classroom.make"), make, on_make, style="primary", icon="qrcode")
        with ui.scroll("lesson", box) as column:
            games = {name: game_name(t, name) for name in specs()}
            switch = partial(
                self._choose,
                t("classroom.game"),
                games,
                lambda name: self.app.need([f"game.{name}"], partial(self._use_game, name)),
            )
            link_row(ui, "lesson:game", t("classroom.game"), column.take(52, 6), switch, games[game.id])
            if design_of(game.options):
                name = self._design_name or t("classroom.standard")
                link_row(
                    ui, "lesson:design", t("classroom.rules"), column.take(52, 6), self._choose_design, name
                )
            title_typing = Typing(self._title, partial(setattr, self, "_title"), MAX_LESSON_LENGTH)
            seed_typing = Typing(self._seed, partial(setattr, self, "_seed"), MAX_SEED_LENGTH)
            for target_id, word, prompt, typing in (
                ("lesson:name", t("classroom.lesson_name"), t("classroom.lesson_prompt"), title_typing),
                ("seed", t("classroom.seed"), t("classroom.seed"), seed_typing),
            ):
                label, field = column.take(TOUCH, 6).cut_left(80)
                ui.text(word, label.inset(12, 0), 14, bold=True)
                text_field(ui, target_id, prompt, field, typing)
            for option in shown_options(game, params):
                draw_option(
                    ui, self.app, column, f"lesson:{option.name}", game, option, params, params.update
                )
            icon, toggle = (
                "lock" if self._locked else "lock-open-variant",
                partial(setattr, self, "_locked", not self._locked),
            )
            button(
                ui,
                "lesson:lock",
                t("classroom.lock"),
                column.take(46, 14),
                toggle,
                icon=icon,
                size=14,
                selected=self._locked,
            )
            if self._lessons:
                heading(ui, column, t("classroom.ready_made"))
            for name, lesson in self._lessons.items():
                title, about = (t(f"{game.id}.lesson.{name}.{part}") for part in ("name", "about"))
                show = partial(self._show, title, lesson["params"], lesson["seed"], lesson.get("lock", True))
                link_row(ui, f"lesson:{name}", title, column.take(70, 6), show, about)

    def _show(self, title: str, params: Json, seed: str, may_lock: bool = True) -> None:
        try:
            checked = Session(self._game, seed, params).start_params
        except Refusal as refusal:
            self.app.warn(Refusal("error.bad_design", reason=refusal))
            return
        title = check_lesson("".join(char if char.isprintable() else " " for char in title))
        query = start_link(self._game, checked, seed, lock=self._locked and may_lock, lesson=title)
        link, game = self.app.host.address + query, self._game.id
        self.app.need(["qr"], lambda: self.app.open(CodePage(self.app, link, title, game)))


class CodePage(Page):
    app: App
    name = "qr"
    shape = Shape(wide=True)
    _has_code_beside = False

    def __init__(self, app: App, link: str, lesson: str = "", game: str = "") -> None:
        super().__init__(app)
        self._link, self._lesson, self._game = link, lesson, game
        self._matrix: Sequence[bytes] = ()
        if len(link) <= _LONGEST_LINK and app.host.address:
            self._matrix = (
                import_module("segno.encoder").encode(link.encode(), mode="byte", micro=False).matrix
            )

    def title(self, ui: Ui) -> str:
        return ui.t("classroom.scan")

    def draw(self, ui: Ui) -> None:
        self._has_code_beside = ui.is_wide and bool(self._matrix)
        if not self._has_code_beside:
            super().draw(ui)
            return
        # The code takes the whole height, so the top bar spans only the words beside it.
        code, words = ui.canvas.cut_right(min(ui.canvas.h, ui.canvas.w - _LEAST_WORDS))
        self._draw_code(ui, Box.around(code.cx, code.cy, code.w - MARGIN))
        with ui.within(words):
            super().draw(ui)

    def draw_content(self, ui: Ui, box: Box) -> None:
        column = Column(box)
        game = game_name(ui.t, self._game) if self._game else ""
        if self._has_code_beside:
            tools, words = box.cut_bottom(TOUCH + 54, 12)
            self._draw_invitation(ui, words.inset(12, 0), game)
            column = Column(tools)
        elif self._matrix:
            paragraph(ui, column, self._lesson or game, 18, ui.theme.ink, 8)
            self._draw_code(
                ui,
                Box.around(box.cx, 0, side := min(box.w, box.bottom - column.y - 108))._replace(y=column.y),
            )
            column.take(side, 10)
        else:
            key = "classroom.too_long" if self.app.host.address else "classroom.no_address"
            paragraph(
                ui, column, ui.t(key, length=len(self._link), limit=_LONGEST_LINK), colour=ui.theme.red.ink
            )
        text_field(
            ui, "link", ui.t("classroom.link"), column.take(TOUCH), Typing(self._link, None, len(self._link))
        )
        share, watch = column.take(46).columns(2, 8)
        on_share = partial(sharing.share_text, self.app, self._link)
        button(ui, "share", ui.t("shell.share.label"), share, on_share, style="primary", icon="share-variant")
        on_class = self.app.navigator.open_class
        button(ui, "class", ui.t("shell.menu.class"), watch, on_class, icon="account-group")

    def _draw_invitation(self, ui: Ui, box: Box, game: str) -> None:
        """In letters that can be read across a room."""
        title, theme = self._lesson or game, ui.theme
        size = next(
            (size for size in (56, 44, 34) if ui.text_height(title, box.w, size, True) <= 0.4 * box.h), 26
        )
        column = Column(box.move(0, 0.06 * box.h))
        ui.text(title, column.take(ui.text_height(title, box.w, size, True), 6), size, bold=True, wrap=True)
        if self._lesson:
            paragraph(ui, column, game, 26, theme.accent.ink)
        paragraph(ui, column, ui.t("classroom.invitation"), 24)

    def _draw_code(self, ui: Ui, box: Box) -> None:
        """Each module is a whole number of pixels, so that its edges are sharp."""
        side, scale = len(self._matrix) + 2 * _QUIET_ZONE, ui.render_cache.scale
        ui.box(box, "#ffffff", 12)
        cells = (
            f"M{x} {y}h1v1h-1z"
            for y, row in enumerate(self._matrix, _QUIET_ZONE)
            for x, dark in enumerate(row, _QUIET_ZONE)
            if dark
        )
        size = max(1, int(box.w * scale / side)) * side / scale
        ui.svg(f'<path d="{"".join(cells)}" fill="#000000"/>', Box.around(box.cx, box.cy, size), (side, side))
