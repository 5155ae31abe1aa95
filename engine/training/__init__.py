"""Puzzles, cut from a player's mistakes or from boards made for the purpose."""
