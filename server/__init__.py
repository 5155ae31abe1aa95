"""The program: its commands, its processes, its PostgreSQL and its web server."""

from ..moved import keep_old_paths

keep_old_paths()
