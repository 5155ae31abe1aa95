"""What a host can set. Each field is also an environment variable, such as SUREFOOT_PORT."""

import os
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, IPvAnyNetwork, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from ..auth.forbidden_names import ForbiddenNames
from ..auth.names import squeeze
from ..auth.sign_up_rules import SignUpPolicy, SignUpRules, hash_sign_up_code
from ..play.playing.ahead import AheadFor

_DAY_SECONDS = 24 * 60 * 60
_SHORTEST_KEY = 32
_SHORTEST_CODE = 8

# Given as the path of a file. It is read once, so that a worker that starts later gets the same.
_Lines: TypeAlias = Annotated[tuple[str, ...], NoDecode]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SUREFOOT_", env_ignore_empty=True, frozen=True, hide_input_in_errors=True
    )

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

    sign_up: Literal["open", "code", "closed"] = "open"
    sign_up_code: SecretStr | None = None
    forbidden_names: _Lines = Field(default=(), repr=False)
    forbidden_words: _Lines = Field(default=(), repr=False)

    metrics_token: SecretStr | None = None
    log_format: Literal["auto", "json", "text"] = "auto"
    static_dir: Path = Path(__file__).parent / "static"

    def sign_up_rules(self) -> SignUpRules:
        code = self.sign_up_code
        return SignUpRules(
            SignUpPolicy[self.sign_up.upper()],
            hash_sign_up_code(code.get_secret_value()) if code else b"",
            ForbiddenNames(self.forbidden_names, self.forbidden_words),
        )

    @field_validator("sign_up_code")
    @classmethod
    def _fits_the_policy(cls, code: SecretStr | None, info: ValidationInfo) -> SecretStr | None:
        policy = info.data.get("sign_up")
        if code is None:
            if policy == "code":
                raise ValueError("it must be set, since SUREFOOT_SIGN_UP is code")
        elif policy == "open":
            raise ValueError(
                "nobody would be asked for it, since SUREFOOT_SIGN_UP is open."
                " Set that to code, or unset this"
            )
        elif len(squeeze(code.get_secret_value())) < _SHORTEST_CODE:
            raise ValueError(f"it needs at least {_SHORTEST_CODE} letters or digits")
        return code

    @field_validator("forbidden_names", "forbidden_words", mode="before")
    @classmethod
    def _read_list(cls, path: object, info: ValidationInfo) -> object:
        if not isinstance(path, str | Path):
            return path
        try:
            lines = Path(path).expanduser().read_text("utf-8-sig").splitlines()
            if any("\0" in line for line in lines):  # UTF-16 can pass for UTF-8
                raise UnicodeError
            if info.field_name == "forbidden_names":
                ForbiddenNames(names=lines)
            else:
                ForbiddenNames(words=lines)
        except OSError as error:
            raise ValueError(f"{path} cannot be read: {error.strerror}") from None
        except RuntimeError:
            raise ValueError("it begins with ~ and the name of no user") from None
        except UnicodeError:
            raise ValueError(f"{path} is not UTF-8 text") from None
        except ValueError as error:
            raise ValueError(f"in {path}, {error}") from None
        return lines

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
