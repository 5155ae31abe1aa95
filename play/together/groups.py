"""Groups of members, who follow the daily together."""

from ...auth.sign_up_rules import SignUpRules
from ...auth.throttling import Throttle
from ...store.clock import Clock
from ...store.database import Database
from ..playing.games import Games


class Groups:
    def __init__(
        self, database: Database, clock: Clock, throttle: Throttle, rules: SignUpRules, games: Games
    ) -> None:
        self._database = database
        self._clock = clock
        self._throttle = throttle
        self._rules = rules
        self._games = games
