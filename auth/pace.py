"""Shares the event loop between callers. One who asks for too much waits, and is never refused.

Each caller has an *account* for each *lane*, or kind of work. The time for which their work holds
the loop is charged to it, and once a short burst is spent their next work waits. This is about
the processor, so it goes by real time and not by the game's clock.
"""

import asyncio
import types
from collections.abc import Callable, Coroutine, Generator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from time import perf_counter
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from ..store.loans import Loans, borrowing_under

CONNECTIONS_A_CALLER = 2
_NEW_ACCOUNTS_A_CLEARING = 5000
_COMPANY_SECONDS = 60

T = TypeVar("T")


@dataclass(frozen=True, slots=True, eq=False)
class Lane:
    share: float
    burst_seconds: float


class Lanes:
    MESSAGES = Lane(share=1 / 20, burst_seconds=0.1)
    LIGHT = Lane(share=1 / 5, burst_seconds=0.1)
    HEAVY = Lane(share=1 / 8, burst_seconds=0.1)
    # Heavy work is charged here as well, since an address can make any number of guests.
    HEAVY_AT_AN_ADDRESS = Lane(share=1 / 3, burst_seconds=0.5)
    # Files, probes and the opening of sockets, which come from no session.
    VISITS = Lane(share=1 / 5, burst_seconds=0.5)


def _call_later(seconds: float, callback: Callable[[], None]) -> asyncio.Handle:
    return asyncio.get_running_loop().call_later(seconds, callback)


class _Account:
    __slots__ = ("_as_of", "_pace", "_timer", "_waiting", "_who", "lane", "owed")

    def __init__(self, pace: "Pace", lane: Lane, who: object) -> None:
        self._pace = pace
        self.lane = lane
        self._who = who
        self.owed = 0.0
        self._as_of = pace.now()
        self._waiting: list[tuple[int, asyncio.Future[None]]] = []
        self._timer: asyncio.Handle | None = None

    def is_open(self) -> bool:
        return not self._waiting and self._seconds_to_wait() <= 0

    async def wait(self, ticket: int) -> None:
        """The oldest ticket goes first, so that few answers are half built at any time."""
        admitted = asyncio.get_running_loop().create_future()
        heappush(self._waiting, (ticket, admitted))
        if self._timer is None:
            self._look_later()
        await admitted

    def _look_later(self) -> None:
        self._timer = _call_later(max(0, self._seconds_to_wait()), self._admit_one)

    def _admit_one(self) -> None:
        self._timer = None
        if self._seconds_to_wait() <= 0:
            _, admitted = heappop(self._waiting)
            if not admitted.cancelled():
                admitted.set_result(None)
        if self._waiting:
            self._look_later()

    def _seconds_to_wait(self) -> float:
        now = self._pace.now()
        share = self.lane.share if self._pace.has_company(self._who, now) else 1
        self.owed = max(0, self.owed - (now - self._as_of) * share)
        self._as_of = now
        return (self.owed - self.lane.burst_seconds) / share


class Pace:
    def __init__(self, now: Callable[[], float] = perf_counter) -> None:
        self.now = now
        self.tickets = count()
        self._accounts = dict[tuple[Lane, object], _Account]()
        self._most_accounts = _NEW_ACCOUNTS_A_CLEARING
        self._loans = WeakValueDictionary[object, Loans]()
        self._latest_player: object = None
        self._latest_until = self._other_until = float("-inf")

    def account(self, lane: Lane, who: object) -> _Account:
        if (account := self._accounts.get((lane, who))) is None:
            if len(self._accounts) >= self._most_accounts:
                self._forget_the_quiet()
            account = self._accounts[lane, who] = _Account(self, lane, who)
        return account

    def _forget_the_quiet(self) -> None:
        """An account that holds nobody back is as good as a new one."""
        self._accounts = {key: each for key, each in self._accounts.items() if not each.is_open()}
        self._most_accounts = len(self._accounts) + _NEW_ACCOUNTS_A_CLEARING

    def loans(self, who: object) -> Loans:
        return self._loans.setdefault(who, Loans(CONNECTIONS_A_CALLER))

    def serving(self, player: object) -> None:
        if player != self._latest_player:
            self._latest_player, self._other_until = player, self._latest_until
        self._latest_until = self.now() + _COMPANY_SECONDS

    def has_company(self, who: object, now: float) -> bool:
        """With no other player to make room for, a caller's share is the whole."""
        return now < (self._other_until if who == self._latest_player else self._latest_until)


class Meter:
    """Charges one request's work to its caller: their session, or else their address."""

    __slots__ = ("_accounts", "_address", "_pace", "_session", "_since", "_ticket")

    def __init__(self, pace: Pace, session: object, address: str) -> None:
        self._pace = pace
        self._session = session
        self._address = address
        self._accounts: tuple[_Account, ...] = ()
        self._ticket = 0
        # When the work last took the loop. None while it waits, or is not being timed.
        self._since: float | None = None

    def borrowing(self) -> AbstractContextManager[None]:
        """The database's time is not metered. Instead, a caller holds few of its connections."""
        return borrowing_under(self._pace.loans(self._session or self._address))

    async def turn(self, lane: Lane, at_least_seconds: float = 0) -> None:
        """Waits to begin a piece of work.

        `at_least_seconds` is charged at once, so that many pieces cannot all begin before the first
        has shown what it costs.
        """
        pace, who = self._pace, self._session or self._address
        self._settle()
        self._accounts = (pace.account(lane, who),)
        if lane is Lanes.HEAVY and pace.has_company(who, pace.now()):
            self._accounts += (pace.account(Lanes.HEAVY_AT_AN_ADDRESS, self._address),)
        if self._session:
            pace.serving(self._session)
        self._ticket = next(pace.tickets)
        await self.pause()
        self._charge(at_least_seconds)

    async def go_on_in(self, lane: Lane, at_least_seconds: float) -> None:
        """Takes a turn, unless the one that it has is in this lane."""
        if self._accounts and self._accounts[0].lane is lane:
            self._charge(at_least_seconds)
        else:
            await self.turn(lane, at_least_seconds)

    async def pause(self) -> None:
        """Waits to go on. Hold no lock or connection meanwhile."""
        self._settle()
        for account in self._accounts:
            if not account.is_open():
                await account.wait(self._ticket)

    @types.coroutine
    def timed(self, work: Coroutine[Any, Any, T]) -> Generator[Any, Any, T]:
        """Awaits `work`, and charges for each stretch between two of its waits."""
        resume: Callable[[Any], Any] = work.send
        passed: Any = None
        while True:
            self._since = self._pace.now()
            try:
                passed = resume(passed)
            except StopIteration as finished:
                return finished.value
            except BaseException:
                passed = None  # An error that was passed in would lead back here, in a cycle.
                raise
            finally:
                self._settle()
                self._since = None
            try:
                resume, passed = work.send, (yield passed)
            except BaseException as error:
                resume, passed = work.throw, error

    def _settle(self) -> None:
        if self._since is not None:
            since, self._since = self._since, self._pace.now()
            self._charge(self._since - since)

    def _charge(self, seconds: float) -> None:
        for account in self._accounts:
            account.owed += seconds
