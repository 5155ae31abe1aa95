"""What proofs say, and that the checker would notice a bad one."""

import pickle
import re
from dataclasses import replace
from random import Random

import pytest

from surefoot.engine.refusal import Refused
from surefoot.engine.solver import Position, Reason, StepKind, analyse, easiest_safe, prove
from surefoot.engine.words import Part, parts_of
from tests.engine.test_solver import scattered
from tests.support.proof_checker import check_proof

COUNTED = Position([".211.2", "..112.", ".32011", "..1000", ".21000"], 6)


@pytest.mark.parametrize(
    ("rows", "mines", "cell", "patterns"),
    [
        ([".....", "11111"], 2, (2, 0), ["1-1"]),
        (["........", "11112221"], 4, (5, 0), ["1-2"]),
        (["...", "121"], 2, (0, 0), ["1-2-1"]),
        ([".......", ".......", "..121.."], 5, (3, 1), ["1-2-1"]),
        (["........", "........", "..1221.."], 5, (2, 1), ["1-2-2-1"]),
        (["........", "........", "..1221.."], 5, (3, 1), ["1-2-2-1"]),
        (["...", "121"], 2, (1, 0), ["1-2-1"]),
        (["....", "1221"], 2, (0, 0), ["1-2-2-1"]),
        (["1.", "2.", "2.", "1."], 2, (1, 3), ["1-2-2-1"]),
    ],
)
def test_a_pattern_is_one_step_and_is_named(rows, mines, cell, patterns):
    proof = prove(Position(rows, mines), cell)
    assert [step.pattern for step in proof.steps] == patterns
    check_proof(rows, mines, proof)


def test_one_number_at_a_time_is_preferred_to_a_pattern():
    proof = easiest_safe(Position(["1....", "11111", "00000"], 2))
    assert {step.kind for step in proof.steps} == {StepKind.ONE_NUMBER}


def test_a_proof_reads_as_plain_sentences_with_reasons():
    assert [step.text for step in easiest_safe(COUNTED).steps] == [
        "The 2 at row 1, column 6 has only two hidden neighbours, so both are mines.",
        "Of the six mines, four are still to be found, and the two lit numbers need all four, so"
        " every undecided cell that does not touch them is safe.",
    ]


def test_a_pair_says_no_more_than_the_proof_needs():
    (step,) = prove(Position([".....", "12221"], 3), (2, 0)).steps
    assert (step.mines, step.safe) == (((2, 0),), ())
    assert step.text == (
        "The 2 at row 2, column 2 needs two mines but can get only one from the cells it shares"
        " with the lit 1, so its other hidden neighbour is a mine."
    )


@pytest.fixture(scope="module")
def many_steps():
    rng, steps = Random(0), []
    for _ in range(400):
        position = scattered(rng, 6, 5, rng.randint(3, 11), rng.uniform(0.2, 0.6))
        analysis = analyse(position)
        for cell in analysis.safe + analysis.mines:
            steps += prove(position, cell).steps
    return steps


def test_steps_are_short(many_steps):
    longest = dict.fromkeys(StepKind, 0)
    for step in many_steps:
        longest[step.kind] = max(longest[step.kind], len(step.text.split()))
    assert 0 < longest[StepKind.TWO_NUMBERS] <= 40
    assert max(longest.values()) <= 43


def test_each_reason_goes_with_its_own_kind_of_sentence(many_steps):
    told_by = {
        "NUMBER_SATISFIED": r"(touches no mine|of its mines|has its mine), so its",
        "NUMBER_NEEDS_ALL": r"has only \w+ \w+ neighbours?, so|of them (is|are) safe",
        "PAIR_FILLS": r"can only be in the cells it shares",
        "PAIR_LIMITS": r"but can (get|share) only",
        "STRAIGHT": r"lit numbers read",
        "GROUP_FILLS": r"touches every undecided|mines the other lit numbers need",
        "GROUP_LIMITS": r"let it share only",
        "SUPPOSITION": r"^The cell at",
        "TALLY": r"^Start by tallying",
        "COUNT_SATISFIED": r"so every .*cell.* is safe",
        "COUNT_NEEDS_ALL": r"to make up the rest|undecided, so",
        "COUNT_SUPPOSITION": r"but if row",
    }
    assert {step.reason for step in many_steps} == told_by.keys() == set(Reason)
    for step in many_steps:
        fitting = [reason for reason, words in told_by.items() if re.search(words, step.text)]
        assert fitting == [step.reason], step.text


def test_the_parts_of_a_step_set_apart_every_cell_that_it_names(many_steps):
    for step in many_steps:
        assert "".join(part.text for part in step.parts) == step.text
        for part in step.parts:
            if part.cell is None:
                assert "column" not in part.text
            else:
                assert part.text == f"row {part.cell[1] + 1}, column {part.cell[0] + 1}"


def test_a_refusal_sets_its_cell_apart_even_after_a_trip_between_processes():
    with pytest.raises(Refused) as raised:
        analyse(Position(["..", ".4"], 3))
    assert parts_of(pickle.loads(pickle.dumps(raised.value)).refusal.message) == (
        Part("This position is impossible: the 4 at "),
        Part("row 2, column 2", (1, 1)),
        Part(" has too few hidden neighbours."),
    )


def test_a_supposition_names_the_number_that_it_breaks():
    (step,) = prove(Position(["12.1", "....", "...."], 3), (3, 1)).steps
    assert step.text == (
        "The cell at row 2, column 4 must be safe: if it were a mine, following the lit numbers one"
        " by one from there would leave the 1 at row 1, column 1 with too many mines."
    )


def test_a_supposition_that_takes_more_than_single_numbers_names_one_that_breaks():
    (step,) = prove(Position([".2..", "2..1", "..32", ".2..", ".1.."], 6), (3, 0)).steps
    assert step.text == (
        "The cell at row 1, column 4 must be safe: if it were a mine, comparing the lit numbers"
        " where they share cells would leave the 2 at row 4, column 2 with too few mines."
    )


def test_a_group_is_not_given_an_extra_step_just_to_read_more_simply():
    position = Position(["1.....", "1.....", ".1....", "13.5..", "......"], 9)
    assert [step.kind for step in prove(position, (1, 1)).steps] == [StepKind.GROUP]


def test_a_long_tally_before_a_count_is_told_as_one_step():
    rows = ["..2" + "1.1" * 9, "..2" + "111" * 9, "221" + "000" * 9]
    proof = prove(Position(rows, 12), (0, 0))
    assert [step.kind for step in proof.steps] == [StepKind.GROUP, StepKind.MINE_COUNT]
    check_proof(rows, 12, proof)


def spoilt_proofs():
    proof = easiest_safe(COUNTED)
    first, last = proof.steps
    spare = prove(COUNTED, (1, 3)).steps[0]
    yield "a premise is missing", replace(proof, steps=(last,))
    yield "a step is not needed", replace(proof, steps=(first, spare, last))
    for name, changes in {
        "a clue is missing": {"clues": last.clues[1:]},
        "a clue is spare": {"clues": (*last.clues, (5, 4))},
        "the count is not cited": {"uses_mine_count": False, "kind": StepKind.TWO_NUMBERS},
        "it claims too much": {"safe": (*last.safe, (0, 0))},
        "the pattern is false": {"pattern": "1-2"},
        "the grammar slips": {"text": "It needs one mines."},
    }.items():
        yield name, replace(proof, steps=(first, replace(last, **changes)))


@pytest.mark.parametrize("proof", [pytest.param(each, id=name) for name, each in spoilt_proofs()])
def test_the_checker_rejects_a_proof_when(proof):
    with pytest.raises(AssertionError):
        check_proof(COUNTED.rows, COUNTED.mine_count, proof)
