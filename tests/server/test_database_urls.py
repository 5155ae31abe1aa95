"""The options in a database URL are honoured, or else refused with the true cause."""

import asyncio
import socket
import ssl
import subprocess

import pytest

from surefoot.server.commands.backup import back_up
from surefoot.store import database as database_module
from surefoot.store.database import Database, first_contact
from surefoot.store.errors import DatabaseUnavailable
from surefoot.store.url import unmet_variables
from tests.support.gateway import gateway


@pytest.fixture(autouse=True)
def _no_certificates_at_home(tmp_path, monkeypatch):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    """For 127.0.0.1, and signed by itself. Its key is beside it."""
    folder = tmp_path_factory.mktemp("tls")
    command = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out certificate"
        " -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(command.split(), cwd=folder, capture_output=True, check=True)
    return folder / "certificate"


@pytest.fixture
async def tls_url(database_url, certificate):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, certificate.with_name("key"))
    async with gateway(database_url, tls=tls) as url:
        yield url


async def refusal_of(url):
    with pytest.raises(DatabaseUnavailable) as refusal:
        async with first_contact(url):
            pass
    return str(refusal.value)


async def serve_and_back_up(url, file):
    """The driver and PostgreSQL's own programs each read the URL."""
    async with Database.connect(url) as database:
        await database.ping()
    await asyncio.to_thread(back_up, file, {"database_url": url})


async def test_options_that_the_driver_lacks_are_honoured(database_url, tmp_path):
    options = "connect_timeout=9&channel_binding=prefer&keepalives_count=7&work_mem=5MB"
    async with gateway(database_url) as url:
        await serve_and_back_up(f"{url}?{options}", tmp_path / "backup")
        async with first_contact(f"{url}?{options}") as connection:
            assert await connection.fetchval("SHOW work_mem") == "5MB"
            line = connection._transport.get_extra_info("socket")
            assert line.getsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPCNT) == 7


async def test_connect_timeout_takes_the_place_of_our_own(database_url, monkeypatch):
    monkeypatch.setattr(database_module, "TIMEOUT_SECONDS", 1e-9)
    assert "it did not answer" in await refusal_of(database_url)
    async with first_contact(f"{database_url}&connect_timeout=60") as connection:
        assert await connection.fetchval("SELECT 1") == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("channel_binding=require", "cannot honour channel_binding unless it is disable or prefer"),
        ("require_auth=private", "cannot honour require_auth"),
        ("connect_timeout=private", "connect_timeout must be a whole number"),
        ("sslmode=private", "sslmode must be one of"),
        ("sslmode=verify-full", "needs a root certificate, and none is given"),
        ("sslmode=verify-full&sslrootcert=/no/file", "sslrootcert file /no/file cannot be read"),
        ("sslmode=require&sslrootcert=system", "sslrootcert=system needs sslmode=verify-full"),
        ("sslmode=require", "does not offer TLS"),
        ("ssl=true", "does not offer TLS"),
        ("password=a&private=b", "percent-encode any & in the password"),
    ],
)
async def test_an_option_that_cannot_be_met_is_named(database_url, options, cause):
    async with gateway(database_url) as url:
        refusal = await refusal_of(f"{url}?{options}")
    assert cause in refusal
    assert "private" not in refusal


@pytest.mark.subprocess
async def test_a_certificate_is_checked_against_a_file(tls_url, certificate, tmp_path):
    options = f"sslmode=verify-full&sslrootcert={certificate}&sslpassword=unused"
    await serve_and_back_up(f"{tls_url}?{options}", tmp_path / "backup")
    by_another_name = tls_url.replace("127.0.0.1", "localhost")
    assert "not valid for 'localhost'" in await refusal_of(f"{by_another_name}?{options}")


@pytest.mark.subprocess
async def test_a_certificate_is_checked_against_the_systems(
    tls_url, certificate, tmp_path, monkeypatch
):
    assert "sslrootcert" in await refusal_of(f"{tls_url}?sslrootcert=system")
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    await serve_and_back_up(f"{tls_url}?sslrootcert=system", tmp_path / "backup")


def test_a_variable_that_cannot_be_met_is_noticed(monkeypatch):
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    monkeypatch.setenv("PGGSSENCMODE", "disable")
    assert unmet_variables() == ["PGCHANNELBINDING"]
