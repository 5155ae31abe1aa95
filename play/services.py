"""The parts of one server process, wired together."""

from ..auth.accounts import Accounts
from ..auth.api_tokens import ApiTokens
from ..auth.passwords import Passwords
from ..auth.session_watch import SessionWatch
from ..auth.sessions import Sessions
from ..auth.throttling import Throttle
from ..auth.tokens import Tokens
from ..store.clock import Clock
from ..store.database import Database
from ..store.events import Events
from .activity import Activity
from .ahead import Ahead, AheadFor
from .dealer import Dealer
from .deals import Deals
from .export import Export
from .feeds import Feeds
from .games import Games
from .heartbeat import Heartbeat
from .joining import Joining
from .moves import Moves
from .presence import Presence
from .rankings import Rankings
from .records import Records
from .relay import Relay
from .study import Study
from .timeouts import Timeouts
from .watchers import Watchers
from .workers import Workers


class Services:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        timeouts: Timeouts,
        signing_key: bytes,
        rate_limits: bool,
        ahead: AheadFor = "unranked",
    ) -> None:
        self.database = database
        self.clock = clock
        self.timeouts = timeouts
        self.events = events = Events(database)
        throttle = Throttle(database, clock, enabled=rate_limits)

        self.passwords = Passwords()
        self.sessions = sessions = Sessions(database, clock, Tokens(signing_key), throttle)
        self.session_watch = SessionWatch(database, events)
        self.accounts = Accounts(database, clock, self.passwords, sessions, throttle)
        self.api_tokens = ApiTokens(database, clock, sessions)

        watchers = Watchers()
        self.heartbeat = heartbeat = Heartbeat(database, clock, timeouts)
        self.relay = relay = Relay(database, events, watchers)
        self.presence = Presence(database, timeouts, heartbeat, watchers, relay)
        self.games = games = Games(database, clock, timeouts, heartbeat, relay)
        self.moves = Moves(database, timeouts, heartbeat, games, relay, throttle)
        self.feeds = Feeds(clock, timeouts, games, watchers, relay, self.presence)
        self.activity = Activity(database, clock, events, games)
        self.ahead = Ahead(ahead, throttle)
        self.joining = Joining(clock, relay)

        self.workers = Workers(throttle)
        dealer = Dealer(database, clock, timeouts, heartbeat, games, relay, throttle)
        self.deals = Deals(database, clock, dealer, games, self.workers)
        self.study = Study(database, games, self.moves, self.workers)

        self.rankings = Rankings(database, clock, events)
        self.records = Records(database, clock, games)
        self.export = Export(database, clock, games, self.records, self.rankings, throttle)
