"""Opens links and files."""

from contextlib import suppress
from functools import partial

from climb.core.documents import MAX_BYTES, decode, fold, is_toml, parse_json
from climb.core.errors import Refusal
from climb.core.replay import Replay, is_code
from climb.core.session import restore
from climb.locales import match_language
from climb.registry import default_game, game_id, load_game, specs
from climb.saves.link import Link, Pairs, find_link, linked_challenge, linked_design, linked_replay
from climb.shell.app import App
from climb.shell.sharing import all_games


async def open_link(app: App, query: Pairs, fragment: str) -> None:
    """The one route of a link: the address at the start, a changed one, or one that is pasted or dropped."""
    link = Link(query, specs(), app.warn, fragment)
    await _use_language(app, link)
    challenge = replay = None
    try:
        challenge, replay = linked_challenge(link.fragment), linked_replay(link.fragment)
        if challenge is not None:
            await _accept(app, challenge)
    except Refusal as refusal:
        app.warn(Refusal("error.bad_replay", reason=refusal))
    else:
        if not (challenge or replay):
            await _follow(app, link)
    if not app.stack:  # a replay, or a link that failed, still needs a run behind it
        await _follow(app, link)
    if replay is not None:
        try:
            app.navigator.open_replay(replay)
        except Refusal as refusal:
            app.warn(Refusal("error.bad_replay", reason=refusal))
    has_class = any(screen.name == "class" for screen in app.stack)
    if link.opens_class and not has_class and await app.load(["lab", "studio"]):
        app.navigator.open_class()
    elif link.opens_practice and await app.load(["lab"]):
        app.navigator.open_practice(app.runs.table.game.id)


def is_pasted_link(app: App, text: str) -> bool:
    field = app.controls.find(app.controls.focused)
    return not (field and field.typing) and find_link(text[:MAX_BYTES]) is not None


async def _use_language(app: App, link: Link) -> None:
    choices = [link.lang or "", app.settings.lang or "", *app.host.launch.languages]
    language = match_language(choices) or app.t.language
    if language != app.t.language and await app.load([f"lang.{language}"]):
        app.use_language(language)
    if link.lang == app.t.language:
        app.change_settings(lambda settings: settings._replace(lang=link.lang))


async def _follow(app: App, link: Link) -> None:
    try:
        design = linked_design(link.fragment)
    except Refusal as refusal:
        app.warn(Refusal("error.bad_design", reason=refusal))
        design = None
    last = app.runs.table.game.id if app.stack else app.settings.game
    named = (design and design.get("game"), link.game, last)
    game = next((name for name in named if isinstance(name, str) and name in specs()), default_game())
    if await app.load([f"game.{game}"]):
        app.runs.follow(link, game, design)
        if design and app.runs.table.run.design:
            await announce_design(app)
    elif not app.stack:
        app.runs.follow(link, default_game(), design)


async def _accept(app: App, challenge: Replay) -> None:
    if await app.load([f"game.{game_id(challenge.game)}"]):
        restore(load_game(challenge.game, challenge.rules), challenge)
        app.runs.accept(challenge)
        if app.runs.table.session.outcome is None:
            app.notify(app.t("shell.challenge.intro"), "sword-cross")
        elif await app.load(["lab", "studio"]):
            app.navigator.open_compare(app.runs.table.run)


async def announce_design(app: App) -> None:
    if await app.load(["lab", "studio"]):
        from climb.shell.designer.summary import announce

        announce(app)


async def open_file(app: App, name: str, content: bytes) -> None:
    """Open a replay or a link, play a design or import a profile, whichever the file holds."""
    is_profile = False
    with suppress(Refusal):
        document = parse_json(content)
        is_profile = isinstance(document, dict) and bool(
            {"settings", "records", "runs"} & set(map(fold, document))
        )
    try:
        if is_toml(name, content):
            return await _play_design(app, name, content)
        text = decode(content).lstrip()
        if not (text.startswith("{") or is_code(text)) and (link := find_link(text)):
            await open_link(app, *link)
            return app.reset_address()
        if is_profile:
            await _import_profile(app, content)
        else:
            app.navigator.open_replay(Replay.from_file(content))
    except Refusal as refusal:
        app.warn(Refusal("error.bad_profile" if is_profile else "error.bad_file", reason=refusal))


async def _play_design(app: App, name: str, content: bytes) -> None:
    if await app.load(["lab", "studio"]):
        from climb.shell.designer.home import play_file

        await play_file(app, name, content)


async def _import_profile(app: App, content: bytes) -> None:
    from climb.saves.transfer import install, read_transfer

    if not (games := await all_games(app)):
        return
    transfer, t = read_transfer(content, specs(), load_game), app.t

    def proceed() -> None:
        names = install(app.profile, transfer, games)
        app.refresh()
        language = match_language([app.settings.lang or ""]) or app.t.language
        show = partial(_show_imported, app, names)
        app.need([f"lang.{language}"], partial(show, language), partial(show, app.t.language))

    body = t(
        "shell.import.body",
        finished=sum(record.played for record in transfer.records.values()),
        open=sum(run.status == "playing" for run in transfer.runs),
        drafts=len(transfer.settings.drafts),
        submissions=len(transfer.saved_class.submissions),
    )
    app.confirm(t("shell.import.title"), body, t("shell.import.yes"), proceed)


def _show_imported(app: App, names: list[str], language: str) -> None:
    """Go on with the profile's latest run, unless that would take the player out of one of their own."""
    from climb.shell.screens.saved_runs import open_saved_runs

    if language != app.t.language:
        app.use_language(language)
    table, t = app.runs.table, app.t
    saved = {name: run for name in names if (run := app.profile.saved_run(name)) and run.status == "playing"}
    if table.session.status == "playing":
        shown = table.run.name if table.run.name in names else None  # it may have gone on elsewhere
    else:
        shown = next((name for name, run in saved.items() if run.shelf == "open"), None)
    if shown is None:
        app.reset_address()
    else:
        app.runs.resume(shown)
    if others := len({*saved} - {shown}):
        action = ("runs:imported", t("shell.import.show"), partial(open_saved_runs, app))
        app.notify(t("shell.import.more", count=others), "check-circle", action=action)
    else:
        app.notify(t("shell.import.done"), icon="check-circle")
