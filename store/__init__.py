"""PostgreSQL: the migrations, and every query."""

from ..moved import keep_old_paths

keep_old_paths()
