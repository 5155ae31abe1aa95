"""Takes out the lines that are drawn above, below and between a board's rows."""

import re
from collections import Counter
from collections.abc import Iterator

from .cleaning import BOX_RULE
from .labels import is_header

NO_GAPS = dict.fromkeys(map(ord, " \t|,;"))

_RULE_MARKS = frozenset("-_=+:~" + BOX_RULE)
_RUN = re.compile(r"[^\s|,;]{2}")
_LABELS = re.compile(r"^[ |]{0,9}[^\W_]{1,2}[:.)]? | [^\W_]{1,2}[ |]{0,9}$")
_EMPTY_CELL = re.compile(r"\| *\|")


def is_rule(line: str) -> bool:
    marks = set(line.translate(NO_GAPS))
    return bool(marks) and marks <= _RULE_MARKS


def without_borders(lines: list[str]) -> Iterator[tuple[list[str], tuple[str, ...]]]:
    """The lines that are left, and a note. Dashes can be cells, so there may be two ways."""
    written = [index for index, line in enumerate(lines) if line.strip()]
    ruled = {index for index in written if is_rule(lines[index])}
    others = [lines[index] for index in written if index not in ruled]
    rows = [line for line in others if line.translate(NO_GAPS) and not is_header(line)]
    if not (ruled and rows):
        yield lines, ()
        return

    in_use = set("".join(rows))
    rules = ruled - _shaped_like(rows, {index: lines[index] for index in ruled})
    doubtful = {index for index in ruled - rules if not set(lines[index]) <= in_use}
    rules |= {index for index in doubtful if len(set(lines[index].translate(NO_GAPS))) > 1}
    first, second, last = written[0], written[1], written[-1]
    if not rules and "|" in lines[first]:
        # The rule of a Markdown table, or the lid and floor of a box.
        doubtful |= {first, last} if {first, last} <= ruled else ruled & {second}
    if second in rules and "|" in lines[first] and not lines[first].translate(NO_GAPS):
        # A Markdown table must have a heading, so people leave it empty.
        (doubtful if any(map(_EMPTY_CELL.search, others[1:])) else rules).add(first)

    if doubtful - rules:
        dropped = rules | doubtful
        yield [line for i, line in enumerate(lines) if i not in dropped], ("without its border",)
    yield [line for i, line in enumerate(lines) if i not in rules], ()


def _shaped_like(rows: list[str], ruled: dict[int, str]) -> set[int]:
    """Those of the ruled lines that are spaced as the rows are, or run as long."""
    usual = Counter(len(row.translate(NO_GAPS)) for row in rows).most_common(1)[0][0]
    longest = max(len(row.rstrip()) for row in rows)
    is_spaced = not any(_RUN.search(_LABELS.sub("", row)) for row in rows)

    def could_be_a_row(line: str) -> bool:
        cells = line.translate(NO_GAPS)
        if BOX_RULE in cells or ":" in cells:
            return False
        if not _RUN.search(line):
            return len(cells) == usual or len(line.rstrip()) == longest
        is_one_run = cells in line
        return is_one_run and (len(cells) == usual or (len(line) == longest and not is_spaced))

    return {index for index, line in ruled.items() if could_be_a_row(line)}
