"""Any ended game goes out as a file, and comes back the same."""

from dataclasses import replace
from random import Random

import pytest

from surefoot.engine.bbbv import bbbv
from surefoot.engine.board import Board
from surefoot.engine.clicks import Click, apply_click
from surefoot.engine.durations import DAY, HOUR
from surefoot.engine.finished import LONGEST_MS, Finished
from surefoot.engine.formats import write_evf, write_rawvf
from surefoot.engine.formats.rawvf_reading import read_rawvf
from surefoot.engine.formats.replaying import replay
from surefoot.engine.grid import Grid
from surefoot.engine.kinds import ClickKind, Status
from surefoot.engine.recording import Recording
from surefoot.engine.refusal import Refused
from surefoot.engine.rows import layout_rows
from surefoot.play.playing.moves import MOST_CLICKS

each_writer = pytest.mark.parametrize("write", [write_evf, write_rawvf])
DROPPED = (Status.GAVE_UP, Status.IDLE, Status.ABSENT)
SMALL = Board(Grid(4, 3), 2, Grid(4, 3).cells([(0, 0), (0, 2)]))


def random_clicks(board, rng, count, care):
    """With a `care` of 1, none of them ends the game in a loss."""
    grid, clicks, now = board.grid, [], 0
    while len(clicks) < count and not (board.exploded or board.is_cleared):
        kind = rng.choice([*ClickKind, ClickKind.OPEN, ClickKind.OPEN])
        x, y = rng.randrange(grid.width), rng.randrange(grid.height)
        after = apply_click(board, kind, x, y)
        if after.exploded and rng.random() < care:
            continue
        if board.opened:
            now += rng.choice([0, 1, 255, 256, 999, 65_536, 70_000])
        clicks.append(Click(kind, x, y, now, counted=after is not board))
        board = after
    return tuple(clicks)


def random_game(rng):
    grid = Grid(60, 40) if rng.random() < 0.03 else Grid(rng.randint(2, 7), rng.randint(2, 7))
    points = list(grid.points(grid.everywhere))
    mines = grid.cells(rng.sample(points, rng.randint(1, len(points) // 4)))
    dealt = Board(grid, mines.bit_count(), mines)
    # A first dig, a dealt opening, or a retry from part-way.
    earlier = Recording(dealt, random_clicks(dealt, rng, rng.choice([0, 1, 30]), care=1))
    if not earlier.final_board().is_cleared:
        dealt = earlier.final_board()
    clicks = random_clicks(dealt, rng, rng.choice([0, 5, 150, 150]), rng.choice([0.5, 1]))
    recording = Recording(dealt, clicks)
    final, last_ms = recording.final_board(), clicks[-1].at_ms if clicks else 0
    if final.exploded or final.is_cleared:
        return Finished(recording, Status.LOST if final.exploded else Status.WON, last_ms)
    waited = rng.choice([0, 1234, 3 * HOUR]) if final.opened else 0
    return Finished(recording, rng.choice(DROPPED), last_ms + waited)


@pytest.fixture(scope="module")
def games():
    rng = Random(15)
    return [random_game(rng) for _ in range(250)]


def outcome(game):
    return game.recording.final_board(), game.status, game.elapsed_ms


def timed(clicks):
    return [(click.x, click.y, click.at_ms, click.counted) for click in clicks]


def test_the_random_games_are_of_every_kind(games):
    deals = [game.recording.dealt for game in games]
    assert {game.status for game in games} == {Status.WON, Status.LOST, *DROPPED}
    assert any(not game.recording.clicks and not game.recording.dealt.opened for game in games)
    assert any(dealt.grid.width == 60 for dealt in deals)
    # An opening that was stopped by a flag which is no longer there.
    assert any(d.grid.around(d.opened & d.blanks) & ~d.opened & ~d.flagged for d in deals)


@each_writer
def test_a_game_comes_back_the_same(write, games, toollib):
    for game in games:
        back = toollib.read(write(game))
        assert outcome(back) == outcome(game)
        dealing = len(back.recording.clicks) - len(game.recording.clicks)
        assert back.recording.first(dealing).final_board() == game.recording.dealt
        assert timed(back.recording.clicks[dealing:]) == timed(game.recording.clicks)


def test_toollib_reads_our_evf_alike(games, toollib):
    for game in games:
        dealt = game.recording.dealt
        expected = layout_rows(dealt), game.status is Status.WON, game.elapsed_ms, bbbv(dealt)
        assert toollib.opinion("EVF", write_evf(game)) == expected


@each_writer
def test_a_dealt_opening_is_one_click_at_time_0(write, toollib):
    game = Finished(Recording(SMALL.open(SMALL.grid.cell(3, 1)), ()), Status.GAVE_UP, 5000)
    (click,) = toollib.read(write(game)).recording.clicks
    assert (click.kind, click.at_ms) == (ClickKind.OPEN, 0)


@each_writer
def test_the_longest_game_with_the_most_clicks_comes_back(write, toollib):
    clicks = tuple(Click(ClickKind.CHORD, 1, 1, at, counted=False) for at in range(MOST_CLICKS))
    recording = Recording(SMALL.open(SMALL.grid.cell(3, 1)), clicks)
    game = Finished(recording, Status.GAVE_UP, LONGEST_MS)
    assert outcome(toollib.read(write(game))) == outcome(game)


def test_a_time_that_evf_cannot_hold_is_refused(games):
    with pytest.raises(Refused, match="over 49 days"):
        write_evf(replace(games[0], elapsed_ms=50 * DAY))


def test_a_file_claims_no_official_or_fair_record(games):
    win = next(game for game in games if game.status is Status.WON)
    data = write_evf(win)
    assert data[1] & 0b1110_0000 == 0b1000_0000
    assert data[8:10] == b"\0\1"
    assert b"\nMode: UPK\n" in write_rawvf(win)


def test_the_rawvf_of_a_dropped_game_is_refused_wherever_it_is_cut():
    flag = Click(ClickKind.FLAG, 0, 0, 700, counted=True)
    recording = Recording(SMALL.open(SMALL.grid.cell(3, 1)), (flag,))
    data = write_rawvf(Finished(recording, Status.GAVE_UP, 5000))
    for length in range(len(data) - 1):
        with pytest.raises(Refused):
            replay(read_rawvf(data[:length]))
