"""A file made ready for ms-toollib, with the facts in it that ms-toollib does not report."""

from dataclasses import dataclass

from ..kinds import Status
from .tape import WON_OR_LOST


@dataclass(frozen=True, slots=True)
class Prepared:
    data: bytes
    endings: tuple[Status, ...] = WON_OR_LOST
    question_marks: bool = False
