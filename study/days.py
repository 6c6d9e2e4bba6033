"""Moments, in Unix seconds, and the local days of study that they fall in."""

import time
from datetime import date, datetime, timedelta

DAY_SECONDS = 24 * 60 * 60
_DAYS_WITHOUT_A_YEAR = 300  # so near, a date can only be of one year
_DAWN = timedelta(hours=4)  # a late sitting belongs to the evening on which it began


def now() -> int:
    return int(time.time())


def day_of(moment: int) -> date:
    return (datetime.fromtimestamp(moment) - _DAWN).date()


def start_of(day: date) -> int:
    return int((datetime(day.year, day.month, day.day) + _DAWN).timestamp())


def name_of(day: date, today: date) -> str:
    """As in "tomorrow" or "Sat 2 Jan", with the year if that is not plain."""
    ahead = (day - today).days
    year = "" if abs(ahead) < _DAYS_WITHOUT_A_YEAR else f" {day.year}"
    return {0: "today", 1: "tomorrow"}.get(ahead, f"{day:%a} {day.day} {day:%b}{year}")
