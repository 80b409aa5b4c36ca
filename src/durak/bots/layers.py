"""Neural network layers in whole numbers: fast without NumPy, and exact on every platform.

A vector is one Python integer with a 32-bit *lane* for each element, so a single addition adds
whole vectors. Sums keep a large offset in every lane, which stops lanes borrowing from each other.
"""

import struct
from collections.abc import Iterator, Sequence
from itertools import compress
from operator import mul
from typing import TypeAlias

Lanes: TypeAlias = int

#: A weights file is this header, then for each layer its `SHAPE` (name, inputs, outputs) and a row
#: of 16-bit weights for each input and for the bias, with `LARGEST_WEIGHT` added to each.
HEADER = b"durak network 1\n"
SHAPE = struct.Struct("<16sHH")
LARGEST_WEIGHT = 1 << 15

#: Binary places in a weight and in an activation. A sum has those of both.
WEIGHT_BITS = 12
ACTIVATION_BITS = 8
SUM_UNIT = 1 << WEIGHT_BITS + ACTIVATION_BITS

_LANE_BITS = 32
_OFFSET = 1 << _LANE_BITS - 1


class Layer:
    def __init__(self, weights: bytes, width: int) -> None:
        self._size = size = 4 * width
        self._unpack = struct.Struct(f"<{width}I").unpack
        self._unpack_signed = struct.Struct(f"<{width}i").unpack
        self._ones = int.from_bytes(b"\1\0\0\0" * width, "little")
        self._offsets = self._ones * _OFFSET
        wide = bytearray(2 * len(weights))
        wide[0::4], wide[1::4] = weights[0::2], weights[1::2]
        zero = self._ones * LARGEST_WEIGHT
        #: What each input adds to the outputs.
        *self.rows, bias = (
            int.from_bytes(wide[at : at + size], "little") - zero
            for at in range(0, len(wide), size)
        )
        self.bias = bias << ACTIVATION_BITS

    def sum(self, activations: Sequence[int]) -> Lanes:
        """The outputs for these first inputs. Most are zero, and cost nothing."""
        rows = compress(self.rows, activations)
        return sum(map(mul, rows, filter(None, activations)), self.bias)

    def relu(self, sums: Lanes) -> Lanes:
        """Sums as activations: zero where they are negative."""
        sums += self._offsets + (self._ones << WEIGHT_BITS - 1)
        positive = sums & self._offsets
        return (sums >> WEIGHT_BITS) & ((positive >> WEIGHT_BITS) - (positive >> _LANE_BITS - 1))

    def activations(self, lanes: Lanes) -> tuple[int, ...]:
        return self._unpack(lanes.to_bytes(self._size, "little"))

    def signed(self, sums: Lanes) -> tuple[int, ...]:
        lanes = (sums + self._offsets) ^ self._offsets
        return self._unpack_signed(lanes.to_bytes(self._size, "little"))


def stored_layers(data: bytes) -> Iterator[tuple[str, bytes, int]]:
    """Each layer's name, weights and width."""
    if not data.startswith(HEADER):
        raise ValueError("these are not weights that this version of the bots can read")
    at = len(HEADER)
    while at < len(data):
        name, inputs, outputs = SHAPE.unpack_from(data, at)
        start = at + SHAPE.size
        at = start + 2 * (inputs + 1) * outputs
        yield name.rstrip(b"\0").decode(), data[start:at], outputs


def read_layers(data: bytes) -> dict[str, Layer]:
    return {name: Layer(weights, width) for name, weights, width in stored_layers(data)}


def exp(x: float) -> float:
    """`math.exp` differs between platforms in its last digit, which could change a move."""
    small = max(x, -60.0) / 256
    result = 1 + small + small * small / 2
    for _ in range(8):
        result *= result
    return result
