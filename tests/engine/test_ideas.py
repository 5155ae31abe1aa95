"""Proofs as a beginner is told them: from their own flags, and one short idea at a time."""

from dataclasses import replace
from random import Random

import pytest

from surefoot.engine.kinds import Grade, Size
from surefoot.engine.solver import Position, Role, analyse, deriving, is_plain, prove
from surefoot.engine.techniques import Technique
from tests.engine.graded_positions import positions
from tests.engine.test_solver import scattered
from tests.support.idea_checker import check_ideas
from tests.support.proof_checker import check_proof

SUPPOSED = Position([".....", "..2.3", ".1...", "..11."], 5)
SHARED = Position([".....", "12221"], 3)
IN_CASES = Position([".1...1", "..2...", ".2.3.2", "1..2.1", ".11..."], 6), (0, 1)


def check(position, proof):
    check_proof(position.rows, position.mine_count, proof)
    check_ideas(position.rows, position.mine_count, proof)


def told(proof):
    return [idea.text for idea in proof.ideas]


def flagged(position, cells):
    rows = [
        "".join("F" if (x, y) in cells else shown for x, shown in enumerate(row))
        for y, row in enumerate(position.rows)
    ]
    return replace(position, rows=rows)


def test_a_flag_that_can_be_proved_makes_the_proof_easier_and_is_proved_in_it():
    bare = Position(["...", "121"], 2)
    assert prove(bare, (1, 0)).technique is Technique.ONE_TWO_ONE

    position = flagged(bare, {(0, 0)})
    proof = prove(position, (1, 0))
    assert told(proof) == ["The 1 already has its mine, so its other hidden neighbour is safe."]
    assert (proof.technique, proof.proven_flags) == (Technique.ONE_NUMBER, ((0, 0),))
    assert [step.is_groundwork for step in proof.steps] == [True, False]
    check(position, proof)


def test_with_its_flags_counted_a_pair_of_high_numbers_is_a_1_1():
    position = Position(["2F..0", "F42..", "F.3..", "....."], 8)
    proof = prove(position, (3, 2))
    assert told(proof) == [
        "The 4 already has three mines, so it needs one more.",
        "The 2 already has one mine, so it needs one more.",
        "The 4 needs one more mine, which can only be in the striped cells.",
        "The 2 gets its last mine from the striped cells, so its other hidden neighbours are safe.",
    ]
    check(position, proof)


def test_a_flag_that_cannot_be_proved_changes_nothing():
    bare = Position([".....", ".....", "11111"], 4)
    assert prove(flagged(bare, {(0, 1), (4, 0)}), (2, 1)) == prove(bare, (2, 1))


def test_the_proof_of_a_flag_starts_from_no_other_flag():
    bare = Position(["...", "121"], 2)
    assert prove(flagged(bare, {(0, 0), (2, 0)}), (0, 0)) == prove(bare, (0, 0))


def test_two_numbers_are_compared_one_idea_at_a_time_and_each_keeps_its_label():
    proof = prove(SHARED, (2, 0))
    assert told(proof) == [
        "The 1 and the 2 share the striped cells.",
        "The 1 needs just one mine, so the striped cells hold at most one.",
        "The 2 needs two mines. With only one from the striped cells, its other neighbour is a"
        " mine.",
    ]
    labels = [(part.text, part.label) for idea in proof.ideas for part in idea.parts if part.label]
    assert labels == [("1", "A"), ("2", "B")] * 2


def test_a_supposition_is_played_out_to_the_number_that_breaks():
    proof = prove(SUPPOSED, (2, 2))
    assert told(proof) == [
        "Suppose that this cell were a mine.",
        "Then the 1 has its mine, so its other hidden neighbours would be safe.",
        "The 3 needs three mines and has only three cells left, so all three would be mines.",
        "But then the 2 would touch three mines, which is too many.",
        "That cannot be, so the cell is safe.",
    ]
    assert [part.cells for part in proof.ideas[3].parts if part.role is Role.BROKEN] == [((2, 1),)]
    assert is_plain(proof)


def test_cases_are_the_last_resort_and_are_not_plain():
    position, cell = IN_CASES
    proof = prove(position, cell)
    assert max(idea.depth for idea in proof.ideas) == 2
    assert not is_plain(proof)
    check(position, proof)


def test_past_the_most_cases_a_proof_says_so_and_is_not_plain(monkeypatch):
    monkeypatch.setattr(deriving, "_MOST_CASES", 1)
    proof = prove(*IN_CASES)
    assert "too many ways to show" in proof.ideas[-2].text
    assert not is_plain(proof)


@pytest.mark.parametrize(
    ("rows", "mines", "cell", "technique"),
    [
        (["1.", "11"], 1, (1, 0), "ONE_NUMBER"),
        ([".....", "11111"], 2, (2, 0), "ONE_ONE"),
        (["........", "11112221"], 4, (5, 0), "ONE_TWO"),
        (["...", "121"], 2, (0, 0), "ONE_TWO_ONE"),
        (["....", "1221"], 2, (0, 0), "ONE_TWO_TWO_ONE"),
        (["....2", "...3.", "....2", ".33.."], 7, (2, 0), "REDUCING"),
        (SUPPOSED.rows, 5, (2, 2), "GROUPS"),
        (["1..", "..."], 1, (2, 0), "COUNTING"),
    ],
)
def test_a_proof_has_the_technique_of_its_hardest_inference(rows, mines, cell, technique):
    assert prove(Position(rows, mines), cell).technique == technique


def test_every_idea_is_short_and_true_whatever_is_flagged():
    rng, roles, techniques = Random(0), set(), set()
    for _ in range(100):
        bare = scattered(rng, 7, 5, rng.randint(3, 12), rng.uniform(0.2, 0.7))
        analysis, share = analyse(bare), rng.choice([0, 0.6, 1])
        flags = {cell for cell in analysis.mines if rng.random() < share}
        position = flagged(bare, {*flags, *analysis.safe[:1]})
        for cell in analysis.safe + analysis.mines:
            proof = prove(position, cell)
            check(position, proof)
            roles |= {part.role for idea in proof.ideas for part in idea.parts}
            techniques.add(proof.technique)
    assert roles == {None, *Role}
    assert techniques >= {Technique.REDUCING, Technique.GROUPS, Technique.COUNTING}


@pytest.mark.parametrize("grade", Grade)
def test_on_a_board_that_needs_no_guess_every_step_gives_its_reason(grade):
    rng = Random(0)
    for _ in range(1 if grade is Grade.FIENDISH else 5):
        for position in positions(Size.BEGINNER, grade, rng):
            analysis = analyse(position)
            for cell in analysis.safe[:3] + analysis.mines[-2:]:
                proof = prove(position, cell)
                check(position, proof)
                assert not any("could not all be" in step.text for step in proof.steps)


def reworded(idea, old, new):
    return replace(idea, parts=tuple(replace(p, text=p.text.replace(old, new)) for p in idea.parts))


def spoilt_ideas():
    suppose, satisfied, needs_all, broken, end = prove(SUPPOSED, (2, 2)).ideas
    for name, ideas in {
        "a link of the chain is missing": (suppose, needs_all, broken, end),
        "the number is not yet broken": (suppose, satisfied, broken, end),
        "nothing breaks": (suppose, satisfied, needs_all, end),
        "nothing was supposed": (satisfied, needs_all, broken, end),
    }.items():
        yield name, SUPPOSED, replace(prove(SUPPOSED, (2, 2)), ideas=ideas)
    proof = prove(SHARED, (2, 0))
    shared, limit, mine = proof.ideas
    for name, ideas in {
        "a number was never named": (mine,),
        "a bound is false": (shared, reworded(limit, "at most one", "at least two"), mine),
        "a need is false": (shared, reworded(limit, "one mine", "two mines"), mine),
        "it is too long": (shared, limit, reworded(mine, "With", "As we can all see, with")),
    }.items():
        yield name, SHARED, replace(proof, ideas=ideas)
    position = flagged(SHARED, {(1, 0)})
    yield "a wrong flag counts", position, replace(proof, proven_flags=((1, 0),))


@pytest.mark.parametrize(
    ("position", "proof"), [pytest.param(*each, id=name) for name, *each in spoilt_ideas()]
)
def test_the_checker_rejects_ideas_when(position, proof):
    with pytest.raises(AssertionError):
        check_ideas(position.rows, position.mine_count, proof)


def test_a_1_2_2_1_shows_both_its_mines():
    position = Position(["........", "........", "..1221.."], 5)
    proof = prove(position, (2, 1))
    mines = [part.cells for idea in proof.ideas for part in idea.parts if part.role is Role.MINE]
    assert mines == [((3, 1),), ((4, 1),)]
    check(position, proof)


def test_two_regions_keep_their_patterns_to_the_end_and_their_numbers_are_marked_first():
    position = Position(["......", "..111.", "..101.", "..311.", "......"], 7)
    proof = prove(position, (1, 4))
    first, *_, last = proof.ideas
    assert len([part for part in first.parts if part.label]) == 3
    assert "from the striped and dotted cells" in last.text
    for role in Role.STRIPED, Role.DOTTED:
        assert len({p.cells for idea in proof.ideas for p in idea.parts if p.role is role}) == 1
    check(position, proof)


def test_no_step_is_kept_only_to_make_numbers_read_as_a_pattern():
    rows = [
        "..101...",
        ".210123.",
        ".100001.",
        "1100113.",
        "00001F2.",
        "011111..",
        "01.211..",
        "0112....",
    ]
    position = Position([row + "..." for row in rows], 16)
    check(position, prove(position, (7, 0)))
