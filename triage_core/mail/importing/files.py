"""Finds the mail under a path, one message at a time."""

import mailbox
import os
import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from triage_core.errors import TriageError
from triage_core.mail.cases import Case
from triage_core.mail.importing.messages import email_from
from triage_core.mail.importing.options import Options, Summary
from triage_core.mail.importing.rows import table_cases

_BY_SUFFIX = {
    ".eml": "eml",
    ".mbox": "mbox",
    ".mbx": "mbox",
    ".csv": "csv",
    ".tsv": "csv",
    ".xlsx": "xlsx",
    ".json": "json",
}
_BY_SUFFIX |= {".jsonl": "jsonl", ".ndjson": "jsonl"}
_ESCAPED_FROM = re.compile(rb"^>(>*From )", re.M)


def cases_under(path: Path, options: Options, summary: Summary, pack: Path) -> Iterator[tuple[str, Case]]:
    """Each with where it came from."""
    if path.is_dir():
        for folder, folders, names in os.walk(path):
            folders.sort()
            for file in (Path(folder, name) for name in sorted(names)):
                kind = _kind_of(file) if file.is_file() else None
                # Tables in a folder of mail are more often saved attachments than mail.
                if kind in ("eml", "mbox") or (kind and kind == options.format and file.resolve() != pack.resolve()):
                    yield from _cases_in(file, kind, options, summary)
                else:
                    summary.remark("files that are not .eml, mbox or Maildir mail, and were not read", str(file))
    elif not path.exists():
        raise TriageError(f"There is no {path}. Check the path.")
    elif kind := options.format or _kind_of(path):
        yield from _cases_in(path, kind, options, summary)
    else:
        raise TriageError(
            f"{path} is not .eml, mbox, CSV, TSV, xlsx or JSON by its name. Export it as one, or add --format."
        )


def _kind_of(path: Path) -> str | None:
    if path.parent.name in ("cur", "new") and not path.name.startswith("."):
        return "eml"
    if kind := _BY_SUFFIX.get(path.suffix.lower()):
        return kind
    # Thunderbird's mailboxes have no suffix.
    with path.open("rb") as file:
        return "mbox" if file.read(5) == b"From " else None


def _cases_in(path: Path, kind: str, options: Options, summary: Summary) -> Iterator[tuple[str, Case]]:
    if kind not in ("eml", "mbox"):
        yield from table_cases(path, kind, options, summary)
        return
    for where, raw in _mbox_messages(path) if kind == "mbox" else [(str(path), path.read_bytes())]:
        try:
            email, reason = email_from(raw), "not a mail message"
        except (ValueError, LookupError, RecursionError):
            email, reason = None, "too damaged to read"
        if email:
            yield where, Case(email=email)
        else:
            summary.read += 1
            summary.skip(reason, where)


def _mbox_messages(path: Path) -> Iterator[tuple[str, bytes]]:
    with path.open("rb") as file:
        start = file.read(1024).lstrip()
    if start and not start.startswith(b"From "):
        raise TriageError(
            f'{path} does not start with a "From " line, so it is no mbox. For one message, add --format eml.'
        )
    with closing(mailbox.mbox(path, create=False)) as box:
        for number, key in enumerate(box.iterkeys(), start=1):
            yield f"{path}, message {number}", _ESCAPED_FROM.sub(rb"\1", box.get_bytes(key))
