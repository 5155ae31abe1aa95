"""Reading the JSON of a game that was played offline, and what any imported game becomes."""

import json
from random import Random

import pytest

from surefoot.engine.clicks import Click
from surefoot.engine.dealing import no_guess_board
from surefoot.engine.finished import LONGEST_MS, Finished
from surefoot.engine.formats.offline import read_offline_game
from surefoot.engine.importing import imported
from surefoot.engine.kinds import ClickKind, Size, Status
from surefoot.engine.reading import read_layout
from surefoot.engine.recording import Recording
from surefoot.engine.refusal import RefusalCode, Refused
from tests.support.imports import LAYOUT, WINNING, offline_game


def read(**changes):
    return read_offline_game(offline_game(**changes), most_clicks=10)


@pytest.mark.parametrize(
    ("clicks", "status", "elapsed_ms"),
    [
        (WINNING, Status.WON, 1234),
        ([["OPEN", 4, 0, 50]], Status.LOST, 50),
        (WINNING[:3], Status.GAVE_UP, 5000),
        ([], Status.GAVE_UP, 5000),
    ],
)
def test_the_result_and_the_time_come_from_the_clicks(clicks, status, elapsed_ms):
    finished = read(clicks=clicks, elapsedMs=5000, status="WON").finished
    assert (finished.status, finished.elapsed_ms) == (status, elapsed_ms)


def test_each_click_is_kept_as_what_it_came_to():
    clicks = read().finished.recording.clicks
    assert [(click.kind, click.counted) for click in clicks] == [
        ("FLAG", True),
        ("CHORD", False),
        ("CHORD", True),
        ("OPEN", True),
    ]


def test_the_times_of_a_wrong_clock_are_mended():
    told = [-5, 900.4, 300, 10**400]
    finished = read(clicks=[["FLAG", 4, 0, at] for at in told], elapsedMs=0).finished
    assert [click.at_ms for click in finished.recording.clicks] == [0, 900, 900, LONGEST_MS]
    assert finished.elapsed_ms == LONGEST_MS


@pytest.mark.parametrize(
    "told", ["1970-01-01T00:00:01Z", "1970-01-01T01:00:01+01:00", "1970-01-01T00:00:01"]
)
def test_the_ending_is_in_utc_unless_it_says_otherwise(told):
    assert read(endedAt=told).ended_at == 1000


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": "surefoot-offline-2"}, "`format`"),
        ({"key": "short"}, "`key`"),
        ({"key": "\ud800" * 32}, "`key`"),
        ({"layout": []}, "`layout`"),
        ({"layout": ["..*", ".."]}, "`layout`"),
        ({"layout": ["..*", "..\0"]}, "`layout`"),
        ({"layout": ["." * 60 + "*"] * 2}, "60 wide"),
        ({"layout": ["..", ".."]}, "no mine"),
        ({"opening": {"x": 5, "y": 0}}, "`opening`"),
        ({"opening": {"x": True, "y": 0}}, "`opening`"),
        ({"opening": {"x": 4, "y": 0}}, "is a mine"),
        ({"clicks": [["TOGGLE_FLAG", 4, 0, 1]]}, "Click 1 must be"),
        ({"clicks": [["OPEN", -1, 0, 1]]}, "Click 1 is off the board"),
        ({"clicks": [["OPEN", 4, 1, float("nan")]]}, "time of click 1"),
        ({"clicks": [*WINNING, ["FLAG", 4, 3, 2000]]}, "Click 5 comes after"),
        ({"clicks": [["FLAG", 4, 0, 1]] * 11}, "at most 10 clicks"),
        ({"elapsedMs": "1"}, "`elapsedMs`"),
        ({"endedAt": "yesterday"}, "`endedAt`"),
    ],
)
def test_a_refusal_names_its_cause(changes, cause):
    with pytest.raises(Refused, match=cause) as refused:
        read(**changes)
    assert refused.value.refusal.code is RefusalCode.INVALID_INPUT


def test_any_damage_gives_a_game_or_a_refusal():
    random, whole = Random(1), offline_game(key="k" * 32)
    odd = [None, True, -1, 1e308, float("inf"), "", "0001-01-01T00:00+23:59", [], [[]], {}, [None]]
    bodies = [whole[:length] for length in range(len(whole))] + [b'{"a":' + b"[" * 100_000]
    bodies += [offline_game(**{name: value}) for name in json.loads(whole) for value in odd]
    for _ in range(1000):
        damaged = bytearray(whole)
        damaged[random.randrange(len(whole))] = random.choice(b'0159-.*"[]{},e\xff\0')
        bodies.append(bytes(damaged))

    outcomes = set()
    for body in bodies:
        try:
            outcomes.add(imported(read_offline_game(body, 10).finished, ended_at=0).game.status)
        except Refused as refused:
            outcomes.add(refused.refusal.code)
    assert outcomes >= {Status.WON, Status.GAVE_UP, RefusalCode.INVALID_INPUT}


def dug(rows, x, y):
    """As a file has it: nothing is open until the first click."""
    recording = Recording(read_layout("\n".join(rows)), (Click(ClickKind.OPEN, x, y, 0, True),))
    status = Status.LOST if recording.final_board().exploded else Status.GAVE_UP
    return imported(Finished(recording, status, 0), ended_at=0)


def test_only_the_judge_makes_a_game_no_guess_and_it_starts_from_the_first_dig():
    assert dug(LAYOUT, 0, 0).game.no_guess
    assert not dug(LAYOUT, 3, 0).game.no_guess
    assert not dug(["...*", "...."], 0, 0).game.no_guess


def test_a_first_dig_lays_the_mines_unless_it_hit_one():
    assert not dug(LAYOUT, 0, 0).as_dealt.is_laid
    assert dug(LAYOUT, 4, 0).as_dealt.is_laid


@pytest.mark.parametrize("size", Size)
def test_a_board_has_a_size_if_its_shape_and_its_mines_are_standard(size):
    def game_with(mines):
        board = no_guess_board(size.grid, mines, Random(1))
        return imported(Finished(Recording(board, ()), Status.GAVE_UP, 0), ended_at=0).game

    assert (game_with(size.mines).size, game_with(size.mines).no_guess) == (size, True)
    assert game_with(size.mines - 1).size is None
