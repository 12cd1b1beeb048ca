"""The content of `window.__atomGame`. docs/mirror.md describes each field."""

from climb.core.documents import Json
from climb.shell.app import App
from climb.ui.geometry import WIDTH

_LEAST_SHOWN = 20


def snapshot(app: App) -> dict[str, Json]:
    table, ui, environment = app.shown_table, app.ui, app.host.environment
    session, zoom = table.session, environment.width / WIDTH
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
        "record": {"win": table.record.win, "lose": table.record.lose},
        "actions": list(session.actions),
        "replay": session.replay().to_json(),
        "busy": app.busy,
        "targets": targets,
        "text": [label.text for label in ui.labels],
        "theme": "dark" if ui.theme.dark else "light",
        "daily": table.run.daily,
        "marks": sorted(table.run.marks),
        "progress": dict(table.progress),
        "advice": table.advice and table.advice.to_json(app.t),
        "review": next(filter(None, (screen.review_json() for screen in app.stack)), None),
        "focus": app.controls.focused,
        "side": [label.text for label in side.labels] if side else None,
        "faults": ui.faults() + (side.faults() if side else []),
        "painted": app.display.painted,
    }
