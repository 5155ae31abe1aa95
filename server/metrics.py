"""Prometheus metrics. With several workers, they are added up across the processes."""

import os

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

OPERATION_SECONDS = Histogram(
    "surefoot_operation_seconds",
    "Time from the arrival of a query or mutation to its answer, by its first field.",
    ["field"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
ERRORS = Counter("surefoot_errors", "GraphQL errors sent, by their code.", ["code"])
REFUSALS = Counter("surefoot_refusals", "Refusals sent, by their code.", ["code"])
SOCKETS = Gauge("surefoot_sockets", "Open sockets.", multiprocess_mode="livesum")
SOCKETS_CLOSED = Counter("surefoot_sockets_closed", "Sockets that the server closed.", ["code"])
SUBSCRIPTIONS = Gauge("surefoot_subscriptions", "Held subscriptions.", multiprocess_mode="livesum")


def exposition() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)
    return generate_latest(registry)
