"""Rows out of CSV, TSV, xlsx and JSON files, each with its place and its cells by heading."""

import csv
import json
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from triage_core.errors import TriageError
from triage_core.mail.importing.columns import fields_named
from triage_core.mail.importing.options import Options

Row = tuple[str, dict[str, Any]]
SEPARATORS = ",;\t|"
MAX_TITLE_ROWS = 30
MAX_CELL = 50_000_000
_NO_HEADER = "has no header with a subject or body column. Add one, or name yours with --column body=HEADER"


def rows_in(path: Path, kind: str, options: Options) -> Iterator[Row]:
    try:
        yield from {"csv": _csv_rows, "xlsx": _sheet_rows, "json": _json_rows, "jsonl": _json_lines}[kind](
            path, options
        )
    except UnicodeError:
        raise TriageError(
            f"{path} is not {options.encoding.removesuffix('-sig')} text. Name its encoding: "
            "--encoding cp1252, or utf-16."
        ) from None


def _header_in(rows: Iterable[list[Any]], options: Options) -> tuple[int, int]:
    """How many known columns the likeliest header has, and minus its place."""
    found = [(fields_named(row, options), place) for place, row in enumerate(islice(rows, MAX_TITLE_ROWS))]
    return max(((len(fields), -place) for fields, place in found if fields & {"subject", "body"}), default=(0, 0))


def _under_header(path: Path, header: list[Any], rows: Iterable[tuple[str, list[Any]]]) -> Iterator[Row]:
    names = [str(cell).strip() for cell in header]
    # A repeated heading is kept apart, so that neither column hides the other.
    names = [name + " " * names[:place].count(name) for place, name in enumerate(names)]
    for where, cells in rows:
        if any(str(cell).strip() for cell in cells[len(names) :]):
            raise TriageError(
                f"{path}, {where} has more cells than the header. Quote the cell that holds the separator."
            )
        if cells != header and any(str(cell).strip() for cell in cells):
            yield where, dict(zip(names, [*cells, *[""] * len(names)], strict=False))


def _csv_rows(path: Path, options: Options) -> Iterator[Row]:
    csv.field_size_limit(MAX_CELL)
    separators = options.separator.replace("\\t", "\t") if options.separator else SEPARATORS
    with path.open(encoding=options.encoding, newline="") as file:
        start = list(islice(file, 5 * MAX_TITLE_ROWS))
        headers = {
            one: _header_in(csv.reader(start, delimiter=one, skipinitialspace=True), options) for one in separators
        }
        separator = max(headers, key=headers.__getitem__)
        known, place = headers[separator]
        if not known:
            raise TriageError(f"{path} {_NO_HEADER}, and its separator with --separator.")
        file.seek(0)
        # Cells keep their leading spaces unless the header shows that the file puts one after each separator.
        spaced = any(f'{separator} "' in line or f"{separator} " in line for line in start[-place : 1 - place])
        reader = csv.reader(file, delimiter=separator, skipinitialspace=spaced, strict=not spaced)
        try:
            header = next(islice(reader, -place, None))
            yield from _under_header(path, header, ((f"line {reader.line_num}", cells) for cells in reader))
        except csv.Error as error:
            raise TriageError(
                f"{path}, line {reader.line_num}: {error}. Check the quotation marks up to there."
            ) from None


def _sheet_rows(path: Path, options: Options) -> Iterator[Row]:
    import pandas as pd

    try:
        frames = pd.read_excel(path, sheet_name=None, header=None, dtype=object, na_filter=False, engine="openpyxl")
    except (BadZipFile, KeyError, ValueError):
        raise TriageError(f"{path} is not an xlsx workbook. Save it as xlsx or CSV.") from None
    sheets = {name: frame.to_numpy().tolist() for name, frame in frames.items() if options.sheet in (None, name)}
    headers = {name: found for name, rows in sheets.items() if (found := _header_in(rows, options))[0]}
    if not sheets or len(headers) > 1:
        raise TriageError(f"{path} has the sheets {', '.join(headers or frames)}. Choose one with --sheet.")
    if not headers:
        raise TriageError(f"{path} {_NO_HEADER}.")
    ((name, (_, place)),) = headers.items()
    rows = ((f"row {number}", cells) for number, cells in enumerate(sheets[name][1 - place :], start=2 - place))
    yield from _under_header(path, sheets[name][-place], rows)


def _json_rows(path: Path, options: Options) -> Iterator[Row]:
    try:
        document = json.loads(path.read_text(encoding=options.encoding))
    except (json.JSONDecodeError, RecursionError) as error:
        if getattr(error, "msg", "") != "Extra data":
            raise TriageError(f"{path} is not JSON ({error}). Mend it.") from None
        yield from _json_lines(path, options)
        return
    if (
        isinstance(document, dict)
        and "email" not in document
        and not fields_named(document, options) & {"subject", "body"}
    ):
        lists = [
            value for value in document.values() if isinstance(value, list) and value and isinstance(value[0], dict)
        ]
        if len(lists) != 1:
            raise TriageError(
                f"{path} should hold one list of emails, and holds {len(lists)}. Save the list by itself."
            )
        document = lists[0]
    for number, record in enumerate(document if isinstance(document, list) else [document], start=1):
        yield _record(path, f"record {number}", record)


def _json_lines(path: Path, options: Options) -> Iterator[Row]:
    with path.open(encoding=options.encoding) as file:
        for number, line in enumerate(file, start=1):
            if line.strip():
                try:
                    yield _record(path, f"line {number}", json.loads(line))
                except (json.JSONDecodeError, RecursionError) as error:
                    raise TriageError(
                        f"{path}, line {number} is not JSON ({error}). Mend it, or try --format json."
                    ) from None


def _record(path: Path, where: str, record: object) -> Row:
    if not isinstance(record, dict):
        raise TriageError(f"{path}, {where} is not an object with a subject or body. Mend it.")
    return where, record
