"""Ranks from the bucket counts, held against plain sorting."""

from datetime import date
from random import Random

import pytest

from surefoot.engine.kinds import Size
from surefoot.store import best_times, members, players
from surefoot.store.best_times import Ranking, Win
from surefoot.store.database import Database
from surefoot.store.members import Member

DAY = date(2026, 3, 2)
# The edges of buckets at every scale, and the longest game there can be.
TIMES = [edge + off for edge in (1, 128, 4096, 1 << 17, 1 << 22, 86_399_998) for off in (-1, 0, 1)]


@pytest.mark.parametrize("seed", range(3))
async def test_ranks_pages_and_totals_match_a_sorted_list(database_url, seed):
    rng, wins = Random(seed), {}
    async with Database.connect(database_url) as database, database.transaction() as connection:
        for number in range(150):
            player = await players.create(connection, 0)
            await members.put(connection, Member(player, str(number), str(number), "", b"", 0))
            elapsed = rng.choice([rng.choice(TIMES), rng.randrange(300_000)])
            wins[player] = Win(elapsed, rng.randint(1, 2), rng.random() < 0.1, rng.random() < 0.2)
            await best_times.add(connection, player, DAY, Size.EXPERT, wins[player])
            await best_times.add(connection, player, DAY, Size.BEGINNER, Win(5, 5, False, False))
        struck, banned, deleted, pardoned = (list(wins)[start::15] for start in range(4))
        for player in struck:
            await best_times.strike(connection, player, DAY, Size.EXPERT)
        for player in struck + banned + pardoned:
            await best_times.set_banned(connection, player, True)
        for player in struck + pardoned:
            await best_times.set_banned(connection, player, False)
        for player in deleted:
            await players.delete(connection, player)

        for unmarked_only in (False, True):
            ranking = Ranking(DAY, Size.EXPERT, unmarked_only)
            scores = {
                player: (win.elapsed_ms, win.moves)
                for player, win in wins.items()
                if player not in struck + banned + deleted
                and not (unmarked_only and (win.dealt_again or win.too_fast))
            }
            ordered = sorted(scores.values())
            ranks = {player: ordered.index(score) + 1 for player, score in scores.items()}

            entries, after = [], None
            while page := await best_times.page(connection, ranking, rng.randint(1, 6), after):
                entries += page
                after = page[-1].place

            assert [entry.rank for entry in entries] == sorted(ranks.values())
            assert {entry.player_id: entry.rank for entry in entries} == ranks
            assert await best_times.total(connection, ranking) == len(ranks)
            for player in wins:
                entry = await best_times.of_player(connection, ranking, player)
                assert (entry and entry.rank) == ranks.get(player)
