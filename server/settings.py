"""What a host can set. Each field is also an environment variable, such as SUREFOOT_PORT."""

import os
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, IPvAnyNetwork, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from ..auth.sign_up_rules import SignUpRules
from ..play.playing.ahead import AheadFor

_DAY_SECONDS = 24 * 60 * 60
_SHORTEST_KEY = 32


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SUREFOOT_", env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8080, ge=0, le=65535)
    workers: int = Field(default=1, ge=1, le=256)

    data_dir: Path | None = None
    database_url: str | None = Field(default=None, repr=False)
    postgres: Literal["auto", "fetch"] = "auto"
    cache_dir: Path | None = None
    pool_size: int = Field(default=10, ge=2)

    idle_seconds: float = Field(default=900, ge=2, le=_DAY_SECONDS)
    absence_seconds: float = Field(default=60, ge=2, le=_DAY_SECONDS)
    ahead: AheadFor = "unranked"

    signing_key: SecretStr | None = None
    rate_limits: bool = True
    max_sockets: int = Field(default=10_000, ge=1)
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode] = ()

    metrics_token: SecretStr | None = None
    log_format: Literal["auto", "json", "text"] = "auto"
    static_dir: Path = Path(__file__).parent / "static"

    def sign_up_rules(self) -> SignUpRules:
        return SignUpRules()

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _split_on_commas(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("data_dir", "cache_dir")
    @classmethod
    def _as_directory(cls, path: Path | None) -> Path | None:
        try:
            path = path and path.expanduser()
        except RuntimeError:
            raise ValueError("it begins with ~ and the name of no user") from None
        if path and os.path.isfile(path):  # noqa: PTH113 - Path's own raises if it may not look
            raise ValueError("it is a file, and not a directory")
        return path

    @field_validator("signing_key")
    @classmethod
    def _long_enough(cls, key: SecretStr | None) -> SecretStr | None:
        if key is not None and len(key) < _SHORTEST_KEY:
            raise ValueError(f"it needs at least {_SHORTEST_KEY} characters")
        return key
