"""Replay files of other programs, which docs/files.md describes.

Every format holds a board and what the mouse did on it, which is a `Tape`. A reader makes a tape,
and `replaying` plays it by our rules. To write a file, `taping` goes the other way.
"""

from .evf import write_evf
from .rawvf_writing import write_rawvf

__all__ = ["write_evf", "write_rawvf"]
