"""One run. Pointer, keyboard, agent and replay all act through its `Session`."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from typing import Generic

from climb.core.chance import Chance
from climb.core.design import design_of
from climb.core.documents import Json, listing, match_name
from climb.core.errors import Refusal, quote
from climb.core.game import Event, Game, Outcome, State
from climb.core.options import Params, resolve_params
from climb.core.replay import Replay, check_seed


class IllegalAction(Refusal):
    """An action that the rules do not allow now."""


class Session(Generic[State]):
    def __init__(self, game: Game[State], seed: str, params: Params | None = None) -> None:
        self.game = game
        self.seed = check_seed(seed)
        self.start_params = resolve_params(game.options, None if params is None else dict(params))
        self.params = dict(self.start_params)
        """The params now, after any dial changes."""
        self.actions: list[str] = []
        self.started = False
        """Whether a move has been made. A dial change is not a move."""
        self._chance = Chance(self.seed)
        self.state = game.start(self.start_params, self._chance)

    @property
    def legal(self) -> Sequence[str]:
        return self.game.legal_actions(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @property
    def score(self) -> int:
        return self.game.score(self.state)

    @property
    def data(self) -> dict[str, Json]:
        return self.game.data(self.state)

    @property
    def status(self) -> str:
        if self.outcome is not None:
            return "over"
        return "playing" if self.started else "ready"

    @property
    def digest(self) -> str:
        fingerprint = [self.game.id, self.game.rules, self.game.fingerprint(self.state)]
        if (design := self.start_params.get("design")) and (option := design_of(self.game.options)):
            fingerprint += [design] * option.in_digest
        canonical = json.dumps(fingerprint, sort_keys=True, separators=(",", ":"))
        return hashlib.sha256(canonical.encode()).hexdigest()[:16]

    def apply(self, action: str) -> Sequence[Event]:
        """Check, make and record an action. An illegal one raises `IllegalAction` and changes nothing."""
        if not self.game.is_legal(self.state, action):
            return self._apply_other(action)
        return self.advance(action)

    def advance(self, action: str) -> Sequence[Event]:
        """Make and record a move that the caller has already found legal."""
        self.state, events = self.game.step(self.state, action, self._chance)
        self.started = True
        joined = self.game.coalesce(self.actions[-1], action) if self.actions else None
        if joined is None:
            self.actions.append(action)
        else:
            self.actions[-1] = joined
        return events

    def _apply_other(self, action: str) -> Sequence[Event]:
        """A dial change, or a move typed with other spacing or case."""
        words = str(action).lower().split()
        if " ".join(words) != action and self.game.is_legal(self.state, " ".join(words)):
            return self.advance(" ".join(words))
        if self.outcome is not None:
            raise IllegalAction("error.after_end", action=quote(action))
        if len(words) != 3 or words[0] != "set":
            raise IllegalAction("error.illegal", action=quote(action), legal=listing(self.legal, 30))
        dials = {dial.name: dial for dial in self.game.dials}
        try:
            dial = dials[match_name(words[1], dials, "set")]
            value = dial.parse(words[2])
        except Refusal as refusal:
            raise IllegalAction(refusal.key, **refusal.values) from None
        self.state = self.game.set_dial(self.state, dial.name, value, self._chance)
        self.params[dial.name] = value
        self.actions.append(f"set {dial.name} {dial.format(value)}")
        return ()

    def branch(self, actions: list[str]) -> "Session[State]":
        """A session of its own at this position, with these actions as its history."""
        branch: Session[State] = object.__new__(type(self))
        # One by one, since `vars` or `copy` would slow every later attribute access on both sessions.
        branch.game, branch.seed, branch.start_params = self.game, self.seed, self.start_params
        branch.params, branch.actions, branch.started = dict(self.params), actions, self.started
        branch._chance, branch.state = self._chance, self.state
        return branch

    def replay(self) -> Replay:
        game = self.game
        return Replay(game.id, self.seed, self.start_params, tuple(self.actions), game.rules, self.digest)

    def summary(self) -> dict[str, Json]:
        """The fields that the mirror and `climb replay --json` share."""
        outcome = self.outcome
        return {
            "state": self.status,
            "won": None if outcome is None else outcome.won,
            "score": self.score,
            "params": dict(self.params),
            "data": self.data,
            "legal": list(self.legal),
            "digest": self.digest,
        }


def trace(game: Game[State], replay: Replay) -> Iterator[Session[State]]:
    """Play a replay, yielding its one session at the start and after each action. Checks the digest last."""
    session = Session(game, replay.seed, replay.params)
    yield session
    for position, action in enumerate(replay.actions, start=1):
        try:
            session.apply(action)
        except IllegalAction as refusal:
            raise IllegalAction("error.at_action", position=position, reason=refusal) from None
        yield session
    if replay.digest is not None and replay.digest != session.digest:
        raise Refusal("error.wrong_digest", stated=quote(replay.digest), actual=session.digest)


def restore(game: Game[State], replay: Replay) -> Session[State]:
    """The session at the end of a replay."""
    *_, session = trace(game, replay)
    return session
