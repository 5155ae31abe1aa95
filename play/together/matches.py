"""A secret board at a link, with one attempt each."""

from ...auth.sign_up_rules import SignUpRules
from ...auth.throttling import Throttle
from ...store.clock import Clock
from ...store.database import Database
from ..playing.games import Games
from ..starting.admission import Admission
from ..starting.stock import Stock


class Matches:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        throttle: Throttle,
        rules: SignUpRules,
        games: Games,
        admission: Admission,
        stock: Stock,
    ) -> None:
        self._database = database
        self._clock = clock
        self._throttle = throttle
        self._rules = rules
        self._games = games
        self._admission = admission
        self._stock = stock
