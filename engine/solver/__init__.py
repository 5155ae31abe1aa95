"""The solver that explains. It sees only what a player sees, and takes no flag as evidence."""

from .analysis import Analysis, analyse, easiest_mine, easiest_safe, prove
from .position import Position
from .proof import Idea, Phrase, Proof, Reason, Role, Step, StepKind, is_plain

__all__ = [
    "Analysis",
    "Idea",
    "Phrase",
    "Position",
    "Proof",
    "Reason",
    "Role",
    "Step",
    "StepKind",
    "analyse",
    "easiest_mine",
    "easiest_safe",
    "is_plain",
    "prove",
]
