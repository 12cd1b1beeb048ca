"""Links and files on their way into the program."""

from contextlib import suppress
from functools import partial

from climb.core.documents import Json, fold, parse_json, parse_toml, whole
from climb.core.errors import Refusal
from climb.core.replay import Replay
from climb.core.session import Session, restore
from climb.locales import match_language
from climb.registry import game_id, load_game, specs
from climb.saves.link import linked_challenge, linked_design, linked_replay
from climb.shell.app import App
from climb.shell.runs import new_seed
from climb.shell.sharing import all_games


def read_design(app: App, fragment: str) -> dict[str, Json] | None:
    try:
        return linked_design(fragment)
    except Refusal as refusal:
        app.warn(Refusal("error.bad_design", reason=refusal))
        return None


async def tell_design(app: App) -> None:
    if await app.load(["lab", "studio"]):
        from climb.shell.designer.summary import announce

        announce(app)


async def play_design(app: App, document: dict[str, Json]) -> None:
    """Raises `Refusal` if it is not sound."""
    heading = {fold(key): value for key, value in document.items()}
    name = game_id(heading.get("game", app.runs.table.game.id))
    if await app.load([f"game.{name}"]):
        game = load_game(name, whole(heading["rules"], "rules", 1) if "rules" in heading else None)
        app.runs.start(Session(game, new_seed(), {"design": document}))
        await tell_design(app)


async def open_link(app: App, fragment: str, designs: bool = True) -> None:
    if designs and (design := read_design(app, fragment)) is not None:
        try:
            await play_design(app, design)
        except Refusal as refusal:
            app.warn(Refusal("error.bad_design", reason=refusal))
    try:
        if (replay := linked_replay(fragment)) is not None:
            await _watch(app, replay)
        elif (rival := linked_challenge(fragment)) and await app.load([f"game.{game_id(rival.game)}"]):
            restore(load_game(rival.game, rival.rules), rival)
            app.runs.accept(rival)
            app.notify(app.t("shell.challenge.intro"), "sword-cross")
    except Refusal as refusal:
        app.warn(Refusal("error.bad_replay", reason=refusal))


async def open_file(app: App, content: bytes) -> None:
    """Open a replay, play a design or import a profile, whichever the file holds."""
    is_profile, design = False, None
    with suppress(Refusal):
        design = parse_toml(content)
    with suppress(Refusal):
        document = parse_json(content)
        is_profile = isinstance(document, dict) and bool(
            {"settings", "records", "runs"} & set(map(fold, document))
        )
    try:
        if design and "replay" not in design:
            return await play_design(app, design)
        await (_import_profile(app, content) if is_profile else _watch(app, Replay.from_file(content)))
    except Refusal as refusal:
        app.warn(Refusal("error.bad_profile" if is_profile else "error.bad_file", reason=refusal))


async def _import_profile(app: App, content: bytes) -> None:
    from climb.saves.transfer import install, read_transfer, results_lacking

    if not (games := await all_games(app)):
        return
    transfer, t = read_transfer(content, specs(), load_game), app.t

    def proceed() -> None:
        names = install(app.profile, transfer, games)
        app.refresh()
        language = match_language([app.settings.lang or ""]) or app.t.language
        show = partial(_show_imported, app, names)
        app.need([f"lang.{language}"], partial(show, language), partial(show, app.t.language))

    finished = sum(record.win + record.lose for record in transfer.records.values())
    body = t("shell.import.body", finished=finished, open=len(transfer.runs))
    if lacking := results_lacking(app.profile, transfer, games):
        body += "\n" + t("shell.import.lacking", count=lacking)
    app.confirm(t("shell.import.title"), body, t("shell.import.yes"), proceed)


def _show_imported(app: App, names: list[str], language: str) -> None:
    """Go on with the profile's latest run, unless that would take the player out of one of their own."""
    from climb.shell.screens.saved_runs import open_saved_runs

    if language != app.t.language:
        app.use_language(language)
    table, t = app.runs.table, app.t
    saved = {name: run for name in names if (run := app.profile.saved_run(name)) and run.status == "playing"}
    if table.session.status == "playing":
        shown = table.run.name if table.run.name in saved else None
    else:
        shown = next((name for name, run in saved.items() if run.shelf == "open"), None)
    if shown is None:
        app.reset_address()
    else:
        app.runs.resume(shown)
    if others := len(saved) - (shown is not None):
        action = ("runs:imported", t("shell.import.show"), partial(open_saved_runs, app))
        app.notify(t("shell.import.more", count=others), "check-circle", action=action)
    else:
        app.notify(t("shell.import.done"), icon="check-circle")


async def _watch(app: App, replay: Replay) -> None:
    from climb.shell.screens.viewer import watch

    await watch(app, replay)
