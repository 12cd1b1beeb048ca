"""A small neural network that runs in whole numbers, so that it is quick without NumPy and exact everywhere.

A feature's weights for all the units lie side by side in one long integer. One multiplication then does the
work of a loop over the units, and the sum for features that do not change can be kept and added later.
"""

from struct import Struct

from climb.lab.agents.model import Features, Model

CONSTANT = "one"
_LANE_BITS = 64
_ZERO = 1 << 60
"""What a lane holds for a sum of 0, so that a negative sum borrows nothing from its neighbour."""
_WEIGHT_SCALE, _FEATURE_SCALE = 1 << 16, 1 << 12


class Network:
    """Unit 0 goes to the output as it is. `prefix` tells apart the parts of several networks in one model."""

    def __init__(self, model: Model, prefix: str = "") -> None:
        outputs = model.parts[f"{prefix}output"]
        self._outputs = [outputs[f"unit {unit}"] for unit in range(1, len(outputs) + 1)]
        self._lanes = Struct(f"<{len(outputs) + 1}Q")
        self._weights: dict[str, int] = {}
        self._start = 0
        for unit in range(len(outputs) + 1):
            self._start += _ZERO << unit * _LANE_BITS
            for name, weight in model.parts[f"{prefix}unit {unit}"].items():
                lane = round(weight * _WEIGHT_SCALE) << unit * _LANE_BITS
                self._weights[name] = self._weights.get(name, 0) + lane
        self._start += self.weigh({CONSTANT: 1.0})

    def weigh(self, features: Features) -> int:
        """Every unit's weighted sum. A feature that the fit never met counts for nothing."""
        weights, sums = self._weights, 0
        for name, amount in features.items():
            sums += weights.get(name, 0) * int(amount * _FEATURE_SCALE)
        return sums

    def output(self, sums: int) -> float:
        direct, *units = self._lanes.unpack((self._start + sums).to_bytes(self._lanes.size, "little"))
        total = float(direct - _ZERO)
        for unit, weight in zip(units, self._outputs, strict=True):
            if unit > _ZERO:
                total += (unit - _ZERO) * weight
        return total / (_WEIGHT_SCALE * _FEATURE_SCALE)
