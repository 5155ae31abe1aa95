"""Random layouts, and those among them that logic can clear."""

from .scatter import scatter
from .search import NoGuessLayout, find_no_guess, generate_no_guess, room_for_mines

__all__ = ["NoGuessLayout", "find_no_guess", "generate_no_guess", "room_for_mines", "scatter"]
