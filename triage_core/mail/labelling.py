"""A pack that is being labelled. Every change is on disk before the call returns."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from triage_core.errors import ConflictError
from triage_core.mail.cases import Case
from triage_core.mail.packs import case_line, read_pack, replace_file

SECONDS_TO_WAIT_FOR_A_PACK = 10


@contextmanager
def locked(pack: Path) -> Iterator[None]:
    try:
        with FileLock(pack.with_name(f".{pack.name}.lock"), timeout=SECONDS_TO_WAIT_FOR_A_PACK):
            yield
    except Timeout:
        raise ConflictError(f"Another command is writing to {pack}. Try again when it has finished.") from None


class PackFile:
    """Emails are known by their place, which holds because an import only ever adds to the end."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._cases: list[Case] = []
        self._lines: list[str] = []
        self._read_at: tuple[int, int, int] | None = None

    @property
    def cases(self) -> list[Case]:
        """As on disk now, whoever wrote it."""
        if (stamp := self._stamp()) != self._read_at:
            cases = read_pack(self.path)
            self._cases, self._lines, self._read_at = cases, list(map(case_line, cases)), stamp
        return self._cases

    def change(self, changes: Mapping[int, Callable[[Case], Case]]) -> None:
        with locked(self.path):
            cases, lines = self.cases.copy(), self._lines.copy()
            for place, change in changes.items():
                cases[place] = change(cases[place])
                lines[place] = case_line(cases[place])
            replace_file(self.path, lines)
            self._cases, self._lines, self._read_at = cases, lines, self._stamp()

    def _stamp(self) -> tuple[int, int, int]:
        status = self.path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size


def is_labelled(case: Case) -> bool:
    key = case.key
    return any(
        part is not None
        for part in (key.category, key.urgency, key.label, key.action, key.action_items, key.reply_facts)
    )
