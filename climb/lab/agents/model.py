"""A small logistic model, fitted to self-play by `climb train`.

The C library's `exp` and `log` differ in the last digit from one platform to another, which is enough to
change a close decision. These versions use only arithmetic that IEEE 754 defines exactly.
"""

import hashlib
import json
from collections.abc import Mapping
from functools import cache
from math import frexp
from pathlib import Path
from typing import NamedTuple

Features = Mapping[str, float]

_LOG_2 = 0.6931471805599453
_ROOT_HALF = 0.7071067811865476


def exp(x: float) -> float:
    """Good to six digits within ±4, and to three within ±12. It is flat beyond ±30."""
    t = (-30.0 if x < -30.0 else 30.0 if x > 30.0 else x) / 32
    even = 12 + t * t
    root = (even + 6 * t) / (even - 6 * t)  # a Padé approximant of the 32nd root
    root *= root
    root *= root
    root *= root
    root *= root
    return root * root


def log(x: float) -> float:
    """Of a positive number, to within 1e-7."""
    mantissa, exponent = frexp(x)
    z = (mantissa - _ROOT_HALF) / (mantissa + _ROOT_HALF)
    square = z * z
    return (exponent - 0.5) * _LOG_2 + z * (2 + square * (2 / 3 + square * (2 / 5 + square * 2 / 7)))


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


class Model(NamedTuple):
    parts: Mapping[str, Mapping[str, float]]
    """Named sets of weights, such as one for fights and one for the map, or any other fitted numbers."""
    fingerprint: str = ""
    """Of the content and the behaviour that it was fitted to."""

    def log_odds(self, part: str, features: Features) -> float:
        """A feature that the fit never met counts for nothing. A constant term is a feature that is 1."""
        weights, total = self.parts.get(part, {}), 0.0
        for name, amount in features.items():
            total += weights.get(name, 0.0) * amount
        return total

    def chance(self, part: str, features: Features) -> float:
        return logistic(self.log_odds(part, features))


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def model_path(rules: int) -> str:
    """Inside the advisor's package, so that it ships in the same pack."""
    return f"models/v{rules}.json"


def model_version(advisor_file: str, rules: int) -> int:
    """The nearest version of the rules that has a model. An advisor passes its `__file__`."""
    fitted = (int(file.stem[1:]) for file in Path(advisor_file).parent.glob("models/v*.json"))
    return min(fitted, key=lambda version: (abs(version - rules), version))


@cache
def load_model(advisor_file: str, rules: int) -> Model:
    file = Path(advisor_file).parent / model_path(model_version(advisor_file, rules))
    return Model(**json.loads(file.read_bytes()))
