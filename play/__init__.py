"""The game as a service: deals, moves, timeouts, feeds, rankings and the solver."""

from ..moved import keep_old_paths

keep_old_paths()
