"""What a player must know to take a step, in the terms that the guide teaches."""

from enum import StrEnum


class Technique(StrEnum):
    """From the easiest to the hardest."""

    ONE_NUMBER = "ONE_NUMBER"
    ONE_ONE = "ONE_ONE"
    ONE_TWO = "ONE_TWO"
    ONE_TWO_ONE = "ONE_TWO_ONE"
    ONE_TWO_TWO_ONE = "ONE_TWO_TWO_ONE"
    REDUCING = "REDUCING"
    GROUPS = "GROUPS"
    COUNTING = "COUNTING"

    @property
    def hardness(self) -> int:
        return list(Technique).index(self)
