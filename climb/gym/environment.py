"""One game as a Gymnasium environment."""

import struct
from array import array
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from climb.core.encoding import Encoding
from climb.core.game import Game
from climb.core.options import Params, resolve_params
from climb.core.replay import MAX_ACTIONS
from climb.core.session import Session
from climb.registry import load_game, part_of

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]
_LARGEST = 1e9
_FLOAT, _BYTE = np.dtype(np.float32), np.dtype(np.int8)
_SMALL = bytes(byte for byte in range(256) if byte % 128 < 78)
"""The last bytes of little-endian floats under 2²⁹."""


class Spaces:
    """Turns a position into what a policy gets."""

    def __init__(self, game: Game[Any], params: Params | None = None) -> None:
        kind = part_of(game, "gym", "ENCODING", Encoding)
        self.encoding: Encoding[Any] = kind(game, resolve_params(game.options, params and dict(params)))
        self._numbers = {action: number for number, action in enumerate(self.encoding.actions)}

    def observe(self, concealed: Any) -> Observation:
        numbers = self.encoding.observe(concealed)
        if isinstance(numbers, array):
            raw = bytearray(numbers)
        else:
            listed = numbers if isinstance(numbers, list) else list(numbers)
            raw = bytearray(struct.pack(f"{len(listed)}f", *listed))
        # A float's last byte holds its size. Looking there is far quicker than any call of NumPy's.
        floats = np.frombuffer(raw, _FLOAT)
        return floats.clip(-_LARGEST, _LARGEST) if raw[3::4].translate(None, _SMALL) else floats

    def moves(self, state: Any) -> dict[int, str]:
        """The legal actions by their numbers."""
        moves, name_of = {}, self.encoding.name_of
        for move in self.encoding.game.legal_actions(state):
            if (number := self._numbers.get(name_of(state, move))) is not None:
                moves[number] = move
        return moves

    def mask(self, moves: dict[int, str]) -> Mask:
        """After the last move it allows everything, since a softmax over no action is NaN."""
        mask = bytearray(len(self._numbers))
        for number in moves or range(len(mask)):
            mask[number] = 1
        return np.frombuffer(mask, _BYTE)


class GameEnv(gymnasium.Env[Observation, np.int64]):
    """The reward is 1 for a win, at the end, and else 0. An illegal action changes nothing."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 2}

    def __init__(
        self,
        game: str | Game[Any],
        rules: int | None = None,
        params: Params | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f"render_mode must be rgb_array or None, not {render_mode!r}")
        self.game = game if isinstance(game, Game) else load_game(game, rules)
        self.params, self.render_mode = dict(params or {}), render_mode
        self._spaces = Spaces(self.game, self.params)
        self.action_names = self._spaces.encoding.actions
        self._camera: Any = None
        self._steps = 0
        self.session = Session(self.game, "0", self.params)
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))
        self.observation_space = gymnasium.spaces.Box(
            -_LARGEST, _LARGEST, self._observe()[0].shape, np.float32
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`reset(seed=7)` plays the run whose seed is "7"."""
        super().reset(seed=seed)
        name = str(self.np_random.integers(2**62) if seed is None else seed)
        self.session, self._steps = Session(self.game, name, self.params), 0
        return self._observe()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        move = self._moves.get(int(action))
        if move is not None:
            self.session.advance(move)
        self._steps += 1
        observation, info = self._observe()
        outcome = None if self._moves else self.session.outcome
        truncated = outcome is None and self._steps >= MAX_ACTIONS
        info["illegal"] = move is None
        if outcome is not None or truncated:
            replay = self.session.replay()
            # A vector environment takes a dictionary apart, key by key, but leaves a string whole.
            info |= {"replay": replay.to_json(), "replay_code": replay.to_code()}
        won = move is not None and outcome is not None and outcome.won
        return observation, float(won), outcome is not None, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        return self._spaces.mask(self._moves).astype(bool)

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        state = self.game.conceal(self.session.state)
        self._moves: dict[int, str] = self._spaces.moves(state)
        info = {"action_mask": self._spaces.mask(self._moves), "score": self.session.score}
        return self._spaces.observe(state), info

    def __getstate__(self) -> dict[str, Any]:
        """A copy makes its own camera, whose surfaces and fonts cannot be copied."""
        return vars(self) | {"_camera": None}

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        import pygame

        from climb.testing.camera import Camera

        self._camera = self._camera or Camera()
        return pygame.surfarray.array3d(self._camera.picture(self.session)).swapaxes(0, 1)
