"""Tools for working on Surefoot. They are not installed with it."""
