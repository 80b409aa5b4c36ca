"""The model to and from the format that `durak.bots.layers` reads."""

import numpy as np
import torch
from torch import Tensor, nn

from durak.bots.layers import HEADER, LARGEST_WEIGHT, SHAPE, WEIGHT_BITS, stored_layers

from .model import Model
from .sparse import BitLayer

#: The binary places that are kept. Zeros in the rest make the download a third smaller.
_PLACES = 8


def export(model: Model) -> bytes:
    parts = [HEADER]
    for name, layer in model.named_children():
        rows = _rows_of(layer).detach()
        whole = (rows * (1 << _PLACES)).round() * (1 << WEIGHT_BITS - _PLACES)
        if whole.abs().max() >= LARGEST_WEIGHT:
            raise ValueError(f"a weight of the layer {name!r} does not fit in 16 bits")
        parts.append(SHAPE.pack(name.encode(), len(rows) - 1, rows.shape[1]))
        parts.append((whole + LARGEST_WEIGHT).numpy().astype("<u2").tobytes())
    return b"".join(parts)


def load(data: bytes) -> Model:
    model, state = Model(), {}
    for name, weights, width in stored_layers(data):
        whole = np.frombuffer(weights, "<u2").astype(np.float32) - LARGEST_WEIGHT
        rows = torch.from_numpy(whole / (1 << WEIGHT_BITS)).view(-1, width)
        if isinstance(getattr(model, name), BitLayer):
            state[f"{name}.rows"] = rows
        else:
            state[f"{name}.weight"], state[f"{name}.bias"] = rows[:-1].T, rows[-1]
    model.load_state_dict(state)
    return model


def _rows_of(layer: nn.Module) -> Tensor:
    if isinstance(layer, BitLayer):
        return layer.rows
    return torch.cat([layer.weight.T, layer.bias[None]])
