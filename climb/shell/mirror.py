"""The content of `window.__atomGame`. docs/mirror.md describes each field."""

from typing import Any

from climb.core.documents import Json
from climb.shell.app import App
from climb.shell.controller import ShellController

_LEAST_SHOWN = 20


def snapshot(app: App) -> dict[str, Json]:
    table, ui, environment = app.shown_table, app.ui, app.host.environment
    session, zoom = table.session, environment.width / ui.canvas.w
    side = app.side_ui
    targets = [
        {"id": target.id, "label": target.label}
        | {name: round(value * zoom, 2) for name, value in target.shown._asdict().items()}
        for target in ui.targets
        if target.id and target.shown and target.shown.h >= min(_LEAST_SHOWN, target.box.h - 1)
    ]
    return session.summary() | {
        "game": table.game.id,
        "rules": table.game.rules,
        "screen": app.screen.name,
        "lang": app.t.language,
        "seed": session.seed,
        "W": environment.width,
        "H": environment.height,
        "record": dict(zip(("win", "lose"), table.tally, strict=True)),
        "actions": list(session.actions),
        "replay": session.replay().to_json(),
        "busy": app.busy,
        "targets": targets,
        "ways": _ways(table, {target.id for target in ui.targets}),
        "paces": {move: table.view.pace(move) for move in session.legal} if table.view.real_time else {},
        "text": [label.text for label in ui.labels],
        "dials": {dial.name: list(dial.values) for dial in table.game.dials},
        "theme": "dark" if ui.theme.dark else "light",
        "daily": table.run.daily,
        "locked": table.run.locked,
        "class": next(filter(None, (screen.class_json() for screen in app.stack)), None),
        "marks": sorted(table.run.marks),
        "progress": dict(table.progress),
        "advice": table.advice and table.advice.to_json(app.t),
        "review": next(filter(None, (screen.review_json() for screen in app.stack)), None),
        "focus": app.controls.focused,
        "side": [label.text for label in side.labels] if side else None,
        "faults": ui.faults() + (side.faults() if side else []),
        "painted": app.display.painted,
    }


def _ways(table: ShellController[Any], shown: set[str | None]) -> dict[str, str | None]:
    """For each legal move, the control to use next. None for a move that comes by itself."""
    return {move: move if move in shown else table.view.way_to(move) for move in table.session.legal}
