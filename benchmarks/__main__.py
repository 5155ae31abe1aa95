"""`python -m benchmarks [NAME...]` prints a Markdown table, and fails if a target is missed."""

import sys
from importlib import import_module

import click

from .figure import Figure
from .machine import describe_machine

NAMES = (
    "generator",
    "dense",
    "grades",
    "review",
    "puzzles",
    "move",
    "storage",
    "ahead",
    "crowd",
    "race",
    "worst",
    "readers",
    "rush",
    "reads",
    "press",
)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names: tuple[str, ...]) -> None:
    """Runs the named benchmarks, or all of them. Keep the machine quiet meanwhile."""
    click.echo(f"{describe_machine()}\n")
    click.echo("| Figure | Measured | Baseline | Times the baseline | Target | Met |")
    click.echo("|---" * 6 + "|")
    missed = 0
    for name in names or NAMES:
        figures: list[Figure] = import_module(f".{name}", __package__).measure()
        for figure in figures:
            click.echo(_row(figure))
            missed += not figure.met
    if missed:
        sys.exit(f"\nTargets missed: {missed}.")


def _row(figure: Figure) -> str:
    verdict = figure.target and ("yes" if figure.met else "**no**")
    times = "" if figure.times is None else f"{figure.times:,.{3 if figure.times < 2 else 2}f}"
    cells = figure.name, figure.measured, figure.baseline, times, figure.target, verdict
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    main()
