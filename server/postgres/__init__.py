"""A private, real PostgreSQL cluster, for hosts who give no database URL, and for the tests."""

from .cluster import Cluster
from .data_dir import DirectoryInUse
from .directories import default_cache_dir, default_data_dir
from .programs import ProgramSource

__all__ = ["Cluster", "DirectoryInUse", "ProgramSource", "default_cache_dir", "default_data_dir"]
