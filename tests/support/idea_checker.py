"""Checks a proof's ideas as a reader would: each claim from the numbers that were just named.

Like `proof_checker`, it shares no code with the engine's solver.
"""

import re
from collections.abc import Sequence

from tests.support.logic import neighbours
from tests.support.proof_checker import SLIPS, Facts, View

MOST_WORDS = 21

_WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_COUNT = rf"({'|'.join(_WORDS)}|\d+)"
_CLAIMS = {"SAFE": False, "MINE": True, "SUPPOSED_SAFE": False, "SUPPOSED_MINE": True}


def check_ideas(rows: Sequence[str], mines: int, proof) -> None:
    view = View(rows, mines)
    flags = dict.fromkeys(proof.proven_flags, True)
    assert all(rows[y][x] == "F" for x, y in flags)
    assert proof.cell not in flags
    assert view.follows(flags, view.numbers, {}, with_count=True)

    reader = _Reader(view, flags)
    for idea in proof.ideas:
        reader.read(idea)
    assert proof.ideas[-1].depth == 0
    assert _claims(proof.ideas[-1])[proof.cell] == proof.is_mine


def _claims(idea) -> Facts:
    parts = (part for part in idea.parts if part.role in _CLAIMS)
    return {cell: _CLAIMS[part.role] for part in parts for cell in part.cells}


def _cells(idea, *roles) -> set:
    return {cell for part in idea.parts if part.role in roles for cell in part.cells}


def _value(word: str) -> int:
    return _WORDS.index(word) if word in _WORDS else int(word)


class _Reader:
    def __init__(self, view: View, flags: Facts) -> None:
        self.view = view
        # What is held true at each depth, and what was supposed to get there.
        self.facts, self.supposed = [flags], []
        # The numbers named since the last conclusion, and those that it was drawn from.
        # None stands for the total of mines.
        self.named, self.last_used = set(), set()
        self.has_broken = False

    def read(self, idea) -> None:
        self._check_wording(idea)
        claims = _claims(idea)
        assert all(
            part.role.startswith("SUPPOSED") == (idea.depth > 0)
            for part in idea.parts
            if part.role in _CLAIMS
        ), idea
        if self.has_broken:
            assert idea.depth == len(self.supposed) - 1, idea
            assert claims == {cell: not was for cell, was in self.supposed.pop().items()}, idea
            self.facts.pop()
            self.has_broken = False
        elif idea.depth > len(self.supposed):
            assert "Suppose" in idea.text, idea
            assert len(claims) == 1, idea
            self.supposed.append(claims)
            self.facts.append(dict(self.facts[-1]))
            self.named, self.last_used = set(), set()
        else:
            self._check_reasoning(idea, claims)
        assert idea.depth == len(self.supposed), idea
        assert claims.keys() <= self.view.hidden - self.facts[-1].keys(), idea
        self.facts[-1] |= claims

    def _check_reasoning(self, idea, claims: Facts) -> None:
        self.named |= _cells(idea, "NUMBER", "BROKEN")
        if any(part.role in ("COUNT", "BROKEN") and not part.cells for part in idea.parts):
            self.named.add(None)
        self._check_figures(idea)
        if any(part.role == "BROKEN" for part in idea.parts):
            assert idea.depth > 0, idea
            assert not self.view.is_possible(*self._premises(self.named)), idea
            self.has_broken = True
        elif "one number at a time" in idea.text:
            assert claims.items() <= self.view.settled(self.facts[-1]).items(), idea
        elif claims:
            if not self.view.follows(claims, *self._premises(self.named)):
                # One comparison may have several conclusions.
                self.named |= self.last_used
                assert self.view.follows(claims, *self._premises(self.named)), idea
        else:
            return
        self.named, self.last_used = set(), self.named

    def _premises(self, named: set):
        return named - {None}, self.facts[-1], None in named

    def _check_figures(self, idea) -> None:
        facts, view = self.facts[-1], self.view
        mines = {cell for cell, is_mine in facts.items() if is_mine}
        numbers = [part.cells[0] for part in idea.parts if part.label]
        assert _cells(idea, "STRIPED", "DOTTED") <= view.hidden - facts.keys(), idea
        if found := _cells(idea, "FOUND"):
            assert found == neighbours(*numbers[0]) & mines, idea
        if said := re.search(rf"(?:needs|allows) (?:just )?{_COUNT} (?:(more)|mine)", idea.text):
            assert _value(said[1]) == view.sum_at(numbers[0], facts)[1], idea
            assert bool(said[2]) == bool(neighbours(*numbers[0]) & mines), idea
        if said := re.search(rf"{_COUNT} mines? (?:is|are) left", idea.text):
            assert _value(said[1]) == view.mines - len(mines), idea
        if said := re.search(rf"at (least|most) {_COUNT}", idea.text):
            region, bound = _cells(idea, "STRIPED", "DOTTED"), _value(said[2])
            others = range(bound) if said[1] == "least" else range(bound + 1, len(region) + 1)
            assert others, idea
            for count in others:
                assert not view.can_hold(region, count, self.named - {None}, facts), idea

    def _check_wording(self, idea) -> None:
        assert len(idea.text.split()) <= MOST_WORDS, idea.text
        assert re.fullmatch(r"[A-Z].*\.", idea.text), idea.text
        assert not SLIPS.search(re.sub(r"\bleft\b|has no mines", "", idea.text)), idea.text
        numbers = [part for part in idea.parts if part.label]
        assert len({part.label for part in numbers}) == len(numbers), idea
        assert all(part.text == str(self.view.numbers[part.cells[0]]) for part in numbers), idea
        # A digit outside a number's mark would be taken for a number on the board.
        prose = "".join(part.text for part in idea.parts if not part.label)
        assert not re.search(r"(?<![\d-])\d(?![\d-])", prose), idea.text
