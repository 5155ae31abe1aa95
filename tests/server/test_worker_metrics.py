"""Adding up the workers' metrics."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest

from surefoot.server.runtime.worker_metrics import WorkerMetrics, new_slot


def worker(slots, own, errors, sockets):
    registry = CollectorRegistry()
    Counter("errors", "", ["code"], registry=registry).labels("INTERNAL").inc(errors)
    Gauge("sockets", "", registry=registry).set(sockets)
    Histogram("seconds", "", buckets=[2], registry=registry).observe(errors)
    metrics = WorkerMetrics(registry, slots, own)
    metrics.publish()
    return metrics


def figures(metrics):
    return [line for line in generate_latest(metrics).decode().splitlines() if line[0] != "#"]


def test_a_dead_workers_counts_stay_in_the_sum_and_its_sockets_do_not():
    slots = [new_slot(), new_slot(), new_slot()]  # the third has not started yet
    first = worker(slots, slots[0], errors=1, sockets=10)
    worker(slots, slots[1], errors=2, sockets=20)
    assert "sockets 30.0" in figures(first)

    replacement = worker(slots, slots[1], errors=4, sockets=0)
    assert figures(first) == figures(replacement)
    assert figures(first) == [
        'errors_total{code="INTERNAL"} 7.0',
        "sockets 10.0",
        'seconds_bucket{le="2.0"} 2.0',
        'seconds_bucket{le="+Inf"} 3.0',
        "seconds_count 3.0",
        "seconds_sum 7.0",
    ]
