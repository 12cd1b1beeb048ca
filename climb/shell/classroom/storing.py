"""A class's runs and reviews, to and from the form in which they are stored."""

from climb.core.errors import Refusal
from climb.core.replay import Replay
from climb.lab.classroom.entries import Summary
from climb.lab.classroom.finding import Found, Skipped
from climb.lab.classroom.stamps import coach_stamp
from climb.locales import Catalogue
from climb.saves.classes import ClassStore, Submission

_STORED_BY_KEY = ("error.bad_code", "classroom.no_runs", "classroom.bad_zip")
"""These follow the language. A rarer reason is stored in words."""


def as_submission(run: Found | Skipped, t: Catalogue) -> Submission:
    """Only the link is kept, since the rest of a chat is nobody's business."""
    if isinstance(run, Found):
        return Submission(run.source, run.replay.to_code())
    key = run.reason.key
    return Submission(run.source, run.remains, key if key in _STORED_BY_KEY else run.reason.describe(t))


def as_run(submission: Submission) -> Found | Skipped:
    source, problem = submission.source, submission.problem
    if problem:
        is_key = problem in _STORED_BY_KEY
        return Skipped(source, Refusal(problem) if is_key else Refusal("classroom.problem", words=problem))
    try:
        return Found(source, Replay.from_code(f"replay={submission.code}"))
    except Refusal as refusal:
        return Skipped(source, refusal)


def stored_review(store: ClassStore, replay: Replay, t: Catalogue) -> Summary | None:
    try:
        stamp, summary = store.review(replay.to_code())
        return Summary.from_json(summary) if stamp == _stamp(replay, t) else None
    except (TypeError, ValueError):  # none is stored, or it is damaged
        return None


def store_review(store: ClassStore, replay: Replay, t: Catalogue, summary: Summary) -> None:
    store.keep_review(replay.to_code(), [_stamp(replay, t), summary])


def _stamp(replay: Replay, t: Catalogue) -> str:
    return f"{coach_stamp(replay.game)} {t.language}"
