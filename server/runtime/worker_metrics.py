"""Adding up the metrics of several workers, each of which copies its own into shared memory.

prometheus_client's way needs a folder, and loses its figures for good if a cleaner of temporary
files removes any of it.
"""

import ctypes
import json
import multiprocessing
import threading
import zlib
from collections import defaultdict
from collections.abc import Generator, Iterable, Sequence
from contextlib import contextmanager, suppress
from typing import TypeAlias

from prometheus_client.metrics_core import Metric
from prometheus_client.registry import Collector

# One worker writes it, and then whichever replaces that one.
Slot: TypeAlias = "ctypes.Array[ctypes.c_char]"
# By the metric's name, the sample's name, and its labels as JSON.
_Figures: TypeAlias = dict[tuple[str, str, str], float]

_SLOT_BYTES = 256 * 1024  # a figure takes about 5, and the schema bounds the labels
_PERIOD_SECONDS = 1
_TRIES = 3


def new_slot() -> Slot:
    return multiprocessing.RawArray(ctypes.c_char, _SLOT_BYTES)


class WorkerMetrics(Collector):
    """It collects the sum of `metrics` over the workers that have these slots."""

    def __init__(self, metrics: Collector, slots: Sequence[Slot], own: Slot) -> None:
        self._metrics, self._slots, self._own = metrics, slots, own
        self._writing = threading.Lock()
        # A dead worker's counts must not go back, but its sockets are closed.
        gauges = {family.name for family in self._metrics.collect() if family.type == "gauge"}
        self._inherited = {key: value for key, value in _read(own).items() if key[0] not in gauges}

    @contextmanager
    def kept_fresh(self) -> Generator[None]:
        finished = threading.Event()

        def keep_publishing() -> None:
            self.publish()
            while not finished.wait(_PERIOD_SECONDS):
                self.publish()

        threading.Thread(target=keep_publishing, name="metrics").start()
        try:
            yield
        finally:
            finished.set()
            self.publish()

    def publish(self) -> None:
        with self._writing:
            figures = defaultdict(float, self._inherited)
            for family in self._metrics.collect():
                for name, labels, value, *_ in family.samples:
                    if not name.endswith("_created"):  # a time, which cannot be added up
                        figures[family.name, name, json.dumps(labels)] += value
            self._own.raw = zlib.compress(json.dumps(list(figures.items())).encode(), level=1)

    def collect(self) -> Iterable[Metric]:
        self.publish()
        total: _Figures = defaultdict(float)
        for slot in self._slots:
            for key, value in _read(slot).items():
                total[key] += value
        sums = {
            each.name: Metric(each.name, each.documentation, each.type)
            for each in self._metrics.collect()
        }
        for (family, name, labels), value in total.items():
            sums[family].add_sample(name, json.loads(labels), value)
        return sums.values()


def _read(slot: Slot) -> _Figures:
    """A lock could be left held by a worker that was killed, so zlib's checksum stands for one."""
    for _ in range(_TRIES):
        with suppress(zlib.error):  # it is being written, or has never been
            return {tuple(key): value for key, value in json.loads(zlib.decompress(slot.raw))}
    return {}
