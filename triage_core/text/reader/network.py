"""Runs the reader. Each passage is read alone, on one thread, so a verdict depends on nothing else."""

from pathlib import Path

import numpy as np
import onnxruntime
from safetensors import safe_open
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from triage_core.text.reader.base_model import TOKENIZER, WEIGHTS, base_files
from triage_core.text.reader.encoding import WORST_PIECES, distance_grid, distance_rows, encode
from triage_core.text.reader.passage import OF_ITEMS, Passage
from triage_core.text.reader.weights import EMBEDDINGS, graph_weights

# Work grows with the square of these. English of the longest length that is read at all has fewer pieces.
MAX_ITEM_PIECES, MAX_REPLY_PIECES = 250, 800


class Network:
    def __init__(self, adapter: Path, graph: Path) -> None:
        files = base_files()
        self._tokenizer = Tokenizer.from_file(str(files[TOKENIZER]))
        # Most of the file. It stays on disk, and only the rows of the words that are met are read.
        self._embeddings = safe_open(files[WEIGHTS], "np").get_slice(EMBEDDINGS)
        # Opened apart, since what was read of a file counts as memory until it is closed.
        with safe_open(files[WEIGHTS], "np") as base:
            weights = dict(graph_weights(lambda name: base.get_tensor(name).astype(np.float32), load_file(adapter)))
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        # Both would keep memory for every length of passage that was ever read.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.add_external_initializers(
            list(weights), list(map(onnxruntime.OrtValue.ortvalue_from_numpy, weights.values()))
        )
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])

    def scores(self, passage: Passage) -> tuple[float, ...]:
        """For each question, above 0 if the fault is there."""
        encoded = encode(self._tokenizer, passage)
        length = len(encoded.ids)
        if length > (MAX_ITEM_PIECES if passage.questions[0].fault in OF_ITEMS else MAX_REPLY_PIECES):
            return (float("inf"),) * len(passage.questions)
        inputs = {
            "words": np.concatenate(
                [self._embeddings[piece : piece + 1] for piece in encoded.ids.tolist()], dtype=np.float32
            ),
            "word_tags": encoded.tags,
            "distance_rows": distance_rows(length),
            "distance_grid": distance_grid(length),
        }
        (by_piece,) = self._session.run(None, inputs)
        return tuple(
            float(np.sort(by_piece[encoded.pieces_in(spans), fault])[-WORST_PIECES:].mean())
            for fault, spans in passage.questions
        )
