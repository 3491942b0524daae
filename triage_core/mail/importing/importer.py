"""Adds mail to a pack. The pack changes only once everything has been read, and its labels never do."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from triage_core.errors import TriageError
from triage_core.mail.cases import Case
from triage_core.mail.importing.files import cases_under
from triage_core.mail.importing.options import Options, Summary
from triage_core.mail.labelling import is_labelled, locked
from triage_core.mail.packs import case_line, cases_in, replace_file


def import_mail(paths: Sequence[Path], pack: Path, options: Options) -> Summary:
    summary = Summary()
    if any(path.resolve() == pack.resolve() for path in paths):
        raise TriageError(f"{pack} is both the mail and the pack. Give --out another name.")
    pack.parent.mkdir(parents=True, exist_ok=True)
    with locked(pack):
        replace_file(pack, _lines(paths, pack, options, summary), private=True)
    return summary


def _lines(paths: Sequence[Path], pack: Path, options: Options, summary: Summary) -> Iterator[str]:
    in_pack = set()
    for case in cases_in(pack) if pack.exists() else ():
        in_pack.add(_fingerprint(case))
        yield case_line(case)
    found = (pair for path in paths for pair in cases_under(path, options, summary, pack))
    with tqdm(found, unit=" messages", mininterval=0.5, disable=None) as counted:
        for fingerprint, where, case in _subset(_eligible(counted, options, summary), options, summary):
            if fingerprint in in_pack:
                _duplicate(case, where, summary)
                continue
            if case.email.date is None:
                summary.remark("messages with no readable date", where)
            case.owner = case.owner or options.owner
            summary.added += 1
            yield case_line(case)
    if not in_pack and not summary.added:
        raise TriageError(
            f"No mail was found, so no pack was made. {' '.join(line.strip() for line in summary.lines())}"
        )


def _fingerprint(case: Case) -> int:
    email = case.email
    return int.from_bytes(blake2b(email.model_dump_json(exclude={"id"}).encode(), digest_size=11).digest())


def _duplicate(case: Case, where: str, summary: Summary) -> None:
    summary.duplicates += 1
    if is_labelled(case):
        summary.remark("duplicates whose labels were not taken, as the first copy's stand", where)


def _eligible(found: Iterable[tuple[str, Case]], options: Options, summary: Summary) -> Iterator[tuple[int, str, Case]]:
    seen = set()
    for where, case in found:
        summary.read += 1
        email = case.email
        if not (email.subject or email.body):
            summary.skip("no subject and no body", where)
        elif options.since and (email.date is None or email.date.date() < options.since):
            summary.skip(f"before {options.since}" if email.date else "no date to compare with --since", where)
        elif (fingerprint := _fingerprint(case)) in seen:
            _duplicate(case, where, summary)
        else:
            seen.add(fingerprint)
            yield fingerprint, where, case


def _subset(
    eligible: Iterator[tuple[int, str, Case]], options: Options, summary: Summary
) -> Iterator[tuple[int, str, Case]]:
    """The same command picks the same messages, so running it again adds nothing."""
    if options.sample:
        sample = heapq.nsmallest(
            options.sample, eligible, key=lambda one: blake2b(f"{options.seed} {one[0]}".encode()).digest()
        )
        if left_out := summary.read - summary.duplicates - summary.skipped.total() - len(sample):
            summary.skipped["not in the sample"] = left_out
        yield from sample
    else:
        yield from islice(eligible, options.limit)
        if options.limit and (following := next(eligible, None)):
            summary.skip("past --limit, where reading stopped", following[1])
