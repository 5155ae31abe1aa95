"""When Python collects garbage by itself, before `collector` takes over or where it never does."""

import gc

_NEW_OBJECTS_A_COLLECTION = 100_000


def collect_seldom() -> None:
    """Imports make many objects and little garbage. Python would walk them after every 700."""
    gc.set_threshold(_NEW_OBJECTS_A_COLLECTION)
