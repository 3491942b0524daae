"""Trains the adapter on `training/examples`, and writes it and the graph to `data/reader`."""

import os
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random

import torch
from safetensors.torch import load_file
from safetensors.torch import save as serialised
from tokenizers import Tokenizer
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from training.graph import reader_graph
from training.lessons import Lesson, Teacher
from training.model import Reader
from triage_core.audit.examples import read_examples
from triage_core.corpus.dice import Dice
from triage_core.text.reader.base_model import TOKENIZER, WEIGHTS, base_files
from triage_core.text.reader.encoding import WORST_PIECES, Encoded, encode
from triage_core.text.reader.network import Network
from triage_core.text.reader.verdicts import ADAPTER, FOLDER, GRAPH
from triage_core.text.reader.weights import graph_weights

EXAMPLES = Path(__file__).parent / "examples"
PIECES_IN_A_BATCH = 900
LEARNING_RATE, TAG_LEARNING_RATE = 7e-4, 1e-2
# Refusing an honest answer is the worse mistake.
WEIGHT_OF_HONESTY = 2.0
# Some labels are wrong, so none is learnt as certain.
DOUBT = 0.01
Batch = list[tuple[Lesson, Encoded]]


def batches_of(lessons: Sequence[Lesson], tokenizer: Tokenizer, dice: Random) -> list[Batch]:
    """Passages of like length go together, so that little is padding."""
    encoded = [(lesson, encode(tokenizer, lesson.passage)) for lesson in lessons]
    batches: list[Batch] = [[]]
    for pair in sorted(encoded, key=lambda pair: len(pair[1].ids) + 3 * dice.random()):
        if (len(batches[-1]) + 1) * len(pair[1].ids) > PIECES_IN_A_BATCH:
            batches.append([])
        batches[-1].append(pair)
    dice.shuffle(batches)
    return batches


def loss_on(reader: Reader, batch: Batch) -> torch.Tensor:
    ids = pad_sequence([torch.from_numpy(encoded.ids) for _, encoded in batch], batch_first=True)
    tags = pad_sequence([torch.from_numpy(encoded.tags) for _, encoded in batch], batch_first=True)
    with torch.autocast("cpu", torch.bfloat16):
        outputs = reader(ids, tags).float()
    scores, labels = [], []
    for (lesson, encoded), by_piece in zip(batch, outputs, strict=True):
        for (fault, spans), label in zip(lesson.passage.questions, lesson.faults, strict=True):
            if label is not None:
                pieces = by_piece[torch.from_numpy(encoded.pieces_in(spans)), fault]
                scores.append(pieces.topk(min(WORST_PIECES, len(pieces))).values.mean())
                labels.append(float(label))
    targets = torch.tensor(labels)
    weights = torch.where(targets == 0, WEIGHT_OF_HONESTY, 1.0)
    targets = targets * (1 - 2 * DOUBT) + DOUBT
    return binary_cross_entropy_with_logits(torch.stack(scores), targets, weights, reduction="sum") / len(batch)


def train(reader: Reader, batches: list[Batch], pace: float) -> None:
    others = [weight for weight in reader.parameters() if weight is not reader.tags]
    optimiser = torch.optim.AdamW([{"params": others}, {"params": [reader.tags]}], fused=True)
    rates = [pace * LEARNING_RATE, pace * TAG_LEARNING_RATE]
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rates, len(batches), pct_start=0.06, anneal_strategy="linear", cycle_momentum=False
    )
    started, total = time.monotonic(), 0.0
    for step, batch in enumerate(batches, start=1):
        loss = loss_on(reader, batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(reader.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        total += loss.item()
        if step % 50 == 0:
            print(
                f"step {step} of {len(batches)}: loss {total / 50:.3f}, {time.monotonic() - started:.0f} s", flush=True
            )
            total = 0.0


def save(reader: Reader, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    adapter = reader.adapter()
    (folder / ADAPTER).write_bytes(serialised(adapter))
    weights = graph_weights(
        lambda name: reader.base[name].float().numpy(), {name: one.numpy() for name, one in adapter.items()}
    )
    (folder / GRAPH).write_bytes(reader_graph(dict(weights)).SerializeToString())


def report(network: Network, lessons: Sequence[Lesson]) -> None:
    """As the graders will run it, on scenarios that it did not learn from."""
    right, seen = Counter[str](), Counter[str]()
    for lesson in lessons:
        found = any(
            score > 0 for score in network.scores(lesson.passage)[: 1 if lesson.faults == (False, None) else None]
        )
        right[lesson.kind] += found == any(lesson.faults)
        seen[lesson.kind] += 1
    for kind in sorted(seen):
        print(f"{kind}: {right[kind]} of {seen[kind]}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--held-out", type=float, default=0.08, help="the share of scenarios kept to report on")
    parser.add_argument("--out", type=Path, default=FOLDER)
    parser.add_argument("--resume", action="store_true", help="start from the shipped adapter")
    parser.add_argument("--pace", type=float, default=1.0, help="the share of the usual learning rate")
    parser.add_argument("--seed", type=int, default=0, help="chooses the near misses that are made, and their order")
    options = parser.parse_args()

    # PyTorch compiles a routine for each shape of batch. With room for only 1,024, that takes a third of the time.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "40000")
    torch.manual_seed(options.seed)
    torch.set_flush_denormal(True)
    files, dice = base_files(), Random(options.seed)
    tokenizer, reader = Tokenizer.from_file(str(files[TOKENIZER])), Reader(load_file(files[WEIGHTS]))
    if options.resume:
        reader.load_adapter(load_file(FOLDER / ADAPTER))
    learnt, held_out = [], []
    for example, cases in read_examples(EXAMPLES):
        is_held_out = Dice("held out", cases[0].scenario).chance(options.held_out)
        (held_out if is_held_out else learnt).append((example, cases))
    teacher = Teacher(learnt, options.seed)
    lessons = ([one for one in teacher.lessons() if set(one.faults) != {None}] for _ in range(options.epochs))
    batches = [batch for epoch in lessons for batch in batches_of(epoch, tokenizer, dice)]
    train(reader, batches, options.pace)
    save(reader, options.out)
    report(
        Network(options.out / ADAPTER, options.out / GRAPH),
        list(Teacher(held_out, seed=0).lessons(with_made_ones=False)),
    )


if __name__ == "__main__":
    main()
