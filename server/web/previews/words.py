"""Figures and names, worded as the web app words them."""

from datetime import date

from ....engine.kinds import Grade, Size
from ....store.clock import MINUTE, SECOND


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def time_words(ms: int) -> str:
    """Such as "7.250 s" or "1:23.400"."""
    minutes, seconds = ms // MINUTE, ms % MINUTE / SECOND
    if minutes >= 60:
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:06.3f}"
    return f"{minutes}:{seconds:06.3f}" if minutes else f"{seconds:.3f} s"


def day_words(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def board_words(size: Size, grade: Grade) -> str:
    return size.title() if grade is Grade.STANDARD else f"{grade.title()} {size.title()}"


def marks_words(dealt_again: bool, too_fast: bool) -> str:
    marks = {"second deal": dealt_again, "marked very fast": too_fast}
    words = ", ".join(mark for mark, is_given in marks.items() if is_given)
    return f" ({words})" if words else ""
