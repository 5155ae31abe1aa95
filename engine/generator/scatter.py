"""Random layouts, every one equally likely."""

from collections.abc import Iterator
from math import sqrt
from random import Random
from struct import unpack

from ..grid import Cells

# A cell is picked with two random bytes.
MAX_BITS = 1 << 16
_PICKS_AT_ONCE = 256
_CHANCE_DIGITS = 5


def scatter(room: Cells, count: int, rng: Random) -> Iterator[Cells]:
    """Endless ways to put `count` mines in `room`.

    Each cell is mined by one weighted coin, set to fall a little short, and random cells make up
    the rest. Neither stage can tell one cell from another, so no layout is favoured.
    """
    size, bits = room.bit_count(), room.bit_length()
    if 2 * count > size:
        yield from (room ^ safe for safe in scatter(room, size - count, rng))
        return

    chance = int((count - sqrt(count) / 2) / size * (1 << _CHANCE_DIGITS))
    digits = f"{chance:0{_CHANCE_DIGITS}b}".rstrip("0")[::-1]
    pick_mask = (1 << (bits - 1).bit_length()) - 1
    picks = _random_words(rng)
    while True:
        # OR with fair bits takes a chance p to (1 + p) / 2, and AND to p / 2: one binary digit.
        noise, mines = rng.getrandbits(bits * len(digits)), 0
        for digit in digits:
            mines = (mines | noise) & room if digit == "1" else mines & noise
            noise >>= bits
        while (missing := count - mines.bit_count()) > 0:
            for _ in range(missing):
                mines |= 1 << (next(picks) & pick_mask)
            mines &= room
        if missing == 0:
            yield mines


def _random_words(rng: Random) -> Iterator[int]:
    """Secure randomness costs a system call, so it is fetched in bulk."""
    while True:
        yield from unpack(f"<{_PICKS_AT_ONCE}H", rng.randbytes(2 * _PICKS_AT_ONCE))
