"""The API's enums. Import the engine's from here, so that they are published first."""

from enum import StrEnum

from ..auth.sign_up_rules import SignUpPolicy
from ..engine.kinds import ClickKind, Grade, Mode, Origin, Size, Status
from ..engine.refusal import RefusalCode
from ..engine.review import Verdict
from ..engine.solver import StepKind
from ..engine.techniques import Technique
from .describe import publish_enum

__all__ = [
    "ClickKind",
    "Grade",
    "Mode",
    "Origin",
    "RefusalCode",
    "RetryPoint",
    "SignUpPolicy",
    "Size",
    "Status",
    "StepKind",
    "Technique",
    "Verdict",
]


class RetryPoint(StrEnum):
    START = "START"
    BEFORE_FATAL_MOVE = "BEFORE_FATAL_MOVE"
    END = "END"


publish_enum(
    Size,
    "The three standard boards.",
    BEGINNER="9 wide and 9 high, with 10 mines.",
    INTERMEDIATE="16 wide and 16 high, with 40 mines.",
    EXPERT="30 wide and 16 high, with 99 mines.",
)
publish_enum(
    Mode,
    "How a game starts, and what it counts for.",
    FREE="Dealt with an opening cleared. Never needs a guess.",
    DAILY="Like FREE, but one board a size and UTC day, for all members, with one attempt.",
    FIRST_DIG="The player picks the first cell. Never needs a guess.",
    CLASSIC="The player picks the first cell. May need a guess.",
    PRACTICE="Custom, pasted, retried, hinted or imported. Stays out of totals and best times.",
    MATCH="One attempt at a match's board, dealt by dealMatch. Never needs a guess.",
)
publish_enum(
    Origin,
    "Where an imported game was played.",
    FILE="In some program, by anyone, and sent as a replay file.",
    OFFLINE="On its player's device, with no network.",
)
publish_enum(
    Grade,
    "How hard the logic of a dealt board is. No grade needs a guess.",
    GENTLE="One number at a time clears it.",
    STANDARD="One or two numbers at a time, and the last of the mine count, clear it.",
    TOUGH="The logic of STANDARD sticks exactly once, and a group or the mine count gets past.",
    FIENDISH="The logic of STANDARD sticks at least twice, though all that is certain is taken.",
)
publish_enum(
    Technique,
    "What a player must know to take a step, from the easiest to the hardest.",
    ONE_NUMBER="One number has all its mines, or needs all its neighbours.",
    ONE_ONE="One number's mines satisfy another, whose other neighbours are safe.",
    ONE_TWO="One number can share too few mines with another, whose other neighbours are mines.",
    ONE_TWO_ONE="A 1-2-1 beside a wall.",
    ONE_TWO_TWO_ONE="A 1-2-2-1 beside a wall.",
    REDUCING="One of those four patterns, once the mines already found are taken off.",
    GROUPS="Three or more numbers together, or supposing the opposite.",
    COUNTING="The total of mines.",
)
publish_enum(
    Status,
    "Where a game stands. All but READY and PLAYING are endings, and final.",
    READY="Waiting for the first open. The clock has not started.",
    PLAYING="Live, with the clock running.",
    WON="Every safe cell is open.",
    LOST="A mine went off.",
    GAVE_UP="Given up, or replaced by a new deal.",
    IDLE="No move came within the idle limit, or the game became 24 hours old.",
    ABSENT="The player was not heard from within the absence limit.",
    CUT_SHORT="A deadline passed after the server failed. It counts in no record.",
)
publish_enum(
    RefusalCode,
    "Why a request was refused. It may gain values.",
    UNAUTHENTICATED="There is no token, or it is no longer valid.",
    MEMBERS_ONLY="A guest asked for something that needs an account.",
    NOT_FOUND="The id is unknown, malformed or someone else's.",
    INVALID_INPUT="An argument is wrong. The message says which, and why.",
    NAME_TAKEN="A member or a rival has this name, or one that differs only in case or form.",
    WEAK_PASSWORD="The password is too short, too common or the member's own name.",
    WRONG_CREDENTIALS="The password, the recovery code or the sign-up code is wrong.",
    ALREADY_PLAYED="The attempt at this daily or this match is spent.",
    GAME_IN_PROGRESS="A live daily, or game in a match, must end before another can be dealt.",
    GAME_OVER="The game has ended.",
    NOT_ALLOWED="The rules do not allow this, here or for this caller.",
    IMPOSSIBLE_POSITION="No layout of mines fits the position.",
    TOO_HARD="The solver, or the search for a no-guess board, ran past its budget.",
    RATE_LIMITED="Too many requests. Wait for retryAfterMs.",
    UNAVAILABLE="The server cannot do this for now. Send it again, with the same key.",
)
publish_enum(
    ClickKind,
    "What a click came to. Opening an open number is a CHORD.",
    OPEN="Opened a cell.",
    FLAG="Placed a flag.",
    UNFLAG="Removed a flag.",
    CHORD="Opened the unflagged neighbours of a number.",
)
publish_enum(
    Verdict,
    "What could be known before the move that lost a game.",
    KNOWN_MINE="A cell that went off was provably a mine.",
    NEEDLESS_GUESS="No cell that went off was provably a mine, but some cell was provably safe.",
    FORCED_GUESS="No cell was provably safe.",
)
publish_enum(
    StepKind,
    "What a step of a proof rests on, easiest first.",
    ONE_NUMBER="One number.",
    TWO_NUMBERS="Two numbers that share hidden cells.",
    GROUP="Three or more numbers together.",
    MINE_COUNT="The total of mines on the board.",
)
publish_enum(
    RetryPoint,
    "Where a retried board begins.",
    START="As the board was first dealt, however often it has been retried since. If its player"
    " picked the first cell, that opening is cleared.",
    BEFORE_FATAL_MOVE="As it stood before the losing move, flags and all.",
    END="Where a game stood when it was given up or timed out, flags included.",
)
publish_enum(
    SignUpPolicy,
    "Who may become a member. The host decides.",
    OPEN="Anyone.",
    CODE="Whoever gives signUp the site's code.",
    CLOSED="Nobody. Members still sign in, and guests still play.",
)
