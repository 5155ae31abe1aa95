"""How each player is doing on a board that several share, and in what order they stand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from uuid import UUID

from ...engine.kinds import Status
from ...engine.progress import progress
from ...engine.scoring import final_ms
from ...store.stored_game import StoredGame


@dataclass(frozen=True, slots=True)
class Entrant:
    # Tells them from the others on this board, for as long as they are on it.
    id: UUID
    player_id: UUID
    name: str
    is_guest: bool
    # Their latest attempt. None before the deal.
    stored: StoredGame | None
    # False if the host has struck their win.
    may_rank: bool = True

    @property
    def progress(self) -> float:
        return progress(self.stored.as_dealt, self.stored.game.board) if self.stored else 0.0

    @property
    def win(self) -> tuple[int, int] | None:
        """The time and the moves, if they rank."""
        if self.may_rank and self.stored and self.stored.game.status is Status.WON:
            return final_ms(self.stored.game), self.stored.game.moves
        return None


@dataclass(frozen=True, slots=True)
class Placed:
    entrant: Entrant
    # Winners only. Exact ties share one.
    rank: int | None = None
    # The whole list's ended attempts and members, so that trails and runs are read together.
    ended: Sequence[StoredGame] = field(default=(), compare=False, repr=False)
    members: frozenset[UUID] = field(default=frozenset(), compare=False, repr=False)


def in_order(entrants: Iterable[Entrant]) -> list[Placed]:
    """Winners by time and then moves, the others by progress, and last those yet to be dealt."""
    ordered = sorted(entrants, key=_order)
    ended = [each.stored for each in ordered if each.stored and not each.stored.game.is_live]
    members = frozenset(each.player_id for each in ordered if not each.is_guest)
    placed: list[Placed] = []
    ranks: dict[tuple[int, int], int] = {}
    for position, each in enumerate(ordered, 1):
        rank = each.win and ranks.setdefault(each.win, position)
        placed.append(Placed(each, rank, ended, members))
    return placed


def _order(entrant: Entrant) -> tuple[int, float, int, str]:
    if entrant.stored is None:
        return 2, 0, 0, entrant.name.casefold()
    if entrant.win:
        # The ranking lists exact ties in the order in which they were stored.
        return 0, *entrant.win, f"{entrant.stored.game.ended_at:020}"
    return 1, -entrant.progress, 0, entrant.name.casefold()
