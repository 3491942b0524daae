"""DeBERTa with a low-rank adapter, tags and a score for each fault at each piece."""

import math
from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

from triage_core.text.reader.encoding import distance_grid, distance_rows
from triage_core.text.reader.passage import Fault, Tag
from triage_core.text.reader.weights import EMBEDDINGS, EPSILON, FIRST_TUNED_LAYER, HEADS, LAYERS, WIDTH, base_name

RANK = 16
# The adapter's output is scaled up, so that it learns at the pace of the tags and the head.
ADAPTER_GAIN = 2.0
DROPOUT = 0.05
Base = Mapping[str, Tensor]


class Adapted(nn.Module):
    def __init__(self, base: Base, name: str, tuned: bool) -> None:
        super().__init__()
        self.weight, self.bias, self.tuned = base[f"{name}.weight"].bfloat16(), base[f"{name}.bias"].bfloat16(), tuned
        if tuned:
            outputs, inputs = self.weight.shape
            self.down = nn.Parameter(torch.randn(RANK, inputs) / math.sqrt(3 * inputs))
            self.up = nn.Parameter(torch.zeros(outputs, RANK))

    def forward(self, states: Tensor) -> Tensor:
        rows = states.reshape(-1, states.shape[-1])
        result = functional.linear(rows, self.weight, self.bias)
        if self.tuned:
            change = functional.dropout(rows @ self.down.T, DROPOUT, self.training)
            result = result.addmm_(change, self.up.T.to(result.dtype), alpha=ADAPTER_GAIN)
        return result.view(*states.shape[:-1], -1)


def normalised(base: Base, name: str, states: Tensor) -> Tensor:
    weight, bias = base[f"{name}.weight"].float(), base[f"{name}.bias"].float()
    return functional.layer_norm(states.bfloat16(), (WIDTH,), weight, bias, EPSILON)


def by_head(states: Tensor) -> Tensor:
    return states.unflatten(-1, (HEADS, -1)).transpose(-2, -3)


class Layer(nn.Module):
    def __init__(self, base: Base, number: int) -> None:
        super().__init__()
        self.base, self.number = base, number
        parts = ("query", "key", "value", "mix", "widen", "narrow")
        self.query, self.key, self.value, self.mix, self.widen, self.narrow = (
            Adapted(base, base_name(number, part), number >= FIRST_TUNED_LAYER) for part in parts
        )

    def forward(self, states: Tensor, padding: Tensor, distances: Tensor, grid: Tensor) -> Tensor:
        query, key, value = by_head(self.query(states)), by_head(self.key(states)), by_head(self.value(states))
        grid = grid.expand(len(states), HEADS, -1, -1)
        to_place = torch.einsum("bhld,hrd->bhlr", query, by_head(self.key(distances))).gather(-1, grid)
        from_place = torch.einsum("bhld,hrd->bhlr", key, by_head(self.query(distances))).gather(-1, grid.mT).mT
        attention = ((query @ key.mT + to_place + from_place) / math.sqrt(3 * WIDTH / HEADS) + padding).softmax(-1)
        mixed = self.mix((attention @ value).transpose(1, 2).flatten(2))
        states = normalised(self.base, base_name(self.number, "mixed"), states + mixed)
        narrowed = self.narrow(functional.gelu(self.widen(states)))
        return normalised(self.base, base_name(self.number, "narrowed"), states + narrowed)


class Reader(nn.Module):
    def __init__(self, base: Base) -> None:
        super().__init__()
        self.base = base
        self.layers = nn.ModuleList(Layer(base, number) for number in range(LAYERS))
        self.pool = Adapted(base, "pooler.dense", tuned=True)
        self.tags = nn.Parameter(torch.zeros(len(Tag), WIDTH))
        # The faults that mean "does not entail" start from the base model's own judgement of that.
        entailment, neutral, contradiction = base["classifier.weight"].float()
        faults = torch.zeros(WIDTH, len(Fault))
        faults[:, [Fault.NOT_THE_TASK, Fault.NOT_COMMITTED]] = ((contradiction + neutral) / 2 - entailment)[:, None] / 2
        faults[:, Fault.OPPOSITE_DECISION] = (contradiction - (entailment + neutral) / 2) / 2
        self.faults, self.fault_bias = nn.Parameter(faults), nn.Parameter(torch.zeros(len(Fault)))

    def forward(self, ids: Tensor, tags: Tensor) -> Tensor:
        length = ids.shape[1]
        padding = torch.where(ids == 0, -1e9, 0.0)[:, None, None].bfloat16()
        rows = self.base["deberta.encoder.rel_embeddings.weight"][torch.from_numpy(distance_rows(length))]
        distances, grid = (
            normalised(self.base, "deberta.encoder.LayerNorm", rows),
            torch.from_numpy(distance_grid(length)),
        )
        states = normalised(self.base, "deberta.embeddings.LayerNorm", self.base[EMBEDDINGS][ids])
        for number, layer in enumerate(self.layers):
            if number == FIRST_TUNED_LAYER:
                states = states + tags @ self.tags
            states = layer(states, padding, distances, grid)
        return functional.gelu(self.pool(states)) @ self.faults + self.fault_bias

    def load_adapter(self, adapter: Base) -> None:
        self.load_state_dict({name: weight.float() / _gain(name) for name, weight in adapter.items()})

    def adapter(self) -> dict[str, Tensor]:
        return {name: (weight.detach() * _gain(name)).half().contiguous() for name, weight in self.named_parameters()}


def _gain(name: str) -> float:
    return ADAPTER_GAIN if name.endswith(".up") else 1
