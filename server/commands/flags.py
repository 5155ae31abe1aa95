"""Settings from flags and the environment, with mistakes told in the host's own terms."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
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


def misspelt_settings(variables: Iterable[str]) -> dict[str, str]:
    """Each that is nearly the name of a setting, with that name. Others may be a client's."""
    found: dict[str, str] = {}
    for variable in variables:
        name = variable.lower().removeprefix("surefoot_")
        if variable.upper().startswith("SUREFOOT_") and name not in Settings.model_fields:
            for meant in get_close_matches(name, Settings.model_fields, n=1, cutoff=0.8):
                found[variable] = f"SUREFOOT_{meant.upper()}"
    return found


def _as_flag(name: str) -> str:
    return "--" + name.replace("_", "-")
