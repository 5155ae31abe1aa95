import pytest

from surefoot.engine.matches import Schedule

START, CLOSE = 100_000, 900_000


@pytest.mark.parametrize(
    ("schedule", "now", "state", "starts_in"),
    [
        (Schedule(CLOSE), CLOSE - 1, "OPEN", None),
        (Schedule(CLOSE), CLOSE, "CLOSED", None),
        (Schedule(CLOSE, cut_off=True), CLOSE - 1, "CLOSED", None),
        (Schedule(CLOSE, is_race=True), START, "LOBBY", None),
        (Schedule(CLOSE, is_race=True), CLOSE, "CLOSED", None),
        (Schedule(CLOSE, True, START), START - 1, "COUNTDOWN", 1),
        (Schedule(CLOSE, True, START), START, "OPEN", None),
        (Schedule(CLOSE, True, START, cut_off=True), START - 1, "CLOSED", None),
    ],
)
def test_where_a_match_stands(schedule, now, state, starts_in):
    assert (schedule.state(now), schedule.starts_in(now)) == (state, starts_in)


@pytest.mark.parametrize(
    ("entered_at", "dealt_at", "clock_starts_at"),
    [
        (START - 1, START + 10_000, START),
        (START - 1, START + 10_001, START + 10_001),
        (START, START + 1, START + 1),
    ],
)
def test_only_those_who_were_there_share_the_start(entered_at, dealt_at, clock_starts_at):
    assert Schedule(CLOSE, True, START).clock_starts_at(entered_at, dealt_at) == clock_starts_at
