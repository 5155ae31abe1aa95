"""Who is connected to which game, in this process and across processes."""
