"""Custom boards that are too dense to find by drawing."""

from statistics import median

from surefoot.engine.dealing import custom_no_guess_board
from surefoot.engine.grid import Grid

from .cpu import cpu_ms
from .figure import Figure

BOARDS = 100
SHAPES = (9, 9, 35), (16, 16, 99), (30, 16, 170)
LIMIT_MS = 1000


def measure() -> list[Figure]:
    figures: list[Figure] = []
    for width, height, mines in SHAPES:
        grid = Grid(width, height)
        times = [cpu_ms(custom_no_guess_board, grid, mines)[0] for _ in range(BOARDS)]
        name, slowest = f"{width} by {height} board with {mines} mines", max(times)
        figures += [
            Figure(f"{name}, median CPU", f"{median(times):.0f} ms"),
            Figure(f"{name}, most CPU", f"{slowest:.0f} ms", "", "under 1 s", slowest < LIMIT_MS),
        ]
    return figures
