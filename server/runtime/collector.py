"""Garbage collection on a timetable of our own, since no move is answered during one.

Python collects when more objects have been made than freed. A steady server frees as many as it
makes, so its young objects pile up unseen, and are then all walked in one long pause.
"""

import asyncio
import gc
import sys

_YOUNG_SECONDS = 0.1
_ROUNDS_A_WEIGHING = 20


async def collect_garbage() -> None:
    """Runs for ever. Every player's objects are walked only once the heap has doubled."""
    gc.freeze()
    gc.disable()
    blocks_in_use = sys.getallocatedblocks()
    try:
        while True:
            for _ in range(_ROUNDS_A_WEIGHING):
                await asyncio.sleep(_YOUNG_SECONDS)
                gc.collect(1)
            if sys.getallocatedblocks() > 2 * blocks_in_use:
                gc.collect()
                blocks_in_use = sys.getallocatedblocks()
    finally:
        gc.enable()
