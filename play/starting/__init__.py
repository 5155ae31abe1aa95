"""Starting a game: what may be asked for, and whether it may be dealt."""
