"""A game from its deal to its ending: reading it, moving in it and ending it."""
