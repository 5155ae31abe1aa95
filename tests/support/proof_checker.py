"""Checks proofs and verdicts by plain search, sharing no code with the engine's solver.

A fact follows from some numbers if no way of placing mines meets them all and denies it.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from tests.support.logic import Point, neighbours

Facts = dict[Point, bool]
# Some cells, and how many of them are mines.
Sum = tuple[frozenset[Point], int]

_NAMED_NUMBER = re.compile(r"the (\d) at row (\d+), column (\d+)", re.IGNORECASE)
_NAMED_CELL = re.compile(r"row (\d+), column (\d+)")
SLIPS = re.compile(
    r"\b(left|right|above|below|top|bottom|row|column|None|zero|all one|all no|only no)\b"
    r"|\b(one|no) (more |hidden |undecided |lit |safe )?(mines|cells|neighbours|numbers)\b"
    r"|\b(two|three|four) (more |hidden |undecided |lit |safe )?(mine|cell|neighbour|number)\b"
    r"|\b(other no|no to go|neighbours is|neighbour are|cells is|cell are)\b"
)


class View:
    """What a player sees."""

    def __init__(self, rows: Sequence[str], mines: int) -> None:
        cells = {(x, y): shown for y, row in enumerate(rows) for x, shown in enumerate(row)}
        self.numbers = {cell: int(shown) for cell, shown in cells.items() if shown.isdigit()}
        self.hidden = frozenset(cells.keys() - self.numbers.keys())
        self.mines = mines

    def sum_at(self, clue: Point, facts: Facts) -> Sum:
        return _given((neighbours(*clue) & self.hidden, self.numbers[clue]), facts)

    def follows(self, claims: Facts, clues, facts: Facts, with_count: bool) -> bool:
        forced = _propagate([self.sum_at(clue, facts) for clue in clues])[1]
        touched = frozenset().union(*(neighbours(*clue) for clue in clues))
        # Cells that touch none of the numbers are alike, so one stands for all that match it.
        distinct = {
            (cell if cell in touched else None, is_mine): {cell: not is_mine}
            for cell, is_mine in claims.items()
            if forced.get(cell) != is_mine
        }
        return not any(
            self.is_possible(clues, facts | forced | denial, with_count)
            for denial in distinct.values()
        )

    def is_certain(self, cell: Point, is_mine: bool) -> bool:
        return self.follows({cell: is_mine}, self.numbers, {}, with_count=True)

    def has_safe_cell(self) -> bool:
        clues = [clue for clue in self.numbers if neighbours(*clue) & self.hidden]
        forced = _propagate([self.sum_at(clue, {}) for clue in clues])[1]
        clues = [clue for clue in clues if self.sum_at(clue, forced)[0]]
        undecided = self.hidden - forced.keys()
        frontier = undecided & frozenset().union(*(neighbours(*clue) for clue in clues))
        return False in forced.values() or any(
            not self.is_possible(clues, forced | {cell: True}, with_count=True)
            for cell in [*frontier, *sorted(undecided - frontier)[:1]]
        )

    def settled(self, facts: Facts) -> Facts:
        """What one number at a time adds to the facts."""
        return _propagate([self.sum_at(clue, facts) for clue in self.numbers])[1]

    def can_hold(self, cells, mines: int, clues, facts: Facts) -> bool:
        sums = {(frozenset(cells), mines), *(self.sum_at(clue, facts) for clue in clues)}
        return bool(_totals(frozenset(sums)))

    def is_possible(self, clues, facts: Facts, with_count: bool) -> bool:
        sums = frozenset(self.sum_at(clue, facts) for clue in clues)
        if not with_count:
            return bool(_totals(sums))
        elsewhere = self.hidden.difference(facts, *(cells for cells, _ in sums))
        left = self.mines - sum(facts.values())
        return any(0 <= left - total <= len(elsewhere) for total in _totals(sums))


def check_proof(rows: Sequence[str], mines: int, proof) -> None:
    view, facts = View(rows, mines), {}
    for step in proof.steps:
        claims = _claims(step)
        assert claims, step
        assert claims.keys() <= view.hidden - facts.keys(), step
        assert view.follows(claims, step.clues, facts, step.uses_mine_count), step
        _check_nothing_spare_is_cited(view, step, facts)
        _check_kind(step)
        _check_pattern(view, step, facts)
        _check_text(view, step)
        facts |= claims
    assert _claims(proof.steps[-1])[proof.cell] == proof.is_mine
    for place in range(len(proof.steps) - 1):
        assert not _stands_without(view, proof.steps, place), ("not needed", proof.steps[place])


def _claims(step) -> Facts:
    assert not set(step.safe) & set(step.mines)
    return dict.fromkeys(step.safe, False) | dict.fromkeys(step.mines, True)


def _stands_without(view: View, steps, place: int) -> bool:
    facts = {cell: is_mine for step in steps[:place] for cell, is_mine in _claims(step).items()}
    for step in steps[place + 1 :]:
        if not view.follows(_claims(step), step.clues, facts, step.uses_mine_count):
            return False
        facts |= _claims(step)
    return True


def _check_nothing_spare_is_cited(view: View, step, facts: Facts) -> None:
    claims = _claims(step)
    assert not (step.uses_mine_count and view.follows(claims, step.clues, facts, False)), step
    if step.text.startswith("Start by tallying"):
        assert _propagate([view.sum_at(clue, facts) for clue in step.clues])[1] == claims
        return
    for clue in step.clues:
        others = set(step.clues) - {clue}
        assert not view.follows(claims, others, facts, step.uses_mine_count), (clue, step)


def _check_kind(step) -> None:
    by_size = {1: "ONE_NUMBER", 2: "TWO_NUMBERS"}.get(len(step.clues), "GROUP")
    assert step.kind == ("MINE_COUNT" if step.uses_mine_count else by_size), step


def _check_pattern(view: View, step, facts: Facts) -> None:
    clues = sorted(step.clues)
    strides = {(x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in pairwise(clues)}
    in_a_line = strides in ({(1, 0)}, {(0, 1)}) and not step.uses_mine_count
    needs = [view.sum_at(clue, facts)[1] for clue in clues]
    name = "-".join(map(str, min(needs, needs[::-1])))
    if step.pattern is None:
        assert not (in_a_line and name in ("1-1", "1-2")), step
        return
    assert in_a_line, step
    assert step.pattern == name, step
    assert len(step.mines) == {"1-1": 0, "1-2": 1, "1-2-1": 2, "1-2-2-1": 2}[name], step
    if len(clues) > 2:
        level_with = [clues[0], clues[2]] if name == "1-2-1" else clues[1:3]
        along = 0 if strides == {(1, 0)} else 1
        assert sorted(mine[along] for mine in step.mines) == [c[along] for c in level_with], step


def _check_text(view: View, step) -> None:
    for number, row, column in _NAMED_NUMBER.findall(step.text):
        clue = int(column) - 1, int(row) - 1
        assert clue in step.clues, step
        assert view.numbers[clue] == int(number), step
    named = [(int(column) - 1, int(row) - 1) for row, column in _NAMED_CELL.findall(step.text)]
    assert len(named) <= 2, step
    assert set(named) <= {*step.clues, *step.safe, *step.mines}, step
    assert re.fullmatch(r"[A-Z0-9][^.]+\.", step.text), step
    assert not SLIPS.search(_NAMED_CELL.sub("", step.text).replace("has no mines", "")), step


def _given(total: Sum, facts: Facts) -> Sum:
    cells, need = total
    decided = facts.keys() & cells if len(facts) < len(cells) else [c for c in cells if c in facts]
    return cells.difference(decided), need - sum(facts[cell] for cell in decided)


def _propagate(sums: list[Sum]) -> tuple[list[Sum], Facts]:
    """Fills in every sum that leaves no choice. One that cannot be met stays in the list."""
    forced = {}
    while new := {c: need > 0 for cells, need in sums if need in (0, len(cells)) for c in cells}:
        forced |= new
        sums = [_given(total, new) for total in sums if any(total)]
    return [total for total in sums if any(total)], forced


@lru_cache(maxsize=20_000)
def _totals(sums: frozenset[Sum]) -> frozenset[int]:
    """How many mines the cells of these sums can hold in all."""
    rest, forced = _propagate(list(sums))
    if any(not 0 <= need <= len(cells) for cells, need in rest):
        return frozenset()
    totals = {sum(forced.values())}
    for region in _regions(rest):
        totals = {so_far + more for more in _totals_by_trial(region) for so_far in totals}
    return frozenset(totals)


@lru_cache(maxsize=20_000)
def _totals_by_trial(region: frozenset[Sum]) -> frozenset[int]:
    cell = min(min(cells) for cells, _ in region)
    return frozenset(
        is_mine + total
        for is_mine in (False, True)
        for total in _totals(frozenset(_given(each, {cell: is_mine}) for each in region))
    )


def _regions(sums: list[Sum]):
    waiting = set(sums)
    while waiting:
        region = {waiting.pop()}
        reach = set(next(iter(region))[0])
        while joined := {total for total in waiting if not reach.isdisjoint(total[0])}:
            region |= joined
            waiting -= joined
            reach.update(*(cells for cells, _ in joined))
        yield frozenset(region)
