"""What the mouse did becomes our clicks."""

import pytest

from surefoot.engine.formats.rawvf_reading import read_rawvf
from surefoot.engine.formats.replaying import replay
from tests.support.replay_files import rawvf

OPENING = "0 lc 7,0; 0 lr 7,0;"
FLAGS = "rc 0,0; rr 0,0; rc 2,0; rr 2,0;"
FLAGGED = "FLAG 0,0; FLAG 2,0;"


def clicks_of(script, **header):
    return replay(read_rawvf(rawvf(script, closing="9 nonstandard", **header))).recording.clicks


def told(clicks):
    return "; ".join(f"{'' if c.counted else 'wasted '}{c.kind} {c.x},{c.y}" for c in clicks)


def after_the_opening(events, **header):
    script = OPENING + ";".join(f"100 {event}" for event in events.split(";"))
    return told(clicks_of(script, **header)[1:])


@pytest.mark.parametrize(
    ("events", "clicks"),
    [
        pytest.param("lc 0,0; mv 1,0; lr 1,0", "OPEN 1,0", id="a drag opens where it ends"),
        pytest.param("rc 0,0; rr 1,0", "FLAG 0,0", id="a flag is set where it begins"),
        pytest.param("lc 1,0; lr 8,0; lc 1,0; lr -1,0; rc 0,8; rr 0,0", "", id="off the board"),
        pytest.param("lc 9,9; lr 1,0", "OPEN 1,0", id="onto the board"),
        pytest.param("lr 1,0; rr 1,0", "", id="a release with no press"),
        pytest.param("rc 0,0; rc 0,0", "FLAG 0,0", id="a press with no release"),
        pytest.param("rc 0,0; rr 0,0; rc 0,0", "FLAG 0,0; UNFLAG 0,0", id="unflag"),
        pytest.param("rc 0,0; rr 0,0; lc 0,0; lr 0,0", "FLAG 0,0; wasted OPEN 0,0", id="on a flag"),
        pytest.param("rc 1,1; rr 1,1", "wasted FLAG 1,1", id="right on a number"),
        pytest.param("rc 1,1; lc 1,1; lr 1,1; rr 1,1", "wasted CHORD 1,1", id="one wasted chord"),
        pytest.param("lc 0,0; rc 0,0; rr 0,0; lr 0,0", "wasted CHORD 0,0", id="both on a mine"),
        pytest.param("l 1,0; l 1,0; r 0,0; r 0,0", "OPEN 1,0; FLAG 0,0", id="down or up"),
        pytest.param(
            "rc 0,0; rr 0,0; rc 2,0; lc 1,1; lr 1,1; rr 1,1",
            f"{FLAGGED} CHORD 1,1",
            id="the 1.5-click",
        ),
        pytest.param(
            "lc 1,1; rc 1,1; rr 1,1; rc 2,1; rr 2,1; lr 0,0",
            "wasted CHORD 1,1; wasted CHORD 2,1",
            id="left held through two chords",
        ),
        pytest.param(
            f"{FLAGS} lc 1,1; lr 1,1", f"{FLAGGED} wasted OPEN 1,1", id="left on a number"
        ),
    ],
)
def test_events_become_clicks(events, clicks):
    assert after_the_opening(events) == clicks


@pytest.mark.parametrize(
    "chord", ["lc rc lr rr", "rc lc rr lr", "mc mr", "m m", "sc lr", "lc cc rr lr"]
)
def test_each_way_to_chord(chord):
    events = FLAGS + ";".join(f"{event} 1,1" for event in chord.split())
    assert after_the_opening(events) == f"{FLAGGED} CHORD 1,1"


def test_the_left_button_chords_if_the_file_says_so():
    assert after_the_opening(f"{FLAGS} lc 1,1; lr 1,1", SuperClick="On") == f"{FLAGGED} CHORD 1,1"


@pytest.mark.parametrize(("start", "marks"), [("", "On"), ("mt 0,0;", "Off")])
def test_a_question_mark_is_no_flag_and_takes_a_click_to_remove(start, marks):
    clicks = after_the_opening(start + ";".join(["rc 0,0; rr 0,0"] * 4), Marks=marks)
    assert clicks == "FLAG 0,0; UNFLAG 0,0; wasted UNFLAG 0,0; FLAG 0,0"


def test_the_clock_starts_at_the_first_dig():
    clicks = clicks_of("-900 rc 0,0; -800 rr 0,0; 10 lc 7,0; 80 lr 7,0; 500 rc 2,0")
    assert [(click.kind, click.at_ms) for click in clicks] == [
        ("FLAG", 0),
        ("OPEN", 0),
        ("FLAG", 420),
    ]


def test_nothing_after_the_end_is_a_click():
    assert after_the_opening("lc 0,0; lr 0,0; lc 1,0; lr 1,0") == "OPEN 0,0"
