"""What the bots asked and were told, and when the faults struck. Times are in ms since 1970."""

import asyncio
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from .packed import digest

LIVE = ("READY", "PLAYING")


def now() -> int:
    return int(time.time() * 1000)


@dataclass
class Move:
    action: str
    x: int
    y: int
    key: str = ""
    sent_at: list[int] = field(default_factory=list)
    answer: dict | None = None

    @property
    def digest(self) -> str:
        return digest(self.key.encode())

    @property
    def was_accepted(self) -> bool:
        return self.answer is not None and self.answer["refusal"] is None


@dataclass
class GameNotes:
    moves: list[Move] = field(default_factory=list)
    servers: set[str] = field(default_factory=set)
    endings_told: set[str] = field(default_factory=set)
    # When the last request was sent that found the game live.
    contact_at: int = 0
    gave_up: bool = False


@dataclass(frozen=True)
class Deal:
    refusal: str | None
    game: dict
    match: str | None = None


@dataclass
class MatchNotes:
    maker: str
    # Whether its maker has asked to close it, and whether that was answered.
    is_closing: bool = False
    was_closed: bool = False


@dataclass
class Player:
    id: str
    name: str | None
    token: str
    deals: list[Deal] = field(default_factory=list)
    # The id that each of their imports was answered with.
    imports: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Blow:
    """It landed between the two times, on one server or else on PostgreSQL."""

    after: int
    before: int
    server: str | None


@dataclass
class Ledger:
    players: list[Player] = field(default_factory=list)
    games: dict[str, GameNotes] = field(default_factory=lambda: defaultdict(GameNotes))
    matches: dict[str, MatchNotes] = field(default_factory=dict)
    blows: list[Blow] = field(default_factory=list)
    # How often a fault that had to be aimed did what it was meant to.
    hits: Counter[str] = field(default_factory=Counter)
    surprises: list[str] = field(default_factory=list)


class Traffic:
    """Lets a fault strike when it hurts: with one move just answered, and others under way."""

    def __init__(self) -> None:
        self._bursts: dict[str | None, asyncio.Event] = defaultdict(asyncio.Event)

    def mid_burst(self, server: str) -> None:
        self._bursts[server].set()
        self._bursts[None].set()

    async def next_burst(self, server: str | None = None) -> None:
        self._bursts[server].clear()
        await self._bursts[server].wait()
