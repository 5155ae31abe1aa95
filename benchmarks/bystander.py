"""A player who goes on moving, to show what other work on the server does to their moves."""

from collections.abc import Callable

from .player import Player
from .schedule import Timings, on_schedule

MOVES_A_SECOND = 50


async def play_a_game(player: Player, go_on: Callable[[], bool] = lambda: True) -> Timings:
    await player.deal()
    moves = [player.move] * await player.peek()
    return await on_schedule(moves, MOVES_A_SECOND, go_on)
