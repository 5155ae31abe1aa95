"""The CPU that a new puzzle of each technique takes."""

from random import Random
from statistics import median
from time import process_time

from surefoot.engine.techniques import Technique
from surefoot.engine.training.endless import new_puzzle

from .figure import Figure

PUZZLES = 100
MOST_MS = 100


def measure() -> list[Figure]:
    return [_figure(technique) for technique in Technique]


def _figure(technique: Technique) -> Figure:
    times = [_milliseconds(technique, Random(seed)) for seed in range(PUZZLES)]
    return Figure(
        f"A new {technique} puzzle, median",
        measured=f"{median(times):.0f} ms",
        target=f"at most {MOST_MS} ms",
        met=median(times) <= MOST_MS,
    )


def _milliseconds(technique: Technique, rng: Random) -> float:
    began = process_time()
    new_puzzle(technique, rng)
    return (process_time() - began) * 1000
