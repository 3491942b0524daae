"""The address of a run, an episode or a sitting is the key to answering it, so none reaches a log."""

import logging
import re

_KEY = re.compile(r"(?:(?<=/runs/)|(?<=/mcp/)|(?<=episode_id=)|(?<=session_id=)|(?<=session_hash=))[^/&\s]+")


def _without_keys(record: logging.LogRecord) -> bool:
    if isinstance(record.args, tuple):
        record.args = tuple(_KEY.sub("...", one) if isinstance(one, str) else one for one in record.args)
    return True


def keep_keys_out_of_logs() -> None:
    """For `uvicorn app:app`, which logs each request and each socket."""
    for name in ("uvicorn.access", "uvicorn.error"):
        logging.getLogger(name).addFilter(_without_keys)
