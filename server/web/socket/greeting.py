"""Where clients put their token in `connection_init`."""

from typing import cast

from ..callers import bearer_in
from ..graphql.errors import Json
from .wire import Close, Closing


def token_in(payload: Json) -> str | None:
    """`token`, or else an `Authorization` header, by itself or under `headers`."""
    if (token := payload.get("token")) is not None:
        if not isinstance(token, str):
            raise Closing(Close.BAD_MESSAGE, "`token` must be a string.")
        return token
    for headers in payload, payload.get("headers"):
        for name, value in cast(Json, headers).items() if isinstance(headers, dict) else ():
            is_offered = name.lower() == "authorization" and isinstance(value, str)
            if is_offered and (token := bearer_in(value)) is not None:
                return token
    return None
