"""The list of drafts and examples, and the first page of one draft."""

import re
from contextlib import suppress
from functools import partial
from pathlib import PurePath
from typing import Any

from climb.core.design import design_of, parse_design, with_setting
from climb.core.documents import Json, fold, is_toml, whole
from climb.core.errors import Refusal
from climb.core.game import Game
from climb.core.options import Params, parse_params
from climb.core.session import Session
from climb.lab.balance.schedule import Samples
from climb.lab.designs.editing import Editing, setting_in
from climb.lab.designs.files import design_text, examples
from climb.lab.designs.setting import describe, shown_options
from climb.locales import game_name
from climb.registry import game_id, load_game
from climb.saves.drafts import Drafts
from climb.saves.making import start_link
from climb.saves.records import Draft
from climb.shell import sharing
from climb.shell.app import App
from climb.shell.designer.dials import DialsPage
from climb.shell.designer.form import Form
from climb.shell.designer.setting import SettingPage
from climb.shell.designer.summary import announce
from climb.shell.designer.testing import TestPage
from climb.shell.runs import new_seed
from climb.ui.controls import Typing
from climb.ui.fields import link_row, text_field
from climb.ui.frame import Ui
from climb.ui.geometry import TOUCH, Box
from climb.ui.screen import Page
from climb.ui.widgets import button, heading, icon_button, paragraph, word_button

MOST_DRAFTS = 40
_LONGEST_TITLE = 40


class Designs(Page):
    app: App
    name = "design"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._game = load_game(app.runs.table.game.id)
        self._examples = examples(self._game)
        self._drafts = Drafts(app.profile)

    def title(self, ui: Ui) -> str:
        return ui.t("designer.title", game=game_name(ui.t, self._game.id))

    def draw_content(self, ui: Ui, box: Box) -> None:
        t, game, table = ui.t, self._game, self.app.runs.table
        with ui.scroll("designs", box) as column:
            if design_of(game.options) is None:
                paragraph(ui, column, t("error.no_design", game=game_name(t, game.id)))
                return
            paragraph(ui, column, t("designer.intro"))
            new, file = column.take(48, 14).columns(2, 8)
            start = partial(self._start, Draft(game.id, game.rules))
            button(ui, "design:new", t("designer.new"), new, start, style="primary", icon="plus")
            button(
                ui,
                "design:open",
                t("designer.open"),
                file,
                partial(sharing.choose_file, self.app),
                icon="folder-open",
            )
            if table.run.design:
                copy = partial(self._start, Draft(game.id, table.game.rules, "", table.run.design))
                link_row(ui, "design:copy", t("designer.copy"), column.take(48, 14), copy)
            drafts = [draft for draft in self._drafts.all() if draft.game == game.id]
            if drafts:
                heading(ui, column, t("designer.drafts"))
            for index, draft in enumerate(drafts):
                (drop, row), title = (
                    column.take(48, 6).cut_right(TOUCH),
                    draft.title or t("designer.untitled"),
                )
                link_row(ui, f"draft:{index}", title, row, partial(self._start, draft))
                ask = partial(
                    self.app.confirm,
                    t("designer.delete"),
                    title,
                    t("designer.delete"),
                    partial(self._drafts.delete, draft),
                )
                icon_button(ui, f"delete:{index}", t("designer.delete"), drop, "delete-outline", ask)
            if self._examples:
                heading(ui, column, t("designer.examples"))
            for name, design in self._examples.items():
                keys = (f"{game.id}.example.{name}.{part}" for part in ("name", "about"))
                title, about = (t(key) if key in t else name for key in keys)
                draft = Draft(game.id, game.rules, title, _with_item_named(design, name, title))
                link_row(ui, f"example:{name}", title, column.take(70, 6), partial(self._start, draft), about)

    def _start(self, draft: Draft) -> None:
        try:
            if not draft.edits:
                _check_room(self._drafts)
                draft = draft._replace(params=self._first_setting(draft))
            self.app.open(DraftPage(self.app, draft))
        except Refusal as refusal:
            self.app.warn(Refusal("error.bad_design", reason=refusal))

    def _first_setting(self, draft: Draft) -> Params:
        """That of the run being played, except for what the design needs."""
        editing = Editing(load_game(draft.game, draft.rules), draft.design)
        return {**setting_in(editing.game, self.app.runs.table.session.params), **editing.setting}

    def on_file(self, name: str, content: bytes) -> bool:
        async def open_draft() -> None:
            try:
                document = parse_design(content)
                if game := await _game_of(self.app, document):
                    self._start(_keep_file(self.app, name, game, document))
                    self._game, self._examples = load_game(game.id), examples(game)
            except Refusal as refusal:
                self.app.warn(Refusal("error.bad_design", reason=refusal))

        if is_design := is_toml(name, content):
            self.app.jobs.spawn(open_draft())
        return is_design


async def play_file(app: App, name: str, content: bytes) -> None:
    """Play a design's file, and keep it as a draft. Raises `Refusal` if it is not sound."""
    document = parse_design(content)
    if game := await _game_of(app, document):
        params = with_setting(game, parse_params(game.options, {"design": document}))
        session = Session(game, new_seed(), params)
        with suppress(Refusal):  # with no room for a draft, it can still be played
            _keep_file(app, name, game, document)
        app.runs.start(session)
        announce(app)


async def _game_of(app: App, document: Json) -> Game[Any] | None:
    """None if it could not be loaded."""
    head = {fold(key): value for key, value in document.items()}
    name = game_id(head.get("game", app.runs.table.game.id))
    rules = whole(head["rules"], "rules", 1) if "rules" in head else None
    return load_game(name, rules) if await app.load([f"game.{name}"]) else None


def _keep_file(app: App, name: str, game: Game[Any], document: Json) -> Draft:
    """A design's file as a stored draft. Opening the same file again makes no second one."""
    drafts, option = Drafts(app.profile), design_of(game.options)
    if option is None:
        raise Refusal("error.no_design", game=game.id)
    new = Draft(game.id, game.rules, PurePath(name).stem[:_LONGEST_TITLE], option.changes(document))
    for old in drafts.all():
        if Draft(old.game, old.rules, old.title, old.design) == new:
            return old
    _check_room(drafts)
    return drafts.save(new._replace(params=option.setting(new.design)))


def _check_room(drafts: Drafts) -> None:
    if len(drafts.all()) >= MOST_DRAFTS:
        raise Refusal("designer.many_drafts", limit=MOST_DRAFTS)


class DraftPage(Form):
    name = "draft"

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app, Editing(load_game(draft.game, draft.rules or None), draft.design, draft.params))
        self.editing.on_change = self._keep
        self._drafts, self._draft, self._title = Drafts(app.profile), draft, draft.title
        self._samples: Samples = {}

    def _keep(self) -> None:
        editing = self.editing
        now = self._draft._replace(
            rules=editing.game.rules, title=self._title, design=editing.design, params=editing.setting
        )
        if now != self._draft:
            self._draft = self._drafts.save(now)
        self.app.redraw()

    def _rename(self, title: str) -> None:
        self._title = title
        self._keep()

    def title(self, ui: Ui) -> str:
        return ui.t("designer.changes", count=len(list(self.editing.differences(ui.t))))

    def draw_content(self, ui: Ui, box: Box) -> None:
        app, t, editing = self.app, ui.t, self.editing
        bar, box = box.cut_bottom(56, 8)
        box = self.draw_problem(ui, box)
        ui.box(bar, ui.theme.surface, 14)
        tools = (
            ("play", "play", self._play),
            ("test", "flask", lambda: app.open(TestPage(app, editing, self._samples))),
            ("tune", "tune", lambda: app.open(DialsPage(app, editing))),
            ("share", "share-variant", self._share),
            ("save", "download", self._download),
        )
        for cell, (name, icon, use) in zip(bar.inset(4).columns(len(tools)), tools, strict=True):
            on_use = None if editing.problem else use
            word_button(
                ui,
                f"design:{name}",
                t(f"designer.tool.{name}"),
                cell,
                icon,
                on_use,
                selected=name == "play" or None,
            )
        with ui.scroll(self, box) as column:
            text_field(
                ui,
                "title",
                t("designer.draft_name"),
                column.take(TOUCH),
                Typing(self._title, self._rename, _LONGEST_TITLE),
            )
            setting = describe(t, editing.game, shown_options(editing.game, editing.setting), editing.setting)
            row = column.take(max(52, 36 + ui.text_height(setting, box.w - 48, 12)))
            link_row(
                ui,
                "setting",
                t("designer.setting.title"),
                row,
                lambda: app.open(SettingPage(app, editing)),
                setting,
            )
            self.draw_keys(ui, column, box)

    def _play(self) -> None:
        self.app.runs.start(Session(self.editing.game, new_seed(), self.editing.params))

    def _share(self) -> None:
        link = start_link(self.editing.game, self.editing.params)
        sharing.share_text(self.app, self.app.host.address + link, self._download)

    def _download(self) -> None:
        name = re.sub(r"\W+", "-", self._title).strip("-") or self.editing.game.id
        sharing.save_file(self.app, f"{name}.toml", design_text(self.editing.option, self.editing.design))


def _with_item_named(design: Json, item_id: str, name: str) -> Json:
    """An example's new item, which shares its id, gets its name in the player's language."""
    return design | {
        family: items | {item_id: items[item_id] | {"name": name}}
        for family, items in design.items()
        if isinstance(items, dict) and isinstance(items.get(item_id), dict) and "name" in items[item_id]
    }
