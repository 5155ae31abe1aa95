"""The strategy guide says nothing about a board that is not so."""

import json
import re
from itertools import product
from pathlib import Path

import pytest

from surefoot.engine.reading import read_position
from surefoot.engine.solver import analyse, prove
from surefoot.engine.training import lessons

LESSONS = Path(__file__).parents[2] / "frontend" / "src" / "pages" / "guide" / "lessons"
DIAGRAMS = {
    f"{path.stem}-{part}": json.loads(path.read_text(encoding="utf-8"))[part]
    for path in sorted(LESSONS.glob("*.json"))
    for part in ("example", "drill")
}
MARKED = re.compile(r"\{(\w+):([^}]+)\}")
CELL_MARKS = {"safe", "mines", "found", "striped", "supposedSafe", "supposedMines"}
MOST_WORDS = 20


def diagrams(wanted=lambda diagram: True):
    chosen = {name: diagram for name, diagram in DIAGRAMS.items() if wanted(diagram)}
    assert chosen
    return pytest.mark.parametrize("diagram", chosen.values(), ids=chosen)


def points(pairs):
    return {(x, y) for x, y in pairs}


def claimed(diagram, kind):
    return points(pair for step in diagram["steps"] for pair in step.get(kind, []))


def values_in(step, safe, mines):
    """0 for each cell in the first of these lists, and 1 for each in the second."""
    lists = enumerate([safe, mines])
    return {cell: value for value, name in lists for cell in points(step.get(name, []))}


def cells_showing(diagram, characters):
    rows = diagram["rows"]
    return {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c in characters}


def chances_of(diagram):
    return analyse(read_position(diagram["rows"], diagram["mines"])).chances


def cells_with_chance(diagram, chance):
    chances = chances_of(diagram)
    hidden = cells_showing(diagram, ".F")
    return {(x, y) for x, y in hidden if chances[y][x] == pytest.approx(chance)}


def test_the_page_and_the_api_lead_each_lesson_to_the_same_puzzles():
    written = [json.loads(path.read_text(encoding="utf-8")) for path in LESSONS.glob("*.json")]
    known = {lesson.id: lesson.technique for lesson in lessons.LESSONS}
    assert {lesson["id"]: lesson["technique"] for lesson in written} == known


@diagrams()
def test_the_steps_find_exactly_what_the_solver_does(diagram):
    """Exactly, since a drill that missed a certain cell would mark a right answer wrong."""
    assert claimed(diagram, "safe") == cells_with_chance(diagram, 0)
    assert claimed(diagram, "mines") == cells_with_chance(diagram, 1)


@diagrams(lambda diagram: cells_showing(diagram, "F"))
def test_every_flag_is_proved(diagram):
    assert cells_showing(diagram, "F") <= claimed(diagram, "mines")


@diagrams(lambda diagram: any("chance" in step for step in diagram["steps"]))
def test_each_chance_is_exact_and_is_quoted_in_its_sentence(diagram):
    for step in filter(lambda step: "chance" in step, diagram["steps"]):
        part, whole = step["chance"]["fraction"]
        assert points(step["chance"]["cells"]) == cells_with_chance(diagram, part / whole)
        assert f"{part} in {whole}" in step["text"]


@diagrams(lambda diagram: any("chance" in step for step in diagram["steps"]))
def test_where_chances_are_shown_every_undecided_cell_has_one(diagram):
    chances = [step["chance"] for step in diagram["steps"] if "chance" in step]
    figured = points(cell for chance in chances for cell in chance["cells"])
    decided = claimed(diagram, "safe") | claimed(diagram, "mines")
    assert figured == cells_showing(diagram, ".F") - decided


@diagrams(lambda diagram: diagram.get("find") == "safest")
def test_no_guess_is_better_than_the_drills_answer(diagram):
    chances = chances_of(diagram)
    fractions = [step["chance"]["fraction"] for step in diagram["steps"]]
    lowest = min(chances[y][x] for x, y in cells_showing(diagram, ".F"))
    assert min(part / whole for part, whole in fractions) == pytest.approx(lowest)


@diagrams(lambda diagram: claimed(diagram, "safe") | claimed(diagram, "mines"))
def test_each_step_follows_from_the_numbers_that_it_lights(diagram):
    """A supposition starts with one marked cell, and is played out until something breaks."""
    known, supposed, refuted = {}, {}, {}
    for step in diagram["steps"]:
        concluded = values_in(step, "safe", "mines")
        imagined = values_in(step, "supposedSafe", "supposedMines")
        fitting = list(arrangements(diagram, step, known | supposed))
        assert all(known[cell] == 1 for cell in points(step.get("found", []))), step["text"]
        assert step["text"].startswith("Suppose") == bool(imagined and not supposed), step["text"]
        if "broken" in step:
            assert not fitting, step["text"]
            cell, value = next(iter(supposed.items()))
            supposed, refuted = {}, {cell: 1 - value}
        elif refuted:
            assert concluded == refuted, step["text"]
            refuted = {}
        elif imagined and not supposed:
            assert len(imagined) == 1, step["text"]
        else:
            assert fitting
            assert not (supposed and concluded), step["text"]
            settled = (concluded | imagined).items()
            assert all(settled <= mines.items() for mines in fitting), step["text"]
        known |= concluded
        supposed |= imagined
    assert not supposed | refuted


@diagrams()
def test_each_step_is_one_short_idea_with_no_coordinates(diagram):
    for step in diagram["steps"]:
        sentence = MARKED.sub(r"\2", step["text"])
        assert len(sentence.split()) <= MOST_WORDS, sentence
        assert not re.search(r"\b(row|column|lit)\b|[{}]", sentence), sentence


@diagrams()
def test_a_sentence_and_its_board_have_the_same_marks(diagram):
    for step in diagram["steps"]:
        marked = MARKED.findall(step["text"])
        numbers = {label: diagram["rows"][y][x] for label, (x, y) in step["clues"].items()}
        assert {mark for mark in marked if mark[0] in "ABCD"} == numbers.items(), step["text"]
        named = {name for name, _ in marked} - numbers.keys()
        assert named == step.keys() & CELL_MARKS, step["text"]


@pytest.mark.parametrize("part", ["example", "drill"])
@pytest.mark.parametrize("pattern", ["1-2-1", "1-2-2-1"])
def test_the_solver_calls_a_pattern_what_the_guide_does(pattern, part):
    diagram = DIAGRAMS[f"{pattern}-{part}"]
    steps = diagram["steps"] if part == "example" else diagram["steps"][:1]
    position = read_position(diagram["rows"], diagram["mines"])
    for cell in claimed({"steps": steps}, "safe") | claimed({"steps": steps}, "mines"):
        assert [step.pattern for step in prove(position, cell).steps] == [pattern], cell


def arrangements(diagram, step, known):
    """Every way to fill the cells that a step looks at which fits just what it cites."""
    hidden = cells_showing(diagram, ".F")
    sums = [
        (
            {(x + dx, y + dy) for dx, dy in product((-1, 0, 1), repeat=2)} & hidden,
            int(diagram["rows"][y][x]),
        )
        for x, y in step["clues"].values()
    ]
    if step.get("usesMineCount"):
        sums.append((hidden, diagram["mines"]))
    undecided = list({cell for cells, _ in sums for cell in cells} - known.keys())
    for values in product((0, 1), repeat=len(undecided)):
        mines = known | dict(zip(undecided, values, strict=True))
        if all(sum(mines[cell] for cell in cells) == total for cells, total in sums):
            yield mines
