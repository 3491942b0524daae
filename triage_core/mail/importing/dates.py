"""Dates as people and spreadsheets write them."""

import re
import warnings
from datetime import UTC, datetime, timedelta

from dateutil import parser

_NUMERIC = re.compile(r"(?<![\d:/.-])(\d\d?)([/.-])(\d\d?)\2(?:\d{4}|\d\d)(?!\d)")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)


def date_order(text: str) -> str | None:
    """`day-first` or `month-first`, `either` if the text could be both, or None if it does not matter."""
    found = _NUMERIC.search(text)
    if not found or int(found[1]) == int(found[3]):
        return None
    if int(found[3]) > 12:
        return "month-first"
    return "day-first" if int(found[1]) > 12 or found[2] == "." else "either"


def read_date(text: str, day_first: bool | None) -> datetime | None:
    """None unless the text gives a whole date, beyond doubt."""
    if re.fullmatch(r"[2-6]\d{4}(?:[.,]\d+)?", text):
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))
    if re.fullmatch(r"1\d{9}(?:\d{3})?", text):
        return datetime.fromtimestamp(int(text[:10]), UTC)
    order = date_order(text)
    if order == "either" and day_first is None:
        return None
    first = order == "day-first" or (order == "either" and bool(day_first))
    try:
        with warnings.catch_warnings(action="ignore"):
            # Two defaults show whether any part of the date was left to the default.
            readings = [
                parser.parse(text, default=datetime(year, year - 2003, year - 2003), dayfirst=first)
                for year in (2004, 2008)
            ]
        readings[0].utcoffset()
    except (ValueError, OverflowError):
        return None
    return readings[0] if readings[0] == readings[1] and 1900 <= readings[0].year <= 2100 else None
