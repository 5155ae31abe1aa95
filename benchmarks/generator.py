"""An Expert no-guess board, against ms-toollib's generator, which is written in Rust."""

# The peer is installed for `make bench` alone, so its types may be missing.
# pyright: reportMissingImports=false, reportUnknownMemberType=false
# pyright: reportUnknownArgumentType=false, reportUnknownVariableType=false

from random import Random
from statistics import fmean, quantiles

import ms_toollib

from surefoot.engine import generate_no_guess
from surefoot.engine.kinds import Size

from .cpu import cpu_ms
from .figure import Figure

BOARDS = 2000
# The two take turns, so that both meet the same conditions.
BOARDS_A_TURN = 50
PEER_ATTEMPTS = 1_000_000


def measure() -> list[Figure]:
    width, height, mines = Size.EXPERT.grid.width, Size.EXPERT.grid.height, Size.EXPERT.mines
    # Only the starts are seeded. The layouts come from secure randomness, as in a real deal.
    rng = Random(0)
    ours: list[float] = []
    theirs: list[float] = []
    bbbvs: list[int] = []
    for _ in range(BOARDS // BOARDS_A_TURN):
        starts = [(rng.randrange(width), rng.randrange(height)) for _ in range(BOARDS_A_TURN)]
        for start in starts:
            took, layout = cpu_ms(generate_no_guess, width, height, mines, start)
            ours.append(took)
            bbbvs.append(layout.bbbv)
        for x, y in starts:
            took, _ = cpu_ms(ms_toollib.laymine_solvable, height, width, mines, y, x, PEER_ATTEMPTS)
            theirs.append(took)

    mean = fmean(bbbvs)
    return [
        _share("median", ours, theirs, percentile=50, limit=1 / 10),
        _share("p99", ours, theirs, percentile=99, limit=1 / 5),
        Figure(
            "Expert no-guess board, mean 3BV", f"{mean:.1f}", "", "167 to 177", 167 <= mean <= 177
        ),
    ]


def _share(
    name: str, ours: list[float], theirs: list[float], percentile: int, limit: float
) -> Figure:
    our_ms, their_ms = (quantiles(times, n=100)[percentile - 1] for times in (ours, theirs))
    return Figure.ratio(f"Expert no-guess board, {name} CPU", our_ms, "ms-toollib", their_ms, limit)
