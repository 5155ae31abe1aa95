"""When the whole heap is walked, which pauses every player."""

import pytest

from surefoot.server.runtime.collector import Heap

EMPTY, A_PLAYER = 400_000, 800


@pytest.mark.parametrize(
    ("collected", "now", "is_due"),
    [
        (Heap(EMPTY, 0), Heap(EMPTY + 10_000 * A_PLAYER, 10_000), False),
        (Heap(EMPTY, 0), Heap(EMPTY + 10_000 * A_PLAYER, 0), True),
        (Heap(EMPTY, 0), Heap(EMPTY + 10_000 * 3 * A_PLAYER, 10_000), True),
        (Heap(5 * EMPTY, 2000), Heap(9 * EMPTY, 0), False),
        (Heap(5 * EMPTY, 2000), Heap(11 * EMPTY, 2000), True),
    ],
    ids=["filling", "left behind", "beside players", "not doubled", "doubled"],
)
def test_only_growth_that_players_do_not_explain_is_collected(collected, now, is_due):
    assert now.has_outgrown(collected) is is_due
