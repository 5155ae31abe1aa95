"""Seeded trials of the readers. Set PASTES to a larger number for a longer run."""

import importlib
import os
import sys
from collections import Counter
from random import Random

import pytest

from surefoot.engine.notations.readings import Meaning, ReadBoard
from surefoot.engine.reading import layout_reading, position_reading
from surefoot.engine.refusal import RefusalCode, Refused
from surefoot.engine.solver import Position, analyse
from tests.releases.code import unpack
from tests.support import mangling, notations

SEEDS = range(int(os.environ.get("PASTES", "300")))
KINDS = {
    "layout": (notations.random_layout_sample, layout_reading),
    "position": (notations.random_position_sample, position_reading),
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_board_in_any_mix_of_notations_is_read_right_or_refused(kind):
    write, read = KINDS[kind]
    outcomes = Counter()
    for seed in SEEDS:
        sample = write(Random(seed))
        reading = read(sample.text)
        if not isinstance(reading.outcome, ReadBoard):
            outcomes["offered as a choice" if reading.choices else "refused"] += 1
        elif list(reading.outcome.rows) == sample.rows:
            outcomes["right"] += 1
        else:
            assert kind == "position", (seed, sample.text)
            with pytest.raises(Refused) as raised:
                analyse(Position(list(reading.outcome.rows), sample.mines))
            assert raised.value.refusal.code is RefusalCode.IMPOSSIBLE_POSITION
            outcomes["refused as impossible"] += 1
    print(kind, outcomes)
    assert outcomes["right"] >= 0.97 * len(SEEDS)


@pytest.mark.parametrize("kind", KINDS)
def test_damaged_text_is_read_as_a_sound_board_or_refused_in_words_that_can_be_sent(kind):
    write, read = KINDS[kind]
    outcomes = Counter()
    for seed in SEEDS:
        rng = Random(seed)
        text = write(rng, largest=(11, 6)).text
        if seed % 3 == 0:
            code = rng.choice([notations.as_mbf, notations.as_game_id, notations.as_link])
            text = code(notations.layout_of(notations.random_solution(rng, (11, 6))), rng)
        text = mangling.damaged(rng, text)
        told = {rng.choice(text or " "): rng.choice(list(Meaning))} if seed % 5 == 0 else {}
        reading = read(text, told)

        "".join(mark.mark for mark in reading.marks).encode()
        assert len({choice.description for choice in reading.choices}) == len(reading.choices)
        boards = reading.choices
        if isinstance(reading.outcome, ReadBoard):
            boards = [reading.outcome]
        else:
            message = reading.outcome.message
            assert reading.outcome.code is RefusalCode.INVALID_INPUT
            assert message.isprintable(), (seed, message)
            assert len(message) < 600, (seed, message)
        for board in boards:
            again = read(board.text).board
            assert (again.rows, again.mines, again.opening) == (
                board.rows,
                board.mines,
                board.opening,
            )
        outcomes[len(boards) == 1] += 1
    print(kind, outcomes)
    assert set(outcomes) == {True, False}


@pytest.fixture(scope="module")
def first_reader(tmp_path_factory):
    """The readers of release 1.0.0."""
    folder = tmp_path_factory.mktemp("release")
    unpack("1.0.0", folder)
    (folder / "surefoot").rename(folder / "first_release")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield importlib.import_module("first_release.engine.reading")
    for name in [name for name in sys.modules if name.startswith("first_release")]:
        del sys.modules[name]


@pytest.mark.parametrize("kind", KINDS)
def test_what_the_first_release_read_rightly_gives_the_same_board(first_reader, kind):
    outcomes = Counter()
    for seed in SEEDS:
        text, rows = getattr(mangling, f"plain_{kind}")(Random(seed))
        alphabet = getattr(first_reader, f"_{kind.upper()}")
        try:
            if first_reader.read_grid(text, alphabet) != rows:
                continue
        except type(first_reader.invalid("")):
            continue
        reading = KINDS[kind][1](text)
        # Wrong digits that happen to count along an edge are a choice between labels and cells.
        board = reading.choices[0] if reading.choices else reading.board
        assert list(board.rows) == rows, (seed, text)
        outcomes["offered as a choice" if reading.choices else "same"] += 1
    print(kind, outcomes)
    assert outcomes["same"] >= 0.995 * outcomes.total() > 0.9 * len(SEEDS)
