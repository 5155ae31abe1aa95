"""Prometheus metrics. With several workers, they are added up across the processes."""

from collections.abc import Generator, Sequence
from contextlib import contextmanager

from prometheus_client import (
    GC_COLLECTOR,
    PLATFORM_COLLECTOR,
    PROCESS_COLLECTOR,
    REGISTRY,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
)
from prometheus_client.registry import Collector

from .runtime.worker_metrics import Slot, WorkerMetrics

OPERATION_SECONDS = Histogram(
    "surefoot_operation_seconds",
    "Time from the arrival of a query or mutation to its answer, by its first field.",
    ["field"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
ERRORS = Counter("surefoot_errors", "GraphQL errors sent, by their code.", ["code"])
REFUSALS = Counter("surefoot_refusals", "Refusals sent, by their code.", ["code"])
SOCKETS = Gauge("surefoot_sockets", "Open sockets.")
SOCKETS_CLOSED = Counter("surefoot_sockets_closed", "Sockets that the server closed.", ["code"])
SUBSCRIPTIONS = Gauge("surefoot_subscriptions", "Held subscriptions.")

_exposed: Collector = REGISTRY


def exposition() -> bytes:
    return generate_latest(_exposed)


@contextmanager
def summed_over(slots: Sequence[Slot], own: Slot) -> Generator[None]:
    """For the life of a worker."""
    global _exposed
    for about_one_process in (GC_COLLECTOR, PLATFORM_COLLECTOR, PROCESS_COLLECTOR):
        REGISTRY.unregister(about_one_process)
    _exposed = WorkerMetrics(REGISTRY, slots, own)
    with _exposed.kept_fresh():
        yield
