"""The summed cost of the subscriptions that each caller holds, since all may fire at once."""

from collections import Counter

from ....store.sessions import Session
from .. import limits
from ..graphql.errors import past_limit


class Subscribed:
    def __init__(self, limit_addresses: bool = True) -> None:
        self._limit_addresses = limit_addresses
        self._costs = Counter[object]()

    def add(self, socket: object, caller: Session | str, cost: int) -> None:
        """`caller` is an address for a socket that has no session."""
        holders = self._holders(socket, caller)
        for holder, (whose, most) in holders.items():
            if self._costs[holder] + cost > most:
                raise past_limit(
                    f"The summed cost of {whose} subscriptions is past the limit of {most:,}."
                    " Complete one first."
                )
        for holder in holders:
            self._costs[holder] += cost

    def remove(self, socket: object, caller: Session | str, cost: int) -> None:
        for holder in self._holders(socket, caller):
            self._costs[holder] -= cost
            if not self._costs[holder]:
                del self._costs[holder]

    def _holders(self, socket: object, caller: Session | str) -> dict[object, tuple[str, int]]:
        holders = {socket: ("this socket's", limits.SUBSCRIBED_COST_A_SOCKET)}
        if isinstance(caller, Session):
            holders[caller.player_id] = "your", limits.SUBSCRIBED_COST_A_PLAYER
        elif self._limit_addresses:
            holders[caller] = "your address's", limits.SUBSCRIBED_COST_AN_ADDRESS
        return holders
