"""A linear layer whose inputs are bits. It costs one addition for each bit that is set."""

from typing import Any

import numpy as np
import torch
from numba import njit
from numpy.typing import NDArray
from torch import Tensor, nn

from .batch import Bits
from .bits import lowest


class BitLayer(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        #: A row for each input, and a last one for the bias.
        self.rows = nn.Parameter(torch.randn(inputs + 1, outputs) * (2 / inputs) ** 0.5)

    def forward(self, bits: Bits) -> Tensor:
        return _SumOfRows.apply(self.rows, bits)


class _SumOfRows(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, bits: Bits) -> Tensor:
        context.bits, context.shape = bits, rows.shape
        sums = torch.empty(len(bits), rows.shape[1])
        _gather(rows.detach().numpy(), bits, sums.numpy())
        return sums

    @staticmethod
    def backward(context: Any, gradients: Tensor) -> tuple[Tensor, None]:
        rows = torch.zeros(context.shape)
        _scatter(gradients.contiguous().numpy(), context.bits, rows.numpy())
        return rows, None


@njit(cache=True)
def _list_inputs(words: NDArray[np.int64], bias: int, inputs: NDArray[np.int64]) -> int:
    inputs[0], found = bias, 1
    for place in range(len(words)):
        word = words[place]
        while word:
            inputs[found] = 64 * place + lowest(word)
            word &= word - 1
            found += 1
    return found


@njit(cache=True, fastmath=True)
def _gather(rows: NDArray[np.float32], bits: Bits, sums: NDArray[np.float32]) -> None:
    inputs = np.empty(len(rows) + 3, np.int64)
    # Rows are added four at a time, which is twice as fast, and a row of zeros fills the last four.
    padded = np.concatenate((rows, np.zeros_like(rows[:1])))
    for sample in range(len(bits)):
        found = _list_inputs(bits[sample], len(rows) - 1, inputs)
        inputs[found] = inputs[found + 1] = inputs[found + 2] = len(rows)
        total = sums[sample]
        total[:] = 0
        for at in range(0, found, 4):
            a, b = padded[inputs[at]], padded[inputs[at + 1]]
            c, d = padded[inputs[at + 2]], padded[inputs[at + 3]]
            for lane in range(len(total)):
                total[lane] += a[lane] + b[lane] + c[lane] + d[lane]


@njit(cache=True, fastmath=True)
def _scatter(gradients: NDArray[np.float32], bits: Bits, rows: NDArray[np.float32]) -> None:
    inputs = np.empty(len(rows), np.int64)
    for sample in range(len(bits)):
        gradient = gradients[sample]
        for at in range(_list_inputs(bits[sample], len(rows) - 1, inputs)):
            row = rows[inputs[at]]
            for lane in range(len(row)):
                row[lane] += gradient[lane]
