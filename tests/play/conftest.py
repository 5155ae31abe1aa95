from tests.support.hashing import cheap_hashing  # noqa: F401
