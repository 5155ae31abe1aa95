"""Static files, the headers on every response, and metrics."""

import gzip

import pytest
from prometheus_client.parser import text_string_to_metric_families
from yarl import URL

from .raw import ME, fetch, post

SCRIPT = "/assets/app-1a2b.js"


@pytest.fixture
async def site(start_site, tmp_path):
    root = tmp_path / "static"
    (root / "assets").mkdir(parents=True)
    for name in "/index.html", "/graphiql.html", "/theme.js", SCRIPT, f"{SCRIPT}.br":
        (root / name[1:]).write_text(name)
    (root / f"{SCRIPT[1:]}.gz").write_bytes(gzip.compress(SCRIPT.encode()))
    (tmp_path / "secret").write_text("secret")
    return await start_site(static_dir=root)


def policy(response):
    directives = response.headers["Content-Security-Policy"].split("; ")
    return dict(directive.split(" ", 1) for directive in directives)


async def test_hashed_files_are_kept_for_ever_and_the_rest_are_checked_each_time(site):
    for path, file, caching in [
        (SCRIPT, SCRIPT, "public, max-age=31536000, immutable"),
        ("/theme.js", "/theme.js", "no-cache"),
        ("/graphiql", "/graphiql.html", "no-cache"),
        ("/", "/index.html", "no-cache"),
        ("/best/expert", "/index.html", "no-cache"),
    ]:
        gzip_only = {"Accept-Encoding": "gzip"}
        response = await fetch(site, "GET", path, headers=gzip_only)
        assert (await response.text(), response.headers["Cache-Control"]) == (file, caching)
        again = gzip_only | {"If-None-Match": response.headers["ETag"]}
        assert (await fetch(site, "GET", path, headers=again)).status == 304

    missing = await fetch(site, "GET", "/assets/old-9z8y.js")
    assert (missing.status, missing.headers.get("Cache-Control")) == (404, None)
    assert (await post(site, ME)).headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("path", ["/readyz/", "/healthz/live", "/robots.txt"])
async def test_a_mistyped_probe_or_a_missing_file_is_not_the_app(site, path):
    assert (await fetch(site, "GET", path)).status == 404


@pytest.mark.parametrize("path", ["/graphql", "/export.json"])
async def test_any_origin_may_send_a_token_but_no_cookie(site, path):
    response = await fetch(site, "OPTIONS", path, headers={"Origin": "https://elsewhere.example"})
    assert (response.status, response.headers["Access-Control-Allow-Origin"]) == (204, "*")
    assert "Access-Control-Allow-Credentials" not in response.headers


async def test_a_file_comes_in_the_best_encoding_that_the_browser_accepts(site):
    for accepted, sent in ("gzip, br", "br"), ("gzip", "gzip"), ("identity", None):
        response = await fetch(
            site, "HEAD", SCRIPT, headers={"Accept-Encoding": accepted}, auto_decompress=False
        )
        assert response.headers.get("Content-Encoding") == sent
        assert "javascript" in response.content_type
        assert sent is None or response.headers["Vary"] == "Accept-Encoding"


async def test_no_path_leads_out_of_the_build(site, tmp_path):
    for path in "/../secret", "/%2e%2e/secret", "/assets/..%2f..%2fsecret", f"/{tmp_path}/secret":
        async with site.http.get(URL(site.url + path, encoded=True)) as response:
            assert await response.text() in ("/index.html", "404: Not Found")


async def test_every_response_has_the_security_headers(site):
    paths = ["/", SCRIPT, "/assets/missing.js", "/healthz", "/export.json", "/graphql"]
    responses = [await fetch(site, "GET", path, auto_decompress=False) for path in paths]
    host = site.url.removeprefix("http://")

    for response in [*responses, await post(site, ME), await fetch(site, "PUT", "/")]:
        assert policy(response) == {
            "default-src": "'self'",
            "connect-src": f"'self' ws://{host} wss://{host}",
            "img-src": "'self' data:",
            "object-src": "'none'",
            "base-uri": "'none'",
            "form-action": "'self'",
            "frame-ancestors": "'none'",
        }
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        assert response.headers["X-Frame-Options"] == "DENY"
        assert response.headers["Referrer-Policy"] == "same-origin"
        assert response.headers["Cross-Origin-Opener-Policy"] == "same-origin"
        assert response.headers["Server"] == "Surefoot"


async def test_neither_the_explorer_nor_a_host_header_loosens_the_policy_for_scripts(site):
    explorer = await fetch(site, "GET", "/graphiql")
    odd_host = await fetch(site, "GET", "/", headers={"Host": "a; script-src *"})
    for response in explorer, odd_host:
        assert policy(response)["default-src"] == "'self'"
        assert "script-src" not in policy(response)


async def test_metrics_are_off_by_default_and_then_need_their_token(site, start_site):
    assert (await fetch(site, "GET", "/metrics")).status == 404
    site = await start_site(metrics_token="for the monitor")
    player = await site.guest()
    for headers in {}, player.authorization:
        assert (await fetch(site, "GET", "/metrics", headers=headers)).status == 401

    async def read():
        headers = {"Authorization": "Bearer for the monitor"}
        text = await (await fetch(site, "GET", "/metrics", headers=headers)).text()
        assert "chosen" not in text, "a client's own words would make labels without end"
        families = text_string_to_metric_families(text)
        return {(s.name, *s.labels.values()): s.value for each in families for s in each.samples}

    before = await read()
    socket = await player.socket()
    await socket.call("query chosen { chosen: me { id } }")
    await socket.answer("{ chosen }")
    after = await read()

    for key in [
        ("surefoot_operation_seconds_count", "me"),
        ("surefoot_errors_total", "GRAPHQL_VALIDATION_FAILED"),
        ("surefoot_sockets",),
    ]:
        assert after[key] == before.get(key, 0) + 1
