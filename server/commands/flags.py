"""Settings from flags and the environment, with mistakes told in the host's own terms."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from ..failure import CommandFailed
from ..settings import Settings

Flags = Mapping[str, str | None]


def read_settings(flags: Flags) -> Settings:
    """A flag wins over the environment."""
    given: dict[str, Any] = {name: value for name, value in flags.items() if value is not None}
    for name, value in given.items():
        if not value:  # an unset shell variable must not turn into the default database
            raise CommandFailed(f"{_as_flag(name)} is empty.")
    try:
        return Settings(**given)
    except ValidationError as error:
        # The value is left out, since it may be a secret.
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        source = _as_flag(name) if name in given else f"SUREFOOT_{name.upper()}"
        reason = problem["msg"].removeprefix("Value error, ")
        raise CommandFailed(f"{source} is not valid: {reason}.") from None


def _as_flag(name: str) -> str:
    return "--" + name.replace("_", "-")
