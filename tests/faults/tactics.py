"""What a bot clicks next. It sees only the rows, as any player does."""

from random import Random

from tests.support.client import cells
from tests.support.logic import mine_cells, safe_cells

from .ledger import Move

_LONGEST_BURST = 8


def careful_moves(game: dict, rng: Random) -> list[Move]:
    """Opens, flags and chords, some of them wasted. It guesses only if it must."""
    hidden, flagged = cells(game, "."), set(cells(game, "F"))
    safe = sorted(safe_cells(game["rows"], game["mines"]))
    if not safe:
        return [Move("OPEN", *rng.choice(hidden))] if hidden else [Move("UNFLAG", *min(flagged))]

    moves = []
    for cell in rng.sample(safe, min(len(safe), rng.randint(1, _LONGEST_BURST))):
        if cell in flagged:
            moves.append(Move("UNFLAG", *cell))
        elif rng.random() < 0.2:
            # If either of these were lost or doubled, the cell would not open.
            moves += [Move("TOGGLE_FLAG", *cell), Move("TOGGLE_FLAG", *cell)]
        moves.append(Move("OPEN", *cell))
    if rng.random() < 0.3:
        mines = sorted(mine_cells(game["rows"], game["mines"]) - flagged)
        moves += [Move("FLAG", *cell) for cell in mines[:3]]
        numbers = cells(game, "012345678")
        moves += [Move(action, *rng.choice(numbers)) for action in ("CHORD", "OPEN")]
    return moves


def reckless_moves(game: dict, rng: Random) -> list[Move]:
    """Those behind the fatal one come too late."""
    return [Move("OPEN", *cell) for cell in rng.choices(cells(game, ".") or [(0, 0)], k=4)]
