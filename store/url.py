"""A database URL, with libpq's options turned into what asyncpg and the client programs accept.

asyncpg sends any option that it does not know to the server as a setting, which fails for most of
libpq's. No message here quotes a value, since a mistyped URL can put the password anywhere.
"""

import os
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import SplitResult, parse_qsl, quote, urlencode, urlsplit

from .errors import DatabaseUnavailable

_CHOICES = {
    "sslmode": ("disable", "allow", "prefer", "require", "verify-ca", "verify-full"),
    "sslnegotiation": ("postgres", "direct"),
    "target_session_attrs": (
        *("any", "primary", "read-write"),
        *("standby", "prefer-standby", "read-only"),
    ),
}
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")
# asyncpg and libpq both know these.
_SHARED = {
    *_CHOICES,
    *_FILES,
    *("host", "port", "dbname", "user", "password", "passfile", "service", "options"),
    *("sslpassword", "ssl_min_protocol_version", "ssl_max_protocol_version"),
    *("krbsrvname", "gsslib"),
}
# These are applied by `connecting.py`.
_NUMBERS = {
    *("connect_timeout", "tcp_user_timeout"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
}
# `restore` knows a running server by its name, and asyncpg speaks only UTF-8.
_IGNORED = {
    *("application_name", "fallback_application_name", "client_encoding"),
    *("sslcompression", "max_protocol_version"),
}
# What asyncpg cannot do, with the values that ask for no more than it does anyway.
_UNSUPPORTED = {
    "channel_binding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
    "gssdelegation": ("0",),
    "load_balance_hosts": ("disable",),
    "min_protocol_version": ("3.0",),
    "replication": ("0", "false", "no", "off"),
    "sslcertmode": ("allow",),
    "sslsni": ("1",),
    **dict.fromkeys(("hostaddr", "requiressl"), ()),
    **dict.fromkeys(("require_auth", "requirepeer", "sslcrldir", "sslkeylogfile"), ()),
    **dict.fromkeys(("scram_client_key", "scram_server_key"), ()),
    **dict.fromkeys(("oauth_issuer", "oauth_client_id", "oauth_client_secret", "oauth_scope"), ()),
}
_INSTEAD = {
    "channel_binding": "Use sslmode=verify-full with sslrootcert, which also keeps out impostors.",
    "gssencmode": "Use sslmode=verify-full with sslrootcert.",
    "hostaddr": "Give the address as the host.",
    "require_auth": "Use sslmode=verify-full with sslrootcert, which also keeps out impostors.",
    "requiressl": "Use sslmode.",
    "sslcrldir": "Name one file in sslcrl.",
}


@dataclass(frozen=True)
class DatabaseUrl:
    _base: str = field(repr=False)  # all before the ?
    _shared: dict[str, str] = field(repr=False)
    _server_settings: dict[str, str] = field(repr=False)
    numbers: dict[str, int]

    @classmethod
    def parse(cls, url: str) -> Self:
        """Raises DatabaseUnavailable for an option that is wrong, or that cannot be honoured."""
        parts = urlsplit(url)
        options = dict(parse_qsl(parts.query, strict_parsing=bool(parts.query)))
        _replace_synonyms(options)
        _drop_repeats(options, parts)
        _trust_the_system_if_asked(options)
        shared: dict[str, str] = {}
        settings: dict[str, str] = {}
        numbers: dict[str, int] = {}
        for name, value in options.items():
            _check(name, value)
            if name in _NUMBERS:
                numbers[name] = int(value)
            elif name in _SHARED:
                shared[name] = value
            elif name not in _IGNORED and name not in _UNSUPPORTED:
                settings[name] = value
        return cls(url.partition("?")[0], shared, settings, numbers)

    def for_asyncpg(self) -> str:
        return self._with(self._shared | self._server_settings)

    def for_libpq(self) -> str:
        """It leads where `for_asyncpg` does. The key's password is left out."""
        options = self._shared | {name: str(value) for name, value in self.numbers.items()}
        options.pop("sslpassword", None)
        if options.get("sslnegotiation") == "postgres":  # the default, and unknown before 17
            del options["sslnegotiation"]
        for name, value in self._server_settings.items():
            escaped = f"{name}={value}".replace("\\", "\\\\").replace(" ", "\\ ")
            options["options"] = f"{options.get('options', '')} -c {escaped}".lstrip()
        return self._with(options)

    def option(self, name: str) -> str | None:
        return self._shared.get(name)

    def files(self) -> dict[str, Path]:
        """The certificates and keys that it names, by option."""
        return {name: Path(self._shared[name]) for name in _FILES if name in self._shared}

    def _with(self, options: dict[str, str]) -> str:
        return f"{self._base}?{urlencode(options, quote_via=quote)}" if options else self._base


def unmet_variables() -> list[str]:
    """libpq's environment variables that are set, and ask for what cannot be done."""
    variables = {f"PG{name.replace('_', '').upper()}": met for name, met in _UNSUPPORTED.items()}
    return [name for name, met in variables.items() if os.environ.get(name, "") not in ("", *met)]


def _check(name: str, value: str) -> None:
    if name in _CHOICES and value.replace("_", "-") not in _CHOICES[name]:
        raise _wrong(f"{name} must be one of {', '.join(_CHOICES[name])}.")
    if name in _NUMBERS and not (value.removeprefix("-").isdecimal() and len(value) < 10):
        raise _wrong(f"{name} must be a whole number, of at most nine digits.")
    if name in _UNSUPPORTED and value not in (met := _UNSUPPORTED[name]):
        unless = f" unless it is {' or '.join(met)}" if met else ""
        instead = _INSTEAD.get(name, "Take it out.")
        raise _wrong(f"Surefoot's driver, asyncpg, cannot honour {name}{unless}. {instead}")


def _replace_synonyms(options: dict[str, str]) -> None:
    if database := options.pop("database", None):
        options.setdefault("dbname", database)
    if options.get("ssl") == "true":
        del options["ssl"]
        options.setdefault("sslmode", "require")


def _drop_repeats(options: dict[str, str], parts: SplitResult) -> None:
    """Of two that disagree asyncpg takes the first and libpq the last, and so another database."""
    credentials, _, hosts = parts.netloc.rpartition("@")
    user, _, password = credentials.partition(":")
    earlier = {"host": hosts, "port": hosts, "dbname": parts.path, "user": user}
    for name, given in (earlier | {"password": password}).items():
        if given:
            options.pop(name, None)


def _trust_the_system_if_asked(options: dict[str, str]) -> None:
    """asyncpg, and libpq before 16, would look for a file named `system`."""
    if options.get("sslrootcert", os.environ.get("PGSSLROOTCERT")) != "system":
        return
    if options.get("sslmode", os.environ.get("PGSSLMODE")) not in (None, "verify-full"):
        raise _wrong(
            "sslrootcert=system needs sslmode=verify-full, "
            "since anyone can get a certificate that the system trusts."
        )
    paths = ssl.get_default_verify_paths()
    bundles = (paths.cafile, paths.capath and f"{paths.capath}/ca-certificates.crt")
    bundle = next((each for each in bundles if each and Path(each).is_file()), None)
    if bundle is None:
        raise _wrong(
            "sslrootcert is system, but this Python knows no file of trusted certificates. "
            "Name one in sslrootcert or SSL_CERT_FILE."
        )
    options |= {"sslmode": "verify-full", "sslrootcert": bundle}


def _wrong(reason: str) -> DatabaseUnavailable:
    return DatabaseUnavailable(f"Cannot use the database URL: {reason}")
