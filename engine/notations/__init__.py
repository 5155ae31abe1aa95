"""Boards in other people's notations. `engine/reading.py` is the way in."""
