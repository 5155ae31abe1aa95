"""Choosing, hashing and checking passwords, all off the event loop. Addresses take turns."""

import asyncio
import base64
import os
import secrets
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import TypeVar

from argon2 import Parameters, PasswordHasher
from argon2.exceptions import VerifyMismatchError
from argon2.profiles import RFC_9106_LOW_MEMORY

from ..engine.refusal import RefusalCode, Refused
from .names import fold, normalize
from .patience import check_still_wanted
from .turns import Turns

_SHORTEST, _LONGEST = 8, 256
# Each hash holds 64 MiB.
_HASHES_AT_ONCE = 2
# A hash runs in four threads, which inherit this. Together they weigh a seventh of the event loop.
_NICENESS = 15

T = TypeVar("T")


class Passwords:
    def __init__(self, parameters: Parameters = RFC_9106_LOW_MEMORY) -> None:
        self._hasher = PasswordHasher.from_parameters(parameters)
        self._decoy = _hash_of_nothing(parameters)
        self._threads = ThreadPoolExecutor(_HASHES_AT_ONCE, "argon2", initializer=_give_way)
        self._turns = Turns(_HASHES_AT_ONCE, each=_HASHES_AT_ONCE)
        self._strength_turns = Turns(1)

    async def choose(self, password: str, name: str, address: str = "") -> str:
        """The hash of a new password, if it is good enough for the member of that name."""
        # Not in a hashing thread: one of low priority must not hold the interpreter's lock.
        async with self._strength_turns.turn(address):
            await asyncio.to_thread(_check_strength, password, name)
        return await self.hash(password, address)

    async def hash(self, password: str, address: str = "") -> str:
        return await self._in_thread(address, lambda: self._hasher.hash(_encode(password)))

    async def matches(self, password: str, stored_hash: str | None, address: str = "") -> bool:
        """Takes the same work with no hash, so that an unknown name cannot be timed."""
        try:
            return await self._in_thread(
                address, lambda: self._hasher.verify(stored_hash or self._decoy, _encode(password))
            )
        except VerifyMismatchError:
            return False

    def is_outdated(self, stored_hash: str) -> bool:
        return self._hasher.check_needs_rehash(stored_hash)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _in_thread(self, address: str, work: Callable[[], T]) -> T:
        async with self._turns.turn(address):
            check_still_wanted()
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)


def _give_way() -> None:
    # Elsewhere a priority is the whole process's.
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(_NICENESS)


def _encode(password: str) -> bytes:
    # Keyboards differ in how they spell an accented letter.
    return normalize("NFKC", password).encode("utf-8", "surrogatepass")


def _check_strength(password: str, name: str) -> None:
    if not _SHORTEST <= len(password) <= _LONGEST:
        raise Refused(
            RefusalCode.WEAK_PASSWORD if len(password) < _SHORTEST else RefusalCode.INVALID_INPUT,
            f"A password is {_SHORTEST} to {_LONGEST} characters long,"
            f" and this one has {len(password)}.",
        )
    if fold(password) == fold(name):
        raise Refused(RefusalCode.WEAK_PASSWORD, "Your password cannot be your name.")
    if _is_common(fold(password)):
        raise Refused(
            RefusalCode.WEAK_PASSWORD,
            "That is one of the commonest passwords. A few unrelated words make a good one.",
        )


def _is_common(folded: str) -> bool:
    if folded in _common_passwords():
        return True
    # The list leaves out what zxcvbn finds by pattern, such as 12345678 and abcdefgh.
    # It is imported late because its word lists take time to load.
    from zxcvbn import zxcvbn

    return folded.isascii() and 0 < len(folded) <= 16 and zxcvbn(folded)["score"] == 0


@cache
def _common_passwords() -> frozenset[str]:
    from zxcvbn.frequency_lists import FREQUENCY_LISTS

    return frozenset(FREQUENCY_LISTS["passwords"])


def _hash_of_nothing(parameters: Parameters) -> str:
    """A well-formed hash that no password has."""
    salt, digest = (
        base64.b64encode(secrets.token_bytes(length)).decode().rstrip("=")
        for length in (parameters.salt_len, parameters.hash_len)
    )
    cost = f"m={parameters.memory_cost},t={parameters.time_cost},p={parameters.parallelism}"
    return f"$argon2id$v={parameters.version}${cost}${salt}${digest}"
