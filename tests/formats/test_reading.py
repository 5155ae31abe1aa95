"""Each format is known by its content, and is read or refused with its cause."""

from functools import partial
from random import Random

import pytest

from surefoot.engine.bbbv import bbbv
from surefoot.engine.formats.avf import prepare_avf
from surefoot.engine.formats.detection import format_of
from surefoot.engine.formats.evf import prepare_evf
from surefoot.engine.formats.mvf import read_mvf
from surefoot.engine.formats.rawvf_reading import read_rawvf
from surefoot.engine.formats.replaying import MOST_FILE_CLICKS, replay
from surefoot.engine.formats.rmv import prepare_rmv
from surefoot.engine.refusal import Refused
from surefoot.engine.rows import layout_rows
from tests.support.replay_files import (
    LAYOUT,
    LOSS,
    NAME,
    WIN,
    avf,
    early_mvf,
    evf,
    mvf,
    rawvf,
    rmv,
)

KNOWN_TO_TOOLLIB = {
    "AVF": avf(),
    "RMV 1": rmv(version=1),
    "RMV 2": rmv(square=24),
    "MVF 0.97": mvf(),
    **{f"EVF {version}": evf(version=version, square=30) for version in range(5)},
}
WINS = {
    **KNOWN_TO_TOOLLIB,
    "AVF early": avf(early=True),
    "AVF with Shift": avf(WIN.replace("950 lc", "940 rr 2,0; 950 sc")),
    "RMV with a name that is not UTF-8": rmv(name=b"\xff\xfe"),
    "MVF 2006": mvf(year=2006, key=7),
    "MVF 2007": mvf(year=2007),
    **{f"MVF {version}": early_mvf(version=version) for version in ("0.75", "0.76", "0.96")},
    "RAWVF": rawvf(square=64, Time="2.34", Status="Won"),
    "RAWVF from Windows": b"\xef\xbb\xbf" + rawvf(Player="王").replace(b"\n", b"\r\n"),
    "RAWVF from Arbiter": rawvf(Program="Minesweeper Arbiter", Time="0.01"),
    "RAWVF in UTF-16": rawvf().decode().replace("\n", "\r\n").encode("utf-16"),
    "RAWVF early": rawvf(closing="number1 2 7\nwon").replace(b"Events:\n", b"0.00 start\n"),
}
UNFINISHED = "0 lc 7,0; 0 lr 7,0; 700 rc 0,0; 800 rr 0,0"


def summary(game):
    dealt = game.recording.dealt
    return layout_rows(dealt), game.status == "WON", game.elapsed_ms, bbbv(dealt)


@pytest.mark.parametrize("name", WINS)
def test_one_game_is_the_same_in_every_format(name, toollib):
    assert format_of(WINS[name]) == name.split()[0]
    game = toollib.read(WINS[name])
    assert summary(game) == (list(LAYOUT), True, 2340, 3)
    assert [(c.kind, c.x, c.y, c.at_ms, c.counted) for c in game.recording.clicks] == [
        ("OPEN", 7, 0, 0, True),
        ("FLAG", 0, 0, 500, True),
        ("FLAG", 2, 0, 900, True),
        ("CHORD", 1, 1, 1000, True),
        ("OPEN", 1, 6, 2340, True),
    ]


@pytest.mark.parametrize("name", KNOWN_TO_TOOLLIB)
def test_toollib_agrees(name, toollib):
    assert summary(toollib.read(WINS[name])) == toollib.opinion(name.split()[0], WINS[name])


@pytest.mark.parametrize(
    "write", [avf, partial(rmv, ending=15), partial(mvf, won=False), partial(evf, won=False), rawvf]
)
def test_a_loss(write, toollib):
    game = toollib.read(write(LOSS))
    assert (game.status, game.elapsed_ms) == ("LOST", 1270)


@pytest.mark.parametrize("write", [partial(rmv, ending=17), partial(evf, won=False)])
def test_a_game_that_its_file_calls_unfinished_was_given_up(write, toollib):
    game = toollib.read(write(UNFINISHED))
    assert (game.status, game.elapsed_ms) == ("GAVE_UP", 800)


@pytest.mark.parametrize("write", [avf, rmv, mvf])
def test_question_marks_are_followed(write, toollib):
    """With them, three right clicks leave no flag in the way of the last dig."""
    script = WIN.replace("2250 lc", "2000 rc 1,6; 2000 rr 1,6;" * 3 + "2250 lc")
    assert toollib.read(write(script, marks=True)).status == "WON"
    with pytest.raises(Refused, match="clicks stop"):
        toollib.read(write(script))


def test_flags_from_before_the_game(toollib):
    first = toollib.read(rmv(flags=[(0, 6)])).recording.clicks[0]
    assert (first.kind, first.x, first.y, first.at_ms) == ("FLAG", 0, 6, 0)


def test_a_custom_avf_with_a_release_off_the_board(toollib):
    layout = ["*..", "..."]
    game = toollib.read(
        avf("0 lc 2,0; 0 lr 2,0; 50 lc 0,1; 90 lr -3,1; 99 lc 0,1; 100 lr 0,1", layout)
    )
    assert summary(game) == (layout, True, 100, 2)
    assert len(game.recording.clicks) == 2


REFUSALS = [
    (b"", "empty"),
    (b"\x89PNG\r\n\x1a\n" + bytes(99), "not a replay file"),
    (bytes(999), "not a replay file"),
    (b"*rmv\0\3" + rmv()[6:], "unknown version"),
    (rmv()[:-1], "RMV file is cut short"),
    (avf()[:-40], "AVF file is cut short"),
    (mvf()[:-1], "MVF file is cut short"),
    (rawvf()[:-3], "line 27 is not an event"),
    (rawvf(closing=f"3.0 lc {NAME.decode()}"), "line 28 is not an event"),
    (rawvf()[:90], "no board"),
    (rawvf(Width=NAME.decode()), "no number as its Width"),
    (rawvf(Height=9), "not of the width and height"),
    (rawvf(SquareSize=0), "SquareSize is 0"),
    (rawvf(Mines=11), "states 11 mines"),
    (rawvf(layout=["..", ".."]), "at least one mine"),
    (evf(layout=["*" + "." * 60] * 2), "61 by 2"),
    (evf(layout=["*."] * 41), "2 by 41"),
    (avf(mines=[(0, 0), (0, 0)]), "states 2 mines.*several mines in one cell"),
    (mvf().replace(b"\0\x0a\1\1\3\1", b"\0\x0a\1\1\1\1"), "with several mines in one cell"),
    (mvf().replace(b"\0\x0a\1\1", b"\0\x0a\0\1"), "mine off the board"),
    (evf(mode=2), "cheat mode"),
    (rmv(mode=2), "cheat mode"),
    (mvf(mode=4), "cheat mode"),
    (rawvf(Mode="Cheat"), "cheat mode"),
    (rawvf(SuperFlag="on"), "cheat mode"),
    (rawvf(Level="Marathon"), "several boards"),
    (evf(mode=11), "spread by themselves"),
    (evf(LOSS), "is lost, and its file says otherwise"),
    (mvf(LOSS), "is lost, and its file says otherwise"),
    (rmv(ending=15), "is won, and its file says otherwise"),
    (rawvf(Status="lost"), "is won, and its file says otherwise"),
    (evf(UNFINISHED), "clicks stop before"),
    (rawvf(UNFINISHED), "clicks stop before"),
    (evf(time=99_000), "not that of its clicks"),
    (evf(time=1), "not that of its clicks"),
    (evf(UNFINISHED, won=False, time=10**9), "over 11 days"),
    (rawvf(WIN.replace("900 rc", "100 rc")), "run backwards"),
    (rawvf("0 mr 0,0;" * (MOST_FILE_CLICKS + 1)), "more than 15,000 clicks"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_refusal_names_its_cause_and_nobody(data, cause, toollib):
    with pytest.raises(Refused, match=cause) as refused:
        toollib.read(data)
    assert refused.value.refusal.code == "INVALID_INPUT"
    assert NAME.decode().lower() not in str(refused.value).lower()


def damage(data, rng):
    at = rng.randrange(len(data))
    junk = rng.choice(
        [rng.randbytes(rng.randint(1, 4)), b"\0", b"\xff\xff", b"\n", b"-", b"9" * 30]
    )
    return rng.choice(
        [data[:at], data[:at] + junk + data[at + len(junk) :], data[:at] + junk + data[at:]]
    )


@pytest.mark.parametrize("name", WINS)
def test_our_own_readers_meet_damage_with_a_refusal_and_no_other_error(name):
    readers = {
        "AVF": prepare_avf,
        "RMV": prepare_rmv,
        "EVF": prepare_evf,
        "MVF": lambda data: replay(read_mvf(data)),
        "RAWVF": lambda data: replay(read_rawvf(data)),
    }
    rng, refusals = Random(name), 0
    for _ in range(300):
        data = damage(WINS[name], rng)
        try:
            readers[format_of(data)](data)
        except Refused:
            refusals += 1
    assert refusals
