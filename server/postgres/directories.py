"""Where things are kept unless the host says otherwise.

Root's home is closed to the user who runs PostgreSQL for root, so root gets system directories.
"""

import os
from pathlib import Path

import platformdirs


def default_data_dir() -> Path:
    if os.geteuid() == 0:
        return Path("/var/lib/surefoot")
    return platformdirs.user_data_path("surefoot")


def default_cache_dir() -> Path:
    if os.geteuid() == 0:
        return Path("/var/cache/surefoot")
    return platformdirs.user_cache_path("surefoot")
