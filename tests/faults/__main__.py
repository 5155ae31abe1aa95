"""`python -m tests.faults`: play through many faults, and check that nothing is lost."""

import asyncio
import secrets
import sys
import time
from collections import Counter

import click

from surefoot.server.postgres import Cluster
from tests.support.database import reachable_directory

from .disk import can_make_a_disk
from .report import audit, describe, figures
from .trial import Trial

# From this many faults on, a figure of zero means that the run has missed something.
_FULL_RUN = 100


@click.command(help=__doc__)
@click.option("--seed", type=int, help="Picks the faults and the bots' choices. [default: random]")
@click.option("--faults", type=click.IntRange(min=1), default=_FULL_RUN, show_default=True)
def main(seed: int | None, faults: int) -> None:
    trial = Trial(secrets.randbelow(10**6) if seed is None else seed, faults)
    click.echo(f"Seed {trial.seed}: {trial.bots} bots, {trial.servers} servers, {faults} faults...")
    if not can_make_a_disk():
        click.echo("This machine lends no small disk, so the database turns read-only instead.")
    began = time.monotonic()
    with reachable_directory() as data_dir, Cluster.run(data_dir) as cluster:
        evidence = asyncio.run(trial.run(cluster, cluster.url()))

    counts = {"Faults": Counter(fault.kind for fault in trial.plan), **figures(evidence)}
    failures = audit(evidence)
    missed = [what for group in counts.values() for what, count in group.items() if not count]
    if missed and faults >= _FULL_RUN:
        failures["never happened"] = missed
    click.echo("\n".join(describe(counts, failures)))
    verdict = "THE AUDIT FAILED" if failures else "nothing lost"
    click.echo(f"{faults} faults in {time.monotonic() - began:.0f} s, and {verdict}.")
    sys.exit(1 if failures else 0)


main()
