from datetime import timedelta

from surefoot.server.web.callers import COOKIE
from tests.support.client import Client, code
from tests.support.clock import MONDAY_NOON

from .raw import ME, cookie, fetch, post

ENTER = "mutation { enterAsGuest { token } }"
SIGN_OUT = "mutation { signOut { __typename } }"


def elsewhere(site):
    """What browsers send from pages that are not the site's own."""
    origins = ["null", "http://other.test", "http://127.0.0.1:1", f"{site.url}.other.test"]
    fetch_sites = [{"Sec-Fetch-Site": kind} for kind in ("cross-site", "same-site")]
    return [{"Origin": origin} for origin in origins] + fetch_sites


async def test_the_cookie_is_hidden_from_scripts_and_secure_behind_https(start_site):
    site = await start_site(trusted_proxies="127.0.0.1")

    plain = await post(site, ENTER)
    proxied = await post(site, ENTER, {"X-Forwarded-Proto": "https"})
    from_https_page = await post(site, ENTER, {"Host": "a.test", "Origin": "https://a.test"})

    morsel = plain.cookies[COOKIE]
    assert morsel.value == (await plain.json())["data"]["enterAsGuest"]["token"]
    assert (morsel["httponly"], morsel["samesite"], morsel["domain"]) == (True, "Lax", "")
    assert not morsel["secure"]
    assert "Strict-Transport-Security" not in plain.headers
    for response in proxied, from_https_page:
        assert response.cookies[COOKIE]["secure"]
        assert response.headers["Strict-Transport-Security"] == "max-age=31536000"


async def test_the_cookie_counts_only_from_the_sites_own_origin(site):
    token = (await site.guest()).token
    own = {"Origin": site.url, "Sec-Fetch-Site": "same-origin"}

    for origin, counts in [(own, True), ({}, True), *((each, False) for each in elsewhere(site))]:
        headers = cookie(token) | origin
        client = Client(site.http, site.url, headers=headers)
        for api in client, await client.socket():
            assert (await api.me() is not None) == counts, origin
            assert code(await api.try_deal(size="BEGINNER")) == (
                None if counts else "UNAUTHENTICATED"
            )
        download = await fetch(site, "GET", "/export.json", headers=headers)
        assert download.status == (200 if counts else 401)


async def test_another_origin_can_neither_set_nor_clear_the_cookie(site):
    player = await site.guest()
    for origin in elsewhere(site):
        for query in ENTER, SIGN_OUT, ME:
            assert not (await post(site, query, cookie(player.token) | origin)).cookies
    assert await player.me()

    assert (await post(site, SIGN_OUT, cookie(player.token))).cookies[COOKIE]["max-age"] == "0"
    assert await player.me() is None


async def test_neither_a_form_nor_a_link_can_make_a_change(site):
    player = await site.guest()
    body = f'{{"query": "{SIGN_OUT}"}}'
    for kind in "text/plain", "application/x-www-form-urlencoded", "multipart/form-data":
        headers = cookie(player.token) | {"Content-Type": kind}
        assert (await fetch(site, "POST", "/graphql", data=body, headers=headers)).status == 415
    link = {"params": {"query": SIGN_OUT}, "headers": cookie(player.token)}
    assert (await fetch(site, "GET", "/graphql", **link)).status == 405
    assert await player.me()


async def test_a_bearer_token_wins_over_the_cookie_and_never_becomes_one(site):
    with_cookie, with_token = await site.guest(), await site.guest()

    response = await post(site, ME, cookie(with_cookie.token) | with_token.authorization)
    wrong = await post(site, ME, cookie(with_cookie.token) | {"Authorization": "Bearer wrong"})

    assert (await response.json())["data"]["me"] == await with_token.me("id")
    assert not response.cookies
    assert (await wrong.json())["data"]["me"] is None


async def test_each_request_renews_the_cookie(site):
    token = (await site.guest()).token
    for days in 80, 160:
        await site.jump_to(MONDAY_NOON + timedelta(days))
        response = await post(site, ME, cookie(token))
        assert (await response.json())["data"]["me"]
        token = response.cookies[COOKIE].value


async def test_cors_lets_any_page_send_a_token_and_none_send_credentials(site):
    origin = {"Origin": "http://other.test"}
    preflight = await fetch(site, "OPTIONS", "/graphql", headers=origin)
    assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]

    refused = await fetch(site, "POST", "/graphql", headers=origin)
    for response in preflight, refused, await post(site, ME, origin):
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in response.headers
