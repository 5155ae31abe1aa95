"""The guided board on which a newcomer learns to play. It is the same for everyone."""

from dataclasses import dataclass

from .grid import Point
from .kinds import ClickKind
from .reading import read_layout


@dataclass(frozen=True, slots=True)
class GuidedMove:
    kind: ClickKind
    cell: Point
    # The number that gives the reason. The first open has none.
    number: Point | None
    title: str
    # It names no gesture, since only the client knows the device.
    reason: str


BOARD = read_layout(
    """
    .....*
    ......
    .....*
    ..*.*.
    ......
    """
)

# They leave a few cells, which the player clears alone, one number at a time.
MOVES = (
    GuidedMove(
        ClickKind.OPEN,
        cell=(1, 1),
        number=None,
        title="Open a cell",
        reason="Four of these cells hide mines. Open all the others to win. The first is safe.",
    ),
    GuidedMove(
        ClickKind.FLAG,
        cell=(2, 3),
        number=(1, 2),
        title="A number counts the mines around it",
        reason="This 1 touches just one hidden cell, so that cell is its mine. A flag marks it.",
    ),
    GuidedMove(
        ClickKind.OPEN,
        cell=(3, 3),
        number=(2, 2),
        title="A number with all its mines",
        reason="This 1 touches the mine that you flagged. So its other hidden neighbour is safe.",
    ),
    GuidedMove(
        ClickKind.FLAG,
        cell=(4, 3),
        number=(3, 2),
        title="A number that needs one more",
        reason="This 2 has one mine flagged, and one hidden neighbour left. That is its second.",
    ),
    GuidedMove(
        ClickKind.CHORD,
        cell=(3, 3),
        number=(3, 3),
        title="Open several at once",
        reason="This 2 has both its flags, so its other neighbours are safe. A chord opens them.",
    ),
)
