"""The app as operating-system processes: the port, signals, workers and their supervisor."""
