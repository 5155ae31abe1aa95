"""The progress of ended games over time."""

from ...store.database import Database
from ..solving.pool import SolverPool


class Trails:
    def __init__(self, database: Database, solvers: SolverPool) -> None:
        self._database = database
        self._solvers = solvers
