"""What each mode means. Other code asks a mode for its traits, and never which mode it is."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto


class Mode(StrEnum):
    FREE = "FREE"
    DAILY = "DAILY"
    FIRST_DIG = "FIRST_DIG"
    CLASSIC = "CLASSIC"
    PRACTICE = "PRACTICE"
    MATCH = "MATCH"

    @property
    def traits(self) -> "Traits":
        return TRAITS[self]


class Source(Enum):
    """Where a game's board comes from."""

    # A new board, with an opening cleared.
    DEALT = auto()
    # The day's board for its size, the same for all, with an opening cleared.
    DAILY = auto()
    # A new board, whose mines are laid at the player's first open.
    FIRST_DIG = auto()
    # A board that the player describes, pastes or retries.
    BROUGHT = auto()
    # A match's board, the same for all who have its link, with an opening cleared.
    MATCH = auto()


@dataclass(frozen=True, slots=True)
class Traits:
    source: Source
    # The solver checks the board. One that is brought says this for itself.
    no_guess: bool
    members_only: bool = False
    # The game is an attempt that its player spends. So a new deal cannot replace it, and it counts
    # even if no move is made.
    is_attempt: bool = False
    # The solver may help while the game is live: by hints, `analyse` and numbers ahead.
    allows_help: bool = True
    # Its ending goes into its day's ranking and its player's run.
    is_ranked: bool = False
    # It is part of its player's overall record, and can set a best time.
    in_totals: bool = True
    # What a refusal calls the mode, and one of its games.
    title: str = "This mode"
    noun: str = "game"


TRAITS = {
    Mode.FREE: Traits(Source.DEALT, no_guess=True),
    Mode.DAILY: Traits(
        Source.DAILY,
        no_guess=True,
        members_only=True,
        is_attempt=True,
        allows_help=False,
        is_ranked=True,
        title="Today's deal",
        noun="daily game",
    ),
    Mode.FIRST_DIG: Traits(Source.FIRST_DIG, no_guess=True),
    Mode.CLASSIC: Traits(Source.FIRST_DIG, no_guess=False),
    Mode.PRACTICE: Traits(Source.BROUGHT, no_guess=False, in_totals=False),
    Mode.MATCH: Traits(
        Source.MATCH,
        no_guess=True,
        is_attempt=True,
        allows_help=False,
        title="A match",
        noun="game in a match",
    ),
}


def mode_after(dealt_mode: Mode, hinted: bool) -> Mode:
    """A hint turns any game into practice."""
    return Mode.PRACTICE if hinted else dealt_mode
