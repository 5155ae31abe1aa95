"""The solver that explains. It sees only what a player sees, and takes no flag as evidence."""

from .analysis import Analysis, analyse, easiest_mine, easiest_safe, prove
from .position import Position
from .proof import Proof, Step, StepKind

__all__ = [
    "Analysis",
    "Position",
    "Proof",
    "Step",
    "StepKind",
    "analyse",
    "easiest_mine",
    "easiest_safe",
    "prove",
]
