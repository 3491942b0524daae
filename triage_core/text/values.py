"""Finds the dates, times and numbers in lower-case text, however they are spelt."""

import re
from contextlib import suppress
from datetime import date, time, timedelta

from dateutil.parser import parserinfo

Value = date | time | float

_NAMES = parserinfo()
_MONTH_LETTERS = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
MONTH = rf"{_MONTH_LETTERS}\b"
_WEEKDAY = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)\b"
_DAY = r"(?:[12]\d|3[01]|0?[1-9])"
_NTH = r"(?:st|nd|rd|th)"
_YEAR = r"(?:,?\ 20[2-4]\d\b)?"
_NOT_A_TIME = r"(?![:.,]?\d|\ ?[ap]\.?m\b|\ ?o'?clock)"
_RANGE = r"(?:\ ?-\ ?|\ (?:to|or|and|&)\ (?:the\ )?|/)"
_HALF_DAY = r"[ap]\.?m\b"

# One alternative per kind of value. Earlier ones win, so the more specific come first.
PATTERN = rf"""
    (?:{_WEEKDAY}\.?,?\ \(?(?:the\ )?)?(?:
        (?P<iso>\d{{4}}[-/]\d\d?[-/]\d\d?)(?:t(?=\d))?
      | (?P<day_month>{_DAY}(?:(?:{_MONTH_LETTERS}|-{MONTH}-)(?:20)?[2-4]\d\b
            |{_NTH}?(?:\ of\ |[ -]|\.\ )?{MONTH}(?:-20\d\d)?{_YEAR}
            |{_NTH}?(?={_RANGE}{_DAY}{_NTH}?\ (?:of\ )?{MONTH})))
      | (?P<month_day>{MONTH}\.?\ (?:the\ )?{_DAY}{_NTH}?\b{_NOT_A_TIME}{_YEAR})
      | (?P<numeric_date>{_DAY}(?:/{_DAY}(?:/(?:20)?\d\d)?|[.-]{_DAY}[.-]20\d\d)\b(?![/:]))
      | (?P<nth>{_DAY}{_NTH}\b(?!\ (?:floor|time|attempt|edition|reminder|party|class|line|year
        |tab|page|draft|half|quarter)))
    )
  | (?P<weekday_day>{_WEEKDAY}\ (?:the\ )?{_DAY}\b{_NOT_A_TIME})
  | (?P<weekday>(?:(?:next\ week(?:'s)?,?(?:\ on)?|next|last)\ )?{_WEEKDAY}(?:,?\ (?:of\ )?next\ week)?)
  | (?P<relative>(?:day\ after\ tomorrow|today|toni(?:ght|te)|tomm?orr?ow|tomo[rz]|tmrw?|tmw|yesterday
        |this\ (?:morning|afternoon|evening)
        |end\ of\ (?:the\ |this\ )?(?:week|month)|month[ -]end|eo[wm])\b)
  | (?P<spoken_time>(?:half(?:\ past)?|q(?:uarte|t)r\ (?:past|after|to))\ (?:1[0-2]|[1-9])\b
        |(?:12\ )?(?:noon|midday)\b|midnight\b)
  | (?P<clock>[012]?\d(?:(?:[:.\ ]?[0-5]\d)?\ ?{_HALF_DAY}|[:h][0-5]\d(?::00)?(?!\d)|\ ?o'?clock|[0-5]\d\ ?h(?:rs)?\b))
  | (?P<version>\d+\.\d\d?(?:\.\d+)+)
  | (?P<number>(?:\d{{1,3}}(?:\.\d{{3}})+,\d\d?|\d{{1,3}}(?:[,']\d{{3}})+(?:\.\d+)?|\d+(?:\.\d+|,\d\d?\b(?!,))?)(?!\d)
        (?:k\b|m\b|\ (?:thousand|million|grand)\b)?)
"""
OPENINGS = (
    "jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun|next|last|day|to[dnm]|tm[rw]|yest|this|end|eo"
    "|half|quarter|qtr|noon|mid"
)
DATE_KINDS = frozenset({"iso", "day_month", "month_day", "numeric_date", "nth", "weekday_day", "weekday", "relative"})

_DIGITS = re.compile(r"\d+")
_MONTH_NAME = re.compile(rf"{_MONTH_LETTERS}(?![a-z])")
_WEEKDAY_NAME = re.compile(_WEEKDAY)
_SCALES = {"k": 1e3, "thousand": 1e3, "grand": 1e3, "m": 1e6, "million": 1e6}
_SHARED_SCALE = re.compile(r"(?: ?- ?| to | and )[£$€]?[\d.]+ ?(k|thousand)\b")
_TIME_BEFORE = re.compile(
    r"(?:\b(?:at|fro?m|by|until|till?|after|before|around|between|about|for) |@ ?|:\d\d ?(?:-|to) ?)$"
)
_TIME_AFTER = re.compile(
    rf"{_RANGE}\d\d?(?:[:.]\d\d|(?: ?{_HALF_DAY}))| in the (?:morning|afternoon|evening)| ?ish|h\b| (?:my|your) time"
)
_SPOKEN_MINUTES = re.compile(r" (15|30|45)\b")
_SPACED_THOUSANDS = re.compile(r"((?: \d{3})+)(?:[.,](\d\d))?(?!\d)")


def read_value(match: re.Match[str], today: date) -> tuple[Value, ...]:
    """Everything that the matched words can mean, the likeliest first."""
    kind = match.lastgroup or ""
    text = match[kind]
    if kind in DATE_KINDS:
        return tuple(_dates(kind, text, match, today))
    if kind == "number":
        return _numbers(text, match, today)
    return () if kind == "version" else _times(text)


def _dates(kind: str, text: str, match: re.Match[str], today: date) -> list[date]:
    numbers = [int(digits) for digits in _DIGITS.findall(text)]
    if kind == "iso":
        return _real_dates([(numbers[0], numbers[1], numbers[2])])
    if kind == "relative":
        return [_relative_date(text, today)]
    if kind == "weekday":
        return _weekdays(text, today)
    if kind in ("nth", "weekday_day"):
        months = [today.year * 12 + today.month - 1 + ahead for ahead in (0, 1, 2, -1)]
        found = _real_dates([(month // 12, month % 12 + 1, numbers[0]) for month in months])
        found.sort(key=lambda day: (day < today, abs(day - today)))
        if name := _WEEKDAY_NAME.match(match[0]):
            return [day for day in found if day.weekday() == _NAMES.weekday(name[0][:3])] or found
        return found
    if kind == "numeric_date":
        readings, years = [(numbers[1], numbers[0]), (numbers[0], numbers[1])], numbers[2:]
    else:
        # In "12-14 March" the first day borrows the month that follows.
        month_name = _MONTH_NAME.search(match.string, match.start(kind))
        readings, years = [(_NAMES.month(month_name[0][:3]) or 0 if month_name else 0, numbers[0])], numbers[1:]
    years = [2000 + year % 100 for year in years] or [today.year, today.year + 1, today.year - 1]
    found = []
    for month, day in readings:
        found += sorted(_real_dates([(year, month, day) for year in years]), key=lambda day: abs(day - today))[:2]
    return found


def _real_dates(candidates: list[tuple[int, int, int]]) -> list[date]:
    found = []
    for candidate in candidates:
        with suppress(ValueError):
            found.append(date(*candidate))
    return found


def _relative_date(text: str, today: date) -> date:
    if "month" in text or text == "eom":
        return (today.replace(day=1) + timedelta(days=32)).replace(day=1) - timedelta(days=1)
    if "week" in text or text == "eow":
        return today + timedelta(days=(4 - today.weekday()) % 7)
    ahead = 2 if "after " in text else 1 if text.startswith(("tom", "tm")) else -1 if text == "yesterday" else 0
    return today + timedelta(days=ahead)


def _weekdays(text: str, today: date) -> list[date]:
    name = _WEEKDAY_NAME.search(text)
    offset = (_NAMES.weekday(name[0][:3]) or 0 if name else 0) - today.weekday()
    if "next week" in text:
        offsets = [offset + 7]
    elif text.startswith("last"):
        offsets = [offset % 7 - 7]
    elif text.startswith("next"):
        offsets = [offset + 7, offset % 7 or 7]
    else:
        offsets = [offset % 7, offset % 7 + 7]
    return [today + timedelta(days=days) for days in offsets]


def _times(text: str) -> tuple[time, ...]:
    digits = "".join(_DIGITS.findall(text))[:4]
    if text.endswith(("noon", "midday", "midnight")):
        return (time(0),) if text.endswith("night") else (time(12),)
    if text.count(":") == 2 and text[1] == ":":
        digits = digits[:3]
    hour, minute = (int(digits), 0) if len(digits) <= 2 else (int(digits[:-2]), int(digits[-2:]))
    if text.startswith(("half", "q")):
        hour, minute = (hour - 1 or 12, 45) if " to " in text else (hour, 30 if text.startswith("half") else 15)
    if hour > 23 or minute > 59:
        return ()
    if text.endswith("m") and hour <= 12:
        return (time(hour % 12 + 12 * ("p" in text), minute),)
    if text.startswith("0") or hour >= 12:
        return (time(hour, minute),)
    return time(hour, minute), time(hour + 12, minute)


def _numbers(text: str, match: re.Match[str], today: date) -> tuple[Value, ...]:
    figure = text.rstrip("abcdefghijklmnopqrstuvwxyz ")
    suffix = text[len(figure) :].strip()
    if re.search(r",\d\d?$", figure):
        figure = figure.replace(".", "").replace(",", ".")
    number = float(figure.replace(",", "").replace("'", ""))
    if suffix:
        scaled = round(number * _SCALES[suffix], 2)
        return (scaled, number) if suffix == "m" else (scaled,)
    readings: list[Value] = [number]
    line, end = match.string, match.end()
    if shared := _SHARED_SCALE.match(line, end):
        readings.insert(0, round(number * _SCALES[shared[1]], 2))
    elif re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", figure):
        readings.append(round(number * 1000))
    elif len(figure) <= 3 and figure.isdigit() and (spaced := _SPACED_THOUSANDS.match(line, end)):
        readings.append(float(f"{figure}{spaced[1].replace(' ', '')}.{spaced[2] or 0}"))
    if dotted := re.fullmatch(r"(\d\d?)\.(\d\d)", figure):
        readings += _real_dates([(year, int(dotted[2]), int(dotted[1])) for year in (today.year, today.year + 1)])
    if re.fullmatch(r"[012]?\d\.[0-5]\d|0\d[0-5]\d|[12]\d(?:00|15|30|45)", figure):
        readings += _times(figure)
    elif re.fullmatch(r"1?\d", figure) and (minutes := _SPOKEN_MINUTES.match(line, end)):
        readings += _times(figure + minutes[1])
    elif re.fullmatch(r"[012]?\d(?:[0-5]\d)?", figure) and (
        _TIME_BEFORE.search(line, max(0, match.start() - 10), match.start()) or _TIME_AFTER.match(line, end)
    ):
        readings += _times(figure)
    return tuple(readings)
