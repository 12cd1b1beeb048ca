"""Shares links, and exports replays and profiles."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from climb.core.errors import Refusal
from climb.core.game import Game
from climb.core.replay import Replay
from climb.registry import load_game, specs
from climb.shell.app import App
from climb.shell.copy_by_hand import CopyByHand

_WARNED = "shell.storage_warned"


def share(app: App, replay: Replay) -> None:
    share_text(app, app.host.share_link(f"replay={replay.to_code()}"), partial(save_replay, app, replay))


def share_text(app: App, text: str, save: Callable[[], object] | None = None) -> None:
    """By the share sheet or the clipboard. If neither works, the text is shown to be copied by hand."""
    attempt = app.host.share(text)

    async def report() -> None:
        result = await attempt
        if result == "copied":
            app.notify(app.t("shell.share.copied"), icon="link-variant")
        elif result == "failed":
            app.open(CopyByHand(app, text, save))

    app.jobs.spawn(report())


def choose_file(app: App) -> None:
    if app.host.can_choose_file:
        app.host.choose_file()
    else:
        app.notify(app.t("shell.menu.drop"))


def save_replay(app: App, replay: Replay) -> None:
    save_file(app, f"{replay.game}-{replay.digest}.json", json.dumps(replay.to_json()) + "\n")


def save_file(app: App, name: str, text: str) -> None:
    try:
        # A page is never told whether its download was kept.
        key = "shell.share.offered" if app.host.can_choose_file else "shell.share.saved"
        app.notify(app.t(key, file=app.host.save_file(name, text)), icon="download")
    except OSError as error:
        app.warn(Refusal("error.file_failed", reason=error.strerror))


def challenge_link(app: App, replay: Replay) -> str:
    return app.host.share_link(f"challenge={replay.to_code()}")


async def all_games(app: App) -> list[Game[Any]]:
    return [load_game(game) for game in specs()] if await app.load(f"game.{game}" for game in specs()) else []


async def export_profile(app: App) -> None:
    from climb.saves.transfer import collect

    if games := await all_games(app):
        save_file(app, "climb-lab-profile.json", collect(app.profile, games).to_file())


async def protect_storage(app: App) -> None:
    """Ask the browser never to clear the saves. If it will not promise, suggest an export, once."""
    if not (await app.host.keep_storage() or app.settings.preferences.get(_WARNED)):
        app.change_settings(lambda old: old._replace(preferences={**old.preferences, _WARNED: True}))
        export = (
            "storage:export",
            app.t("shell.storage.export"),
            lambda: app.jobs.spawn(export_profile(app)),
        )
        app.notify(app.t("shell.storage.at_risk"), "content-save-alert", export)
