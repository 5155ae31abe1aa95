import json
from pathlib import Path

import pytest

from surefoot.engine.techniques import Technique
from surefoot.engine.training.lessons import LESSONS
from surefoot.engine.training.progress import Progress, Tally, Trend, weakest_of

GUIDE = Path(__file__).parents[2] / "frontend" / "src" / "pages" / "guide" / "lessons"


def progress(games="", answers="", technique=Technique.ONE_ONE):
    """The newest first: each game's mistakes as a digit, and each answer as + or -."""
    tally = Tally(last_answers=tuple(each == "+" for each in answers.replace(" ", "")))
    missed = [[technique] * int(count) for count in games.replace(" ", "")]
    return Progress.of(technique, tally, missed)


@pytest.mark.parametrize(
    ("games", "answers", "trend"),
    [
        ("", "", Trend.TOO_EARLY),
        ("0000000000 1111", "++++++++++ ----", Trend.TOO_EARLY),
        ("0000000000 0000000001", "", Trend.TOO_EARLY),
        ("0000000001 11100", "", Trend.IMPROVING),
        ("1010000001 0010010001", "", Trend.STEADY),
        ("2010000001 0000000001", "", Trend.SLIPPING),
        ("", "+++++++++- ++--+--+++", Trend.IMPROVING),
        ("", "++++++++-- +++++++++-", Trend.STEADY),
        ("1111000000 0000000000", "++++++++++ ++++++----", Trend.STEADY),
    ],
)
def test_the_trend_needs_enough_to_compare_and_a_clear_change(games, answers, trend):
    assert progress(games, answers).trend is trend


def test_the_weakest_has_most_misses_with_recent_ones_counted_twice():
    old = progress("0000000000 111", technique=Technique.ONE_ONE)
    new = progress("1", "+-", technique=Technique.GROUPS)
    as_weak = progress("", "--", technique=Technique.ONE_TWO)
    assert weakest_of([old, new]) is new
    assert weakest_of([old, new, as_weak]) is as_weak
    assert weakest_of([progress("000", "+++")]) is None


def test_the_lessons_are_the_guides_and_each_technique_has_one_of_its_own():
    in_guide = [json.loads(file.read_text())["id"] for file in GUIDE.glob("*.json")]
    assert sorted(lesson.id for lesson in LESSONS) == sorted(in_guide)
    assert [lesson.technique for lesson in LESSONS if lesson.puzzles_needed] == list(Technique)
