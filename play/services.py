"""The parts of one server process, wired together."""

from ..auth.accounts import Accounts
from ..auth.api_tokens import ApiTokens
from ..auth.passwords import Passwords
from ..auth.session_watch import SessionWatch
from ..auth.sessions import Sessions
from ..auth.sign_up_rules import OPEN_TO_ALL, SignUpRules
from ..auth.throttling import Throttle
from ..auth.tokens import Tokens
from ..store.clock import Clock
from ..store.database import Database
from ..store.events import Events
from .coaching.assessor import Assessor
from .coaching.training import Training
from .files.downloads import Downloads
from .files.importing import Imports
from .following.activity import Activity
from .following.feeds import Feeds
from .live.heartbeat import Heartbeat
from .live.presence import Presence
from .live.relay import Relay
from .live.storage import Storage
from .live.watchers import Watchers
from .playing.ahead import Ahead, AheadFor
from .playing.games import Games
from .playing.joining import Joining
from .playing.moves import Moves
from .playing.packer import Packer
from .results.export import Export
from .results.rankings import Rankings
from .results.records import Records
from .solving.pool import SolverPool
from .solving.study import Study
from .starting.admission import Admission
from .starting.offline_boards import OfflineBoards
from .starting.past_dailies import PastDailies
from .starting.requests import DealRequests
from .timeouts import Timeouts
from .together.following import Following
from .together.groups import Groups
from .together.matches import Matches
from .together.profiles import Profiles
from .together.trails import Trails
from .together.weeks import Weeks


class Services:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        timeouts: Timeouts,
        signing_key: bytes,
        rate_limits: bool,
        ahead: AheadFor = "unranked",
        sign_up: SignUpRules = OPEN_TO_ALL,
    ) -> None:
        self.database = database
        self.clock = clock
        self.timeouts = timeouts
        self.events = events = Events(database)
        throttle = Throttle(database, clock, enabled=rate_limits)

        self.passwords = Passwords()
        self.sessions = sessions = Sessions(database, clock, Tokens(signing_key), throttle)
        self.session_watch = SessionWatch(database, events)
        self.accounts = Accounts(database, clock, self.passwords, sessions, throttle, sign_up)
        self.api_tokens = ApiTokens(database, clock, sessions)

        watchers = Watchers()
        self.heartbeat = heartbeat = Heartbeat(database, clock, timeouts)
        self.storage = Storage(database, clock, heartbeat)
        self.relay = relay = Relay(database, events, watchers)
        self.presence = Presence(database, timeouts, heartbeat, watchers, relay)
        self.games = games = Games(database, clock, timeouts, heartbeat, relay)
        self.moves = Moves(database, timeouts, heartbeat, games, relay, throttle, self.storage)
        self.feeds = Feeds(clock, timeouts, games, watchers, relay, self.presence)
        self.activity = Activity(database, clock, events, games)
        self.ahead = Ahead(ahead, throttle)
        self.joining = Joining(clock, relay)
        self.packer = Packer(database, clock)

        self.solvers = SolverPool(throttle)
        self.workers = self.solvers  # its name in 1.0.0
        admission = Admission(database, clock, timeouts, heartbeat, games, relay, throttle)
        self.deals = DealRequests(database, clock, admission, games, self.solvers)
        self.past_dailies = PastDailies(database, clock, admission)
        self.offline_boards = OfflineBoards(throttle)
        self.imports = Imports(database, clock, self.solvers, throttle)
        self.downloads = Downloads(database, games, self.solvers, throttle)
        self.study = Study(database, games, self.moves, self.solvers)
        self.assessor = Assessor(database, clock, games, self.solvers)
        self.training = Training(database, clock, games, self.solvers, throttle, self.assessor)

        self.rankings = Rankings(database, clock, events)
        self.records = Records(database, clock, games)
        self.export = Export(database, clock, games, self.records, self.rankings, throttle)

        self.groups = Groups(database, clock, throttle, sign_up, games)
        self.weeks = Weeks(database, clock)
        stock = self.deals.stock
        self.matches = Matches(database, clock, throttle, sign_up, games, admission, stock)
        self.profiles = Profiles(database, clock, self.records)
        self.trails = Trails(database, self.solvers)
        self.following = Following(clock, events, self.matches, self.groups, self.weeks)
