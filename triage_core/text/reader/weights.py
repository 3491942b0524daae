"""Joins the base model and the adapter into the weights that the graph takes."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
WIDTH, HEADS, LAYERS = 768, 12, 12
# The layers below this are as pretrained. The tags go in here.
FIRST_TUNED_LAYER = 4
EPSILON = 1e-7
# Weights are rounded to 8 bits in blocks of this many, and so is each piece's state, by itself.
BLOCK = 128
EMBEDDINGS = "deberta.embeddings.word_embeddings.weight"
LINEARS = {
    "query": "attention.self.query_proj",
    "key": "attention.self.key_proj",
    "value": "attention.self.value_proj",
    "mix": "attention.output.dense",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
}
NORMS = {"mixed": "attention.output.LayerNorm", "narrowed": "output.LayerNorm"}


def base_name(layer: int, part: str) -> str:
    return f"deberta.encoder.layer.{layer}.{(LINEARS | NORMS)[part]}"


def graph_weights(base: Callable[[str], Array], adapter: Mapping[str, Array]) -> Iterator[tuple[str, Array]]:
    def merged(name: str, own_name: str) -> Array:
        weight = base(f"{name}.weight")
        if f"{own_name}.up" not in adapter:
            return weight
        # In double precision, so that the rounding does not depend on how the sums were split among threads.
        change = adapter[f"{own_name}.up"].astype(np.float64) @ adapter[f"{own_name}.down"].astype(np.float64)
        return (weight + change).astype(np.float32)

    for side in ("weight", "bias"):
        yield f"start.{side}", base(f"deberta.embeddings.LayerNorm.{side}")
    distances = base("deberta.encoder.rel_embeddings.weight").astype(np.float64)
    distances = (distances - distances.mean(1, keepdims=True)) / np.sqrt(distances.var(1, keepdims=True) + EPSILON)
    distances = distances * base("deberta.encoder.LayerNorm.weight") + base("deberta.encoder.LayerNorm.bias")
    for layer in range(LAYERS):
        for part in LINEARS:
            name, own_name = base_name(layer, part), f"layers.{layer}.{part}"
            weight, bias = merged(name, own_name), base(f"{name}.bias")
            yield from _rounded(own_name, weight, bias)
            if part in ("query", "key"):
                by_head = (distances @ weight.T + bias).reshape(-1, HEADS, WIDTH // HEADS).transpose(1, 0, 2)
                yield f"{own_name}.distances", np.ascontiguousarray(by_head, np.float32)
        for part in NORMS:
            for side in ("weight", "bias"):
                yield f"layers.{layer}.{part}.{side}", base(f"{base_name(layer, part)}.{side}")
    yield from _rounded("pool", merged("pooler.dense", "pool"), base("pooler.dense.bias"))
    for name in ("tags", "faults", "fault_bias"):
        yield name, adapter[name].astype(np.float32)


def _rounded(name: str, weight: Array, bias: Array) -> Iterator[tuple[str, Array]]:
    blocks = weight.reshape(len(weight), -1, BLOCK)
    scales = np.abs(blocks).max(2, keepdims=True) / 127
    yield f"{name}.weight", (np.rint(blocks / scales) + 128).astype(np.uint8)
    yield f"{name}.scales", scales.ravel()
    yield f"{name}.bias", bias
