"""Remembers the mistakes of a game that has been assessed."""

from collections import Counter
from collections.abc import Sequence

from ...engine.training.mistakes import CutMistake
from ...engine.training.progress import Tally
from ...store.database import Connection
from ...store.stored_game import StoredGame
from ...store.training import mistakes, progress
from ...store.training.mistakes import KeptMistake, Origin
from ...store.training.progress import GameMistakes
from .spacing import first_schedule


async def remember(connection: Connection, ended: StoredGame, made: Sequence[CutMistake]) -> None:
    """Once for each game, under the player's lock. One with no mistake counts in the trend too."""
    player_id, game_id, ended_at = ended.player_id, ended.id, ended.game.ended_at
    assert ended_at is not None
    missed = [each.technique for each in made]
    await progress.add_game(connection, player_id, GameMistakes(game_id, ended_at, missed))
    for technique, count in Counter(missed).items():
        await progress.add_tally(connection, player_id, technique, Tally(mistakes=count))
    if kept := [
        KeptMistake(
            Origin(each.key, game_id, each.click, ended_at), first_schedule(ended_at), each.puzzle
        )
        for each in made
        if each.puzzle
    ]:
        await mistakes.add(connection, player_id, kept)
