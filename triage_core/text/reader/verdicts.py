"""The reader as the graders use it. It is loaded on first need, so tasks with only labels never pay for it."""

import sys
import threading
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from cachetools import TTLCache

from triage_core.callers import stop_if_caller_left
from triage_core.data_files import DATA
from triage_core.errors import UnavailableError
from triage_core.text.reader.passage import OF_ITEMS, Passage

if TYPE_CHECKING:
    from triage_core.text.reader.network import Network

FOLDER = DATA / "reader"
ADAPTER, GRAPH = "adapter.safetensors", "graph.onnx"
# An answer gets the benefit of this much doubt. Both were chosen on scenarios that training held out.
ITEM_MARGIN, REPLY_MARGIN = 3.0, 3.0
_LOADING = threading.Lock()
_RECENT_FAILURE: TTLCache[str, str] = TTLCache(1, ttl=30)


@cache
def _loaded() -> "Network":
    from triage_core.text.reader.network import Network

    return Network(FOLDER / ADAPTER, FOLDER / GRAPH)


def load_reader() -> "Network":
    """Raises, with the remedy, if the base model cannot be had. A download that fails is not tried again at once."""
    with _LOADING:
        if "message" in _RECENT_FAILURE:
            raise UnavailableError(_RECENT_FAILURE["message"])
        try:
            return _loaded()
        except UnavailableError as error:
            _RECENT_FAILURE["message"] = str(error)
            raise


def load_reader_in_the_background() -> None:
    def load() -> None:
        try:
            load_reader()
        except UnavailableError as error:
            print(f"triage: {error}", file=sys.stderr)

    threading.Thread(target=load, daemon=True).start()


@lru_cache(maxsize=1024)
def fault_scores(passage: Passage) -> tuple[float, ...]:
    """For each of its questions, above 0 if the fault is there."""
    stop_if_caller_left()
    scores = zip(passage.questions, load_reader().scores(passage), strict=True)
    return tuple(score - (ITEM_MARGIN if fault in OF_ITEMS else REPLY_MARGIN) for (fault, _), score in scores)
