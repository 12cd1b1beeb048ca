"""Reviews finished runs in the background, for the player's level and for their errors."""

from functools import partial
from typing import Any

from climb.core.game import Game
from climb.core.work import Work
from climb.lab.practice.grading import grades_of, own_errors
from climb.lab.practice.level import Level, estimate_level
from climb.locales import Catalogue
from climb.locales.numbers import chance_text
from climb.locales.options import option_word
from climb.registry import load_game
from climb.saves.practice import Practice
from climb.shell.app import App
from climb.shell.controller import ShellController
from climb.shell.review.reviewing import finish_review, shared_review
from climb.shell.strip import Message


def grade_runs(app: App, game_id: str) -> Work[Level | None]:
    """A job's steps. They grade every saved run that has a result and no grades yet, the earliest first."""
    store, newest = app.profile.practice(game_id), load_game(game_id)
    for name, saved in reversed(app.profile.saved_runs(game_id, deleted=True).items()):
        result = store.load().results.get(saved.origin or "")
        if saved.origin is None or result is None or result.helped or result.grades:
            continue
        if (run := app.profile.resume(name)) is not None:
            review = shared_review(run.session.game, run.session.replay())
            yield from finish_review(review, [])
            result = result._replace(grades=grades_of(review))
            so_far = store.load().merged(Practice({saved.origin: result})).in_order
            level = estimate_level(newest, [each for each in so_far if each.when <= result.when])
            result = result._replace(level=level and level.value)
            store.add(Practice({saved.origin: result}, own_errors(review, result.when)))
    return estimate_level(newest, store.load().in_order)


def dials_text(t: Catalogue, game: Game[Any], level: Level) -> str:
    """The first dial, and any other that is not at its default."""
    dials = [d for d in game.dials if d is level.dial or level.params.get(d.name, d.default) != d.default]
    return " · ".join(
        f"{option_word(t, game, 'option', d.name)} {d.format(level.params[d.name])}" for d in dials
    )


def sureness_text(t: Catalogue, level: Level) -> str:
    rate, low, high = map(chance_text, (level.win_rate, level.low, level.high))
    return t("practice.level.rate", rate=rate, low=low, high=high)


def play_at(app: App, level: Level) -> None:
    """It changes only the dials."""
    table = app.runs.table
    table.restart(
        {dial.name: level.params[dial.name] for dial in table.game.dials if dial.name in level.params}
    )


def offer(app: App, table: ShellController[Any], level: Level) -> Message:
    t, game = app.t, load_game(table.game.id)
    words = t("practice.level.offer", dials=dials_text(t, game, level), sureness=sureness_text(t, level))
    return Message(
        [words], app.theme.gold, "", action=("level", t("shell.gallery.play"), partial(play_at, app, level))
    )
